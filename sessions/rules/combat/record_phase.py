"""The end of a round: fatigue, bleeding, poison, spells running out, and deaths."""

from msgspec import structs

from campaign.rules.checks import grade
from ledger.rules.spells import EffectKind
from sessions.rules.combat.dice import attempt, throw_one, times_check
from sessions.rules.combat.enchantments import end
from sessions.rules.combat.events import Happening, befall
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.ground import assailants, is_there
from sessions.rules.combat.harm import face_death, poison_check, poison_damage
from sessions.rules.combat.injuries import hurt, is_dying, perish
from sessions.rules.combat.stat_blocks import Trait
from sessions.rules.combat.state import Hindrance, Plight
from sessions.rules.crawl.fatigue import wind
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.table import Moment, Procedure, Table

HOLDING_ON = 5  # times CON, to lose no blood this round
_CURED_OUT_OF_MELEE = (Hindrance.DAZZLED, Hindrance.BLURRED, Hindrance.BLINDED)


def record(table: Table) -> Procedure[None]:
    state, fight = table.state, table.state.fight
    fighters = [fighter for fighter in state.fighters if is_there(fighter)]
    for fighter in fighters:
        _tire(table, fighter)
        fighter.stance.heroic = False
        if fighter.bleeding:
            yield from _bleed(table, fighter)
        if fighter.doses:
            yield from take_poison(table, fighter)
        _recover(table, fighter)
        if spells := fighter.stance.spells:
            end(table, fighter, [spell for spell in spells if spell.ends <= fight.round])
    yield from table.reach(Moment.RECORD_PHASE)
    for fighter in fighters:
        if not is_dying(fighter, state.house_rules):
            continue
        if isinstance(fighter, Delver):
            yield from face_death(table, fighter)
        else:
            perish(table, fighter)
    for fighter in fighters:
        if grips := fighter.stance.grips:
            grips[:] = [grip for grip in grips if state.fighter(grip.holder).fit]


def take_poison(table: Table, victim: Fighter, *, all_now: bool = False) -> Procedure[None]:
    """Each dose is rolled alone when its time comes."""
    due = [dose for dose in victim.doses if all_now or dose.rounds <= 0]
    victim.doses = [dose for dose in victim.doses if not (all_now or dose.rounds <= 0)]
    for dose in victim.doses:
        dose.rounds -= 1
    for dose in due:
        if dose.paralyses and (all_now or not victim.fit):
            continue
        check = poison_check(victim, dose.potency)
        if dose.paralyses:  # no damage tells its potency, which is the foe's CON
            check = structs.replace(check, character=None, secret=True)
        resisted = (yield from attempt(table, check)).succeeded
        if not dose.paralyses:
            yield from hurt(table, victim, poison_damage(dose.potency, resisted=resisted), None)
        elif resisted:
            befall(table, victim, Happening.SHAKES_IT_OFF)
        else:
            victim.stance.out = Plight.PARALYSED
            befall(table, victim, Happening.IS_PARALYSED)


def _tire(table: Table, fighter: Fighter) -> None:
    """RQ3: a round costs a fatigue point, and nobody fights on at minus their STR + CON."""
    stance, most = fighter.stance, fighter.characteristics.fatigue_points
    living = Trait.UNDEAD not in fighter.traits and fighter.characteristics.STR
    if not (living and table.state.house_rules.round_fatigue and fighter.fit):
        return
    stance.spent += 1 + max(0, fighter.magic(EffectKind.MOVEMENT)) * stance.moving
    if isinstance(fighter, Delver) and fighter.stamina < 0:
        wind(table, [fighter])
    if fighter.felt_stamina <= -most:
        stance.out = Plight.EXHAUSTED
        befall(table, fighter, Happening.COLLAPSES)


def _bleed(table: Table, fighter: Fighter) -> Procedure[None]:
    """One D100: CON×5 spares this round, and CON×1 stops the flow and rallies them for one."""
    result = yield from throw_one(table, times_check(fighter, "blood_loss", "CON", HOLDING_ON))
    if grade(fighter.characteristics.CON, result.total).succeeded:
        fighter.stance.staunched += fighter.bleeding
        befall(table, fighter, Happening.STOPS_BLEEDING)
        was_fit, fighter.stance.heroic = fighter.fit, True
        if fighter.fit and not was_fit:
            befall(table, fighter, Happening.RALLIES)
    elif not result.grade.succeeded:
        fighter.general_damage += 1
        befall(table, fighter, Happening.BLEEDS)


def _recover(table: Table, fighter: Fighter) -> None:
    stance = fighter.stance
    stance.surprised = stance.moving = False
    stance.parried, stance.dodged, stance.struck_at = [], [], 0
    if stance.hindrances:
        engaged = bool(assailants(table.state, fighter))
        left = {
            hindrance: rounds - (not engaged or hindrance not in _CURED_OUT_OF_MELEE)
            for hindrance, rounds in stance.hindrances.items()
        }
        stance.hindrances = {hindrance: rounds for hindrance, rounds in left.items() if rounds > 0}
    if Trait.REGENERATES in fighter.traits:
        for location in list(fighter.wounds):
            fighter.mend(1, location)
    if stance.out is Plight.PARALYSED and stance.held_until == table.state.fight.round:
        stance.out = None
        befall(table, fighter, Happening.RALLIES)
    if stance.leaves and stance.leaves <= table.state.fight.round:
        stance.out = Plight.GONE
        befall(table, fighter, Happening.RUNS_AWAY)
