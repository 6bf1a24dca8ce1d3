"""§22: goods fetch half their price and magic 1,000L a POW, and dear things wait for a buyer."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm, ask
from campaign.errors import Refused
from campaign.models import Campaign, Character, Member
from campaign.permissions import gm_only, owner_or_gm
from campaign.writes import service
from ledger.books.models import Entry
from ledger.books.posting import gain, post
from ledger.lodge.belongings import SOME, holder_for, require_free_to_part
from ledger.lodge.fund import steward
from ledger.lodge.holdings import item_in
from ledger.lodge.models import Item
from ledger.lodge.pack_edits import unpack_missing
from ledger.market.deals import cash, drop_moot_deals, party_to, require_open
from ledger.market.models import SALE, Consignment, Deal
from ledger.rules.trade import waits_for_buyer


@dataclass(frozen=True)
class Sell:
    item: str = ask(_("Item"))
    count: int = ask(_("How many"), 1, **SOME)


@dataclass(frozen=True)
class Sold:
    entry: Entry | None
    consignment: Consignment | None  # instead, if it waits for a buyer


@service(owner_or_gm)
def sell(actor: Member, character: Character, action: Sell) -> Sold:
    """Sells at once or, above 5,000L a piece, looks for a buyer."""
    return _sell(actor, character, action)


@service(steward)
def sell_for_lodge(actor: Member, campaign: Campaign, action: Sell) -> Sold:
    """The same from the shelves. Loot is shared among its finders; all else goes to the fund."""
    return _sell(actor, None, action)


def _sell(actor: Member, seller: Character | None, action: Sell) -> Sold:
    item = item_in(actor.campaign, action.item)
    price = item.sale_price(action.count)
    if not (price or item.appraised):
        raise Refused(_("Nobody will buy this until it is appraised."), "item")
    if not waits_for_buyer(item.sale_price()):
        return Sold(_post_sale(actor, seller, item, action.count, price), None)
    require_free_to_part(seller, item, action.count)
    waiting, new = actor.campaign.consignment_set.get_or_create(
        character=seller,
        item=item,
        status=Deal.Status.OPEN,
        defaults={"week": actor.campaign.week, "count": action.count, "price": price},
    )
    if not new:
        raise Refused(_("This is already waiting for a buyer."), "item")
    return Sold(None, waiting)


@dataclass(frozen=True)
class FindBuyer:
    price: int | None = ask(
        _("Price (L)"), None, min_value=0, help_text=_("Empty is the price that was asked.")
    )


@service(gm_only)
def find_buyer(actor: Member, sale: Consignment, action: FindBuyer) -> Consignment:
    """Completes a sale that was waiting."""
    require_open(sale)
    sale.price = sale.price if action.price is None else action.price
    _post_sale(actor, sale.character, sale.item, sale.count, sale.price)
    sale.end(Deal.Status.DONE, actor.campaign.week)
    return sale


@service(party_to)
def cancel_sale(actor: Member, sale: Consignment, action: Confirm) -> Consignment:
    """Stops looking for a buyer."""
    require_open(sale)
    sale.end(Deal.Status.CANCELLED, actor.campaign.week)
    return sale


def _post_sale(
    actor: Member, seller: Character | None, item: Item, count: int, price: int
) -> Entry:
    """Ruling 105: equal shares, rounded down, and the remainder to the fund."""
    require_free_to_part(seller, item, count)
    sharers = [seller] if seller else list(item.finders.all())
    share = price // len(sharers) if sharers else 0
    moves = [
        gain(holder_for(seller), item.unit, -count),
        *(cash(sharer, share) for sharer in sharers),
        cash(None, price - share * len(sharers)),
    ]
    entry = post(actor, SALE, moves, {"item": item.key})
    if seller:
        unpack_missing(seller, item)
    drop_moot_deals(actor.campaign)
    return entry
