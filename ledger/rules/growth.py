"""§23, §24-3: how skills and characteristics grow. Fatigue and load never enter into it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from campaign.rules.dice import D100, Dice
from campaign.rules.house_rules import HouseRules
from campaign.rules.sheets import divide_up

HOURS_PER_CIRCLE = 10
HOURS_PER_CHARACTERISTIC_POINT = 25
TRAINING_LIMIT = 75  # RQ3, for a skill that can gain experience checks
HUMAN_POW_LIMIT = 21
STUDIED_CHARACTERISTICS = ("STR", "CON", "DEX", "APP")
_USUAL = HouseRules()

Throw = Callable[[Dice], int]  # the face of one die, from the server or from the table


class Method(StrEnum):
    TRAINING = "training"
    RESEARCH = "research"


@dataclass(frozen=True, slots=True)
class Gain:
    """What is rolled for, and what may be chosen beforehand instead."""

    dice: Dice
    fixed: int

    def take(self, fixed: bool, throw: Throw) -> int:
        return self.fixed if fixed else self.dice.total((throw(self.dice),))


EXPERIENCE_GAIN = Gain(Dice(1, 6), 3)
CHARACTERISTIC_GAIN = Gain(Dice(1, 3, -1), 1)


def study_gain(rules: HouseRules) -> Gain:
    """Ruling 157: a skill's 1D6-2 may be taken as 2 or, by the errata, as 1."""
    return Gain(Dice(1, 6, -2), 2 if rules.study_gain_of_two else 1)


@dataclass(frozen=True, slots=True)
class Level:
    """A skill or a characteristic, as growth sees it."""

    unmodified: int
    modifier: int = 0  # of the skill's category
    learned: bool = True  # until then a base-00 skill stands at 0%
    is_characteristic: bool = False

    @property
    def total(self) -> int:
        return max(0, self.unmodified + self.modifier) if self.learned else 0

    @property
    def hours_needed(self) -> int:
        """Ruling 109: an hour for each percent of a skill, or 25 for each point of a score."""
        if self.is_characteristic:
            return max(1, self.total) * HOURS_PER_CHARACTERISTIC_POINT
        return max(HOURS_PER_CIRCLE, self.total)

    @property
    def lowest_improving_roll(self) -> int:
        """RQ3: the roll plus the modifier must beat the bare skill, or else reach 100."""
        return max(1, min(self.unmodified + 1, 100) - self.modifier)

    def reached(self, cap: int | None) -> bool:
        return cap is not None and self.total >= cap

    def raised(self, points: int, cap: int | None = None) -> "Level":
        """Ruling 123: a gain stops at the cap. A bad lesson never takes a skill below nothing."""
        if cap is not None:
            points = min(points, max(0, cap - self.unmodified - self.modifier))
        points = max(points, min(0, -self.unmodified))
        return replace(
            self, unmodified=self.unmodified + points, learned=self.learned or points > 0
        )


@dataclass(frozen=True, slots=True)
class Attempt:
    """One try at a gain. Training needs no roll."""

    roll: int | None
    succeeded: bool
    gain: int = 0


@dataclass(frozen=True, slots=True)
class Progress:
    """Banked hours, counted in ○ as "3/5"."""

    hours: int
    hours_needed: int

    @property
    def circles(self) -> int:
        return self.hours // HOURS_PER_CIRCLE

    @property
    def circles_needed(self) -> int:
        # Hours left over from the last gain can save a ○.
        return max(
            1, divide_up(self.hours_needed - self.hours % HOURS_PER_CIRCLE, HOURS_PER_CIRCLE)
        )

    @property
    def ripe(self) -> bool:
        return self.hours >= self.hours_needed

    def __str__(self) -> str:
        return f"{self.circles}/{self.circles_needed}"


def characteristic_limit(name: str, original: Mapping[str, int]) -> int:
    """RQ3: how far study can take a characteristic, whoever teaches it."""
    if name in ("STR", "CON"):
        return max(original["STR"], original["CON"], original["SIZ"])
    return divide_up(3 * original[name], 2)


def pow_gain_chance(power: int) -> int:
    """RQ3."""
    return max(0, HUMAN_POW_LIMIT - power) * 5


def roll_experience(
    level: Level, fixed: bool, throw: Throw, gain: Gain = EXPERIENCE_GAIN
) -> Attempt:
    """RQ3."""
    roll = throw(D100)
    if roll < level.lowest_improving_roll:
        return Attempt(roll, False)
    return Attempt(roll, True, gain.take(fixed, throw))


def roll_pow_gain(power: int, fixed: bool, throw: Throw) -> Attempt:
    """RQ3: it stops at the limit of the species."""
    roll = throw(D100)
    if roll > pow_gain_chance(power):
        return Attempt(roll, False)
    return Attempt(roll, True, min(CHARACTERISTIC_GAIN.take(fixed, throw), HUMAN_POW_LIMIT - power))


def complete_course(
    level: Level,
    method: Method,
    cap: int | None,
    fixed: bool,
    throw: Throw,
    rules: HouseRules = _USUAL,
) -> Attempt:
    """Ruling 109: what `level.hours_needed` of study come to."""
    if level.is_characteristic or method is Method.TRAINING:
        gain = CHARACTERISTIC_GAIN if level.is_characteristic else study_gain(rules)
        attempt = Attempt(None, True, gain.take(fixed, throw))
    else:
        attempt = roll_experience(level, fixed, throw, study_gain(rules))
    return replace(attempt, gain=level.raised(attempt.gain, cap).unmodified - level.unmodified)


def spend_hours(
    level: Level,
    hours: int,
    method: Method,
    cap: int | None,
    fixed: bool,
    throw: Throw,
    rules: HouseRules = _USUAL,
) -> tuple[int, list[Attempt]]:
    """Ruling 109: as many courses as the hours pay for. Gives the hours left, and each result."""
    attempts = []
    while hours >= level.hours_needed and not level.reached(cap):
        hours -= level.hours_needed
        attempts.append(complete_course(level, method, cap, fixed, throw, rules))
        level = level.raised(attempts[-1].gain)
    return hours, attempts
