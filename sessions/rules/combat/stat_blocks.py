"""A kind of creature as plain data, from which each foe or ally is rolled."""

from collections.abc import Mapping
from enum import StrEnum

from msgspec import Struct

from campaign.rules.dice import Dice
from ledger.rules.arms import Weapon
from ledger.rules.spells import KnownSpell
from sessions.rules.combat.anatomy import Build


class Trait(StrEnum):
    UNDEAD = "undead"  # never tires, and counts for §21
    ZOMBIE = "zombie_rules"  # STR and CON ×1.5; fights on until broken; points do little
    SKELETON = "skeleton_rules"  # fights on until broken; any wound shatters; thrusts do little
    WEAPONPROOF = "weaponproof"  # only a spell's share of a blow hurts it
    REGENERATES = "regenerates"  # 1 hit point in each location, each round
    SWARM = "swarm"  # leaves after 2D6 rounds
    # Habits, which it follows unless the GM declares something else.
    GANGS_UP = "gangs_up"
    PREYS = "picks_off_the_weak"
    SHOOTS = "shoots_before_closing"
    CASTS = "casts_before_striking"
    TIMID = "runs_when_badly_hurt"


class Power(StrEnum):
    """What an attack does besides its damage, or in place of it."""

    NONE = "no_power"
    VENOM = "venom"  # a wound injects poison
    PARALYSIS = "paralysis"  # a wound injects a venom that paralyses
    GRIP = "grip"  # a hit holds on, and hits again by itself each round
    ACID = "acid"  # envelops unless DEX×5 is made, then eats armour and flesh
    GAS = "poison_gas"  # one dose for each enemy who is engaged with it
    HOWL = "howl"  # MP against each enemy's INT, to demoralize
    STINGS = "stings"  # its damage dice in stings; every CON of them costs a hit point
    SPIRIT_COMBAT = "spirit_combat"
    DRAIN = "life_drain"  # MP against CON, then its damage through armour


class Timing(StrEnum):
    INSTEAD = "instead"  # an attack of its own
    TOGETHER = "together"  # on the same strike rank as the weapon before it
    LATER = "later"  # 3 strike ranks after the weapon before it


class Heft(StrEnum):
    """How much of the damage modifier an attack adds."""

    FULL = "full_modifier"
    HALF = "half_modifier"
    NONE = "no_modifier"


class Source(StrEnum):
    """Where a block's figures come from. None of them is the RuneQuest 3 rulebook."""

    BRP = "from_brp"
    OTHER_EDITION = "from_other_edition"
    OURS = "our_own"
    GM = "from_the_gm"


class Manner(Struct, frozen=True, omit_defaults=True):
    """How a creature uses one of its weapons."""

    timing: Timing = Timing.INSTEAD
    times: int = 1  # attacks at once, as with two claws
    heft: Heft = Heft.FULL
    part: str = ""  # the location that it cannot do without
    power: Power = Power.NONE
    potency: int = 0  # of a venom, gas or acid; 0 is the creature's CON


PLAIN = Manner()


class StatBlock(Struct, frozen=True, omit_defaults=True):
    build: Build = Build.HUMANOID
    dice: Mapping[str, Dice] = {}  # by characteristic; it has none of those left out
    weapons: tuple[Weapon, ...] = ()  # an attack of 0 is DEX×5, unless it is a shield's
    manners: Mapping[str, Manner] = {}  # by the weapon's key
    armour: Mapping[str, int] = {}  # by location
    dodge: int = 0
    move: int = 3  # metres a strike rank
    traits: tuple[Trait, ...] = ()
    spells: tuple[KnownSpell, ...] = ()
    source: Source = Source.GM
