"""What is sold in the marsh (§19-4). None of it keeps past homecoming."""

from enum import StrEnum

from ledger.rules.outings import Carry, Gear
from sessions.rules.crawl.gear import FOUND, MEAL_ENC, use_up
from sessions.rules.engine.delvers import Delver


class Ware(StrEnum):
    FISH = "fish"
    DRAUGHT = "draught"  # one POT of it
    THORN_ANTIDOTE = "thorn_antidote"
    GAS_ANTIDOTE = "gas_antidote"
    FAIRY_DUST = "fairy_dust"  # one point of intensity
    MUSHROOM_BALL = "mushroom_ball"
    MAD_WATER = "mad_water"
    MYSTERY_MEAT = "mystery_meat"
    BOLGS = "bolgs"  # ten of the trolls' lead coins


PRICES = dict.fromkeys(Ware, 10) | {Ware.DRAUGHT: 20, Ware.MYSTERY_MEAT: 1}
_MEALS = (Ware.FISH, Ware.MYSTERY_MEAT)
_ENC = dict.fromkeys(_MEALS, MEAL_ENC) | {Ware.MUSHROOM_BALL: 0.1}


def as_gear(ware: Ware, count: int) -> Gear:
    return Gear(FOUND + ware, count, _ENC.get(ware, 0.0), Carry.PACKED, meals=int(ware in _MEALS))


def held(delver: Delver, ware: Ware) -> int:
    item = FOUND + ware
    return sum(line.count for line in delver.gear if line.item == item)


def spend(delver: Delver, ware: Ware, count: int) -> None:
    for _ in range(count):
        use_up(delver, FOUND + ware)
