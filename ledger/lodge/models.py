from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from campaign.actions import LONG_TEXT
from campaign.models import Character, Checkable, InCampaign, Keyed, Member
from campaign.rules.sheets import Location
from campaign.rules.skills import spelling
from campaign.rulesets import RULESETS, RulesetName
from ledger.arms.models import Weapon
from ledger.books.vocabulary import Cause, Kind
from ledger.fields import figure
from ledger.lodge import words
from ledger.rules import trade
from ledger.rules.arms import Piece, siz_band
from ledger.rules.outings import Carry, Gear, Use

DEAREST = 10_000_000
HEAVIEST = 100_000
MOST = 999  # of one item, in a pack or a deal


small_number = partial(figure, default=0, highest=MOST)


_PARTS = {
    "head_armour": {Location.HEAD},
    "body_armour": {Location.CHEST, Location.ABDOMEN},
    "limb_armour": {Location.RIGHT_ARM, Location.LEFT_ARM, Location.RIGHT_LEG, Location.LEFT_LEG},
}
ARMOUR_FIGURES = (*_PARTS, "bare", "soft", "enc_small", "enc_large", "enc_huge")


def _weight(label: StrOrPromise, **options: Any) -> Any:
    bounds = [MinValueValidator(0), MaxValueValidator(HEAVIEST)]
    return models.DecimalField(label, max_digits=7, decimal_places=1, validators=bounds, **options)


def validate_locations(names: object) -> None:
    if not isinstance(names, list) or any(name not in list(Location) for name in names):
        raise ValidationError(_("Give a list of hit locations."))


class Item(Keyed, Checkable):
    """A kind of thing. How many there are, and who has them, is in the ledger."""

    class Group(models.TextChoices):
        FOOD = "food", pgettext_lazy("goods", "Food")
        TOOL = "tool", pgettext_lazy("goods", "Tools")
        LIGHT = "light", pgettext_lazy("goods", "Lights")
        WEAPON = "weapon", pgettext_lazy("goods", "Weapons and shields")
        ARMOUR = "armour", pgettext_lazy("goods", "Armour")
        MAGIC = "magic", pgettext_lazy("goods", "Magic items")
        OTHER = "other", pgettext_lazy("goods", "Other things")

    FIGURES = ("enc", *ARMOUR_FIGURES)
    NAMING = ("key", "name", "english_name", "true_name", "appraised")  # all that `str` reads

    # What no player may learn of an item that is not appraised.
    SECRETS = (
        "true_name",
        "description",
        "price",
        "uses",
        "meals",
        *ARMOUR_FIGURES,
        "weapons",
        "storage_power",
        "enchantments",
        "unusual",
        "rough_answer",
    )

    group = models.CharField(_("group"), max_length=10, choices=Group, default=Group.OTHER)
    description = models.TextField(_("description"), blank=True, max_length=LONG_TEXT)
    price = models.PositiveIntegerField(
        _("market price (L)"), default=0, validators=[MaxValueValidator(DEAREST)]
    )
    supply = models.CharField(
        _("supply in town"), max_length=20, choices=words.SUPPLIES, default="circulating"
    )
    enc: Decimal = _weight("ENC", default=0)
    # Armour weighs by its wearer. Where one of these is empty, `enc` holds for that SIZ too.
    enc_small: Decimal | None = _weight(_("ENC up to SIZ 10"), null=True, blank=True)
    enc_large: Decimal | None = _weight(_("ENC at SIZ 16 to 20"), null=True, blank=True)
    enc_huge: Decimal | None = _weight(_("ENC from SIZ 21"), null=True, blank=True)
    carry = models.CharField(
        _("usually carried"), max_length=10, choices=words.CARRIES, default="packed"
    )
    uses = models.JSONField(_("counts in the marsh as"), default=list, blank=True)
    meals = small_number(_("meals"))
    limb_armour = small_number(_("armour points on the limbs"))
    body_armour = small_number(_("armour points on the chest and abdomen"))
    head_armour = small_number(_("armour points on the head"))
    bare = models.JSONField(
        _("leaves bare"), default=list, blank=True, validators=[validate_locations]
    )
    soft = models.BooleanField(_("goes under other armour"), default=False)
    weapons = models.ManyToManyField(Weapon, blank=True, verbose_name=_("fights as"))

    usual_stock = small_number(
        _("usual stock"), help_text=_("Restocking fills the lodge's shelf to this number.")
    )
    consumable = models.BooleanField(
        _("consumable"),
        default=False,
        help_text=_("The lodge replaces what an expedition uses up, out of its 200L costs."),
    )
    starter_order = small_number(
        _("place in the starter pack"), help_text=_("1 is packed first. 0 leaves it out.")
    )
    fixture = models.BooleanField(
        _("fixture"), default=False, help_text=_("It stays at the lodge, and cannot be packed.")
    )
    lent_by = models.CharField(
        _("outside owner"),
        max_length=100,
        blank=True,
        help_text=_("Someone with no sheet. The party cannot sell it or give it away."),
    )

    power = small_number(_("worth in POW"), help_text=_("It sells at once for 1,000L a POW."))
    storage_power = small_number(
        _("POW cost as magic storage"),
        help_text=_("Each point that the party owns makes the magic market less likely."),
    )
    appraised = models.BooleanField(
        _("appraised"),
        default=True,
        help_text=_("Until it is, players see only its name, its ENC and its worth in POW."),
    )
    true_name = models.CharField(_("name once appraised"), max_length=100, blank=True)
    enchantments = small_number(_("kinds of common enchantment"))
    unusual = models.BooleanField(_("unusual magic"), default=False)
    rough_answer = models.TextField(_("appraiser's rough answer"), blank=True, max_length=LONG_TEXT)
    finders = models.ManyToManyField(
        Character,
        blank=True,
        related_name="finds",
        verbose_name=_("finders"),
        help_text=_("They share the proceeds if the lodge sells it."),
    )

    class Meta(Keyed.Meta):
        verbose_name = _("item")
        verbose_name_plural = _("items")

    def __str__(self) -> str:
        return (self.appraised and self.true_name) or super().__str__()

    def get_absolute_url(self) -> str:
        return reverse("item", args=[self.pk])

    @property
    def spellings(self) -> set[str]:
        return super().spellings | {spelling(self.true_name if self.appraised else "")} - {""}

    def clean(self) -> None:
        if not self.appraised and self.for_sale:
            raise ValidationError({"supply": _("An unappraised item cannot be on sale in town.")})
        if self.for_sale and self.price < (fetched := self.sale_price()):
            message = _("It would sell back for %(fetched)dL. Raise the price, or lower its POW.")
            raise ValidationError({"price": message % {"fetched": fetched}})

    @classmethod
    def by_group(cls, items: Iterable["Item"]) -> list["Item"]:
        return sorted(items, key=lambda item: cls.Group.values.index(item.group))

    @property
    def unit(self) -> str:
        return ITEM(self.key)

    @property
    def for_sale(self) -> bool:
        return self.supply != trade.Supply.NOT_SOLD

    @property
    def facts(self) -> str:
        """What the rules say of it, worded for the reader. The description is the GM's own text."""
        return facts_of([self])[self.key]

    @property
    def marsh_uses(self) -> list[Use]:
        return [Use(use) for use in self.uses]

    @property
    def is_sled(self) -> bool:
        return self.appraised and Use.SLED in self.uses

    def sale_price(self, count: int = 1) -> int:
        return trade.sale_price(self.price * count if self.appraised else 0, self.power * count)

    @property
    def enc_by_siz(self) -> list[float]:
        columns = (self.enc_small, self.enc, self.enc_large, self.enc_huge)
        return [float(self.enc if enc is None else enc) for enc in columns]

    def enc_for(self, siz: int) -> float:
        return self.enc_by_siz[siz_band(siz)] if self.appraised else float(self.enc)

    @property
    def pieces(self) -> list[Piece]:
        """What it protects when it is worn."""
        return [
            Piece(ap, frozenset(locations - set(self.bare)), self.soft)
            for part, locations in _PARTS.items()
            if self.appraised and (ap := getattr(self, part))
        ]

    def gear(self, count: int, carry: Carry, siz: int) -> Gear:
        """Until it is appraised, it is only weight."""
        if not self.appraised:
            return Gear(self.key, count, float(self.enc), carry)
        uses = frozenset(self.marsh_uses)
        return Gear(self.key, count, self.enc_for(siz), carry, uses, self.meals, self.limb_armour)


def facts_of(items: Sequence[Item]) -> dict[str, str]:
    """By key, for items of one campaign."""
    found = [words.RENTALS, RULESETS[RulesetName.CALL_OF_T].item_facts(items)]
    return {
        item.key: "".join(str(facts.get(item.key, "")) for facts in found) if item.appraised else ""
        for item in items
    }


class PackLine(InCampaign):
    """Something that a character means to take on every expedition, and how."""

    character = models.ForeignKey(
        Character, models.CASCADE, verbose_name=_("character"), db_index=False
    )
    item = models.ForeignKey(Item, models.PROTECT, verbose_name=_("item"))
    carry = models.CharField(_("carried"), max_length=10, choices=words.CARRIES)
    count = models.PositiveSmallIntegerField(_("count"))
    reserved = models.PositiveSmallIntegerField(_("reserved on the shelf"), default=0)

    class Meta:
        verbose_name = _("pack line")
        verbose_name_plural = _("pack lines")
        ordering = ["id"]
        constraints = [models.UniqueConstraint("character", "item", "carry", name="pack_line")]

    def __str__(self) -> str:
        return f"{self.item} ×{self.count}"

    def get_absolute_url(self) -> str:
        return reverse("pack", args=[self.character_id])


def item_names(viewer: Member) -> dict[str, str]:
    items = Item.objects.filter(campaign=viewer.campaign_id)
    return {item.key: str(item) for item in items.only(*Item.NAMING)}


ITEM = Kind("item", "%(name)s", item_names, for_lodge=True)
# A unit of its own, so that the books themselves know what must go back on the shelf.
BORROWED = Kind("borrowed", _("%(name)s (borrowed)"), item_names, adjustable=False)
WEAR = Kind("wear", _("Wear: %(name)s"), item_names, suffix=" AP")
# Held in the expedition's keeping, so that even an empty purse and pack are known to be out.
AWAY = Kind("away", _("A place in the party"), adjustable=False).code

FURNISHING = Cause("furnishing", _("The lodge's first stock"))
RESTOCKING = Cause("restocking", _("Shelves restocked"))
GIFT = Cause("gift", _("Gift"))
NEW_BELONGING = Cause("new_belonging", _("Item entered by the GM"))
