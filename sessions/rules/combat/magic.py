"""Casting a spell, and what the instant ones do."""

from collections.abc import Sequence

from campaign.rules.checks import Grade
from campaign.rules.dice import D20
from ledger.rules.spells import Aim, Effect, EffectKind, KnownSpell
from ledger.rules.workings import WORKINGS
from sessions.rules.combat.dice import attempt, contest, total
from sessions.rules.combat.enchantments import BEFUDDLE, enchant, end, gets_through, weapon_for
from sessions.rules.combat.events import (
    Happening,
    SpellCast,
    SpellFailed,
    SpellResisted,
    SpellStopped,
    WeaponFared,
    WeaponFate,
    befall,
)
from sessions.rules.combat.fighters import Fighter, thing_of
from sessions.rules.combat.ground import friends
from sessions.rules.combat.harm import cure
from sessions.rules.combat.injuries import credit, hurt, perish
from sessions.rules.combat.spellcraft import (
    DIVINE_ROUNDS,
    SPIRIT_ROUNDS,
    casting_check,
    pay,
    spell_of,
)
from sessions.rules.combat.spirit_combat import learn_from
from sessions.rules.combat.stat_blocks import Trait
from sessions.rules.combat.state import Enchantment, Plan, Plight, Side
from sessions.rules.engine.records import SpellKey, WeaponKey
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.throws import Throw

HELD_ROUNDS = 20  # less its INT, for an undead that is turned with a special


def cast_spell(
    table: Table, caster: Fighter, target: Fighter, plan: Plan, faces: Sequence[int] = ()
) -> Procedure[bool]:
    """Whether the casting worked, whatever the target then made of it."""
    spell, key, before = spell_of(caster, plan.spell), SpellKey(plan.spell), caster.magic_points
    grade = yield from attempt(table, casting_check(caster, spell), faces)
    pay(caster, spell, plan, grade)
    table.announce((SpellCast if grade.succeeded else SpellFailed)(key, target.key, caster.key))
    if not grade.succeeded:
        return False
    strength = plan.points * (2 if spell.divine else 1) + plan.boost
    # A ward stops what comes from outside, and is itself what a dispelling aims at.
    dispels = any(effect.kind is EffectKind.DISPEL for effect in spell.working.effects)
    if target is not caster and not dispels and not gets_through(table, target, strength):
        table.announce(SpellStopped(key, target.key))
        return True
    for effect in spell.effects(plan.points) if spell.working.instant else ():
        yield from _work(table, caster, target, spell, plan, effect, before)
    if not spell.working.instant and (yield from _overcomes(table, caster, target, spell, before)):
        _lay_on(table, target, spell, plan.points)
    return True


def _against(caster: Fighter, target: Fighter, magic_points: int) -> Throw:
    return contest(caster, target, "overcoming", magic_points, target.magic_points)


def _overcomes(
    table: Table, caster: Fighter, target: Fighter, spell: KnownSpell, magic_points: int
) -> Procedure[bool]:
    """The caster's magic points before paying, against the target's now."""
    if not spell.working.resisted:
        return True
    check = _against(caster, target, magic_points)
    if not (yield from attempt(table, check)).succeeded:
        table.announce(SpellResisted(SpellKey(spell.key), target.key))
        return False
    learn_from(table, caster, check)
    if (fight := table.state.melee) and target.stance.side is Side.FOE:
        fight.progress = fight.round
    return True


def _lay_on(table: Table, target: Fighter, spell: KnownSpell, points: int) -> None:
    ends = table.state.fight.round + (DIVINE_ROUNDS if spell.divine else SPIRIT_ROUNDS)
    aim, effects = spell.working.aim, spell.effects(points)
    thing = thing_of(weapon) if (weapon := weapon_for(target, aim)) else ""
    enchant(table, target, Enchantment(spell.key, points, effects, ends, spell.divine, aim, thing))


def _work(
    table: Table,
    caster: Fighter,
    target: Fighter,
    spell: KnownSpell,
    plan: Plan,
    effect: Effect,
    magic_points: int,
) -> Procedure[None]:
    if effect.kind is EffectKind.TURN_UNDEAD:
        others = (each for each in friends(table.state, target) if each is not target and each.fit)
        undead = [each for each in (target, *others) if Trait.UNDEAD in each.traits]
        for each in undead[: effect.amount]:
            if (yield from _overcomes(table, caster, each, spell, magic_points)):
                yield from _turn(table, caster, each, magic_points)
        return
    overcame = yield from _overcomes(table, caster, target, spell, magic_points)
    if effect.kind is EffectKind.SEVER and overcame:
        yield from _sever(table, caster, target)
    elif overcame or effect.kind is EffectKind.SEVER:
        rolled = (yield from total(table, caster, "magic", effect.dice)) if effect.dice else 0
        yield from _take_effect(table, caster, target, plan, effect.kind, effect.amount + rolled)


def _take_effect(
    table: Table, caster: Fighter, target: Fighter, plan: Plan, kind: EffectKind, amount: int
) -> Procedure[None]:
    match kind:
        case EffectKind.HEAL | EffectKind.HEAL_BY_MP:
            amount *= plan.boost if kind is EffectKind.HEAL_BY_MP else 1
            named = plan.location if plan.location in target.wounds else None
            neediest = next(iter(target.bleeding or target.worst_first), None)
            yield from cure(table, target, amount, named or neediest, caster)
        case EffectKind.HEAL_ALL:
            yield from cure(table, target, target.most_hit_points - target.hit_points, None, caster)
        case EffectKind.ENDURANCE:
            target.stance.spent = max(0, target.stance.spent - amount)
        case EffectKind.HARM if target.body.parts:
            face = yield from total(table, caster, "hit_location", D20)
            yield from hurt(table, target, amount, target.body.location(face, missile=True), caster)
        case EffectKind.SEVER if target.body.parts:
            yield from hurt(table, target, amount, None, caster)
        case EffectKind.DISPEL:
            within = [spell for spell in target.stance.spells if spell.strength <= amount]
            end(table, target, sorted(within, key=lambda spell: -spell.strength)[:1])
        case EffectKind.REPAIR:
            _repair(table, target, amount)


def _repair(table: Table, owner: Fighter, amount: int) -> None:
    """The most worn thing regains AP, but never the last point that it has lost."""
    worn = max(owner.weapons, key=lambda weapon: owner.lost_ap(weapon), default=None)
    if worn and (mended := min(amount, owner.lost_ap(worn) - 1)) > 0:
        owner.wear[thing_of(worn)] = owner.wear.get(thing_of(worn), 0) - mended
        table.announce(WeaponFared(owner.key, WeaponKey(worn.key), WeaponFate.IS_REPAIRED))


def _sever(table: Table, caster: Fighter, target: Fighter) -> Procedure[None]:
    if target.player:  # a character's death waits for the GM's word
        yield from hurt(table, target, max(0, target.hit_points), None, caster)
    else:
        perish(table, target)
        credit(table, caster, target)


def _turn(table: Table, caster: Fighter, undead: Fighter, magic_points: int) -> Procedure[None]:
    match (yield from attempt(table, _against(caster, undead, magic_points))):
        case Grade.CRITICAL:
            yield from _sever(table, caster, undead)
        case Grade.SPECIAL:
            rounds = max(1, HELD_ROUNDS - undead.characteristics.INT)
            undead.stance.out = Plight.PARALYSED
            undead.stance.held_until = table.state.fight.round + rounds
            befall(table, undead, Happening.IS_PARALYSED)
        case Grade.SUCCESS:
            undead.stance.out = Plight.GONE
            befall(table, undead, Happening.RUNS_AWAY)
        case Grade.FAILURE:
            befuddle = KnownSpell(BEFUDDLE, 2, WORKINGS[BEFUDDLE])
            _lay_on(table, undead, befuddle, befuddle.points)


def is_mending(spell: KnownSpell) -> bool:
    """Whether it is of use once the fight is over."""
    kinds = {EffectKind.HEAL, EffectKind.HEAL_BY_MP, EffectKind.HEAL_ALL, EffectKind.REPAIR}
    working = spell.working
    mends = working.instant and working.aim is not Aim.OTHER and bool(working.effects)
    return mends and all(effect.kind in kinds for effect in working.effects)
