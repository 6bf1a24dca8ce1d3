from collections.abc import Mapping
from typing import Any

import msgspec
from django.db import models
from django.db.models import Max, OuterRef, Q, Subquery, Sum
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaign.models import Character, InCampaign
from ledger.books.models import Entry
from ledger.books.vocabulary import Cause, Wording
from ledger.downtime.causes import BY_REOPENING_THE_WEEK
from ledger.downtime.models import Plan
from ledger.lodge.models import ITEM, Item
from ledger.market import words
from ledger.rules import magic_market
from ledger.rules.magic_market import Feature, Store, Trait


class Deal(InCampaign):
    """Business that takes time, of a character's or, with none, of the lodge's."""

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("deal", "Waiting")
        DONE = "done", pgettext_lazy("deal", "Done")
        CANCELLED = "cancelled", pgettext_lazy("deal", "Cancelled")

    character = models.ForeignKey(Character, models.PROTECT, null=True, verbose_name=_("character"))
    item = models.ForeignKey(Item, models.PROTECT, verbose_name=_("item"))
    week = models.PositiveIntegerField(_("week"))
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    ended = models.PositiveIntegerField(_("ended in week"), null=True)

    class Meta:
        abstract = True
        ordering = ["id"]
        indexes = [models.Index(fields=["campaign", "status"], name="%(class)s_by_status")]

    def __str__(self) -> str:
        return f"{self.character or _('The lodge')} / {self.item}"

    def get_absolute_url(self) -> str:
        return reverse("market", args=[self.campaign_id])

    @property
    def owner_id(self) -> int | None:
        return self.character.player_id if self.character else None

    def end(self, status: Status, week: int) -> None:
        self.status, self.ended = status, week
        self.save()


class Order(Deal):
    """Paid for, and delivered in the growth phase of the week after it has its points."""

    count = models.PositiveSmallIntegerField(_("count"))
    paid = models.PositiveBigIntegerField(_("paid (L)"))
    points = models.PositiveIntegerField(_("activity points needed"))
    delivery = models.OneToOneField(Entry, models.PROTECT, null=True, related_name="+")

    class Meta(Deal.Meta):
        verbose_name = pgettext_lazy("market", "order")
        verbose_name_plural = pgettext_lazy("market", "orders")

    # Of its errands. `with_progress` reads them, and a new order has none.
    gathered = 0
    last_errand = 0  # the week

    @property
    def due(self) -> int | None:
        """Ruling 120: it arrives the week after it has its points. None while it lacks them."""
        return None if self.gathered < self.points else 1 + max(self.week, self.last_errand)


def with_progress(orders: models.QuerySet[Order]) -> models.QuerySet[Order]:
    errands = Errand.objects.filter(order=OuterRef("pk")).values("order")

    def of_errands(figure: models.Aggregate) -> Coalesce:
        return Coalesce(Subquery(errands.annotate(figure=figure).values("figure")), 0)

    progress = {"gathered": of_errands(Sum("points")), "last_errand": of_errands(Max("plan__week"))}
    return orders.select_related("item", "character").annotate(**progress)


class Errand(InCampaign):
    """Activity points that a closed week put towards an order."""

    order = models.ForeignKey(Order, models.PROTECT, related_name="errands")
    plan = models.OneToOneField(Plan, models.PROTECT, related_name="+")
    points = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"{self.order} +{self.points}"


class Consignment(Deal):
    """Too dear to sell at once. The seller keeps it until the GM finds a buyer."""

    count = models.PositiveSmallIntegerField(_("count"))
    price = models.PositiveBigIntegerField(_("price (L)"))

    class Meta(Deal.Meta):
        verbose_name = _("sale awaiting a buyer")
        verbose_name_plural = _("sales awaiting a buyer")


class Appraisal(Deal):
    """The fee would betray the item's nature, so it is paid when the answer comes."""

    # §24-2: all that is learned of unusual magic, which stays unappraised.
    answer = models.TextField(_("appraiser's rough answer"), blank=True)

    class Meta(Deal.Meta):
        verbose_name = _("appraisal")
        verbose_name_plural = _("appraisals")
        constraints = [
            models.UniqueConstraint("item", condition=Q(status="open"), name="one_appraisal")
        ]


class MagicMarket(InCampaign):
    """One week's roll. It outlives a reopening, so nothing is rolled twice."""

    week = models.PositiveIntegerField(_("week"))
    chance = models.PositiveSmallIntegerField()
    roll = models.PositiveSmallIntegerField()
    typed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "week", name="one_magic_market")]

    def __str__(self) -> str:
        return f"{self.roll}/{self.chance}"


class Ware(InCampaign):
    """On offer for its market's week only. What the tables leave open is the GM's to fill in."""

    market = models.ForeignKey(MagicMarket, models.CASCADE, related_name="wares")
    number = models.PositiveSmallIntegerField(_("number"))
    store = models.CharField(pgettext_lazy("ware", "kind"), max_length=10, choices=words.STORES)
    size = models.CharField(pgettext_lazy("ware", "size"), max_length=20, choices=words.SIZES)
    rolled_features = models.JSONField(default=list, editable=False)
    faces = models.JSONField(default=dict, editable=False)  # by table
    magic_points = models.PositiveSmallIntegerField("MP", null=True)
    enc = models.DecimalField("ENC", max_digits=7, decimal_places=1, null=True)
    special_price = models.PositiveIntegerField(_("price of its special function (L)"), null=True)
    name = models.CharField(_("name"), max_length=100, blank=True)
    description = models.TextField(_("description"), blank=True)

    class Meta:
        verbose_name = _("magic market item")
        verbose_name_plural = _("magic market items")
        ordering = ["id"]

    def __str__(self) -> str:
        points = f" ({self.magic_points} MP)" if self.magic_points else ""
        return self.name or f"{self.get_store_display()}{points}"

    def get_absolute_url(self) -> str:
        return reverse("market", args=[self.campaign_id])

    @property
    def features(self) -> list[Feature]:
        return msgspec.convert(self.rolled_features, list[Feature])

    @property
    def figures_needed(self) -> list[str]:
        """The fields that its price rests on (ruling 125)."""
        special = any(feature.trait is Trait.SPECIAL for feature in self.features)
        return (
            ["enc"] + ["magic_points"] * (self.store != Store.SPIRIT) + ["special_price"] * special
        )

    @property
    def price(self) -> int | None:
        if self.enc is None or any(getattr(self, name) is None for name in self.figures_needed):
            return None
        return magic_market.ware_price(
            Store(self.store),
            self.magic_points or 0,
            self.enc,
            self.features,
            self.special_price or 0,
        )


def _about_an_item(code: str, sentence: StrOrPromise, undo_by: StrOrPromise = "") -> Cause:
    def words(details: Mapping[str, Any], wording: Wording) -> str:
        return str(sentence % {"item": wording.name(ITEM, details["item"])})

    return Cause(code, words, undo_by)


_BY_CANCELLING = _("To take back an order, cancel it at the market.")
PURCHASE = _about_an_item("purchase", _("Bought: %(item)s"))
ORDER = _about_an_item("order", _("Ordered: %(item)s"), _BY_CANCELLING)
REFUND = _about_an_item(
    "order_refund", _("Order cancelled: %(item)s"), _("To have it after all, order it again.")
)
DELIVERY = _about_an_item(
    "delivery", _("Delivered: %(item)s"), _("To undo a delivery, post an adjustment.")
)
SALE = _about_an_item("sale", _("Sold: %(item)s"))
APPRAISAL = _about_an_item("appraisal", _("Appraised: %(item)s"), BY_REOPENING_THE_WEEK)
