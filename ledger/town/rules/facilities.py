"""町や村の施設 and 値引き交渉: what things cost."""

from collections.abc import Sequence
from enum import StrEnum

from ledger.town.rules.bodies import Body, Status, cure, heal
from ledger.town.rules.figures import Stat, Stats


class Facility(StrEnum):
    CASTLE = "castle"
    GUILD = "guild"
    TEMPLE = "temple"
    HOSPITAL = "hospital"
    BANK = "bank"
    INN = "inn"
    TAVERN = "tavern"
    WEAPON_SHOP = "weapon_shop"
    ITEM_SHOP = "item_shop"


SHOPS = (Facility.WEAPON_SHOP, Facility.ITEM_SHOP)
TEMPLE_FEES = {
    Status.PARALYSIS: 100,
    Status.POISON: 200,
    Status.STONE: 300,
    Status.CURSE: 400,
    Status.DEATH: 1000,
}
RECOVERY_FEE = 10
FULL_HEALING_FEE = 100
YEARLY_DUES = 2 * 100  # the adventurers' guild and that of the class (ruling 152)
YEARLY_BANK_FEE = 50
INN_PRICES = (5, 100)
DRINK_PRICES = (5, 10)
MOST_HAGGLES = 5


def hospital_fee(in_full: bool) -> int:
    """病院."""
    return FULL_HEALING_FEE if in_full else RECOVERY_FEE


def treated(body: Body, amount: int) -> Body:
    """Ruling 139: a hospital's care also ends a coma of hunger or lack of sleep."""
    return cure(heal(body, amount), Status.COMA)


def resale_price(price: int) -> int:
    """武器屋, 道具屋: half, rounded down."""
    return price // 2


def haggling_chance(stats: Stats, multiplier: int) -> int:
    """値引き交渉."""
    return multiplier * stats[Stat.F] + stats[Stat.HAGGLING]


def haggling_is_over(outcomes: Sequence[bool]) -> bool:
    """Ruling 153: after five rolls, or the first failure."""
    return len(outcomes) >= MOST_HAGGLES or not all(outcomes)


def counted(outcomes: Sequence[bool]) -> Sequence[bool]:
    """The rolls made before the haggling ended."""
    ends = (n for n in range(len(outcomes)) if haggling_is_over(outcomes[:n]))
    return outcomes[: next(ends, None)]


def haggled_price(price: int, outcomes: Sequence[bool]) -> int:
    """Ruling 153: a tenth of the list price a roll. Part of a coin goes to the shop."""
    return price - price * sum(1 if won else -1 for won in counted(outcomes)) // 10
