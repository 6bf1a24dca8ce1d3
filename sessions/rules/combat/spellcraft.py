"""What a fighter can cast, at what cost, how fast and how far."""

from campaign.rules.checks import Grade
from ledger.rules.spells import EffectKind, KnownSpell, Reach, casting_chance
from sessions.rules.combat.dice import check_of
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.state import CLOSE, Plan
from sessions.rules.engine.throws import Throw

SPIRIT_RANGE, DIVINE_RANGE = 50, 100  # metres
SPIRIT_ROUNDS, DIVINE_ROUNDS = 25, 75


def spell_of(caster: Fighter, key: str) -> KnownSpell:
    return next(spell for spell in caster.known_spells if spell.key == key)


def least_points(spell: KnownSpell) -> int:
    return 1 if spell.variable else spell.step


def most_points(caster: Fighter, spell: KnownSpell) -> int:
    """That they can put into one casting now. With too few it is 0."""
    barred = EffectKind.NO_OFFENSIVE_SPELLS, EffectKind.ONLY_OFFENSIVE_SPELLS
    if caster.is_under(barred[0] if spell.working.resisted else barred[1]):
        return 0
    if spell.divine:
        left = spell.points - caster.spell_uses.get(spell.key, 0)
    else:
        left = min(spell.points, caster.magic_points)
    if left < least_points(spell):
        return 0
    return left if spell.variable else spell.step


def magic_cost(spell: KnownSpell, plan: Plan) -> int:
    return plan.boost + (0 if spell.divine else plan.points)


def pay(caster: Fighter, spell: KnownSpell, plan: Plan, grade: Grade) -> None:
    """A spirit spell that fails, or is critical, costs 1 MP. A divine one that fails is kept."""
    if spell.divine:
        if grade is not Grade.FAILURE:
            caster.spell_uses[spell.key] = caster.spell_uses.get(spell.key, 0) + plan.points
            caster.magic_points = max(0, caster.magic_points - plan.boost)
        return
    cost = 1 if grade in (Grade.FAILURE, Grade.CRITICAL) else magic_cost(spell, plan)
    caster.magic_points = max(0, caster.magic_points - cost)


def can_cast(caster: Fighter, plan: Plan) -> bool:
    spell = next((each for each in caster.known_spells if each.key == plan.spell), None)
    if not spell or plan.points > most_points(caster, spell):
        return False
    return magic_cost(spell, plan) <= caster.magic_points


def casting_ranks(caster: Fighter, plan: Plan) -> int:
    """After the DEX strike rank: one for each MP."""
    return magic_cost(spell_of(caster, plan.spell), plan)


def range_of(caster: Fighter, plan: Plan) -> int:
    spell = spell_of(caster, plan.spell)
    if spell.working.reach is not Reach.RANGED:
        return CLOSE
    return DIVINE_RANGE if spell.divine else SPIRIT_RANGE


def casting_check(caster: Fighter, spell: KnownSpell) -> Throw:
    body, left = caster.characteristics, caster.felt_stamina
    chance = casting_chance(body, caster.enc, left, divine=spell.divine)
    return check_of(
        caster, "casting", [("divine_magic" if spell.divine else "spirit_magic", chance)]
    )
