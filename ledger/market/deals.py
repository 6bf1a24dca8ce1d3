"""What buying, selling and appraisal have in common: a character's purse, or else the fund."""

from itertools import chain
from typing import Any

from django.db.models import Manager
from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Campaign, Character, Member
from campaign.permissions import owner_or_gm
from ledger.books.posting import LODGE, Move, gain
from ledger.books.units import FUND, MONEY
from ledger.downtime.budget import budget_of
from ledger.lodge.fund import spend_fund, steward
from ledger.lodge.holdings import Holdings
from ledger.market.models import Deal


def party_to(member: Member, deal: Deal) -> bool:
    return owner_or_gm(member, deal) if deal.character_id else steward(member, deal)


def cash(character: Character | None, amount: int) -> Move:
    return gain(character, MONEY, amount) if character else gain(LODGE, FUND, amount)


def spend(actor: Member, buyer: Character | None, amount: int) -> Move:
    """From what the week's living cost and plan leave of a purse, or else from the fund."""
    if buyer is None:
        return spend_fund(actor, amount)
    if not buyer.is_active:
        raise Refused(_("%(name)s no longer shops in town.") % {"name": buyer})
    budget_of(actor, buyer).require(amount)
    return cash(buyer, -amount)


def require_open(deal: Deal) -> None:
    if deal.status != Deal.Status.OPEN:
        raise Refused(_("This is no longer waiting."))


def drop_moot_deals(campaign: Campaign) -> None:
    """Nobody appraises, or finds a buyer for, a thing that has been sold, lost or struck off."""
    kinds: tuple[Manager[Any], ...] = (campaign.appraisal_set, campaign.consignment_set)
    open_deals = (deals.filter(status=Deal.Status.OPEN).select_related("item") for deals in kinds)
    waiting = list(chain.from_iterable(open_deals))
    held = Holdings(campaign.pk).everything() if waiting else ()
    for deal in waiting:
        if deal.item.key not in held:
            deal.end(Deal.Status.CANCELLED, campaign.week)
