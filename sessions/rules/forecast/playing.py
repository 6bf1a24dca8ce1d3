"""The built-in player as a forecast runs it: a round at a stroke, and nobody spared."""

from enum import StrEnum
from functools import cache, partial

from sessions.rules.autopilot.course import THOROUGH, TURNING_BACK
from sessions.rules.autopilot.fighting import Nerve, declare
from sessions.rules.combat.harm import ConfirmDeath, Dying
from sessions.rules.combat.rounds import Declaring
from sessions.rules.combat.state import Pace
from sessions.rules.engine.rulebook import RULEBOOK
from sessions.rules.engine.table import Strategies


class Style(StrEnum):
    THRIFTY = "thrifty"  # pays with cards where it can
    THOROUGH = "thorough"  # scouts and searches as §12's designer expects


@cache
def strategies(
    style: Style = Style.THRIFTY, *, homeward: bool = False, nerve: Nerve = Nerve.JUDGES
) -> Strategies:
    return {
        **RULEBOOK.strategies,
        **(THOROUGH if style is Style.THOROUGH else {}),
        **(TURNING_BACK if homeward else {}),
        Declaring: partial(declare, pace=Pace.ALL, nerve=nerve),
        Dying: lambda picture, prompt: ConfirmDeath(),
    }
