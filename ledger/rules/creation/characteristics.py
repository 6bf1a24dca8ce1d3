"""The four ways to get a new character's characteristics.

Their totals and limits are a human's. Another species' totals move by as much as its dice differ
on average, and its limits are those of its own dice.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import cycle
from random import Random

from campaign.rules.dice import Dice

SpeciesDice = Mapping[str, Dice]  # by characteristic
Scores = dict[str, int]

POINTS = 80
TOP_UP, TOP_UP_TOTAL = 6, 91
WIKI_TOTAL, WIKI_WITS = 86, 31
_WITS = ("INT", "DEX")
_HUMAN_EXTREMES = 157  # the lowest total that a human can roll, plus the highest


class Method(StrEnum):
    DICE = "dice"
    POINTS = "points"
    COMBINED = "combined"
    WIKI = "wiki"


ADJUSTABLE = (Method.POINTS, Method.COMBINED)


@dataclass(frozen=True)
class ExtraDie:
    """One of the wiki's D6, and the characteristic that was named before it was rolled."""

    characteristic: str
    face: int


@dataclass
class Throw:
    """What was rolled for one species."""

    first: Scores
    extra: list[ExtraDie] = field(default_factory=list)

    @property
    def with_extra(self) -> Scores:
        return {name: score + sum(self.faces_for(name)) for name, score in self.first.items()}

    def faces_for(self, characteristic: str) -> list[int]:
        return [die.face for die in self.extra if die.characteristic == characteristic]


@dataclass(frozen=True, slots=True)
class Allowance:
    """Where the characteristics start, and how far the player may move them."""

    start: Scores
    least: Scores
    most: Scores
    total: int

    def adjusted(self, adjustments: Mapping[str, int]) -> Scores:
        return {name: score + adjustments.get(name, 0) for name, score in self.start.items()}

    def spare(self, scores: Scores) -> int:
        return self.total - sum(scores.values())

    def permits(self, scores: Scores) -> bool:
        within = all(self.least[name] <= scores[name] <= self.most[name] for name in scores)
        return within and self.spare(scores) >= 0


def throw(dice: SpeciesDice, chance: Random) -> Throw:
    return Throw({name: max(1, one.roll(chance)) for name, one in dice.items()})


def allowance(method: Method, dice: SpeciesDice, thrown: Throw, points: int = POINTS) -> Allowance:
    highest = {name: max(1, one.highest) for name, one in dice.items()}
    first = {name: min(thrown.first[name], most) for name, most in highest.items()}
    match method:
        case Method.DICE:
            return _fixed(first)
        case Method.WIKI:
            return _fixed({name: min(thrown.with_extra[name], highest[name]) for name in dice})
        case Method.COMBINED:
            rolled = sum(first.values())
            total = max(rolled, min(rolled + TOP_UP, TOP_UP_TOTAL + _shift(dice)))
            return Allowance(first, first, highest, total)
        case Method.POINTS:
            # For a human this is 6, or 8 for SIZ and INT.
            least = {name: max(1, one.lowest, one.highest // 3) for name, one in dice.items()}
            start = _spread(least, highest, points + _shift(dice))
            return Allowance(start, least, highest, sum(start.values()))


def nameable(dice: SpeciesDice, thrown: Throw) -> list[str]:
    """The wiki's method: the characteristics to which one more D6 may be added."""
    limit, scores = WIKI_TOTAL + _shift(dice), thrown.with_extra
    if sum(thrown.first.values()) > limit:
        return [] if thrown.extra else list(dice)
    if sum(scores.values()) > limit:
        return []
    sharp = sum(scores[name] for name in _WITS) >= WIKI_WITS
    return [name for name in dice if not (sharp and name in _WITS)]


def _fixed(scores: Scores) -> Allowance:
    return Allowance(scores, scores, scores, sum(scores.values()))


def _shift(dice: SpeciesDice) -> int:
    return (sum(one.lowest + one.highest for one in dice.values()) - _HUMAN_EXTREMES) // 2


def _spread(least: Scores, most: Scores, total: int) -> Scores:
    """A point to each in turn."""
    scores, names = dict(least), cycle(least)
    while sum(scores.values()) < min(total, sum(most.values())):
        name = next(names)
        scores[name] = min(most[name], scores[name] + 1)
    return scores
