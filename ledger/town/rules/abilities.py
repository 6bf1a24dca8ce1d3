"""平常時用の特殊能力, and the formulas by which a class gives them."""

import re
from enum import StrEnum
from random import Random

from ledger.town.rules.checks import Roll, ability_check
from ledger.town.rules.figures import Stat, Stats

SCOUTING_RANGE = 100  # metres

_TERM = re.compile(r"(\d{0,3})([VMAFL])|(\d{1,3})")


class Ability(StrEnum):
    LIFT_CURSE = "lift_curse"
    APPRAISE = "appraise"
    FIND_TRAPS = "find_traps"
    DISARM = "disarm"
    SCOUT = "scout"


class Scouting(StrEnum):
    NOTHING = "nothing"
    NOTICED = "noticed"
    UNSEEN = "unseen"


def is_formula(text: str) -> bool:
    return all(_TERM.fullmatch(term) for term in text.split("+"))


def scores_in(formula: str) -> list[Stat]:
    return [Stat(score) for _times, score, _number in _TERM.findall(formula) if score]


def ability_chance(formula: str, stats: Stats, kept: int) -> int:
    """Ruling 154: a formula such as 4L or 2A+10, but never less than the value kept."""
    terms = _TERM.findall(formula)
    total = sum(int(n) if n else int(times or 1) * stats[Stat(score)] for times, score, n in terms)
    return max(kept, total)


def scout(
    chance: int, dice: Random, typed: tuple[int | None, int | None]
) -> tuple[Scouting, list[Roll]]:
    """Ruling 144: one check to see and, if it succeeds, one to stay unseen."""
    looking = ability_check(chance, dice, typed[0])
    if not looking.passed:
        return Scouting.NOTHING, [looking]
    hiding = ability_check(chance, dice, typed[1])
    return Scouting.UNSEEN if hiding.passed else Scouting.NOTICED, [looking, hiding]
