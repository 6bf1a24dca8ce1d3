"""§24-2: money left with Chalana Arroy before a departure, against one resurrection."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm
from campaign.errors import Refused
from campaign.models import Campaign, Character, Member
from campaign.permissions import owner_or_gm
from campaign.writes import service
from ledger.books.posting import gain, post
from ledger.books.units import MONEY
from ledger.books.vocabulary import Cause
from ledger.downtime.budget import budget_of
from ledger.magic.grimoire import Grimoire
from ledger.magic.models import DEPOSIT, Deposit
from ledger.outings.attendance import party_still_out
from ledger.outings.models import Outing

DEPOSITED = Cause(
    "deposit", _("Deposit for a resurrection"), undo_by=_("Take the deposit back instead.")
)
RETURNED = Cause(
    "deposit_returned", _("Unused deposit returned"), undo_by=_("Leave a new deposit instead.")
)


@dataclass(frozen=True)
class Cover:
    """A deposit that stands, and the party that it is for, once one has left."""

    deposit: Deposit
    outing: Outing | None
    party: frozenset[int]

    def due_back(self, week: int) -> int:
        """All of it, for a change of mind in the same week and before anyone has left."""
        untouched = self.outing is None and week == self.deposit.week
        return self.deposit.amount if untouched else self.deposit.refund


def standing_deposits(campaign: Campaign) -> QuerySet[Deposit]:
    # Reopening a week reverses its refunds, and those deposits stand again.
    unreturned = Q(returned=None) | Q(returned__reversal__isnull=False)
    return campaign.deposit_set.filter(unreturned, used_in=None).select_related("character")


def covers(campaign: Campaign) -> list[Cover]:
    """Oldest first."""
    deposits = list(standing_deposits(campaign))
    if not deposits:
        return []
    since = min(deposit.week for deposit in deposits)
    outings = list(_departed(campaign).filter(week__gte=since).prefetch_related("places"))

    def cover(deposit: Deposit) -> Cover:
        for outing in outings:
            if outing.week >= deposit.week and outing.pk > (deposit.after_id or 0):
                party = frozenset(place.character_id for place in outing.places.all())
                return Cover(deposit, outing, party)
        return Cover(deposit, None, frozenset())

    return [cover(deposit) for deposit in deposits]


def cover_of(deposit: Deposit) -> Cover | None:
    return next((cover for cover in covers(deposit.campaign) if cover.deposit == deposit), None)


@service(owner_or_gm)
def leave_deposit(actor: Member, character: Character, action: Confirm) -> Deposit:
    """Reserves a resurrection, with no wait, for whoever dies on the next expedition."""
    campaign, tariff = actor.campaign, Grimoire(actor.campaign).tariff
    if party_still_out(campaign):
        raise Refused(_("The party has left. A deposit is made before departure."))
    if not character.is_active:
        raise Refused(_("Only an active character can leave a deposit."))
    price = tariff.resurrection
    budget_of(actor, character).require(price)
    post(actor, DEPOSITED, [gain(character, MONEY, -price), gain(character, DEPOSIT, price)])
    return Deposit.objects.create(
        campaign=campaign,
        character=character,
        week=campaign.week,
        amount=price,
        refund=tariff.refund,
        after=_departed(campaign).filter(week=campaign.week).last(),
    )


@service(owner_or_gm)
def take_deposit_back(actor: Member, deposit: Deposit, action: Confirm) -> Deposit:
    """Returns an unused deposit, less the temple's share."""
    if (cover := cover_of(deposit)) is None:
        raise Refused(_("This deposit has already been used or returned."))
    if party_still_out(actor.campaign):
        raise Refused(_("A deposit stays with the temple until the party is home."))
    return give_back(actor, cover)


def give_back(actor: Member, cover: Cover) -> Deposit:
    deposit = cover.deposit
    moves = [
        gain(deposit.character, DEPOSIT, -deposit.amount),
        gain(deposit.character, MONEY, cover.due_back(actor.campaign.week)),
    ]
    deposit.returned = post(actor, RETURNED, moves)
    deposit.save(update_fields=["returned"])
    return deposit


def _departed(campaign: Campaign) -> QuerySet[Outing]:
    return campaign.outing_set.exclude(stage__in=Outing.NEVER_LEFT).order_by("id")
