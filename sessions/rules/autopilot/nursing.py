"""How the built-in player tends its wounded between fights."""

from ledger.rules.spells import EffectKind, KnownSpell, Reach
from sessions.rules.autopilot.tactics import FIT_TO_FIGHT
from sessions.rules.combat.first_aid import CastHealing, GiveFirstAid
from sessions.rules.combat.magic import is_mending
from sessions.rules.combat.spellcraft import least_points, most_points
from sessions.rules.engine.actions import Action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.records import SpellKey

POOR_NURSE = 20  # percent: below it, a fumble's harm undoes much of the good


def tend(picture: Picture) -> Action | None:
    """First Aid, which is free, and then Heal. The worst off come first."""
    party = [delver for delver in picture.outlook.party if not delver.dead]
    if not (hurt := [delver for delver in party if delver.wounds or delver.general_damage]):
        return None
    hurt.sort(key=lambda delver: (not delver.badly_hurt, delver.hit_points))
    able = [delver for delver in party if delver.able and delver.fit]
    nurse = max(able, key=lambda delver: delver.skill("first_aid"), default=None)
    untreated = [delver for delver in hurt if delver.untreated]
    if untreated and nurse and nurse.skill("first_aid") >= POOR_NURSE:
        return GiveFirstAid(nurse.id, untreated[0].id)
    patient = hurt[0]
    keeping = 1 if patient.badly_hurt else FIT_TO_FIGHT
    for healer in able:
        spell = healing_spell(healer)
        if spell and is_mending(spell) and (points := affordable(healer, spell, keeping)):
            worst = max(patient.wounds.values(), default=patient.general_damage)
            points = max(least_points(spell), min(points, worst))
            return CastHealing(healer.id, SpellKey(spell.key), patient.id, points)
    return None


def healing_spell(healer: Delver) -> KnownSpell | None:
    return next((spell for spell in healer.known_spells if does(spell, EffectKind.HEAL)), None)


def does(spell: KnownSpell, *kinds: EffectKind) -> bool:
    working = spell.working
    helps = any(effect.kind in kinds and effect.amount > 0 for effect in working.effects)
    return helps and not working.resisted and working.reach is not Reach.SELF


def affordable(caster: Delver, spell: KnownSpell, keeping: int) -> int:
    """The points that they can put into it and still keep so many MP, or 0."""
    points = most_points(caster, spell)
    points = points if spell.divine else min(points, caster.magic_points - keeping)
    return points if points >= least_points(spell) else 0
