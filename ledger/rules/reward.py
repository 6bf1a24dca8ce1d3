"""§22: selling the loot, splitting it, and what the lodge gains and pays."""

from dataclasses import dataclass
from enum import StrEnum

from ledger.rules.outings import Treasure, TreasureKind
from ledger.rules.trade import sale_price, waits_for_buyer

GUARANTEED_PAY = 50
WORTH_OF_A_BONE = 100
COSTS = 200


class Fate(StrEnum):
    """What becomes of a piece of loot."""

    SELL = "sell"
    HOLD = "hold"  # by the lodge, for the party, until it is appraised or finds a buyer
    KEEP = "keep"
    LODGE = "lodge"
    DROP = "drop"


@dataclass(frozen=True, slots=True)
class Reward:
    loot: int
    share: int  # of the loot, for each who set out
    top_up: int  # for each, from the fund
    remainder: int
    fame: int
    bones_worth: int
    costs: int
    top_ups: int
    gifts: int  # cash that is given to the lodge
    fund_change: int

    @property
    def pay(self) -> int:
        return self.share + self.top_up


def reward(loot: int, party_size: int, bones: int, gifts: int = 0) -> Reward:
    """Rulings 105, 106: equal shares, rounded down. The fund tops them up, even into debt."""
    share, remainder = divmod(loot, party_size)
    top_up = max(0, GUARANTEED_PAY - share)
    bones_worth, top_ups = bones * WORTH_OF_A_BONE, top_up * party_size
    fund_change = bones_worth + remainder + gifts - COSTS - top_ups
    return Reward(
        loot, share, top_up, remainder, bones, bones_worth, COSTS, top_ups, gifts, fund_change
    )


def proceeds(treasure: Treasure) -> int:
    """Ruling 105: cash counts whole, magic by its POW, and anything else at half."""
    if treasure.kind is TreasureKind.MAGIC:
        return sale_price(0, power=treasure.worth)
    return treasure.worth if treasure.kind is TreasureKind.CASH else sale_price(treasure.worth)


def fate_of(treasure: Treasure, chosen: Fate | None) -> Fate:
    """§22, ruling 105: ordinary things are sold, magic is held, and a dear thing finds no buyer."""
    dear = treasure.kind is not TreasureKind.CASH and waits_for_buyer(proceeds(treasure))
    unknown = treasure.kind in (TreasureKind.MAGIC, TreasureKind.SPECIAL)
    fate = chosen or (Fate.HOLD if unknown else Fate.SELL)
    return Fate.HOLD if fate is Fate.SELL and dear else fate
