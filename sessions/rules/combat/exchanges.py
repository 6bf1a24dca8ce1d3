"""An attack against a defence, and the blow that comes of it."""

from collections.abc import Iterator
from functools import cache

from campaign.rules.checks import Grade
from campaign.rules.dice import D20, Dice
from ledger.rules.arms import DamageModifier, Edge, Form, Weapon
from ledger.rules.spells import EffectKind
from sessions.rules.combat.blows import Blow, Defence, Impact, Way, land
from sessions.rules.combat.chances import Option, defences, held_weapons, standing_defence
from sessions.rules.combat.dice import attempt, dice_of, owner, throw, times_check, told
from sessions.rules.combat.events import (
    AttackGlanced,
    AttackHit,
    AttackParried,
    AttackWounded,
    DamageReckoned,
    Happening,
    KnockedBack,
    WeaponFared,
    WeaponFate,
    befall,
)
from sessions.rules.combat.fighters import Fighter, thing_of
from sessions.rules.combat.ground import give_ground
from sessions.rules.combat.injuries import injure
from sessions.rules.combat.stat_blocks import Heft
from sessions.rules.combat.state import Guard, Pace, Situation
from sessions.rules.engine.actions import Action, Faces, action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import FighterKey, Term, WeaponKey
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table

FROM_ABOVE = Dice(1, 10, 10)
KEEPING_ONES_FEET = 5  # times DEX
_SHIELDED = ("left_arm", "chest", "abdomen")  # in the order that a shield's size covers them
_modifier = cache(Weapon.modifier_for)


@action
class Parry(Action):
    fighter: FighterKey
    weapon: WeaponKey
    faces: Faces = ()


@action
class Dodge(Action):
    fighter: FighterKey
    faces: Faces = ()


@action
class TakeIt(Action):
    """Keeps the defence for another attack."""

    fighter: FighterKey


class Defending(Prompt):
    fighter: FighterKey
    attacker: FighterKey
    weapon: WeaponKey

    def options(self, state: State) -> list[Option]:
        attacker = state.fighter(self.attacker)
        weapon = attacker.weapon(self.weapon)
        return defences(state, state.fighter(self.fighter), attacker, weapon) if weapon else []

    def offers(self, state: State) -> Iterator[Offer]:
        who, own = owner(state.fighter(self.fighter)), {"fighter": (self.fighter,)}
        for option in self.options(state):
            if option.weapon:
                yield Offer(Parry, who, own | {"weapon": (option.weapon.key,)}, (option.check,))
            else:
                yield Offer(Dodge, who, own, (option.check,))
        yield Offer(TakeIt, who, own)


def choose_defence(
    table: Table, target: Fighter, attacker: Fighter, weapon: Weapon
) -> Procedure[tuple[Option | None, Faces]]:
    """It is picked just before the attack is rolled, and is spent whatever comes of that."""
    state, fight = table.state, table.state.fight
    options, faces = defences(state, target, attacker, weapon), Faces()
    hurried = fight.pace in (Pace.DEFENCES, Pace.ALL) or fight.haste is Pace.ALL
    if not options or target.guard is not Guard.ASK or hurried:
        option = standing_defence(target, options)
    else:
        prompt = Defending(target.key, attacker.key, WeaponKey(weapon.key))
        answer = yield from table.ask(prompt)
        if not isinstance(answer, Parry | Dodge):
            return None, ()
        key, faces = answer.weapon if isinstance(answer, Parry) else None, answer.faces
        option = next(o for o in prompt.options(state) if (o.weapon and o.weapon.key) == key)
    if option:
        # Someone who splits counts in halves, and a defence too poor to split takes two.
        uses = 2 if target.splits_defence and not option.is_split else 1
        if option.weapon:
            target.stance.parried += [thing_of(option.weapon)] * uses
        elif attacker.key not in target.stance.dodged:
            target.stance.dodged += [attacker.key] * uses
    return option, faces


def defend(table: Table, target: Fighter, option: Option, faces: Faces) -> Procedure[Defence]:
    grade = yield from attempt(table, option.check, faces)
    if option.weapon:
        return Defence(Way.PARRY, grade, target.ap_of(option.weapon))
    return Defence(Way.DODGE, grade)


def blow_of(attacker: Fighter, weapon: Weapon, grade: Grade) -> Blow:
    thrust = weapon.edge is Edge.CUT_OR_THRUST and attacker.stance.plan.thrust
    impales, missile = thrust or weapon.edge is Edge.POINT, weapon.is_missile
    thrown = weapon.form is Form.THROWN
    if not attacker.stance.spells:
        return Blow(grade, weapon.damage, impales, missile, thrown=thrown)
    if fire := next(attacker.effects(EffectKind.DAMAGE_DICE, weapon), None):
        return Blow(grade, fire.dice or weapon.damage, impales and not missile, missile, fiery=True)
    times = max((e.amount for e in attacker.effects(EffectKind.DAMAGE_TIMES, weapon)), default=100)
    bonus = attacker.magic(EffectKind.DAMAGE, weapon)
    return Blow(grade, weapon.damage, impales, missile, times, bonus, thrown=thrown)


def strike_home(
    table: Table,
    attacker: Fighter,
    target: Fighter,
    weapon: Weapon,
    blow: Blow,
    defence: Defence | None = None,
    parrying: Weapon | None = None,
    location: str | None = None,
) -> Procedure[Impact]:
    """Rolls the damage and the location together, as a table does."""
    modifier, high = modifier_of(attacker, weapon), Situation.HIGHER in attacker.stance.situations
    wanted = {
        "damage": blow.dice,
        "damage_modifier": modifier and modifier.dice,
        "hit_location": None if location else FROM_ABOVE if high and not blow.missile else D20,
    }
    throws = [dice_of(attacker, purpose, dice) for purpose, dice in wanted.items() if dice]
    results = (yield from throw(table, throws)) if throws else []
    rolled = {each.purpose: result.total for each, result in zip(throws, results, strict=True)}
    location = location or target.body.location(rolled["hit_location"], missile=blow.missile)
    added = modifier.sign * rolled["damage_modifier"] if modifier else 0
    cover = _cover(target, location) if blow.missile and not parrying else 0
    rules = table.state.house_rules
    impact = land(blow, rolled.get("damage", 0), added, defence, target, location, rules, cover)
    _tell(table, attacker, target, weapon, blow, impact)
    if parrying and impact.wears_the_parry:
        wear(table, target, parrying, 1)
    if impact.wound:
        yield from injure(table, target, impact.wound, impact.location, attacker)
    if impact.knockback and target.fit and not target.stance.grips:
        yield from _knock_back(table, target, impact.knockback)
    return impact


def wear(table: Table, fighter: Fighter, weapon: Weapon, points: int) -> None:
    if weapon.form is not Form.NATURAL and (points := min(points, fighter.ap_of(weapon))):
        fighter.wear[thing_of(weapon)] = fighter.wear.get(thing_of(weapon), 0) + points
        if not fighter.ap_of(weapon):
            table.announce(WeaponFared(fighter.key, WeaponKey(weapon.key), WeaponFate.BREAKS))


def modifier_of(attacker: Fighter, weapon: Weapon) -> DamageModifier | None:
    modifier, heft = _modifier(weapon, attacker.characteristics), attacker.manner(weapon).heft
    if not modifier or heft is Heft.NONE or (modifier.sign > 0 and attacker.prone):
        return None
    return modifier.halved() if heft is Heft.HALF else modifier


def _cover(target: Fighter, location: str) -> int:
    """A shield that is not parrying gives half its AP against missiles."""
    for shield in held_weapons(target):
        if shield.form is Form.SHIELD and location in _SHIELDED[: 1 + shield.covers]:
            return target.ap_of(shield) // 2
    return 0


def _tell(
    table: Table, attacker: Fighter, target: Fighter, weapon: Weapon, blow: Blow, impact: Impact
) -> None:
    reckoning = DamageReckoned(impact.damage, impact.absorbed, impact.armour, impact.wound)
    table.record(reckoning, told(attacker, target))
    who = attacker.key, target.key, WeaponKey(weapon.key)
    if not impact.wound or not impact.location:
        parried = impact.absorbed and not impact.location
        table.announce(AttackParried(*who) if parried else AttackGlanced(*who))
        return
    how = Term(f"{blow.grade.name.lower()}_hit" if not blow.is_impale else "impale")
    hit = *who, how, Term(impact.location)
    table.announce(AttackHit(*hit) if target.secret else AttackWounded(*hit, impact.wound))


def _knock_back(table: Table, target: Fighter, metres: int) -> Procedure[None]:
    give_ground(target, metres)
    table.announce(KnockedBack(target.key))
    if target.body.legs and not target.prone:
        check = times_check(target, "footing", "DEX", KEEPING_ONES_FEET)
        if not (yield from attempt(table, check)).succeeded:
            target.stance.fallen = True
            befall(table, target, Happening.FALLS)
