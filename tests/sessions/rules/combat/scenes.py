"""Fights to test in: armed parties, and foes whose every number is known."""

from dataclasses import replace
from random import Random

from campaign.rules.dice import Dice
from campaign.rules.sheets import Location
from ledger.rules.armoury import STANDARD_WEAPONS
from ledger.rules.outings import Carry, Gear
from ledger.rules.spells import KnownSpell
from ledger.rules.workings import WORKINGS
from sessions.rules.combat.bestiary import Creature, block_of
from sessions.rules.combat.stat_blocks import StatBlock
from sessions.rules.engine.viewers import GM
from tests.sessions.rules.kit import explorer, marsh

ROY, ANN, BEN, THUG, THUG_2 = "#1", "#2", "#3", "thug#1", "thug#2"
CRITICAL, SPECIAL, HIT, MISS, FUMBLE = 1, 8, 30, 90, 100  # at about 50%
RIGHT_LEG, ABDOMEN, CHEST, RIGHT_ARM, LEFT_ARM, HEAD = 1, 9, 12, 13, 16, 20
DIVINE = {"shield", "heal_wound", "heal_body", "spirit_block", "dismiss_magic", "absorption"}
DIVINE |= {"lightning", "true_sword", "turn_undead", "sever_spirit", "berserk", "regrow_limb"}


def weapon(key, attack=50, parry=50):
    plain = STANDARD_WEAPONS[key].weapon
    parry = parry if plain.ap and not plain.is_missile else 0
    skills = {"attack_skill": f"{key}_attack", "parry_skill": f"{key}_parry"}
    item = "" if key in ("fist", "kick") else key
    return replace(STANDARD_WEAPONS[key].held(attack, parry), item=item, **skills)


def spell(key, points=2):
    return KnownSpell(key, points, WORKINGS[key], divine=key in DIVINE, variable=True)


def armed(character, *weapons, armour=0, **changes):
    """With 12 in everything they have 12 hit points, no damage modifier and strike rank 7."""
    weapons = [
        weapon(each) if isinstance(each, str) else each for each in weapons or ["broadsword"]
    ]
    gear = tuple(Gear(each.item, 1, 0, Carry.WIELDED) for each in weapons if each.item)
    worn = dict.fromkeys(Location, armour)
    return explorer(character, weapons=tuple(weapons), gear=gear, armour=worn, **changes)


def fixed(block=None, **values):
    """A creature that rolls nothing. By default it has a club, and strikes after the party."""
    block = block_of((), block) if isinstance(block, str) else block
    block = block or StatBlock(weapons=(STANDARD_WEAPONS["club"].held(50),))
    names = block.dice or ("STR", "CON", "SIZ", "INT", "POW", "DEX")
    dice = {name: Dice(0, 1, ({"DEX": 9} | values).get(name, 12)) for name in names}
    block = StatBlock(
        **{name: getattr(block, name) for name in block.__struct_fields__} | {"dice": dice}
    )
    return Creature("thug", 0, (), "undead" in block.traits, "7", block)


def fight(*party, foe=None, count=1, house_rules=None, dice=(), **opening):
    """At the first round's declarations. A lone character has a companion who is away."""
    party = party or [armed(1)]
    explorers = [*party, explorer(2)] if len(party) == 1 else list(party)
    scene = marsh(explorers=explorers, bestiary=(foe or fixed(),), house_rules=house_rules)
    if len(party) == 1:
        scene.do("set_condition", 2, condition="away")
    return scene.do("start_fight", creature="thug", count=count, **opening).do(
        "begin_fight", dice=dice
    )


def codes(scene, viewer=GM):
    """Of the last step's events, without the dice."""
    told = (e["code"] for e in scene.steps[-1]["events"] if viewer.is_among(e["audience"]))
    return [code for code in told if code not in ("checked", "rolled", "damage_reckoned")]


def play(scene, kind, seed=0, **fields):
    """With real luck, for a step whose dice do not matter."""
    scene.steps.append(scene.game.act(GM, {"type": kind, **fields}, Random(seed)))
    return scene
