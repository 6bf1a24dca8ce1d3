"""§24 and §24-2: spells for sale, summons, holy days and resurrection."""

from campaign.rules.sheets import divide_up

WEEKS_BETWEEN_HOLY_DAYS = 8
DAYS_IN_A_WEEK = 7
BOUGHT_AT_ONCE = 2  # the points of the largest spell that is not paid for in parts


def spirit_spell_price(points: int, rate: int, *, per_point: bool) -> int:
    """§24-2, ruling 121."""
    return rate * points if per_point else rate


def cult_summons_price(spirits: int, fee: int, per_spirit: int) -> int:
    """§24-2."""
    return fee + per_spirit * spirits


def next_holy_week(week: int, first_holy_week: int) -> int:
    """§24, ruling 113: `week` itself, if it is holy."""
    return week + (first_holy_week - week) % WEEKS_BETWEEN_HOLY_DAYS


def resurrection_wait(roll: int, power: int) -> int:
    """§24-2, ruling 122: the least multiple of POW that the D100 is within, less one, in days."""
    return divide_up(roll, max(1, power)) - 1


def week_after(week: int, days: int) -> int:
    """The week in which a wait that begins with `week` ends."""
    return week + days // DAYS_IN_A_WEEK
