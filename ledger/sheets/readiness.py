"""What a character can fight with this moment. The ruleset fills it in."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ShownWeapon:
    key: str
    name: str
    attack: int
    parry: int  # 0 for a weapon that cannot
    damage: str  # with the damage modifier
    strike_rank: int  # with the holder's DEX and SIZ
    ap: int  # what wear has left
    wear: int
    range: str  # effective and maximum, in metres; empty for a melee weapon
    rate: str
    least_str: int
    least_dex: int
    item: str  # empty for a natural weapon
    ready: bool  # and not in the pack


@dataclass(frozen=True)
class Now:
    hit_points: int
    magic_points: int
    fatigue_points: int
    expedition: int | None  # whose table these are read from


@dataclass(frozen=True)
class Readiness:
    wounds: dict[str, int]
    separate_wounds: dict[str, list[int]]
    weapons: list[ShownWeapon]
    armour: dict[str, int]
    now: Now
