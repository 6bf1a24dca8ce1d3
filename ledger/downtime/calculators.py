"""The week's sums by the guideline's own prices, for bots and for tables that play on paper."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.interfaces.endpoints import Endpoint, calculates
from campaign.rules.sheets import SocialClass
from ledger.rules import week
from ledger.rules.week import JOB_SKILLS, Rates, Station, Work

_PERCENT = {"min_value": 0, "max_value": 500}


@dataclass(frozen=True)
class LivingCostQuestion:
    classes: list[SocialClass] = ask(_("Social classes"), list)
    allied_spirit: bool = ask(_("Allied spirit"), False)
    activity: Work = ask(_("Work"), Work.NONE)
    has_shrine: bool = ask(_("The cult has a shrine in town"), True)
    undead_slain: int = ask(_("Undead slain by a Humakti lord"), 0, min_value=0)


@dataclass(frozen=True)
class LivingCostAnswer:
    cost: int


def living_cost(asked: LivingCostQuestion) -> LivingCostAnswer:
    """§24-1: a week's living cost, or the fee for being excused from duty."""
    classes = asked.classes or [SocialClass.COMMONER]
    station = Station(classes, asked.allied_spirit, asked.has_shrine, humakti=True)
    return LivingCostAnswer(week.living_cost(station, asked.activity, Rates(), asked.undead_slain))


@dataclass(frozen=True)
class WageQuestion:
    skills: list[int] = ask(
        _("Skills"), min_length=JOB_SKILLS, max_length=JOB_SKILLS, child_kwargs=_PERCENT
    )
    noble: bool = ask(_("A noble"), False)
    part_time: bool = ask(_("Part-time work"), False)


@dataclass(frozen=True)
class WageAnswer:
    wage: int


def wage(asked: WageQuestion) -> WageAnswer:
    """§24-1: a week's pay for five skills."""
    return WageAnswer(week.wage(asked.skills, noble=asked.noble, part_time=asked.part_time))


@dataclass(frozen=True)
class TrainingFeeQuestion:
    percent: int = ask("%", **_PERCENT)


@dataclass(frozen=True)
class TrainingFeeAnswer:
    fee: int


def training_fee(asked: TrainingFeeQuestion) -> TrainingFeeAnswer:
    """§24-3: a week's lessons in a skill that stands at `percent`."""
    return TrainingFeeAnswer(week.training_fee(asked.percent, Rates()))


class LivingCostCalculator(Endpoint):
    post = calculates(living_cost)


class WageCalculator(Endpoint):
    post = calculates(wage)


class TrainingFeeCalculator(Endpoint):
    post = calculates(training_fee)
