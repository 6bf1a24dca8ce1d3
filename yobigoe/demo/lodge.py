"""What the sample party spends its fund on (§22)."""

from contextlib import suppress
from typing import NamedTuple

from campaign.errors import Refused
from campaign.models import Member
from campaign.services.catalogues import save_record
from ledger.books.balances import lodge_balances
from ledger.books.units import FUND
from ledger.lodge.fund import Restock, restock
from ledger.lodge.models import ITEM, Item
from ledger.market.models import Deal
from ledger.market.purchases import Buy, buy_for_lodge
from ledger.rules.trade import Supply

RESERVE = 1000  # for the costs of a few expeditions that find nothing


class Improvement(NamedTuple):
    key: str
    name: str
    english_name: str
    price: int


IMPROVEMENTS = (
    Improvement("drying-rack", "装備の乾燥棚", "Drying rack for gear", 1500),
    Improvement("reed-boat", "小屋の葦船", "The lodge's reed boat", 2000),
    Improvement("jetty", "桟橋", "Jetty", 3000),
    Improvement("ossuary", "納骨堂", "Ossuary", 5000),
)
MEMORIAL = Improvement("memorial", "慰霊碑", "Memorial stone", 3000)  # one more, ever after


def keep_up(gm: Member) -> None:
    """Refills the shelves, and orders the next improvement once the fund can bear it."""
    campaign = gm.campaign
    with suppress(Refused):  # nothing is missing
        restock(gm, campaign, Restock())
    held = lodge_balances(campaign)
    wanted = next((one for one in IMPROVEMENTS if not held[ITEM(one.key)]), MEMORIAL)
    on_order = campaign.order_set.filter(status=Deal.Status.OPEN, character=None)
    if held[FUND] < wanted.price + RESERVE or on_order.exists():
        return
    if not held[ITEM(wanted.key)]:
        values = wanted._asdict() | {"fixture": True, "supply": Supply.UNCIRCULATED}
        save_record(gm, Item(campaign=campaign), values)
    buy_for_lodge(gm, campaign, Buy(item=wanted.key))
