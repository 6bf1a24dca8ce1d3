"""This game's D100 check, which has no grades and never mixes with RuneQuest's."""

from dataclasses import dataclass, replace
from random import Random

from campaign.rules.dice import D100

SURE_ROLL = 10


@dataclass(frozen=True, slots=True)
class Roll:
    chance: int
    face: int
    passed: bool
    typed: bool = False  # in from real dice


def odds(chance: int) -> int:
    """Rulings 132, 133: in 100. 01-10 always succeeds, and nothing always fails."""
    return min(max(chance, SURE_ROLL), D100.sides)


def check(chance: int, dice: Random, typed: int | None = None) -> Roll:
    face = D100.roll(dice, typed)
    return Roll(max(0, chance), face, face <= odds(chance), typed is not None)


def ability_check(chance: int, dice: Random, typed: int | None = None) -> Roll:
    """平常時用の特殊能力: a low roll is no sure success."""
    roll = check(chance, dice, typed)
    return replace(roll, passed=roll.face <= chance)
