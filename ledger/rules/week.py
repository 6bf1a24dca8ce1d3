"""§24: the week in town."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum

from campaign.rules.sheets import SocialClass, divide_up

ACTIVITY_POINTS_PER_WEEK = 3
WHOLE_WEEKS_WORTH = 5
WORK_POINTS = 2
JOB_SKILLS = 5
NOBLE_WAGES = 5
ATTENDANCE_WEEKS = 3
PRICE_PER_POINT = 1000


class Work(StrEnum):
    NONE = "none"
    JOB = "job"
    PART_TIME = "part_time"
    DUTY = "duty"


@dataclass(frozen=True, slots=True)
class Rates:
    """The prices of §24-1 and §24-3, which a campaign may change."""

    commoner: int = 30
    priest: int = 60
    shaman: int = 60
    lord: int = 90
    noble: int = 150
    temple_exemption: int = 2  # times the living cost, for a priest or a lord
    high_exemption: int = 5  # for a shaman or a noble
    ally_percent: int = 150
    undead_worth: int = 10
    fee_to_30: int = 10
    fee_to_50: int = 20
    fee_above_50: int = 30
    courtesan_surcharge: int = 100
    characteristic_fee: int = 10
    characteristic_gain: int = 4
    teacher_deposit: int = 1000
    teacher_retainer: int = 100

    def cost_of(self, social_class: SocialClass) -> int:
        return int(getattr(self, social_class))


@dataclass(frozen=True, slots=True)
class Station:
    """What decides a character's living cost."""

    classes: Collection[SocialClass]
    allied_spirit: bool = False
    has_shrine: bool = True
    humakti: bool = False
    exempt: bool = False


def worth_of(points: int, earlier: int = 0) -> int:
    """§24, ruling 112: the ○ or divine points that `points` add to the `earlier` on one subject.

    Each is worth one, and three together five, however they were planned.
    """
    bonus = WHOLE_WEEKS_WORTH - ACTIVITY_POINTS_PER_WEEK
    return points + bonus * (earlier < ACTIVITY_POINTS_PER_WEEK <= earlier + points)


def highest_class(station: Station, rates: Rates) -> SocialClass:
    """Ruling 116: the dearest in the table, and a shaman before a priest."""
    order = list(SocialClass)
    return max(station.classes, key=lambda one: (rates.cost_of(one), order.index(one)))


def exemption_factor(station: Station, rates: Rates) -> int | None:
    """§24-1: what being excused from duty multiplies the cost by. None if no duty is owed."""
    match highest_class(station, rates):
        case SocialClass.SHAMAN | SocialClass.NOBLE:
            return rates.high_exemption
        case SocialClass.PRIEST | SocialClass.LORD if station.has_shrine:
            return rates.temple_exemption
        case _:
            return None


def living_cost(station: Station, work: Work, rates: Rates, undead_slain: int = 0) -> int:
    """§24-1, ruling 116: the fee for missing duty replaces the cost, and an ally adds half."""
    if station.exempt or work in (Work.JOB, Work.DUTY):
        return 0
    factor = exemption_factor(station, rates)
    cost = rates.cost_of(highest_class(station, rates)) * (1 if factor is None else factor)
    if station.allied_spirit:
        cost = cost * rates.ally_percent // 100
    if factor is not None and station.humakti and SocialClass.LORD in station.classes:
        cost -= undead_slain * rates.undead_worth
    return max(0, cost)


def wage(skills: Sequence[int], *, noble: bool = False, part_time: bool = False) -> int:
    """§24-1, ruling 115: the mean is not rounded before it is squared."""
    full = sum(skills) ** 2 // (len(skills) ** 2 * 100) * (NOBLE_WAGES if noble else 1)
    return full // 2 if part_time else full


def keeps_job(worked: Sequence[bool]) -> bool:
    """§24-1, ruling 114: two weeks in three, so at most one of the last three is missed."""
    return list(worked[-ATTENDANCE_WEEKS:]).count(False) <= 1


def training_fee(percent: int, rates: Rates) -> int:
    """§24-3, ruling 123: for one skill and one week, however many points are spent."""
    if percent <= 30:
        return rates.fee_to_30
    return rates.fee_to_50 if percent <= 50 else rates.fee_above_50


def procurement_points(price: int) -> int:
    """§24-2, ruling 120: a point for each 1,000L begun."""
    return divide_up(price, PRICE_PER_POINT)
