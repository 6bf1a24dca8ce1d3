"""The numbers on a sheet, as statuses and loads leave them."""

from collections.abc import Collection, Mapping
from decimal import Decimal
from enum import StrEnum

from ledger.town.rules.bodies import HELPLESS, Body, Status

FEAR_PENALTY = 50
AGILITY_PER_STEP = 50


class Stat(StrEnum):
    """Typed in by the GM: the chapter defines none of them (ruling 131)."""

    V = "V"
    M = "M"
    A = "A"
    F = "F"
    L = "L"
    MAX_HP = "max_hp"
    MAX_MP = "max_mp"
    ACCURACY = "accuracy"
    DODGE = "dodge"
    HAGGLING = "haggling"
    AGE = "age"
    NEXT_LEVEL = "next_level"


SCORES = (Stat.V, Stat.M, Stat.A, Stat.F, Stat.L)
MODIFIERS = (Stat.ACCURACY, Stat.DODGE, Stat.HAGGLING)
# The chapter never lists its 回避値. It sets them apart from 特性値 in the very words that it
# uses for V and M, so these are the default.
USUAL_EVASION = (Stat.V, Stat.M, Stat.A, Stat.F)
Stats = Mapping[Stat, int]


def halve_evasion(stats: Stats, evasion: Collection[Stat], times: int = 1) -> dict[Stat, int]:
    """For each curse, and for a change of class. It rounds down (rulings 138, 154)."""
    return {stat: value >> times if stat in evasion else value for stat, value in stats.items()}


def current_stats(stats: Stats, evasion: Collection[Stat], body: Body) -> dict[Stat, int]:
    """Curses halve first; hunger, lost sleep and fear then take points (rulings 135, 150)."""
    now = halve_evasion(stats, evasion, body.curses)
    now[Stat.V] -= body.hunger + body.sleeplessness
    now[Stat.M] -= body.sleeplessness
    if Status.FEAR in body.statuses:
        for rate in (Stat.ACCURACY, Stat.DODGE):
            now[rate] = max(0, now[rate] - FEAR_PENALTY)
    if body.statuses & HELPLESS:
        now[Stat.DODGE] = 0
    return now


def agility_under(load: Decimal, strength: int, agility: int) -> int:
    """Ruling 147: a point for each whole kilogram beyond strength."""
    return agility - max(0, int(load - strength))


def movement(agility: int, bonus: bool) -> int:
    """Agility ÷ 50 + 2, rounded down, and none at no agility (rulings 147, 154)."""
    return agility // AGILITY_PER_STEP + 2 + bonus if agility > 0 else 0


def attacks(agility: int, bonus: bool) -> int:
    """Agility ÷ 50 + 1, rounded down, and none at no agility (rulings 147, 154)."""
    return agility // AGILITY_PER_STEP + 1 + bonus if agility > 0 else 0
