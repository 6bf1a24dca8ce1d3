"""One attack from start to end: the rolls, the blow, fumbles, venom, grips and stuck weapons."""

from msgspec import structs

from campaign.rules.checks import Grade
from campaign.rules.sheets import divide_up
from ledger.rules.arms import Form, Weapon
from ledger.rules.spells import Aim, EffectKind
from sessions.rules.combat.blows import Blow, Impact, Way, lands_as
from sessions.rules.combat.chances import aimed_at, attack_check
from sessions.rules.combat.dice import attempt, check_of
from sessions.rules.combat.enchantments import show_the_enemy
from sessions.rules.combat.events import (
    AttackDodged,
    AttackMissed,
    AttackParried,
    WeaponFared,
    WeaponFate,
)
from sessions.rules.combat.exchanges import blow_of, choose_defence, defend, strike_home
from sessions.rules.combat.fighters import Fighter, thing_of
from sessions.rules.combat.fumbles import fumble
from sessions.rules.combat.ground import gap
from sessions.rules.combat.powers import POWERS, dose, grips_of, potency, seize
from sessions.rules.combat.stat_blocks import Power
from sessions.rules.combat.state import LAST_RANK, PAUSE, Stuck, Turn
from sessions.rules.crawl.contagion import spread
from sessions.rules.engine.actions import Faces
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.records import WeaponKey
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.throws import Throw


def attack_roll(
    state: State, attacker: Fighter, target: Fighter, weapon: Weapon, turn: Turn
) -> Throw | None:
    """None for a power, or for a grip that already holds."""
    if attacker.manner(weapon).power in POWERS or grips_of(attacker, target, weapon)[turn.nth :]:
        return None
    return attack_check(state, attacker, target, weapon, split=turn.split)


def attack(
    table: Table,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    turn: Turn,
    faces: Faces = (),
) -> Procedure[None]:
    state, fight = table.state, table.state.fight
    attacker.stance.struck_at = turn.rank
    if check := attack_roll(state, attacker, target, weapon, turn):
        yield from _exchange(table, attacker, target, weapon, check, faces)
    elif power := POWERS.get(attacker.manner(weapon).power):
        yield from power(table, attacker, target, weapon)
    else:
        held = grips_of(attacker, target, weapon)[turn.nth].location
        blow = blow_of(attacker, weapon, Grade.SUCCESS)
        yield from strike_home(table, attacker, target, weapon, blow, location=held)
    if weapon.is_missile:
        yield from _after_a_shot(table, attacker, target, weapon)
    if target.stance.spells:
        show_the_enemy(table, target)
    if fight.first_blow and target.player:
        fight.first_blow = False
        yield from _startle(table, state.delver(target.player))


def _startle(table: Table, victim: Delver) -> Procedure[None]:
    """§10: the first blow of a surprise shakes its victim, whose nearest companion receives."""
    others = [delver for delver in table.state.present if delver is not victim]
    if others:
        nearest = min(others, key=lambda delver: (gap(victim, delver), delver.burden))
        yield from spread(table, victim, nearest.id, at_once=not table.state.fight.real_dice)


def parting_blow(table: Table, attacker: Fighter, runner: Fighter) -> Procedure[None]:
    """RQ3: whoever simply runs is struck from behind, with no defence."""
    weapon = attacker.weapon(attacker.stance.plan.weapon)
    if weapon and attacker.can_use(weapon) and attacker.manner(weapon).power not in POWERS:
        check = attack_check(table.state, attacker, runner, weapon, behind=True)
        yield from _exchange(table, attacker, runner, weapon, check, defended=False)


def freeing_check(fighter: Fighter, weapon: Weapon, *, at_once: bool = False) -> Throw:
    chance = divide_up(weapon.attack, 2) if at_once else weapon.attack
    return check_of(fighter, "freeing", [("skill", chance)])


def _exchange(
    table: Table,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    check: Throw,
    faces: Faces = (),
    *,
    defended: bool = True,
    real: bool = True,  # and not a spell's copy of a missile
) -> Procedure[None]:
    option, defence_faces = None, Faces()
    if defended:
        option, defence_faces = yield from choose_defence(table, target, attacker, weapon)
    grade = yield from attempt(table, check, faces)
    defence = (yield from defend(table, target, option, defence_faces)) if option else None
    parrying = option.weapon if option else None
    who = attacker.key, target.key, WeaponKey(weapon.key)
    if (landed := lands_as(grade, defence)) is not None:
        blow = blow_of(attacker, weapon, landed)
        blow = blow if real else structs.replace(blow, conjured=True)
        aimed = aimed_at(attacker, target)
        impact = yield from strike_home(
            table, attacker, target, weapon, blow, defence, parrying, aimed
        )
        yield from _follow_through(table, attacker, target, weapon, blow, impact)
    elif defence and grade.succeeded:
        table.announce(AttackParried(*who) if defence.way is Way.PARRY else AttackDodged(*who))
    else:
        table.announce(AttackMissed(*who))
    if grade is Grade.FUMBLE and real:
        yield from fumble(table, attacker, weapon)
    if parrying and defence and defence.grade is Grade.FUMBLE:
        yield from fumble(table, target, parrying, (attacker, weapon))


def _follow_through(
    table: Table, attacker: Fighter, target: Fighter, weapon: Weapon, blow: Blow, impact: Impact
) -> Procedure[None]:
    if not impact.location:
        return
    power = attacker.manner(weapon).power
    if power is Power.GRIP:
        seize(table, attacker, target, weapon, impact.location)
    if not impact.wound:
        return
    if power in (Power.VENOM, Power.PARALYSIS):
        dose(table, target, potency(attacker, weapon), paralyses=power is Power.PARALYSIS)
    if blow.is_impale and weapon.form is Form.MELEE and table.state.house_rules.stuck_weapons:
        check = freeing_check(attacker, weapon, at_once=True)
        if not (yield from attempt(table, check)).succeeded:
            attacker.stance.stuck = Stuck(weapon.key, target.key, impact.location)
            table.announce(WeaponFared(attacker.key, WeaponKey(weapon.key), WeaponFate.STICKS))


def _after_a_shot(
    table: Table, shooter: Fighter, target: Fighter, weapon: Weapon
) -> Procedure[None]:
    state, stance, thing = table.state, shooter.stance, thing_of(weapon)
    copies = shooter.magic(EffectKind.EXTRA_MISSILES, weapon)
    stance.spells[:] = [spell for spell in stance.spells if spell.aim is not Aim.MISSILE]
    for _ in range(copies):
        check = structs.replace(attack_check(state, shooter, target, weapon), earns_check=False)
        yield from _exchange(table, shooter, target, weapon, check, real=False)
    stance.loaded_in = state.fight.round + weapon.rounds_per_shot
    if not weapon.rounds_per_shot and stance.struck_at + PAUSE > LAST_RANK:
        stance.nocks_in = state.fight.round + 1
    if weapon.form is Form.THROWN and weapon.ap:  # there is always another rock
        stance.thrown.append(thing)
        if stance.thrown.count(thing) >= shooter.count_of(weapon):
            stance.lost.append(thing)
