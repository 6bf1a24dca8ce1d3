"""§22 and §24-2: what things fetch, and what it takes to get them."""

from enum import StrEnum

from campaign.rules.sheets import divide_up
from ledger.rules.week import PRICE_PER_POINT, procurement_points

LUNARS_PER_POW = 1000
QUICK_SALE_LIMIT = 5000
FEE_PER_ENCHANTMENT = 10
FEE_FOR_UNUSUAL_MAGIC = 100


class Supply(StrEnum):
    """§24-2: how Duck Point comes by a thing."""

    ON_HAND = "on_hand"
    CIRCULATING = "circulating"
    UNCIRCULATED = "uncirculated"
    NOT_SOLD = "not_sold"


def sale_price(price: int, power: int = 0) -> int:
    """§22, ruling 105: half the market price, or 1,000L a POW if that is more."""
    return max(price // 2, power * LUNARS_PER_POW)


def waits_for_buyer(proceeds: int) -> bool:
    """§22, ruling 105: nothing above 5,000L sells at once."""
    return proceeds > QUICK_SALE_LIMIT


def order_points(supply: Supply, price: int, count: int = 1) -> int:
    """Ruling 120: a point for each 1,000L begun, if one piece is dear or not in circulation."""
    if supply is Supply.ON_HAND:
        return 0
    if supply is Supply.CIRCULATING and price <= PRICE_PER_POINT:
        return 0
    return max(1, procurement_points(price * count))


def appraisal_fee(price: int, enchantments: int, unusual: bool) -> int:
    """§24-2, ruling 121: by the kind of magic or, with none, 1% of the price, rounded up."""
    if enchantments or unusual:
        return enchantments * FEE_PER_ENCHANTMENT + unusual * FEE_FOR_UNUSUAL_MAGIC
    return divide_up(price, 100)
