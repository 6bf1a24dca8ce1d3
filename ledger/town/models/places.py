from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import LONG_TEXT
from campaign.interfaces.serializers import LARGEST_NUMBER
from campaign.models import Campaign, Keyed
from campaign.rulesets import TOWN
from campaign.words import choices, label
from ledger.town.models.edits import Traced
from ledger.town.rules.calendar import HOUR, moment_of
from ledger.town.rules.facilities import DRINK_PRICES, INN_PRICES, Facility
from ledger.town.rules.needs import AgeRule, Routine


def between(lowest: int, highest: int = LARGEST_NUMBER) -> list[Any]:
    return [MinValueValidator(lowest), MaxValueValidator(highest)]


class TownRow(Keyed):
    """A row of one of the tables that the chapter leaves to the GM."""

    rulesets = TOWN

    class Meta(Keyed.Meta):
        abstract = True


class Country(TownRow):
    class Meta(Keyed.Meta):
        verbose_name = pgettext_lazy("town", "country")
        verbose_name_plural = pgettext_lazy("town", "countries")


class Locality(TownRow):
    """A town or a village. Each has an inn, and a hospital comes with a temple."""

    country = models.ForeignKey(
        Country, models.PROTECT, verbose_name=pgettext_lazy("town", "country")
    )
    castle = models.BooleanField(label(Facility.CASTLE), default=False)
    guild = models.BooleanField(label(Facility.GUILD), default=False)
    bank = models.BooleanField(label(Facility.BANK), default=False)
    temple = models.BooleanField(pgettext_lazy("town", "Temple and hospital"), default=True)
    tavern = models.BooleanField(label(Facility.TAVERN), default=True)
    weapon_shop = models.BooleanField(label(Facility.WEAPON_SHOP), default=True)
    item_shop = models.BooleanField(label(Facility.ITEM_SHOP), default=True)
    inn_price = models.PositiveSmallIntegerField(
        pgettext_lazy("town", "a night at the inn (5-100G)"),
        default=20,
        validators=between(*INN_PRICES),
    )
    drink_price = models.PositiveSmallIntegerField(
        pgettext_lazy("town", "a drink (5-10G)"), default=5, validators=between(*DRINK_PRICES)
    )
    recovery = models.PositiveSmallIntegerField(
        pgettext_lazy("town", "HP that the 10G treatment heals"),
        default=10,
        validators=between(1, 9999),
    )
    haggling_multiplier = models.PositiveSmallIntegerField(
        pgettext_lazy("town", "multiplier of F in haggling"), default=3, validators=between(1, 20)
    )
    castle_news = models.TextField(
        pgettext_lazy("town", "word from the castle"),
        blank=True,
        max_length=LONG_TEXT,
        help_text=_("Only those who are admitted can read it."),
    )
    guild_news = models.TextField(
        pgettext_lazy("town", "the guilds' notices"), blank=True, max_length=LONG_TEXT
    )
    tavern_news = models.TextField(
        pgettext_lazy("town", "the tavern's rumours"), blank=True, max_length=LONG_TEXT
    )

    class Meta(Keyed.Meta):
        verbose_name = pgettext_lazy("town", "town or village")
        verbose_name_plural = pgettext_lazy("town", "towns and villages")

    @property
    def facilities(self) -> list[Facility]:
        implied = {Facility.INN: True, Facility.HOSPITAL: self.temple}
        return [one for one in Facility if (implied[one] if one in implied else getattr(self, one))]


class Town(Traced):
    """Where and when a town campaign is, and its house rules. `Campaign.week` is the day."""

    minute = models.PositiveSmallIntegerField(default=8 * HOUR)
    place = models.ForeignKey(Locality, models.PROTECT, null=True)  # none is the open road
    age_rule = models.CharField(
        max_length=3, choices=choices(AgeRule), default=AgeRule.GENTLE.value
    )
    evasion = models.JSONField(default=list)
    resurrection_known = models.BooleanField(default=False)
    meals_since = models.PositiveBigIntegerField(null=True)
    sleep_since = models.PositiveBigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", name="one_town")]

    def __str__(self) -> str:
        return str(self.place or pgettext_lazy("town", "On the road"))

    def save(self, **options: Any) -> None:
        super().save(**options)
        self.campaign.save(update_fields=["week"])

    @classmethod
    def of(cls, campaign: Campaign) -> "Town":
        return campaign.town_set.select_related("place__country").get()

    @property
    def day(self) -> int:
        return self.campaign.week

    @day.setter
    def day(self, day: int) -> None:
        self.campaign.week = day

    @property
    def routine(self) -> Routine:
        return Routine(self.meals_since, self.sleep_since)

    @property
    def moment(self) -> int:
        return moment_of(self.day, self.minute)

    @property
    def facilities(self) -> list[Facility]:
        return self.place.facilities if self.place else []
