"""RuneQuest 3's D100 check and resistance roll."""

from enum import IntEnum


class Grade(IntEnum):
    FUMBLE = -1
    FAILURE = 0
    SUCCESS = 1
    SPECIAL = 2
    CRITICAL = 3

    @property
    def level(self) -> int:
        """成功度. Ruling 1: a critical is 3, a special 2, a success 1 and anything else 0."""
        return max(0, self.value)

    @property
    def succeeded(self) -> bool:
        return self >= Grade.SUCCESS


def grade(chance: int, roll: int) -> Grade:
    """RQ3: 01-05 always succeeds and 96-00 always fails, whatever the chance."""
    chance = max(0, chance)
    if roll > min(95, max(5, chance)):
        fumbles_from = 101 - _share(100 - chance, 20)
        return Grade.FUMBLE if roll >= fumbles_from else Grade.FAILURE
    if roll <= _share(chance, 20):
        return Grade.CRITICAL
    return Grade.SPECIAL if roll <= _share(chance, 5) else Grade.SUCCESS


def resistance(active: int, passive: int) -> int:
    """RQ3: the chance that one force overcomes another."""
    return 50 + 5 * (active - passive)


def _share(percent: int, divisor: int) -> int:
    # RQ3 rounds halves up, where round() would go to the even number.
    return max(1, (2 * percent + divisor) // (2 * divisor))
