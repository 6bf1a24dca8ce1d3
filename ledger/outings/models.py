from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models import Character, InCampaign, Skill
from campaign.words import choices
from ledger.books.models import Entry
from ledger.growth.units import CHECK, SET_CHECK
from ledger.lodge.models import Item
from ledger.outings import vocabulary
from ledger.rules.homecoming import Hand
from ledger.rules.outings import Treasure, TreasureKind
from ledger.rules.reward import Fate

__all__ = ["Find", "Outing", "Place", "vocabulary"]


class Outing(InCampaign):
    """The books' record of an expedition, played in the browser or on paper."""

    class Stage(models.TextChoices):
        BRIEFING = "briefing", pgettext_lazy("outing", "Briefing")
        MARSH = "marsh", pgettext_lazy("outing", "In the marsh")
        SUSPENDED = "suspended", pgettext_lazy("outing", "At the ruin")
        HOMECOMING = "homecoming", pgettext_lazy("outing", "To be settled")
        SETTLED = "settled", pgettext_lazy("outing", "Settled")
        CANCELLED = "cancelled", pgettext_lazy("outing", "Cancelled")

    NEVER_LEFT = (Stage.BRIEFING, Stage.CANCELLED)
    OVER = (Stage.SETTLED, Stage.CANCELLED)

    week = models.PositiveIntegerField(_("week"))
    stage = models.CharField(_("stage"), max_length=10, choices=Stage, default=Stage.BRIEFING)
    on_paper = models.BooleanField(_("played on paper"), default=False)
    purses_away = models.BooleanField(default=False, editable=False)  # and packs

    # With its places and finds, these are the draft of the settlement.
    relic_recovered = models.BooleanField(_("relic recovered"), default=False)
    squares = models.PositiveSmallIntegerField(_("different squares passed"), default=0)
    resonator = models.ForeignKey(
        Character, models.PROTECT, null=True, related_name="+", verbose_name=_("resonator")
    )
    target_skill = models.ForeignKey(
        Skill, models.PROTECT, null=True, related_name="+", verbose_name=_("target skill")
    )
    notes = models.TextField(_("notes"), blank=True)

    # What the marsh had reported when its homecoming was withdrawn. The draft differs from it by
    # the GM's edits, which the next homecoming keeps.
    reported = models.JSONField(null=True, editable=False)

    entries = models.ManyToManyField(Entry, related_name="+", editable=False)
    settlement = models.OneToOneField(
        Entry, models.PROTECT, null=True, related_name="+", verbose_name=_("settlement")
    )
    # The `Reward` as it was paid, so that a later change of the rules cannot retell it.
    reward = models.JSONField(null=True, editable=False)

    class Meta:
        verbose_name = _("outing")
        verbose_name_plural = _("outings")
        indexes = [models.Index(fields=["campaign", "week"], name="outings_by_week")]
        constraints = [
            models.UniqueConstraint(
                "campaign", condition=~Q(stage__in=["settled", "cancelled"]), name="one_party_out"
            )
        ]

    def __str__(self) -> str:
        return _("Expedition of week %(week)d") % {"week": self.week}

    def get_absolute_url(self) -> str:
        return reverse("outing", args=[self.pk])

    @property
    def is_settled(self) -> bool:
        return self.stage == self.Stage.SETTLED

    @property
    def is_cancelled(self) -> bool:
        return self.stage == self.Stage.CANCELLED

    @property
    def awaits_settlement(self) -> bool:
        return self.stage == self.Stage.HOMECOMING

    def party(self) -> list[Character]:
        return [place.character for place in self.roster()]

    def roster(self) -> list["Place"]:
        places = list(Place.objects.filter(outing=self).select_related("character"))
        for place in places:
            place.outing = self
        return places


class Place(models.Model):
    """One character's part in an outing."""

    outing = models.ForeignKey(Outing, models.CASCADE, related_name="places", db_index=False)
    character = models.ForeignKey(
        Character, models.PROTECT, related_name="places", verbose_name=_("character")
    )
    cards = models.JSONField(default=list)  # the hand, where the cards themselves are known
    spades = models.PositiveSmallIntegerField(_("spades"), default=0)
    other_cards = models.PositiveSmallIntegerField(_("other cards"), default=0)
    bones = models.PositiveSmallIntegerField(_("bones"), default=0)
    heads = models.PositiveSmallIntegerField(_("heads"), default=0)
    call_shots = models.PositiveSmallIntegerField(_("call shots"), default=0)
    undead_slain = models.PositiveSmallIntegerField(_("undead slain"), default=0)
    squares = models.PositiveSmallIntegerField(null=True)  # if not all that the party passed
    call_change = models.IntegerField(default=0)
    requiem_change = models.IntegerField(default=0)  # beyond the point for each bone
    pow_change = models.IntegerField(default=0)
    money_change = models.BigIntegerField(default=0)
    wounds_before = models.JSONField(default=dict)  # by location, as they stood at the start
    wounds = models.JSONField(default=dict)  # by location, as they stand at the end
    dead = models.BooleanField(_("died"), default=False)
    borrowed = models.JSONField(null=True)  # by item key; on paper, nobody recorded it
    gear_gone = models.JSONField(default=dict)  # by item key
    toll = models.JSONField(null=True)  # a `Toll`, unless it was played on paper

    checks = models.JSONField(default=list)  # skill keys, and POW
    ticked = models.JSONField(default=list)  # more of them, from the table
    set_checks = models.JSONField(default=dict)  # set: the skills used

    reported = models.JSONField(null=True)  # as on the outing
    arrival = models.JSONField(null=True)  # the `Arrival` as it was settled

    class Meta:
        verbose_name = _("member of the party")
        verbose_name_plural = _("the party")
        ordering = ["id"]
        constraints = [models.UniqueConstraint("outing", "character", name="one_place_each")]

    def __str__(self) -> str:
        return str(self.character)

    @property
    def hand(self) -> Hand:
        return Hand(self.spades, self.other_cards)

    @property
    def all_checks(self) -> list[str]:
        return sorted({*self.checks, *self.ticked})

    @property
    def check_units(self) -> set[str]:
        return {*map(CHECK, self.all_checks), *map(SET_CHECK, self.set_checks)}


class Find(models.Model):
    """One piece of an outing's loot."""

    outing = models.ForeignKey(Outing, models.CASCADE, related_name="finds")
    kind = models.CharField(_("kind of loot"), max_length=10, choices=choices(TreasureKind))
    worth = models.PositiveIntegerField(_("worth"))
    enc = models.FloatField("ENC", default=0)
    name = models.CharField(_("name"), max_length=100, blank=True)
    nature = models.TextField(blank=True)  # the GM's secret, for magic
    fate = models.CharField(_("what becomes of it"), max_length=10, choices=choices(Fate))
    keeper = models.ForeignKey(
        Character, models.PROTECT, null=True, related_name="+", verbose_name=_("kept by")
    )
    item = models.ForeignKey(Item, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name = _("piece of loot")
        verbose_name_plural = _("loot")
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name or self.get_kind_display()

    @property
    def treasure(self) -> Treasure:
        return Treasure(TreasureKind(self.kind), self.worth, self.enc)
