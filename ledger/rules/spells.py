"""What a spell does in a fight, as data that a GM's own spell can use too, and its chance."""

from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil

from campaign.rules.dice import Dice
from campaign.rules.sheets import Category, Characteristics


class EffectKind(StrEnum):
    # While the spell lasts:
    ATTACK = "attack"  # adds percent
    ATTACK_TIMES = "attack_times"  # every "times" is in percent: 50 halves, and 0 forbids
    PARRY_TIMES = "parry_times"
    DODGE_TIMES = "dodge_times"
    DAMAGE = "damage"  # adds points
    DAMAGE_DICE = "damage_dice"  # replace the weapon's own; a missile so changed cannot impale
    DAMAGE_TIMES = "damage_times"  # the weapon's own damage only
    EXTRA_MISSILES = "extra_missiles"
    ARMOUR = "armour"
    SHIMMER = "shimmer"  # takes percent off attacks on the target
    CHARACTERISTIC = "characteristic"
    CHARACTERISTIC_TIMES = "characteristic_times"
    MOVEMENT = "movement"  # metres a strike rank
    SPIRIT_DEFENCE = "spirit_defence"  # adds to MP when defending in spirit combat
    COUNTERMAGIC = "countermagic"  # a divine one does not end when it is overcome
    ABSORPTION = "absorption"  # in spirit points; a divine point counts two
    NO_OFFENSIVE_SPELLS = "no_offensive_spells"
    ONLY_OFFENSIVE_SPELLS = "only_offensive_spells"  # with the last, no spells at all
    TIRELESS = "tireless"  # ignores shock and fatigue
    # At once:
    HEAL = "heal"  # one location
    HEAL_BY_MP = "heal_by_mp"  # one location, for each MP that the caster adds
    HEAL_ALL = "heal_all"
    ENDURANCE = "endurance"  # restores FP
    HARM = "harm"  # dice to a random location, through armour
    SEVER = "sever"  # kills; if resisted, its dice come off the total
    TURN_UNDEAD = "turn_undead"  # that many undead
    DISPEL = "dispel"  # in spirit points; a divine point counts two
    REPAIR = "repair"  # dice of a weapon's AP


MULTIPLIERS = frozenset(kind for kind in EffectKind if kind.endswith("_times"))
ROLLED = frozenset({EffectKind.DAMAGE_DICE, EffectKind.HARM, EffectKind.SEVER, EffectKind.REPAIR})


class Aim(StrEnum):
    """What a spell is cast on."""

    FIGHTER = "fighter"
    WEAPON = "weapon"  # any but a natural one
    EDGED_WEAPON = "edged_weapon"  # a melee weapon with an edge or a point
    BLUNT_WEAPON = "blunt_weapon"
    NATURAL_WEAPON = "natural_weapon"
    SWORD = "sword"
    MISSILE = "missile"  # the next one shot
    OTHER = "other"  # a place or a thing: the GM tells what happens


class Reach(StrEnum):
    SELF = "self"
    TOUCH = "touch"
    RANGED = "ranged"


@dataclass(frozen=True, slots=True)
class Effect:
    kind: EffectKind
    amount: int = 0
    dice: Dice | None = None
    characteristic: str = ""

    def times(self, points: int) -> "Effect":
        if self.kind in MULTIPLIERS:
            return self
        dice = self.dice and Dice(
            self.dice.count * points, self.dice.sides, self.dice.bonus * points
        )
        return replace(self, amount=self.amount * points, dice=dice)


@dataclass(frozen=True, slots=True)
class Working:
    """How a spell works. With no effects, it changes no number."""

    aim: Aim = Aim.OTHER
    reach: Reach = Reach.RANGED
    effects: tuple[Effect, ...] = ()  # of one point, if the spell is variable
    instant: bool = False
    resisted: bool = False  # by MP against MP, which makes it an offensive spell


@dataclass(frozen=True, slots=True)
class KnownSpell:
    key: str
    points: int  # spirit: the most that can be cast at once. Divine: those not yet spent
    working: Working = Working()
    divine: bool = False
    variable: bool = False
    step: int = 1  # the points of one casting, if it is not variable

    def effects(self, points: int) -> tuple[Effect, ...]:
        """What casting that many points does."""
        times = points if self.variable else 1
        return tuple(effect.times(times) for effect in self.working.effects)


def casting_chance(
    caster: Characteristics, enc: float, fatigue_points: int, *, divine: bool
) -> int:
    """RQ3: 100 for divine magic, and POW×5 with the modifier for spirit magic, less hindrances."""
    full = 100 if divine else 5 * caster.POW + caster.modifier(Category.MAGIC)
    return full - ceil(enc) + min(0, fatigue_points)
