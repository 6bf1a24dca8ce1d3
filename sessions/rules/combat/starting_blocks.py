"""Stat blocks to start from. They are stand-ins, which a GM checks against the rulebook."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from campaign.rules.dice import Dice
from ledger.rules.armoury import STANDARD_WEAPONS
from ledger.rules.arms import Edge, Form, Weapon
from sessions.rules.combat.anatomy import BODY_PLANS, Build
from sessions.rules.combat.stat_blocks import (
    PLAIN,
    Heft,
    Manner,
    Power,
    Source,
    StatBlock,
    Timing,
    Trait,
)

Attack = tuple[Weapon, Manner]
BRP, OTHER, OURS = Source.BRP, Source.OTHER_EDITION, Source.OURS
TOGETHER, LATER = Timing.TOGETHER, Timing.LATER
_TIMID = (Trait.TIMID,)
_ROLLED = ("STR", "CON", "SIZ", "INT", "POW", "DEX")
_BY_DEX = 0
_HUMAN = "3D6 3D6 2D6+6 2D6+6 3D6 3D6"
_TROLL = "3D6+6 3D6 3D6+8 2D6+6 3D6 3D6"
_BROO = "2D6+6 1D6+12 2D6+6 2D6+6 3D6 3D6"


def _dice(text: str) -> Dice:
    return Dice.parse(text) if "D" in text else Dice(0, 1, int(text))


def _block(
    source: Source, build: Build, dice: str, skin: int, *attacks: Attack, **rest: Any
) -> StatBlock:
    """`dice` are for STR, CON, SIZ, INT, POW and DEX, with a dash for none."""
    written = zip(_ROLLED, dice.split(), strict=True)
    armour = {part.key: skin for part in BODY_PLANS[build].parts} | rest.pop("armour", {})
    return StatBlock(
        build,
        {name: _dice(text) for name, text in written if text != "-"},
        tuple(weapon for weapon, _ in attacks),
        {weapon.key: manner for weapon, manner in attacks if manner != PLAIN},
        {location: points for location, points in armour.items() if points},
        source=source,
        **rest,
    )


def _natural(key: str, attack: int, damage: str, **manner: Any) -> Attack:
    return Weapon(key, Form.NATURAL, Edge.CUT, _dice(damage), attack=attack), Manner(**manner)


def _bite(attack: int, damage: str, **manner: Any) -> Attack:
    return _natural("bite", attack, damage, **manner)


def _power(key: str, power: Power, damage: str = "0", **manner: Any) -> Attack:
    weapon, used = _natural(key, 100, damage, power=power, heft=Heft.NONE, **manner)
    return replace(weapon, strike_rank=0), used


def _held(key: str, attack: int, parry: int = 0) -> Attack:
    return STANDARD_WEAPONS[key].held(attack, parry), PLAIN


def _zombie(living: StatBlock) -> StatBlock:
    """The living creature's body and weapons, slow, mindless and without its poison."""
    manners = living.manners.items()
    return structs.replace(
        living,
        dice={**living.dice, "INT": _dice("6"), "POW": _dice("1"), "DEX": _dice("2D6")},
        weapons=tuple(replace(weapon, attack=_BY_DEX, parry=0) for weapon in living.weapons),
        manners={key: structs.replace(each, power=Power.NONE) for key, each in manners},
        dodge=0,
        move=2,
        traits=(Trait.UNDEAD, Trait.ZOMBIE),
    )


def _person(dice: str, armour: int, weapon: str, skill: int, *more: str, **rest: Any) -> StatBlock:
    arms = (_held(key, skill, 0 if key == "sling" else skill) for key in (weapon, *more))
    return _block(OURS, Build.HUMANOID, dice, armour, *arms, dodge=skill // 2, **rest)


_CLUB = replace(_held("club", _BY_DEX)[0], damage=Dice(1, 8, 1), ap=10), PLAIN
_BUTT = _natural("head_butt", 50, "1D6", timing=LATER)
_TAIL = {"timing": LATER, "part": "tail"}
_CROCODILE = _block(
    BRP, Build.TAILED_FOUR_LEGGED, "4D6+12 3D6+6 4D6+12 - 3D6 2D6", 5, _bite(50, "1D10"),
    traits=_TIMID,
)  # fmt: skip

# fmt: off
STARTING_BLOCKS: dict[str, StatBlock] = {
    "zombie": _zombie(_block(BRP, Build.HUMANOID, _HUMAN, 0, _CLUB, _held("fist", 0))),
    "skeleton": _block(
        BRP, Build.HUMANOID, "3D6 - 2D6+6 - 1 3D6", 0,
        _held("broadsword", 55, 55), _held("target_shield", 0, 55),
        dodge=40, traits=(Trait.UNDEAD, Trait.SKELETON),
    ),
    "small_crocodile": _block(
        BRP, Build.TAILED_FOUR_LEGGED, "3D6+12 3D6+6 3D6+12 - 3D6 2D6", 5, _bite(50, "1D8"),
        traits=_TIMID,
    ),
    "small_snake": _block(
        BRP, Build.SERPENT, "2D4 2D6 2D4 - 1D8 3D6", 0,
        _bite(70, "1D2", power=Power.VENOM, heft=Heft.NONE), dodge=50,
    ),
    "armed_zombie": _zombie(
        _block(BRP, Build.HUMANOID, _HUMAN, 4, _held("battleaxe", 0), _held("fist", 0)),
    ),
    "toad": _block(
        OTHER, Build.FOUR_LEGGED, "5D6 3D6 5D6 - 3D6 3D6", 7,
        _natural("tongue", 35, "1D6", power=Power.GRIP), traits=_TIMID,
    ),
    "insect_swarm": _block(
        OURS, Build.BODILESS, "- - - - - 3D6", 0,
        _power("stings", Power.STINGS, "2D6"), traits=(Trait.SWARM,),
    ),
    "gorp": _block(
        OTHER, Build.FORMLESS, "- 3D6 6D6 - 3D6 -", 0,
        _power("acid", Power.ACID, potency=8), move=1, traits=(Trait.WEAPONPROOF,),
    ),
    "large_snake": _block(
        BRP, Build.SERPENT, "3D6+12 2D6+6 5D6 - 3D6 2D6+6", 1,
        _bite(65, "1D4", heft=Heft.HALF),
        _natural("constriction", 40, "1D6", timing=LATER, power=Power.GRIP),
    ),
    "ghoul": _block(
        BRP, Build.HUMANOID, "4D6 3D6 2D6+6 3D6 2D6+6 3D6", 0,
        _natural("claw", 30, "1D6", times=2),
        _bite(30, "1D6", timing=TOGETHER, power=Power.PARALYSIS),
        _power("howl", Power.HOWL, timing=TOGETHER),
        traits=(Trait.UNDEAD, Trait.GANGS_UP),
    ),
    "dragonsnail": _block(
        OTHER, Build.SNAIL, "4D6+12 3D6 4D6+12 - 3D6 2D6", 4,
        _bite(40, "1D6"), armour={"shell": 8}, move=1,
    ),
    "broo": _block(
        OTHER, Build.HUMANOID, _BROO, 0, _held("club", 40, 40), _BUTT, armour={"head": 2},
        traits=(Trait.PREYS,),
    ),
    "crocodile": _CROCODILE,
    "bandit": _person(
        _HUMAN, 2, "short_spear", 40, "target_shield", "sling", traits=(Trait.SHOOTS, Trait.TIMID),
    ),
    "large_crocodile": _block(
        OTHER, Build.TAILED_FOUR_LEGGED, "3D6+30 2D6+12 3D6+30 - 3D6 2D6+3", 10,
        _bite(60, "1D10"), _natural("tail", 60, "1D6", **_TAIL),
    ),
    "stoorworm": _block(
        OTHER, Build.SERPENT, "12D6 1D6+12 12D6 - 4D6 2D6", 6,
        _bite(55, "1D10"), _power("poison_gas", Power.GAS, timing=TOGETHER, potency=14),
        traits=(Trait.REGENERATES,),
    ),
    "grampus": _block(
        OURS, Build.TAILED_FOUR_LEGGED, "4D6+12 2D6+9 4D6+12 - 3D6 2D6+3", 4, _bite(45, "1D8"),
    ),
    "harpy": _block(
        OTHER, Build.ARMLESS_FLYER, "3D6 3D6 2D6 3D6 3D6 4D6", 1,
        _natural("claw", 50, "1D6"), move=6, traits=(Trait.PREYS, Trait.TIMID),
    ),
    "armed_broo": _block(
        OTHER, Build.HUMANOID, _BROO, 3,
        _held("short_spear", 35, 35), _BUTT, _held("target_shield", 0, 30), armour={"head": 5},
        traits=(Trait.PREYS,),
    ),
    "hellion": _block(
        OURS, Build.BODILESS, "- - - 3D6 3D6+3 -", 0,
        _power("spirit_combat", Power.SPIRIT_COMBAT), move=6,
    ),
    "undead_crocodile": _zombie(_CROCODILE),
    "walktapus": _block(
        OTHER, Build.TENTACLED, "2D6+18 2D6+6 2D6+18 - 3D6 3D6", 4,
        _natural("tentacle", 40, "2D6", times=4, heft=Heft.NONE, power=Power.GRIP),
        _power("poison_gas", Power.GAS, timing=TOGETHER),
        traits=(Trait.REGENERATES,),
    ),
    "undead_dragonewt": _zombie(_block(
        OTHER, Build.TAILED_HUMANOID, "2D6+12 3D6+6 2D6+12 - - -", 6,
        (Weapon("klanth", Form.MELEE, Edge.CUT, Dice(1, 10, 1), 2, ap=12), PLAIN), _held("fist", 0),
    )),
    "small_dinosaur": _block(
        OTHER, Build.TAILED_TWO_LEGGED, "2D6+12 2D6+6 2D6+8 - 2D6 1D6+12", 3,
        _natural("claw", 70, "1D6"), _natural("kick", 80, "2D6", timing=LATER), _bite(35, "1D8"),
        move=5, traits=(Trait.GANGS_UP,),
    ),
    "undead_pteranodon": _zombie(
        _block(OURS, Build.WINGED_TWO_LEGGED, "3D6+12 3D6 3D6+6 - - -", 1, _bite(0, "1D6")),
    ),
    "undead_troll": _zombie(
        _block(OTHER, Build.HUMANOID, _TROLL, 1, _held("heavy_mace", 0), _held("fist", 0)),
    ),
    "ghost": _block(
        BRP, Build.BODILESS, "- - - 2D6+6 4D6 -", 0,
        _power("spirit_combat", Power.SPIRIT_COMBAT), move=6, traits=(Trait.UNDEAD,),
    ),
    "wraith": _block(
        OURS, Build.FORMLESS, "- 2D6+6 - 2D6+6 3D6+6 -", 0,
        _power("life_drain", Power.DRAIN, "1D6"), move=6, traits=(Trait.UNDEAD, Trait.WEAPONPROOF),
    ),
    "undead_wyvern": _zombie(_block(
        OTHER, Build.WINGED_TWO_LEGGED, "4D6+12 2D6+6 2D6+24 - - -", 6,
        _bite(0, "1D8"), _natural("sting", 0, "1D6", timing=TOGETHER, part="tail"),
    )),
    "undead_griffin": _zombie(_block(
        BRP, Build.WINGED_FOUR_LEGGED, "10D6 3D6+12 10D6 - - -", 6,
        _natural("claw", 0, "1D6", times=2), _bite(0, "1D6", timing=LATER),
    )),
    "large_dinosaur": _block(
        BRP, Build.TAILED_TWO_LEGGED, "10D6+32 4D6+21 6D6+32 - 2D6+6 2D6+9", 10,
        _bite(50, "2D6"), _natural("kick", 45, "1D6", timing=LATER), move=5,
    ),
}

_BANDIT = STARTING_BLOCKS["bandit"]
_LUNAR = _person(_HUMAN, 4, "scimitar", 50, "hoplite_shield")
_SARTARITE = _person(_HUMAN, 3, "broadsword", 50, "target_shield")

# Those whom a meeting, a trap or a night's lodging can turn into foes, or into allies.
FOLK_BLOCKS: dict[str, StatBlock] = {
    "raiders": _BANDIT,
    "robber_hosts": _BANDIT,
    "zombie_hosts": STARTING_BLOCKS["zombie"],
    "ghoul_hosts": STARTING_BLOCKS["ghoul"],
    "villagers": _person(_HUMAN, 0, "club", 25),
    "duck_warband": _person(
        "2D6+1 2D6+6 1D6+2 2D6+6 3D6 2D6+6", 2, "gladius", 45, "buckler", "sling", move=2,
    ),
    "duck_hunters": _LUNAR,
    "lunar_patrol": _LUNAR,
    "sartarite_warband": _SARTARITE,
    "sartarite_explorers": _SARTARITE,
    "troll_warband": _person(_TROLL, 3, "heavy_mace", 45, "target_shield"),
}
# fmt: on


def starting_block(creature: str) -> StatBlock:
    """A creature that nobody has described fights as a bandit, until the GM says otherwise."""
    return STARTING_BLOCKS.get(creature) or FOLK_BLOCKS.get(creature, _BANDIT)
