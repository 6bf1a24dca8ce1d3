"""Weapons and armour by RuneQuest 3, the same for a character and for a foe."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from campaign.rules.dice import Dice
from campaign.rules.sheets import Characteristics, Location, divide_up

SHORTFALL_PENALTY = 5  # percent, for each point of STR or DEX under a weapon's minimum
NATURAL_STRIKE_RANK = 3
SIZ_BANDS = (10, 15, 20)  # the top SIZ of each column of the armour table but the last


class Form(StrEnum):
    """How a weapon is used."""

    MELEE = "melee"
    SHIELD = "shield"
    THROWN = "thrown"  # adds half the damage modifier, and can be parried
    SHOT = "shot"  # from a bow or a sling, with no damage modifier
    NATURAL = "natural"


_MISSILES = (Form.THROWN, Form.SHOT)


class Edge(StrEnum):
    """How a weapon wounds."""

    BLUNT = "blunt"
    CUT = "cut"
    POINT = "point"  # impales
    CUT_OR_THRUST = "cut_or_thrust"  # impales on a thrust that was declared


@dataclass(frozen=True, slots=True)
class Weapon:
    """One way to fight with one thing: a spear in one hand and in two are two of these."""

    key: str
    form: Form
    edge: Edge
    damage: Dice
    strike_rank: int = NATURAL_STRIKE_RANK  # the weapon's own; see `strike_rank_for`
    ap: int = 0  # as it stands, after wear
    hands: int = 1
    sword: bool = False
    reach: int = 0  # a missile's effective range, in metres
    farthest: int = 0
    rounds_per_shot: int = 0  # 0 shoots as often as strike ranks allow
    covers: int = 0  # locations that a shield covers besides its arm

    # What its holder brings to it. The chances are final but for fatigue, spells and situation.
    attack: int = 0
    parry: int = 0
    attack_skill: str = ""  # the skill that a success ticks
    parry_skill: str = ""  # empty for a character's weapon that cannot parry
    item: str = ""  # the key of the thing that wears, or is dropped
    wear: int = 0  # AP already lost
    ready: bool = True  # carried into a fight, and not left in the pack

    @property
    def is_missile(self) -> bool:
        return self.form in _MISSILES

    @property
    def can_parry(self) -> bool:
        return not self.is_missile and self.ap > 0

    def strike_rank_for(self, holder: Characteristics) -> int:
        if self.is_missile:
            return holder.dex_strike_rank
        return holder.dex_strike_rank + holder.siz_strike_rank + self.strike_rank

    def modifier_for(self, holder: Characteristics) -> "DamageModifier | None":
        if holder.damage_dice is None or self.form is Form.SHOT:
            return None
        sign, dice = holder.damage_dice
        modifier = DamageModifier(dice, sign)
        return modifier.halved() if self.form is Form.THROWN else modifier

    def damage_for(self, holder: Characteristics) -> str:
        """As a sheet writes it: `1D8+1+1D4`."""
        return f"{self.damage}{self.modifier_for(holder) or ''}"


@dataclass(frozen=True, slots=True)
class DamageModifier:
    dice: Dice
    sign: int = 1

    @classmethod
    def parse(cls, text: str) -> "DamageModifier | None":
        """Reads `+1D4` or `-1D4`. `0` is no modifier."""
        if text in ("", "0"):
            return None
        return cls(Dice.parse(text.lstrip("+-")), -1 if text.startswith("-") else 1)

    def __str__(self) -> str:
        return f"{'+' if self.sign > 0 else '-'}{self.dice}"

    def halved(self) -> "DamageModifier":
        """For a thrown weapon: 1D4 becomes 1D2, and 1D6 becomes 1D3."""
        return replace(self, dice=replace(self.dice, sides=divide_up(self.dice.sides, 2)))

    def total(self, faces: tuple[int, ...]) -> int:
        return self.sign * self.dice.total(faces)


def shortfall(holder: Characteristics, least_str: int, least_dex: int) -> int:
    """What a weapon too heavy or too tricky for its holder takes off attack and parry."""
    return SHORTFALL_PENALTY * (max(0, least_str - holder.STR) + max(0, least_dex - holder.DEX))


def skill_with(own: int, kindred: Iterable[int]) -> int:
    """A weapon's skill gives half its value with another weapon of the category."""
    return max([own, *(divide_up(percent, 2) for percent in kindred)])


@dataclass(frozen=True, slots=True)
class Piece:
    """Armour that someone wears: a whole suit, or a part of one."""

    ap: int
    covers: frozenset[Location] = frozenset(Location)
    soft: bool = False


def armour_by_location(pieces: Iterable[Piece], skin: int = 0) -> dict[Location, int]:
    """Soft armour adds to hard armour worn over it. Of two of a kind, the better counts."""
    worn = list(pieces)

    def best(location: Location, soft: bool) -> int:
        return max((p.ap for p in worn if p.soft is soft and location in p.covers), default=0)

    return {at: skin + best(at, soft=True) + best(at, soft=False) for at in Location}


def siz_band(siz: int) -> int:
    """The armour table's column, from 0. Anyone under SIZ 6, as many ducks are, takes the first."""
    return sum(siz > top for top in SIZ_BANDS)
