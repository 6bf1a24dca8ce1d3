from decimal import Decimal

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import LONG_TEXT
from campaign.models import Keyed, Record
from campaign.rulesets import TOWN
from campaign.words import choices, joined, label
from ledger.town.models.edits import Traced
from ledger.town.models.places import Locality, TownRow, between
from ledger.town.rules.bodies import Status
from ledger.town.rules.facilities import SHOPS, Facility
from ledger.town.rules.traps import Lock, Trap


class Article(TownRow):
    """Anything that can be carried. Until it is identified, players know its name and weight."""

    class Use(models.TextChoices):
        MEAL = "meal", pgettext_lazy("town", "A day's food")
        HEALING = "healing", pgettext_lazy("town", "Heals HP")
        SLEEP = Status.SLEEP.value, pgettext_lazy("town", "Wakes a sleeper")
        PARALYSIS = Status.PARALYSIS.value, pgettext_lazy("town", "Cures paralysis")
        POISON = Status.POISON.value, pgettext_lazy("town", "Cures poison")

    NAMED_BY = ("name", "english_name", "identified", "true_name")  # all that `str` reads

    shop = models.CharField(
        pgettext_lazy("town", "shop that deals in it"),
        max_length=20,
        choices=[(shop.value, label(shop)) for shop in SHOPS],
        default=Facility.ITEM_SHOP.value,
    )
    price = models.PositiveIntegerField(
        pgettext_lazy("town", "list price (G)"), default=0, validators=between(0, 10_000_000)
    )
    weight = models.DecimalField(
        pgettext_lazy("town", "weight (kg)"),
        max_digits=6,
        decimal_places=2,
        default=Decimal(0),
        validators=[MinValueValidator(Decimal(0))],
    )
    description = models.TextField(
        pgettext_lazy("town", "what it does"), blank=True, max_length=LONG_TEXT
    )
    on_sale = models.BooleanField(pgettext_lazy("town", "in stock"), default=True)
    limited = models.BooleanField(
        pgettext_lazy("town", "shops can run out"),
        default=False,
        help_text=_("Each town then has its own quantity, which you set on the shop's page."),
    )
    only_in = models.ManyToManyField(
        Locality,
        blank=True,
        verbose_name=pgettext_lazy("town", "stocked only in"),
        help_text=_("Choose none if it is sold everywhere."),
    )
    at_hospital = models.BooleanField(pgettext_lazy("town", "hospitals sell it too"), default=False)
    use = models.CharField(
        pgettext_lazy("town", "when used up"), max_length=20, choices=Use, blank=True
    )
    healing = models.PositiveSmallIntegerField(
        pgettext_lazy("town", "HP that it heals"), default=0, validators=between(0, 9999)
    )
    fragile = models.BooleanField(pgettext_lazy("town", "breaks in a blast"), default=False)
    cursed = models.BooleanField(pgettext_lazy("town", "cursed"), default=False)
    identified = models.BooleanField(
        pgettext_lazy("town", "identified"),
        default=True,
        help_text=_("Until it is, players see only its name and weight, and no shop deals in it."),
    )
    true_name = models.CharField(
        pgettext_lazy("town", "name once identified"), max_length=100, blank=True
    )

    class Meta(Keyed.Meta):
        verbose_name = pgettext_lazy("town", "article")
        verbose_name_plural = pgettext_lazy("town", "articles")

    def __str__(self) -> str:
        return (self.identified and self.true_name) or super().__str__()

    @property
    def powers(self) -> str:
        """What identifying it reveals."""
        use = f"HP +{self.healing}" if self.use == self.Use.HEALING else self.get_use_display()
        return joined(use, self.description)

    def clean(self) -> None:
        if self.cursed and self.use:
            raise ValidationError({"use": _("A cursed thing is worn, not used up.")})
        if self.use == self.Use.HEALING and not self.healing:
            raise ValidationError({"healing": _("Say how much it heals.")})


class Fixture(Record, Traced):
    """A door or a chest. Players never read this row: see `surroundings`."""

    rulesets = TOWN
    deletable = True
    EMPTIED = models.Q(opened=True, gold=0, contents=None)

    name = models.CharField(_("name"), max_length=100)
    found = models.BooleanField(pgettext_lazy("town", "the party can see it"), default=True)
    lock = models.CharField(
        pgettext_lazy("town", "lock"), max_length=20, choices=choices(Lock), default=Lock.NONE.value
    )
    lock_level = models.PositiveSmallIntegerField(
        pgettext_lazy("town", "level of a magic lock's caster"),
        default=1,
        validators=between(1, 999),
    )
    own_key = models.ForeignKey(
        Article,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=pgettext_lazy("town", "its own key"),
    )
    trap = models.CharField(
        pgettext_lazy("town", "trap"), max_length=20, choices=choices(Trap), default=Trap.NONE.value
    )
    gold = models.PositiveIntegerField(
        pgettext_lazy("town", "gold inside"), default=0, validators=between(0)
    )
    contents = models.ManyToManyField(
        Article, blank=True, verbose_name=pgettext_lazy("town", "things inside")
    )
    opened = models.BooleanField(pgettext_lazy("town", "open"), default=False)
    gm_notes = models.TextField(_("GM's private notes"), blank=True, max_length=LONG_TEXT)

    class Meta:
        verbose_name = pgettext_lazy("town", "door or chest")
        verbose_name_plural = pgettext_lazy("town", "doors and chests")
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("town-explore", args=[self.campaign_id])
