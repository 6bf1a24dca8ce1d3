"""What a wound does to a fighter, and whose kill it is."""

from campaign.rules.house_rules import HouseRules
from ledger.rules.outings import CharacterId
from sessions.rules.combat.anatomy import LIMBS, Organ
from sessions.rules.combat.dice import attempt, times_check
from sessions.rules.combat.events import (
    FighterHurt,
    FighterWounded,
    Happening,
    LocationLost,
    befall,
    tell_amount,
)
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.stat_blocks import Trait
from sessions.rules.combat.state import Deed, Side
from sessions.rules.engine.records import Event, Term
from sessions.rules.engine.table import Procedure, Table

CONCENTRATION = 3  # times INT


class KillsCounted(Event, frozen=True):
    character: CharacterId
    undead: int
    heads: int


def fatal_wounds(fighter: Fighter, rules: HouseRules) -> dict[str, int]:
    """The head or trunk at double its hit points, with the healing that would undo it."""
    times, full, organs = (
        2 if rules.vital_double else 3,
        fighter.location_points,
        fighter.body.organs,
    )
    return {
        at: damage - times * full[at] + 1
        for at, damage in sorted(fighter.wounds.items())
        if organs[at] not in LIMBS and damage >= times * full[at]
    }


def is_dying(fighter: Fighter, rules: HouseRules) -> bool:
    if fighter.dead or not (fighter.wounds or fighter.general_damage):
        return False
    if fighter.unfeeling:
        return _is_broken(fighter)
    return fighter.hit_points <= 0 or bool(fatal_wounds(fighter, rules))


def _is_broken(fighter: Fighter) -> bool:
    """A zombie stops when its head, its chest or every limb is gone."""
    body, disabled = fighter.body, fighter.disabled
    vital = any(body.organs[at] in (Organ.HEAD, Organ.CHEST) for at in disabled)
    return vital or bool(body.limbs and set(body.limbs) <= set(disabled))


def hurt(
    table: Table, victim: Fighter, amount: int, location: str | None, by: Fighter | None = None
) -> Procedure[None]:
    """Damage that no blow brought: it is told, and then taken."""
    if location:
        if amount and Trait.SKELETON in victim.traits:
            amount = max(amount, victim.location_points[location])  # it shatters
        amount = victim.most_taken(location, amount)
        event: Event = FighterWounded(victim.key, amount, Term(location))
    else:
        event = FighterHurt(victim.key, amount)
    if amount:
        tell_amount(table, victim, event, Happening.IS_HURT)
        yield from injure(table, victim, amount, location, by)


def injure(
    table: Table, victim: Fighter, amount: int, location: str | None, by: Fighter | None = None
) -> Procedure[None]:
    """Takes damage that is past all armour, and tells what it does."""
    fight, was_fit, was_lamed = table.state.melee, victim.fit, victim.lamed
    before = victim.soundness(location) if location else None
    victim.take(amount, location)
    if location and (soundness := victim.soundness(location)) is not before:
        table.announce(LocationLost(victim.key, Term(location), soundness))
    if not fight:
        return
    if victim.stance.side is Side.FOE:
        fight.progress = fight.round
    if victim.unfeeling and is_dying(victim, table.state.house_rules):
        perish(table, victim)
    elif was_fit and not victim.fit:
        befall(table, victim, Happening.COLLAPSES)
    elif victim.lamed and not was_lamed:
        befall(table, victim, Happening.FALLS)
        fight.turns[1:] = [t for t in fight.turns[1:] if t.sure or t.fighter != victim.key]
    elif was_fit and victim.stance.plan.deed is Deed.CAST:
        yield from _keep_casting(table, victim)
    if by:
        credit(table, by, victim)


def perish(table: Table, npc: Fighter) -> None:
    npc.dead = True
    befall(table, npc, Happening.PERISHES)


def credit(table: Table, slayer: Fighter, victim: Fighter) -> None:
    """§21, ruling 100: an undead counts for the character who fells it, and so does its head."""
    if Trait.UNDEAD not in victim.traits or not slayer.player or victim.fit:
        return
    stance, headless = victim.stance, any(at in victim.body.heads for at in victim.disabled)
    slain, head = int(not stance.slain), int(headless and not stance.beheaded)
    stance.slain, stance.beheaded = True, headless
    if slain or head:
        count_kills(table, slayer.player, slain, head)


def count_kills(table: Table, character: CharacterId, undead: int, heads: int) -> None:
    delver = table.state.delver(character)
    delver.undead_slain += undead
    delver.heads += heads
    table.announce(KillsCounted(character, undead, heads))


def _keep_casting(table: Table, caster: Fighter) -> Procedure[None]:
    """RQ3: a caster who is wounded rolls INT×3 or loses the spell."""
    fight = table.state.fight
    spells = [t for t in fight.turns[1:] if t.fighter == caster.key and t.deed is Deed.CAST]
    if spells or caster.stance.progress:
        check = times_check(caster, "concentration", "INT", CONCENTRATION)
        if not (yield from attempt(table, check)).succeeded:
            fight.turns[1:] = [turn for turn in fight.turns[1:] if turn not in spells]
            caster.stance.progress = 0
            befall(table, caster, Happening.LOSES_THE_SPELL)
