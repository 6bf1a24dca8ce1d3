"""What a RuneQuest 3 character sheet derives from the seven characteristics."""

from dataclasses import dataclass, fields
from enum import StrEnum

from campaign.rules.dice import Dice

# By the most STR + SIZ that gives them.
_DAMAGE_DICE = ((12, (-1, Dice(1, 4))), (24, None), (32, (1, Dice(1, 4))), (40, (1, Dice(1, 6))))


class SuitType(StrEnum):
    """§2: why a character joins the search."""

    SPADES = "S"
    DIAMONDS = "D"
    HEARTS = "H"
    CLUBS = "C"


class SocialClass(StrEnum):
    """§24-1."""

    COMMONER = "commoner"
    PRIEST = "priest"
    SHAMAN = "shaman"
    LORD = "lord"
    NOBLE = "noble"


class Category(StrEnum):
    AGILITY = "agility"
    COMMUNICATION = "communication"
    KNOWLEDGE = "knowledge"
    MANIPULATION = "manipulation"
    PERCEPTION = "perception"
    STEALTH = "stealth"
    MAGIC = "magic"
    ATTACK = "attack"
    PARRY = "parry"


WEAPON_CATEGORIES = (Category.ATTACK, Category.PARRY)


class Location(StrEnum):
    HEAD = "head"
    CHEST = "chest"
    ABDOMEN = "abdomen"
    RIGHT_ARM = "right_arm"
    LEFT_ARM = "left_arm"
    RIGHT_LEG = "right_leg"
    LEFT_LEG = "left_leg"


# Percent of the total hit points; every other location has a third.
_LOCATION_SHARES = {Location.CHEST: 40, Location.RIGHT_ARM: 25, Location.LEFT_ARM: 25}


@dataclass(frozen=True, slots=True)
class Characteristics:
    STR: int
    CON: int
    SIZ: int
    INT: int
    POW: int
    DEX: int
    APP: int

    @property
    def hit_points(self) -> int:
        return (self.CON + self.SIZ + 1) // 2

    @property
    def magic_points(self) -> int:
        return self.POW

    @property
    def fatigue_points(self) -> int:
        """With nothing carried."""
        return self.STR + self.CON

    @property
    def dex_strike_rank(self) -> int:
        return 4 - _strike_band(self.DEX)

    @property
    def siz_strike_rank(self) -> int:
        return 3 - _strike_band(self.SIZ)

    @property
    def damage_dice(self) -> tuple[int, Dice] | None:
        """The damage modifier's sign and dice."""
        bulk = self.STR + self.SIZ
        for limit, dice in _DAMAGE_DICE:
            if bulk <= limit:
                return dice
        return 1, Dice(1 + divide_up(bulk - 40, 16), 6)

    @property
    def damage_modifier(self) -> str:
        if not (signed := self.damage_dice):
            return "0"
        return f"{'+' if signed[0] > 0 else '-'}{signed[1]}"

    def hit_points_at(self, location: Location) -> int:
        band = divide_up(self.hit_points, 3)
        if location in _LOCATION_SHARES:
            return divide_up(3 * band * _LOCATION_SHARES[location], 100)
        return band

    def modifier(self, category: Category) -> int:
        match category:
            case Category.AGILITY | Category.PARRY:
                return _primary(self.DEX) + _secondary(self.STR) - _primary(self.SIZ)
            case Category.COMMUNICATION:
                return _primary(self.INT) + _secondary(self.POW) + _secondary(self.APP)
            case Category.KNOWLEDGE:
                return _primary(self.INT)
            case Category.MAGIC:
                return _primary(self.INT) + _primary(self.POW) + _secondary(self.DEX)
            case Category.MANIPULATION | Category.ATTACK:
                return _primary(self.INT) + _primary(self.DEX) + _secondary(self.STR)
            case Category.PERCEPTION:
                return _primary(self.INT) + _secondary(self.POW) + _secondary(self.CON)
            case Category.STEALTH:
                return _primary(self.DEX) - _primary(self.SIZ) - _primary(self.POW)


CHARACTERISTICS = tuple(field.name for field in fields(Characteristics))


def divide_up(amount: int, divisor: int) -> int:
    return -(-amount // divisor)


def _primary(value: int) -> int:
    return value - 10


def _secondary(value: int) -> int:
    return min(10, divide_up(value - 10, 2))


def _strike_band(value: int) -> int:
    return (value >= 10) + (value >= 16) + (value >= 20)
