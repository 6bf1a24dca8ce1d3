"""How the built-in player fights: the engine picks targets and weapons, and this adds the rest."""

from enum import StrEnum

from ledger.rules.spells import Aim, EffectKind
from sessions.rules.autopilot.nursing import affordable, does, healing_spell
from sessions.rules.autopilot.tactics import FIT_TO_FIGHT
from sessions.rules.combat.declarations import DeclareSpell
from sessions.rules.combat.enchantments import weapon_for
from sessions.rules.combat.ground import is_there
from sessions.rules.combat.harm import Dying, Spare
from sessions.rules.combat.pictures import Outlook
from sessions.rules.combat.rounds import LONGEST_FIGHT, BeginRound, Declaring, Flee, GangUp
from sessions.rules.combat.state import Deed, Pace
from sessions.rules.engine.actions import Action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.records import SpellKey
from sessions.rules.engine.table import Extension

PATIENCE = 4  # rounds without hurting a foe
# By their rank: the foes that it will face for each fighter of the usual prowess.
MATCH = (1, 1.4, 1.2, 1.2, 0.6, 0.5, 0.4)
USUAL_PROWESS = 120
_BRACING = (EffectKind.ARMOUR, EffectKind.DAMAGE)


class Nerve(StrEnum):
    """When the party runs."""

    STANDS = "stands"  # never
    JUDGES = "judges"  # when it is losing
    BOLTS = "bolts"  # at once


def declare(
    picture: Picture, prompt: Declaring, pace: Pace = Pace.DEFENCES, nerve: Nerve = Nerve.JUDGES
) -> Action | None:
    if prompt.round > LONGEST_FIGHT:
        return None
    outlook = picture.outlook
    fit = [delver for delver in outlook.party if delver.fit]
    running = [d for d in fit if d.stance.declared and d.stance.declared.deed is Deed.RUN]
    losing = nerve is Nerve.JUDGES and _is_losing(outlook, fit)
    if outlook.foes and len(running) < len(fit) and (losing or nerve is Nerve.BOLTS):
        return Flee()
    if running:
        return BeginRound(pace)
    if picture.offers_of(GangUp):
        return GangUp()
    for delver in fit:
        free = delver.known_spells and not delver.stance.errand
        if free and (spell := _heal(outlook, delver) or _brace(outlook, delver)):
            return spell
    return BeginRound(pace)


def _is_losing(outlook: Outlook, fit: list[Delver]) -> bool:
    strength = sum(map(_prowess, fit)) / USUAL_PROWESS
    return outlook.foes > MATCH[outlook.rank] * strength or outlook.stalled >= PATIENCE


def _prowess(delver: Delver) -> int:
    """Their best attack and best defence, with 10% for each point of armour."""
    attack = max([weapon.attack for weapon in delver.weapons])
    defence = max([delver.dodge, *[weapon.parry for weapon in delver.weapons]])
    return attack + defence + 10 * delver.armour_at("chest")


def _heal(outlook: Outlook, healer: Delver) -> Action | None:
    """One healer to each friend who is bleeding or has lost the use of something."""
    if not (patients := [d for d in outlook.party if d.wounds.keys() & d.disabled]):
        return None
    if not (spell := healing_spell(healer)) or not (points := affordable(healer, spell, keeping=1)):
        return None
    tended = [d.stance.errand.target for d in outlook.party if d.stance.errand]
    patients = [delver for delver in patients if delver.key not in tended and is_there(delver)]
    patient = min(patients, key=lambda delver: delver.hit_points, default=None)
    return DeclareSpell(healer.key, SpellKey(spell.key), patient.key, points) if patient else None


def _brace(outlook: Outlook, caster: Delver) -> Action | None:
    """Before contact: armour and a keener weapon, with enough kept back for a tear spirit."""
    at_work = [each.spell for each in caster.stance.spells]
    for spell in caster.known_spells if outlook.contact else ():
        aim = spell.working.aim
        useful = does(spell, *_BRACING) and (aim is Aim.FIGHTER or weapon_for(caster, aim))
        fresh = useful and not spell.divine and spell.key not in at_work
        if fresh and (points := affordable(caster, spell, keeping=FIT_TO_FIGHT)):
            return DeclareSpell(caster.key, SpellKey(spell.key), caster.key, points)
    return None


def _spare(picture: Picture, prompt: Dying) -> Action:
    return Spare()


RULES = Extension(strategies={Declaring: declare, Dying: _spare})
