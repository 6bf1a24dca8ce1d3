"""What a fighter does when their strike rank comes, and the roll that it begins with."""

from ledger.rules.arms import Weapon
from sessions.rules.combat.attacks import attack, attack_roll, freeing_check, parting_blow
from sessions.rules.combat.chances import can_attack
from sessions.rules.combat.dice import attempt, contest
from sessions.rules.combat.events import Happening, WeaponFared, WeaponFate, befall
from sessions.rules.combat.fighters import Fighter, thing_of
from sessions.rules.combat.first_aid import aid_check, staunch, treat
from sessions.rules.combat.ground import (
    advance,
    assailants,
    choose_target,
    enemies,
    gap,
    give_ground,
    is_there,
    round_of_movement,
)
from sessions.rules.combat.magic import cast_spell
from sessions.rules.combat.spellcraft import (
    can_cast,
    casting_check,
    casting_ranks,
    range_of,
    spell_of,
)
from sessions.rules.combat.state import CLOSE, DEFENDING, LAST_RANK, Deed, Plight, Side, Turn
from sessions.rules.engine.actions import Faces
from sessions.rules.engine.records import WeaponKey
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.throws import Throw

ROUNDS_OF_FIRST_AID = 5


def target_of(state: State, fighter: Fighter, turn: Turn) -> Fighter | None:
    """Whom the turn is for, or none if it has come to nothing.

    An attack whose target has fallen goes to another within reach.
    """
    stance, plan = fighter.stance, fighter.stance.plan
    plight = fighter.plight
    mending = plight is Plight.SHOCKED and turn.deed in (Deed.CAST, Deed.FIRST_AID)
    if not (turn.sure or plight is Plight.FIT or (mending and plan.target == fighter.key)):
        return None
    key = turn.target or plan.target
    target = state.fighter(key) if key else fighter
    if turn.deed is Deed.ATTACK:
        weapon = fighter.weapon(turn.weapon)
        if not (weapon and fighter.can_use(weapon) and can_attack(fighter)):
            return None
        finishing = stance.errand is not None and stance.errand.target == key and is_there(target)
        if (target.fit or finishing) and _reaches(fighter, target, weapon):
            return target
        other = choose_target(state, fighter)
        return other if other and _reaches(fighter, other, weapon) else None
    return target if is_there(target) and _is_possible(fighter, target, turn.deed) else None


def _is_possible(fighter: Fighter, target: Fighter, deed: Deed) -> bool:
    stance, metres = fighter.stance, gap(fighter, target)
    match deed:
        case Deed.CAST:
            return can_cast(fighter, stance.plan) and metres <= range_of(fighter, stance.plan)
        case Deed.FIRST_AID:
            return metres <= CLOSE and bool(target.bleeding or target.untreated)
        case Deed.RECOVER:
            return bool(stance.stuck or stance.dropped)
        case Deed.STRUGGLE:
            return bool(stance.grips)
    return not stance.grips  # every other deed is a movement


def other_targets(state: State, fighter: Fighter, turn: Turn) -> list[Fighter]:
    weapon = fighter.weapon(turn.weapon)
    bodies = (each for each in enemies(state, fighter) if each.body.parts)
    return [each for each in bodies if weapon and _reaches(fighter, each, weapon)]


def _reaches(fighter: Fighter, target: Fighter, weapon: Weapon) -> bool:
    return gap(fighter, target) <= (weapon.farthest if weapon.is_missile else CLOSE)


def opening_roll(state: State, fighter: Fighter, target: Fighter, turn: Turn) -> Throw | None:
    stance = fighter.stance
    match turn.deed:
        case Deed.ATTACK if weapon := fighter.weapon(turn.weapon):
            return attack_roll(state, fighter, target, weapon, turn)
        case Deed.CAST if not _runs_on(fighter, turn):
            return casting_check(fighter, spell_of(fighter, stance.plan.spell))
        case Deed.FIRST_AID if target.bleeding or stance.progress + 1 >= ROUNDS_OF_FIRST_AID:
            return aid_check(fighter)
        case Deed.RECOVER if stance.stuck and (weapon := fighter.weapon(stance.stuck.weapon)):
            return freeing_check(fighter, weapon)
        case Deed.STRUGGLE:
            holder = state.fighter(stance.grips[0].holder)
            forces = fighter.characteristics.STR, holder.characteristics.STR
            return contest(fighter, holder, Deed.STRUGGLE, *forces)
    return None


def perform(
    table: Table, fighter: Fighter, target: Fighter, turn: Turn, faces: Faces = ()
) -> Procedure[None]:
    stance = fighter.stance
    match turn.deed:
        case Deed.ATTACK if weapon := fighter.weapon(turn.weapon):
            yield from attack(table, fighter, target, weapon, turn, faces)
            stance.errand = None
        case Deed.MOVE:
            advance(fighter, target, round_of_movement(fighter))
            if gap(fighter, target) <= CLOSE:
                befall(table, fighter, Happening.CLOSES_IN)
        case Deed.CAST:
            yield from _cast(table, fighter, target, turn, faces)
        case Deed.FIRST_AID:
            yield from _give_aid(table, fighter, target, faces)
        case Deed.RECOVER | Deed.STRUGGLE:
            yield from _get_free(table, fighter, turn, faces)
        case Deed.DISENGAGE:
            give_ground(fighter, max(CLOSE + 1, round_of_movement(fighter)))
            stance.errand = None
            if not stance.declared or stance.declared.deed is not Deed.RUN:
                stance.declared = DEFENDING
            befall(table, fighter, Happening.DISENGAGES)
        case Deed.RUN:
            yield from _run(table, fighter)


def _runs_on(caster: Fighter, turn: Turn) -> bool:
    """Whether the spell is too long for what is left of this round."""
    ranks = caster.characteristics.dex_strike_rank + casting_ranks(caster, caster.stance.plan)
    return ranks - caster.stance.progress > turn.rank


def _cast(
    table: Table, caster: Fighter, target: Fighter, turn: Turn, faces: Faces
) -> Procedure[None]:
    """It is tried again until it works. One that harms at once repeats while it can."""
    stance, plan = caster.stance, caster.stance.plan
    if _runs_on(caster, turn):
        stance.progress += LAST_RANK
        befall(table, caster, Happening.KEEPS_CASTING)
        return
    spell, stance.progress = spell_of(caster, plan.spell), 0
    worked = yield from cast_spell(table, caster, target, plan, faces)
    repeats = spell.working.instant and spell.working.resisted and not spell.divine and target.fit
    if (worked and not repeats) or caster.magic_points <= plan.points + plan.boost:
        stance.errand = None  # nobody casts themselves senseless unasked


def _give_aid(table: Table, healer: Fighter, patient: Fighter, faces: Faces) -> Procedure[None]:
    stance = healer.stance
    if patient.bleeding:
        yield from staunch(table, healer, patient, faces)
        if not patient.bleeding:
            stance.errand = None
        return
    stance.progress += 1
    if stance.progress >= ROUNDS_OF_FIRST_AID:
        stance.errand, stance.progress = None, 0
        yield from treat(table, healer, patient, faces)


def _get_free(table: Table, fighter: Fighter, turn: Turn, faces: Faces) -> Procedure[None]:
    stance, check = fighter.stance, opening_roll(table.state, fighter, fighter, turn)
    if not check:
        _pick_up(table, fighter)
        return
    freed = (yield from attempt(table, check, faces)).succeeded
    if turn.deed is Deed.STRUGGLE:
        holders = [grip.holder for grip in stance.grips[:1] if freed]
        stance.grips = [grip for grip in stance.grips if grip.holder not in holders]
        befall(table, fighter, Happening.BREAKS_FREE if freed else Happening.STAYS_HELD)
    elif stance.stuck:
        fate = WeaponFate.COMES_FREE if freed else WeaponFate.STICKS
        table.announce(WeaponFared(fighter.key, WeaponKey(stance.stuck.weapon), fate))
        stance.stuck = None if freed else stance.stuck


def _pick_up(table: Table, fighter: Fighter) -> None:
    dropped = fighter.stance.dropped
    if weapon := next((each for each in fighter.weapons if thing_of(each) in dropped), None):
        dropped[thing_of(weapon)] -= 1
        if dropped[thing_of(weapon)] <= 0:
            del dropped[thing_of(weapon)]
            table.announce(WeaponFared(fighter.key, WeaponKey(weapon.key), WeaponFate.IS_RECOVERED))


def _run(table: Table, runner: Fighter) -> Procedure[None]:
    for attacker in assailants(table.state, runner):
        table.state.fight.routed |= runner.stance.side is Side.PARTY
        if runner.fit and runner.body.parts and can_attack(attacker):
            yield from parting_blow(table, attacker, runner)
    if runner.fit and not runner.stance.grips:
        runner.stance.out = Plight.GONE
        befall(table, runner, Happening.RUNS_AWAY)
