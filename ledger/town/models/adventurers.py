from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models import Character
from campaign.words import choices
from ledger.town.models.classes import Alignment, CharacterClass
from ledger.town.models.edits import Traced
from ledger.town.models.places import Country, Locality
from ledger.town.models.things import Article, Fixture
from ledger.town.rules.abilities import Ability
from ledger.town.rules.traps import Trap


class Adventurer(Traced):
    """The town's side of a character, under the same id. Their numbers are in the ledger."""

    character = models.OneToOneField(
        Character, models.PROTECT, primary_key=True, verbose_name=_("character")
    )
    character_class = models.ForeignKey(
        CharacterClass, models.PROTECT, null=True, verbose_name=pgettext_lazy("town", "class")
    )
    alignment = models.ForeignKey(
        Alignment, models.PROTECT, null=True, verbose_name=pgettext_lazy("town", "alignment")
    )
    admitted_in = models.ManyToManyField(
        Country, verbose_name=pgettext_lazy("town", "admitted to the castles of")
    )
    joined_day = models.PositiveIntegerField()  # birthdays and dues fall on its anniversaries
    fed = models.BooleanField(default=False)
    abed_since = models.PositiveBigIntegerField(null=True)
    failed_age_check = models.BooleanField(default=False)
    failed_day = models.PositiveIntegerField(null=True)  # they age no further until the GM rules

    class Meta:
        verbose_name = pgettext_lazy("town", "adventurer")
        verbose_name_plural = pgettext_lazy("town", "adventurers")
        ordering = ["character_id"]

    def __str__(self) -> str:
        return self.character.name

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.pk])

    @property
    def owner_id(self) -> int | None:
        return self.character.player_id

    @property
    def is_retired(self) -> bool:
        return self.character.status == Character.Status.RETIRED


class AdventurersRow(Traced):
    adventurer = models.ForeignKey(
        Adventurer, models.PROTECT, verbose_name=pgettext_lazy("town", "adventurer")
    )

    class Meta:
        abstract = True

    @property
    def owner_id(self) -> int | None:
        return self.adventurer.owner_id


class BankAccount(AdventurersRow):
    """Dates the yearly fee. The balance is in the ledger."""

    country = models.ForeignKey(Country, models.PROTECT)
    opened_day = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint("adventurer", "country", name="one_bank_account")]


class Haggle(AdventurersRow):
    """It fixes one article's price in one place for the day, for everybody."""

    place = models.ForeignKey(Locality, models.PROTECT)
    article = models.ForeignKey(Article, models.PROTECT)
    day = models.PositiveIntegerField()
    open_at = models.PositiveBigIntegerField(null=True)  # it can go on only in this same minute
    outcomes = models.JSONField(default=list)

    class Meta:
        constraints = [models.UniqueConstraint("place", "day", "article", name="one_haggle_a_day")]


class AbilityAttempt(AdventurersRow):
    """There is one a day for each character and target (ruling 141)."""

    ability = models.CharField(max_length=20, choices=choices(Ability))
    day = models.PositiveIntegerField()
    fixture = models.ForeignKey(Fixture, models.CASCADE, null=True)
    article = models.ForeignKey(Article, models.PROTECT, null=True)
    patient = models.ForeignKey(Adventurer, models.PROTECT, null=True, related_name="+")
    spot = models.CharField(max_length=200, blank=True)
    # What an examiner was told, true or not.
    told_trap = models.CharField(max_length=20, choices=choices(Trap), blank=True)
    told_locked = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]


class Technique(AdventurersRow):
    class Progress(models.TextChoices):
        PROPOSED = "proposed", pgettext_lazy("town", "Waiting for the GM")
        UNDER_WAY = "under_way", pgettext_lazy("town", "Under way")
        MASTERED = "mastered", pgettext_lazy("town", "Mastered")
        DROPPED = "dropped", pgettext_lazy("town", "Dropped")

    UNFINISHED = (Progress.PROPOSED, Progress.UNDER_WAY)

    name = models.CharField(_("name"), max_length=100)
    description = models.TextField(pgettext_lazy("town", "what it does"), blank=True)
    learning = models.BooleanField(
        pgettext_lazy("town", "someone else developed it"), default=False
    )
    progress = models.CharField(
        pgettext_lazy("town", "progress"),
        max_length=20,
        choices=Progress,
        default=Progress.PROPOSED,
    )
    days = models.PositiveIntegerField(pgettext_lazy("town", "days that it takes"), null=True)
    ready_day = models.PositiveIntegerField(null=True)

    class Meta:
        verbose_name = pgettext_lazy("town", "technique")
        verbose_name_plural = pgettext_lazy("town", "techniques")
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.adventurer_id])
