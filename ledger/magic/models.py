from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models import Character, InCampaign, Keyed, Record
from ledger.books.models import Entry
from ledger.books.vocabulary import Kind, catalogue_names
from ledger.downtime.models import Plan
from ledger.fields import figure
from ledger.outings.models import Outing
from ledger.spells.models import DIVINE, DIVINE_SPENT, ENCHANTMENT, MOST_POINTS, SPIRIT_SPELL


class Spirit(Keyed):
    on_call = models.BooleanField(
        _("summoned on request"),
        default=True,
        help_text=_("The cults and the shaman will summon it."),
    )
    ordinary = models.BooleanField(
        _("ordinary to exorcise"),
        default=False,
        help_text=_("The town drives it out at the listed price."),
    )
    storage_power = figure(
        _("POW cost as magic storage"),
        0,
        MOST_POINTS,
        help_text=_("Each point that the party owns makes the magic market less likely."),
    )

    class Meta(Keyed.Meta):
        verbose_name = pgettext_lazy("being", "spirit")
        verbose_name_plural = pgettext_lazy("being", "spirits")

    def clean(self) -> None:
        self.require_own_spellings()


class MagicTariff(Record):
    """§24-2: a campaign's one list of what temples and shamans ask and allow."""

    spirit_spell: int = figure(_("spirit magic (L)"), 200)
    spirit_quota: int = figure(_("spirit magic for the party (points a week)"), 2, MOST_POINTS)
    variable_cap: int = figure(_("variable spells are sold up to (points)"), 4, MOST_POINTS)
    sacrifice: int = figure(_("a new divine spell (POW a point)"), 1, MOST_POINTS)
    cult_summons: int = figure(_("summons by a cult (L)"), 100)
    cult_spirit: int = figure(_("each spirit that a cult summons (L)"), 100)
    shaman_summons: int = figure(_("summons by the shaman (L)"), 1000)
    initiate_spirits: int = figure(_("cult spirits of an initiate"), 2, MOST_POINTS)
    acolyte_spirits: int = figure(_("cult spirits of an acolyte"), 4, MOST_POINTS)
    priest_spirits: int = figure(_("cult spirits of a priest or lord"), 6, MOST_POINTS)
    exorcism: int = figure(_("exorcism (L)"), 100)
    resurrection: int = figure(_("resurrection, or its deposit (L)"), 3000)
    deposit_fee: int = figure(_("kept from an unused deposit (L)"), 300)

    class Meta:
        verbose_name = _("prices of magic")
        verbose_name_plural = _("prices of magic")
        constraints = [models.UniqueConstraint("campaign", name="one_magic_tariff")]

    def __str__(self) -> str:
        return str(self.campaign)

    def get_absolute_url(self) -> str:
        return reverse("grimoire", args=[self.campaign_id])

    @property
    def refund(self) -> int:
        return max(0, self.resurrection - self.deposit_fee)

    def cult_spirit_limit(self, character: Character) -> int:
        return int(getattr(self, f"{character.rank}_spirits")) if character.cult_id else 0


class Deposit(InCampaign):
    """§24-2: one resurrection, reserved for the next party that sets out."""

    character = models.ForeignKey(Character, models.PROTECT, verbose_name=_("paid by"))
    week = models.PositiveIntegerField(_("week"))
    amount = models.PositiveIntegerField(_("amount"))
    # The price list may change while it stands; what comes back does not.
    refund = models.PositiveIntegerField(_("comes back if unused (L)"))
    # The outing that had already left that week, which the deposit is too late for.
    after = models.ForeignKey(Outing, models.SET_NULL, null=True, related_name="+")
    used_in = models.OneToOneField(Plan, models.PROTECT, null=True, related_name="+")
    returned = models.OneToOneField(Entry, models.PROTECT, null=True, related_name="+")

    class Meta:
        verbose_name = _("resurrection deposit")
        verbose_name_plural = _("resurrection deposits")
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.character} {self.amount}L"

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.character_id])

    @property
    def owner_id(self) -> int | None:
        return self.character.player_id


class Resurrection(InCampaign):
    """One that is paid for. The dead rises as week `due` closes."""

    plan = models.OneToOneField(Plan, models.PROTECT, related_name="+")
    character = models.ForeignKey(Character, models.PROTECT, verbose_name=_("character"))
    days = models.PositiveSmallIntegerField(_("days to wait"))
    due = models.PositiveIntegerField(_("due in week"))
    risen = models.BooleanField(_("risen"), default=False)

    class Meta:
        verbose_name = _("resurrection")
        verbose_name_plural = _("resurrections")
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.character)


_spirit_names = catalogue_names(Spirit)

# Ruling 158: the points paid so far for a spell that takes several weeks to buy.
PART_PAID = Kind("part_paid", _("Paid towards: %(name)s"), SPIRIT_SPELL.names)
CULT_SPIRIT = Kind("cult_spirit", _("Cult spirit: %(name)s"), _spirit_names)
BOUND_SPIRIT = Kind("bound_spirit", _("Bound spirit: %(name)s"), _spirit_names)
POSSESSION = Kind("possession", _("Possessed by: %(name)s"), _spirit_names)
SHEET_KINDS = (
    DIVINE,
    DIVINE_SPENT,
    SPIRIT_SPELL,
    ENCHANTMENT,
    CULT_SPIRIT,
    BOUND_SPIRIT,
    POSSESSION,
)
DEPOSIT = Kind("deposit", _("Resurrection deposit"), suffix="L", adjustable=False).code
