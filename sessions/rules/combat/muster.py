"""Bringing fighters into a fight, and letting them go."""

from dataclasses import replace
from functools import lru_cache

from msgspec import Struct, structs

from campaign.rules.dice import Dice
from campaign.rules.sheets import CHARACTERISTICS, Characteristics, divide_up
from ledger.rules.arms import Form, Weapon
from ledger.rules.outings import CharacterId
from sessions.rules.combat.bestiary import block_of
from sessions.rules.combat.events import FightersJoined
from sessions.rules.combat.fight import Fight
from sessions.rules.combat.fighters import Fighter, Npc, thing_of
from sessions.rules.combat.ground import round_of_movement
from sessions.rules.combat.intentions import best_weapon
from sessions.rules.combat.stat_blocks import StatBlock, Trait
from sessions.rules.combat.state import Guard, Pace, Side, Stance
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.luck import Luck
from sessions.rules.engine.records import CreatureKey, FighterKey
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Table

THE_POSSESSED = CreatureKey("the_possessed")
SWARM_STAYS = Dice(2, 6)
BY_DEX = 5  # times DEX, for an attack that a stat block leaves at 0


class Opening(Struct, frozen=True):
    """How the sides meet."""

    contact: int = 0  # rounds before they do
    surprised: Side | None = None
    sleepers: tuple[CharacterId, ...] = ()


FACE_TO_FACE = Opening()


def muster(table: Table, creature: CreatureKey, count: int, opening: Opening) -> None:
    state = table.state
    state.melee = Fight(creature, opening.contact, first_blow=opening.surprised is Side.PARTY)
    alone = table.books and table.books.gm_alone
    state.melee.pace = state.pace or (Pace.DEFENCES if alone else Pace.BLOWS)
    _arm_the_unarmed(table)
    if creature != THE_POSSESSED:
        for npc in summon(table, creature, count, Side.FOE):
            npc.stance.position = opening.contact * round_of_movement(npc)
            if Trait.SWARM in npc.traits:
                npc.stance.leaves += opening.contact
    enrol_the_party(state)
    for fighter in state.fighters:
        fighter.stance.surprised = fighter.stance.side is opening.surprised
        if fighter.player in opening.sleepers:
            # Someone who is woken in time is on their feet, with a weapon still to draw.
            fighter.stance.fallen, fighter.stance.in_hand = True, ""


def summon(table: Table, creature: CreatureKey, count: int, side: Side) -> list[Npc]:
    """Rolls each from the stat block. They are numbered on from others of their kind."""
    if table.books:  # so that a block which the GM has just corrected is used
        table.state.bestiary = table.books.bestiary
    fight, block = table.state.fight, block_of(table.state.bestiary, creature)
    first = 1 + sum(npc.creature == creature for npc in fight.npcs)
    npcs = [roll_npc(table.luck, creature, number, block) for number in range(first, first + count)]
    for npc in npcs:
        _enrol(npc, side)
        if Trait.SWARM in npc.traits:
            npc.stance.leaves = fight.round + SWARM_STAYS.total(table.luck.throw(SWARM_STAYS))
    fight.npcs += npcs
    table.announce(FightersJoined(creature, count, side))
    return npcs


def enrol_the_party(state: State) -> None:
    """A late arrival too. The possessed stay out of it, unless it is they who are being fought."""
    for delver in state.delvers:
        if delver.present and not delver.stance.side:
            delver.embattled = True
            against = delver.possessed and state.fight.creature == THE_POSSESSED
            _enrol(delver, Side.FOE if against else Side.PARTY, _not_carried(delver))
            if state.fight.contact > state.fight.round and (
                bow := best_weapon(delver, missile=True)
            ):
                delver.stance.in_hand = bow.key


def stand_down(state: State) -> None:
    state.melee = None
    for delver in state.delvers:
        delver.stance = Stance()
        delver.refresh()


def _arm_the_unarmed(table: Table) -> None:
    """A party that set out before the books knew of weapons takes its arms from them now."""
    for now in table.books.explorers if table.books else ():
        for delver in table.state.delvers:
            if delver.id == now.id and not delver.explorer.weapons:
                arms = {"weapons": now.weapons, "armour": now.armour, "spells": now.spells}
                delver.re_equip(**arms, move=now.move, skills={**now.skills, **delver.kit.skills})
                delver.refresh()


def _enrol(fighter: Fighter, side: Side, lost: list[str] | None = None) -> None:
    fighter.stance = Stance(side, lost=lost or [], staunched=sorted(fighter.wounds))
    fighter.stance.in_hand = weapon.key if (weapon := best_weapon(fighter)) else ""


def _not_carried(delver: Delver) -> list[str]:
    return [thing_of(weapon) for weapon in delver.weapons if not delver.count_of(weapon)]


@lru_cache(maxsize=1024)
def _by_dex(weapon: Weapon, dex: int) -> Weapon:
    return replace(weapon, attack=BY_DEX * dex)


def roll_npc(luck: Luck, creature: CreatureKey, number: int, block: StatBlock) -> Npc:
    values = dict.fromkeys(CHARACTERISTICS, 0)
    for name in CHARACTERISTICS:
        if dice := block.dice.get(name):
            values[name] = max(1, dice.total(luck.throw(dice) if dice.count else ()))
    if Trait.ZOMBIE in block.traits:
        values |= {name: divide_up(3 * values[name], 2) for name in ("STR", "CON")}
    body = Characteristics(**values)
    weapons = tuple(
        each if each.attack or each.form is Form.SHIELD else _by_dex(each, body.DEX)
        for each in block.weapons
    )
    return Npc(
        creature,
        structs.replace(block, dice={}, weapons=weapons),
        body,
        key=FighterKey(f"{creature}#{number}"),
        characteristics=body,
        magic_points=body.POW,
        guard=Guard.BEST,
    )
