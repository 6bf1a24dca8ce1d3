"""What lurks in the marsh: §19-1's table of creatures, which a campaign may replace."""

from collections.abc import Sequence

from msgspec import Struct, structs

from sessions.rules.combat.starting_blocks import starting_block
from sessions.rules.combat.stat_blocks import StatBlock, Trait
from sessions.rules.engine.records import CreatureKey

MOST_FOES = 99
UNNAMED_FOE = CreatureKey("unnamed_foe")


class Creature(Struct, frozen=True):
    key: str
    rank: int  # 1 to 6
    faces: tuple[int, ...]  # of the D6 that picks among its rank
    undead: bool = False
    page: str = ""  # where its statistics are
    block: StatBlock | None = None  # with none, its starting block


GUIDELINE_BESTIARY = (
    Creature("zombie", 1, (1, 2), True, "50"),
    Creature("skeleton", 1, (3, 4), True, "45"),
    Creature("small_crocodile", 1, (5,), False, "92"),
    Creature("small_snake", 1, (6,), False, "66"),
    Creature("armed_zombie", 2, (1, 2), True, "50"),
    Creature("toad", 2, (3,), False, "57"),
    Creature("insect_swarm", 2, (4,)),
    Creature("gorp", 2, (5,), False, "37"),
    Creature("large_snake", 2, (6,), False, "66"),
    Creature("ghoul", 3, (1, 2), True, "32"),
    Creature("dragonsnail", 3, (3,), False, "61"),
    Creature("broo", 3, (4,), False, "79"),
    Creature("crocodile", 3, (5,), False, "92"),
    Creature("bandit", 3, (6,)),
    Creature("large_crocodile", 4, (1,), False, "92"),
    Creature("stoorworm", 4, (2,), False, "46"),
    Creature("grampus", 4, (3,), False, "31"),
    Creature("harpy", 4, (4,), False, "73"),
    Creature("armed_broo", 4, (5,), False, "79"),
    Creature("hellion", 4, (6,), False, "81"),
    Creature("undead_crocodile", 5, (1,), True, "92"),
    Creature("walktapus", 5, (2,), False, "8"),
    Creature("undead_dragonewt", 5, (3,), True, "58"),
    Creature("small_dinosaur", 5, (4,), False, "6, 80"),
    Creature("undead_pteranodon", 5, (5,), True),
    Creature("undead_troll", 5, (6,), True, "61"),
    Creature("ghost", 6, (1, 2), True, "36"),
    Creature("wraith", 6, (3,), True, "91"),
    Creature("undead_wyvern", 6, (4,), True, "92"),
    Creature("undead_griffin", 6, (5,), True, "31"),
    Creature("large_dinosaur", 6, (6,), False, "6, 80"),
)


def creature_at(bestiary: Sequence[Creature], rank: int, face: int) -> Creature:
    """Ruling 62. A gap in a campaign's table is filled from the guideline's."""
    creatures = (*bestiary, *GUIDELINE_BESTIARY)
    return next(each for each in creatures if each.rank == rank and face in each.faces)


def creature_of(bestiary: Sequence[Creature], key: str) -> Creature | None:
    return next((each for each in (*bestiary, *GUIDELINE_BESTIARY) if each.key == key), None)


def block_of(bestiary: Sequence[Creature], key: str) -> StatBlock:
    """The bestiary has the last word on whether a creature is undead."""
    if not (creature := creature_of(bestiary, key)):
        return starting_block(key)
    block = creature.block or starting_block(key)
    others = tuple(trait for trait in block.traits if trait is not Trait.UNDEAD)
    return structs.replace(block, traits=(Trait.UNDEAD,) * creature.undead + others)


def creature_keys(bestiary: Sequence[Creature]) -> list[CreatureKey]:
    return [CreatureKey(creature.key) for creature in bestiary or GUIDELINE_BESTIARY]
