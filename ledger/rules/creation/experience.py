"""What the years before the marsh have taught a character."""

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum

from campaign.rules.sheets import divide_up

WORKING_AGE = 15
USUAL_YEARS = 8  # §2
USUAL_CEILING = 75  # for a skill with a check box. It is uncertain, so it only warns.


class Slot(StrEnum):
    """Where an occupation lets the player pick. Its value stands in for a skill's key."""

    MAIN_ATTACK = "main_attack"
    MAIN_PARRY = "main_parry"
    SHIELD_PARRY = "shield_parry"
    MISSILE_ATTACK = "missile_attack"
    SECOND_ATTACK = "second_attack"
    CRAFT = "craft"
    SECOND_CRAFT = "second_craft"
    LANGUAGE = "language"


class Pick(StrEnum):
    """What the player picks, which fills one slot or two."""

    MAIN = "main"
    SHIELD = "shield"
    MISSILE = "missile"
    SECOND = "second"
    CRAFT = "craft"
    SECOND_CRAFT = "second_craft"
    LANGUAGE = "language"


SLOTS = {
    Pick.MAIN: (Slot.MAIN_ATTACK, Slot.MAIN_PARRY),
    Pick.SHIELD: (Slot.SHIELD_PARRY,),
    Pick.MISSILE: (Slot.MISSILE_ATTACK,),
    Pick.SECOND: (Slot.SECOND_ATTACK,),
    Pick.CRAFT: (Slot.CRAFT,),
    Pick.SECOND_CRAFT: (Slot.SECOND_CRAFT,),
    Pick.LANGUAGE: (Slot.LANGUAGE,),
}


def experience(careers: Iterable[tuple[Mapping[str, int], int]]) -> Counter[str]:
    """RQ3: years times the multiplier, summed over the occupations."""
    gained = Counter[str]()
    for multipliers, years in careers:
        gained.update({skill: years * times for skill, times in multipliers.items()})
    return +gained


def starting_skill(base: int, gained: int, modifier: int) -> int:
    """RQ3: a skill at 00 takes no category modifier."""
    return max(0, base + gained + modifier) if base + gained else 0


def spirit_magic(d3: int, years: int, intelligence: int, *, initiate: bool) -> int:
    """Points of spirit magic to start with. Nobody holds more than INT."""
    points = d3 + years // 5 if initiate else d3 - 1 + divide_up(years, 10)
    return min(points, intelligence)
