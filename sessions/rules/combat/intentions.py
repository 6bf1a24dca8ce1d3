"""What each fighter will do this round: what they declared, or else the obvious thing.

The obvious thing never spends a player's magic points.
"""

from msgspec import structs

from ledger.rules.arms import Form, Weapon
from sessions.rules.combat.chances import can_attack
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.ground import assailants, choose_target, friends, gap, is_there
from sessions.rules.combat.spellcraft import can_cast, most_points
from sessions.rules.combat.stat_blocks import Timing, Trait
from sessions.rules.combat.state import CLOSE, DEFENDING, Deed, Plan, Plight
from sessions.rules.engine.state import State

_BARE = (Form.NATURAL, Form.SHIELD)


def plan_round(state: State) -> None:
    """Foes first, so that the party can answer those who come for them."""
    for fighter in reversed(state.fighters):
        fighter.stance.plan = intend(state, fighter)


def intend(state: State, fighter: Fighter) -> Plan:
    stance, plight = fighter.stance, fighter.plight
    if stance.errand and not _can_go_on(state, fighter, stance.errand):
        stance.errand, stance.progress = None, 0
    if plight is not Plight.FIT:
        return (
            stance.errand if stance.errand and _is_own_cure(fighter, stance.errand) else DEFENDING
        )
    wish = (
        stance.errand or stance.declared or (_by_habit(state, fighter) if fighter.traits else None)
    )
    if wish and wish.deed in (Deed.RUN, Deed.DISENGAGE) and stance.grips:
        return Plan(Deed.STRUGGLE)
    if wish and wish.deed is not Deed.ATTACK:
        return wish
    if stance.stuck or (stance.dropped and not _is_armed(fighter)):
        return Plan(Deed.RECOVER)
    return _attack(state, fighter, wish) or _tend_the_bleeding(state, fighter) or DEFENDING


def best_weapon(fighter: Fighter, *, missile: bool = False, metres: int = 0) -> Weapon | None:
    weapons = (
        weapon
        for weapon in fighter.weapons
        if weapon.is_missile == missile
        and weapon.ready
        and weapon.attack > 0
        and metres <= weapon.farthest
        and fighter.manner(weapon).timing is Timing.INSTEAD
    )
    if not fighter.player:  # a stat block lists its favourite first
        return next(filter(fighter.can_use, weapons), None)
    # A weapon for two hands would cost them their shield, and counts for a little less.
    shield = any(w.form is Form.SHIELD and w.ready and w.parry for w in fighter.weapons)
    ranked = sorted(weapons, key=lambda w: _worth(w) // (w.hands if shield else 1), reverse=True)
    return next(filter(fighter.can_use, ranked), None)


def _by_habit(state: State, creature: Fighter) -> Plan | None:
    traits = creature.traits
    if Trait.TIMID in traits and creature.badly_hurt and not creature.lamed:
        return Plan(Deed.RUN)
    if Trait.CASTS not in traits or assailants(state, creature):
        return None
    enemy = choose_target(state, creature)
    for spell in creature.known_spells:
        target = enemy if spell.working.resisted else None if spell.working.instant else creature
        if not target or any(on.spell == spell.key for on in target.stance.spells):
            continue
        points = most_points(creature, spell)
        if points and (spell.divine or points < creature.magic_points):
            return Plan(Deed.CAST, target.key, spell=spell.key, points=points)
    return None


def _worth(weapon: Weapon) -> int:
    bare = weapon.form in _BARE
    return weapon.attack * (weapon.damage.lowest + weapon.damage.highest) // (2 if bare else 1)


def _is_armed(fighter: Fighter) -> bool:
    weapon = best_weapon(fighter)
    return weapon is not None and weapon.form not in _BARE


def _is_own_cure(fighter: Fighter, plan: Plan) -> bool:
    """RQ3: all that someone in shock can do."""
    mending = plan.deed in (Deed.CAST, Deed.FIRST_AID) and plan.target == fighter.key
    return mending and fighter.plight is Plight.SHOCKED


def _can_go_on(state: State, fighter: Fighter, errand: Plan) -> bool:
    target = state.fighter(errand.target) if errand.target else fighter
    match errand.deed:
        case Deed.CAST:
            return is_there(target) and can_cast(fighter, errand)
        case Deed.FIRST_AID:
            return is_there(target) and bool(target.bleeding or target.untreated)
        case Deed.RECOVER:
            return bool(fighter.stance.stuck or fighter.stance.dropped)
        case Deed.STRUGGLE:
            return bool(fighter.stance.grips)
    return is_there(target)


def _attack(state: State, fighter: Fighter, wish: Plan | None) -> Plan | None:
    stance = fighter.stance
    if not can_attack(fighter):
        return None
    last = stance.plan.target if stance.plan.deed is Deed.ATTACK else None
    named = (state.fighter(key) for key in (wish and wish.target, last) if key)
    finishing = wish is not None and wish is stance.errand  # the one way to strike the fallen
    foes = (each for each in named if finishing or each.fit)
    target = next((each for each in foes if each.stance.side is not stance.side), None)
    if not (target := target or choose_target(state, fighter)):
        return None
    if not (weapon := _weapon_for(state, fighter, target, wish)):
        return None
    if wish and weapon.key == wish.weapon:
        return structs.replace(wish, target=target.key)
    return Plan(Deed.ATTACK, target.key, weapon.key, charge=bool(wish and wish.charge))


def _weapon_for(
    state: State, fighter: Fighter, target: Fighter, wish: Plan | None
) -> Weapon | None:
    """Missiles while the enemy is still coming, and never when engaged."""
    metres, chosen = gap(fighter, target), fighter.weapon(wish.weapon) if wish else None
    if (
        chosen
        and fighter.can_use(chosen)
        and not (chosen.is_missile and assailants(state, fighter))
    ):
        return chosen
    shoots = fighter.player or Trait.SHOOTS in fighter.traits
    if shoots and metres > CLOSE and state.fight.round <= state.fight.contact:
        return best_weapon(fighter, missile=True, metres=metres) or best_weapon(fighter)
    melee = best_weapon(fighter)
    if melee or assailants(state, fighter):
        return melee
    return best_weapon(fighter, missile=True, metres=metres)


def _tend_the_bleeding(state: State, fighter: Fighter) -> Plan | None:
    if not fighter.player or assailants(state, fighter):
        return None
    bleeding = [friend for friend in friends(state, fighter) if friend.bleeding]
    patient = min(bleeding, key=lambda friend: friend.hit_points, default=None)
    return Plan(Deed.FIRST_AID, patient.key) if patient else None
