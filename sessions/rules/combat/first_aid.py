"""First Aid, in a fight or after it, and the healing spells that are cast between fights."""

from collections.abc import Iterator, Sequence

from campaign.rules.checks import Grade
from campaign.rules.dice import D3, Dice
from ledger.rules.outings import CharacterId
from ledger.rules.spells import EffectKind, KnownSpell
from sessions.rules.combat.dice import attempt, check_of, tired, total
from sessions.rules.combat.events import AidGiven, Happening, befall
from sessions.rules.combat.fighters import Fighter
from sessions.rules.combat.harm import cure, face_death, is_doomed, is_impaled
from sessions.rules.combat.injuries import hurt
from sessions.rules.combat.magic import cast_spell, is_mending
from sessions.rules.combat.spellcraft import casting_check, least_points, most_points
from sessions.rules.combat.state import Deed, Plan
from sessions.rules.engine.actions import Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Limit, Offer
from sessions.rules.engine.records import SpellKey, Term
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw

UNTRAINED = 10  # percent, for an ally or a foe
CURES = {Grade.SUCCESS: D3, Grade.SPECIAL: Dice(2, 3), Grade.CRITICAL: Dice(1, 3, 3)}


@action
class GiveFirstAid(Interlude):
    """Tries the worst wound that has not been tried, in `part` if that has one."""

    character: CharacterId
    patient: CharacterId
    part: Term | None = None
    faces: Faces = ()

    def perform(self, table: Table) -> Procedure[None]:
        healer, patient = table.state.delver(self.character), table.state.delver(self.patient)
        yield from treat(table, healer, patient, self.faces, self.part)
        if is_doomed(table.state, patient):
            yield from face_death(table, patient)


@action
class CastHealing(Interlude):
    character: CharacterId
    spell: SpellKey
    patient: CharacterId
    points: int
    boost: int = 0
    part: Term | None = None
    faces: Faces = ()

    def perform(self, table: Table) -> Procedure[None]:
        caster, patient = table.state.delver(self.character), table.state.delver(self.patient)
        plan = Plan(
            Deed.CAST, None, "", self.part, spell=self.spell, points=self.points, boost=self.boost
        )
        yield from cast_spell(table, caster, patient, plan, self.faces)


def aid_check(healer: Fighter) -> Throw:
    skill = healer.skill("first_aid") if isinstance(healer, Delver) else UNTRAINED
    return check_of(healer, Deed.FIRST_AID, tired(healer, [("skill", skill)]), "first_aid")


def staunch(
    table: Table, healer: Fighter, patient: Fighter, faces: Sequence[int] = ()
) -> Procedure[None]:
    """A round's work, which may be tried again."""
    location = patient.bleeding[0]
    if (yield from _try(table, healer, patient, faces)).succeeded:
        if not is_impaled(table.state, patient, location):
            befall(table, patient, Happening.STOPS_BLEEDING)
        yield from cure(table, patient, 0, location, healer)


def treat(
    table: Table,
    healer: Fighter,
    patient: Fighter,
    faces: Sequence[int] = (),
    part: str | None = None,
) -> Procedure[None]:
    """RQ3: one try at each wound, which heals no more than that wound."""
    _, wound, location = max((at == part, max(each), at) for at, each in patient.untreated.items())
    patient.untreated[location].remove(wound)
    if not patient.untreated[location]:
        del patient.untreated[location]
    grade = yield from _try(table, healer, patient, faces)
    if grade.succeeded and patient.hit_points >= 0:
        healed = yield from total(table, healer, "healing", CURES[grade])
        yield from cure(table, patient, min(wound, healed), location, healer)


def spell_limits(caster: Fighter, spell: KnownSpell, most: int) -> dict[str, Limit]:
    """A spell that heals by the magic points added takes some unless told otherwise."""
    spare = max(0, caster.magic_points - (0 if spell.divine else most))
    by_mp = any(effect.kind is EffectKind.HEAL_BY_MP for effect in spell.working.effects)
    return {
        "spell": (spell.key,),
        "points": Between(least_points(spell), most, least_points(spell) if spell.divine else most),
        "boost": Between(0, spare, min(spare // 2, 3) if by_mp else 0),
    }


def _try(table: Table, healer: Fighter, patient: Fighter, faces: Sequence[int]) -> Procedure[Grade]:
    grade = yield from attempt(table, aid_check(healer), faces)
    table.announce(AidGiven(healer.key, patient.key, Term(grade.name.lower())))
    if grade is Grade.FUMBLE:
        yield from hurt(table, patient, (yield from total(table, healer, "damage", D3)), None)
    return grade


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    if state.stage not in (Stage.MARSH, Stage.SUSPENDED) or state.fighting:
        return
    present = sorted(state.present, key=lambda delver: delver.hit_points - delver.most_hit_points)
    untreated = [delver.id for delver in present if delver.untreated]
    aid: dict[str, Limit] = {"patient": untreated}
    if any(len(delver.untreated) > 1 for delver in present):
        aid["part"] = sorted({at for delver in present for at in delver.untreated})
    hurt = [delver for delver in present if delver.hit_points < delver.most_hit_points]
    worn = [delver for delver in present if any(delver.lost_ap(w) > 1 for w in delver.weapons)]
    for healer in state.able if hurt or worn else ():
        if untreated:
            yield Offer(GiveFirstAid, healer.id, aid, (aid_check(healer),))
        for spell in filter(is_mending, healer.known_spells):
            patients = worn if spell.working.effects[0].kind is EffectKind.REPAIR else hurt
            if patients and (most := most_points(healer, spell)):
                limits = spell_limits(healer, spell, most)
                limits["patient"] = [patient.id for patient in patients]
                if patients is hurt and (parts := sorted({at for p in hurt for at in p.wounds})):
                    limits["part"] = parts
                yield Offer(CastHealing, healer.id, limits, (casting_check(healer, spell),))


RULES = Extension(any_time=[_offers])
