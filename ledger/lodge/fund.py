"""§22: the fund pays for the lodge's equipment."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Refused
from campaign.models import Campaign, Character, Member
from campaign.writes import service
from ledger.books.balances import lodge_balances
from ledger.books.models import Entry
from ledger.books.posting import LODGE, Move, gain, post
from ledger.books.units import FUND
from ledger.lodge.holdings import Holdings, item_in
from ledger.lodge.models import RESTOCKING, Item


def steward(member: Member, subject: object) -> bool:
    """The lodge is the leader's, so their player may run it as well as the GM."""
    leaders = Character.objects.active().filter(leader=True)
    return member.is_gm or leaders.filter(player=member).exists()


def spend_fund(actor: Member, amount: int) -> Move:
    """Only the GM may put the fund into debt (ruling 106)."""
    fund = lodge_balances(actor.campaign)[FUND]
    if amount > max(0, fund) and not actor.is_gm:
        message = _("The fund has %(fund)dL, and this takes %(amount)dL. Only the GM may overdraw.")
        raise Refused(message % {"fund": fund, "amount": amount})
    return gain(LODGE, FUND, -amount)


def gaps(campaign: Campaign, holdings: Holdings) -> dict[Item, int]:
    """How far each shelf is below its usual stock. What is out on loan still counts."""
    stock = holdings.owned[LODGE] + holdings.lent()
    items = campaign.item_set.filter(usual_stock__gt=0)
    return {
        item: gap
        for item in items
        if item.for_sale and (gap := item.usual_stock - stock[item.key]) > 0
    }


def cost_of(wanted: dict[Item, int]) -> int:
    return sum(item.price * count for item, count in wanted.items())


@dataclass(frozen=True)
class Restock:
    item: str = ask(_("Item"), "", help_text=_("Empty fills every shelf."))


@service(steward)
def restock(actor: Member, campaign: Campaign, action: Restock) -> Entry:
    """Buys, from the fund, what the shelves lack of their usual stock."""
    wanted = gaps(campaign, Holdings(campaign.pk))
    if action.item:
        chosen = item_in(campaign, action.item)
        wanted = {item: gap for item, gap in wanted.items() if item == chosen}
    if not wanted:
        raise Refused(_("Nothing is missing from the shelves."))
    goods = [gain(LODGE, item.unit, gap) for item, gap in wanted.items()]
    return post(actor, RESTOCKING, [spend_fund(actor, cost_of(wanted)), *goods])
