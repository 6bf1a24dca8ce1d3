"""How the built-in player fights: the engine picks targets and weapons, and this adds spells."""

from ledger.rules.spells import Aim, EffectKind, KnownSpell, Reach
from sessions.rules.autopilot.tactics import FIT_TO_FIGHT
from sessions.rules.combat.declarations import DeclareSpell
from sessions.rules.combat.enchantments import weapon_for
from sessions.rules.combat.ground import is_there
from sessions.rules.combat.harm import Dying, Spare
from sessions.rules.combat.pictures import Outlook
from sessions.rules.combat.rounds import LONGEST_FIGHT, BeginRound, Declaring, Flee
from sessions.rules.combat.spellcraft import least_points, most_points
from sessions.rules.combat.state import Deed, Pace
from sessions.rules.engine.actions import Action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.records import SpellKey
from sessions.rules.engine.table import Extension

PATIENCE = 6  # rounds without hurting a foe
_BRACING = (EffectKind.ARMOUR, EffectKind.DAMAGE)


def declare(picture: Picture, prompt: Declaring, pace: Pace = Pace.DEFENCES) -> Action | None:
    if prompt.round > LONGEST_FIGHT:
        return None
    outlook = picture.outlook
    fit = [delver for delver in outlook.party if delver.fit]
    running = any(d.stance.declared and d.stance.declared.deed is Deed.RUN for d in outlook.party)
    if outlook.foes and fit and not running and _is_hopeless(outlook, len(fit)):
        return Flee()
    for delver in fit if not running else ():
        if not delver.stance.errand and (
            spell := _heal(outlook, delver) or _brace(outlook, delver)
        ):
            return spell
    return BeginRound(pace)


def _is_hopeless(outlook: Outlook, fit: int) -> bool:
    return outlook.stalled >= PATIENCE or (2 * fit <= len(outlook.party) and outlook.foes >= fit)


def _heal(outlook: Outlook, healer: Delver) -> Action | None:
    """One healer to each friend who is bleeding or has lost the use of something."""
    spell = next((each for each in healer.known_spells if _does(each, EffectKind.HEAL)), None)
    if not spell or not (points := _affordable(healer, spell, keeping=1)):
        return None
    tended = [d.stance.errand.target for d in outlook.party if d.stance.errand]
    patients = [d for d in outlook.party if d.disabled and d.key not in tended and is_there(d)]
    patient = min(patients, key=lambda delver: delver.hit_points, default=None)
    return DeclareSpell(healer.key, SpellKey(spell.key), patient.key, points) if patient else None


def _brace(outlook: Outlook, caster: Delver) -> Action | None:
    """Before contact: armour and a keener weapon, with enough kept back for a tear spirit."""
    at_work = [each.spell for each in caster.stance.spells]
    for spell in caster.known_spells if outlook.contact else ():
        aim = spell.working.aim
        useful = _does(spell, *_BRACING) and (aim is Aim.FIGHTER or weapon_for(caster, aim))
        fresh = useful and not spell.divine and spell.key not in at_work
        if fresh and (points := _affordable(caster, spell, keeping=FIT_TO_FIGHT)):
            return DeclareSpell(caster.key, SpellKey(spell.key), caster.key, points)
    return None


def _does(spell: KnownSpell, *kinds: EffectKind) -> bool:
    working = spell.working
    helps = any(effect.kind in kinds and effect.amount > 0 for effect in working.effects)
    return helps and not working.resisted and working.reach is not Reach.SELF


def _affordable(caster: Delver, spell: KnownSpell, keeping: int) -> int:
    points = most_points(caster, spell)
    points = points if spell.divine else min(points, caster.magic_points - keeping)
    return points if points >= least_points(spell) else 0


def _spare(picture: Picture, prompt: Dying) -> Action:
    return Spare()


RULES = Extension(strategies={Declaring: declare, Dying: _spare})
