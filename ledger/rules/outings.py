"""What passes between the books and the marsh: who sets out, and what they bring home."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NewType

from campaign.rules.sheets import Characteristics, Location, SuitType
from ledger.rules.arms import Weapon
from ledger.rules.spells import KnownSpell

CharacterId = NewType("CharacterId", int)


class Carry(StrEnum):
    """§12: which loads a piece of gear counts in."""

    WORN = "worn"  # travel, combat and rest
    WIELDED = "wielded"  # travel and combat
    PACKED = "packed"  # travel only, and lost with the packs
    SLED = "sled"  # on the character's own sled


class Use(StrEnum):
    """§25: what the rules of the marsh recognise in a piece of gear."""

    KNIFE = "knife"
    HATCHET = "hatchet"
    SHOVEL = "shovel"
    SPIKES = "spikes"  # hammer and spikes
    SHORT_ROPE = "short_rope"  # 10 m, reinforced
    ROPE = "rope"  # 30 m, reinforced
    MAP_KIT = "map_kit"
    SLED = "sled"
    HEAVY_ARMOUR = "heavy_armour"  # anything above stiff leather


@dataclass(frozen=True, slots=True)
class Gear:
    """One line of a pack. The same item may stand on several lines, carried differently."""

    item: str  # the item's key
    count: int
    enc: float  # of one, to a tenth
    carry: Carry
    uses: frozenset[Use] = frozenset()
    meals: int = 0  # in one
    limb_armour: int = 0


@dataclass(frozen=True, slots=True)
class Explorer:
    """A character as the books hand them to the marsh."""

    id: CharacterId
    characteristics: Characteristics
    skills: Mapping[str, int]  # by key: all but those of weapons neither practised nor carried
    leader: bool = False
    suit: SuitType | None = None
    call: int = 0
    requiem: int = 0
    money: int = 0
    weakening: int = 0  # §21: the leader's lowered ceiling
    resonances: tuple[str, ...] = ()  # §5: the target skill of each turn as resonator
    gear: tuple[Gear, ...] = ()
    wounds: Mapping[Location, int] = field(default_factory=dict)
    # Each location's total as its separate wounds. A location left out has just the one.
    separate_wounds: Mapping[Location, tuple[int, ...]] = field(default_factory=dict)
    general_damage: int = 0  # to no location, as from poison
    magic_points_spent: int = 0
    weapons: tuple[Weapon, ...] = ()  # each way to use what they carry, then their bare hands
    armour: Mapping[Location, int] = field(default_factory=dict)  # worn and natural together
    spells: tuple[KnownSpell, ...] = ()
    move: int = 3  # metres a strike rank


@dataclass(frozen=True, slots=True)
class Haul:
    """What the marsh did to one character, before §21 adds the hand and cleanses."""

    character: CharacterId
    hand: tuple[str, ...] = ()  # cards such as "QS" and "10H"
    call_change: int = 0
    requiem_change: int = 0
    pow_change: int = 0
    money_change: int = 0
    bones: int = 0
    heads: int = 0
    undead_slain: int = 0
    call_shots: int = 0  # those that cleanse, under the house rule
    checks: frozenset[str] = frozenset()  # skill keys
    set_checks: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # set: skills used
    pow_check: bool = False
    gear_gone: Mapping[str, int] = field(default_factory=dict)  # item key: used up or lost
    wounds: Mapping[Location, int] = field(default_factory=dict)  # as they stand at the end
    separate_wounds: Mapping[Location, tuple[int, ...]] = field(default_factory=dict)  # likewise
    general_damage: int = 0  # likewise
    magic_points_spent: int = 0  # likewise
    spell_uses: Mapping[str, int] = field(default_factory=dict)  # divine spell: points cast
    weapon_wear: Mapping[str, int] = field(default_factory=dict)  # item key: AP lost out there
    dead: bool = False
    squares: int | None = None  # for one who came late or left early; else the party's


class TreasureKind(StrEnum):
    """§19-1's treasure table."""

    GOODS = "goods"  # sells at half
    JEWELLERY = "jewellery"  # sells at half
    MAGIC = "magic"  # its worth is in POW
    SPECIAL = "special"  # the GM says what it is
    CASH = "cash"  # already money, such as a trader's payment


@dataclass(frozen=True, slots=True)
class Treasure:
    kind: TreasureKind
    worth: int
    enc: float = 0
    name: str = ""  # if the party has given it one


@dataclass(frozen=True, slots=True)
class Outcome:
    """A whole expedition, played by the engine or on paper."""

    hauls: tuple[Haul, ...]
    squares: int  # different squares passed, the gate included
    relic_recovered: bool
    treasures: tuple[Treasure, ...] = ()
    resonator: CharacterId | None = None
    target_skill: str | None = None
