"""§5: who has resonated, and who is next."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import LONG_TEXT, ask
from campaign.errors import Invalid
from campaign.models import Character, Member
from campaign.permissions import gm_only
from campaign.services.catalogues import Index
from campaign.writes import service
from ledger.books.posting import gain, post
from ledger.growth.due import name_of
from ledger.outings.explorers import explorer
from ledger.outings.vocabulary import EARLIER_RESONANCES, RESONANCE
from ledger.rules.briefing import next_resonators, target_skill
from ledger.sheets.sheet import Sheet, sheet_of


@dataclass(frozen=True)
class NamedSkill:
    key: str
    name: str


@dataclass(frozen=True)
class ResonanceHistory:
    character: int
    name: str
    resonances: list[NamedSkill]  # one for each turn as resonator
    next_skill: NamedSkill
    is_next: bool  # of the active characters; a tie is drawn at the briefing


def resonance_histories(sheets: Sequence[Sheet]) -> list[ResonanceHistory]:
    explorers = [explorer(sheet) for sheet in sheets]
    active = {s.character.pk for s in sheets if s.character.is_active}
    upcoming = {one.id for one in next_resonators([e for e in explorers if e.id in active])}
    return [
        ResonanceHistory(
            one.id,
            sheet.character.name,
            [_named(sheet, key) for key in one.resonances],
            _named(sheet, target_skill(one)),
            one.id in upcoming,
        )
        for sheet, one in zip(sheets, explorers, strict=True)
    ]


def _named(sheet: Sheet, key: str) -> NamedSkill:
    return NamedSkill(key, name_of(sheet, key))


@dataclass(frozen=True)
class PastResonance:
    skill: str = ask(_("Target skill"), "")


@dataclass(frozen=True)
class EnterResonances:
    resonances: list[PastResonance] = ask(_("Each turn as resonator"))


def resonances_of(character: Character) -> dict[str, object]:
    return {"resonances": [{"skill": key} for key in explorer(sheet_of(character)).resonances]}


@service(gm_only, current=resonances_of)
def enter_resonances(actor: Member, character: Character, action: EnterResonances) -> Character:
    """Sets a character's whole resonance history, as for a campaign that starts mid-way."""
    sheet = sheet_of(character)
    skills = Index(sheet.catalogue)
    changes = Counter(
        skills.find(turn.skill, f"resonances.{row}.skill").key
        for row, turn in enumerate(action.resonances)
        if turn.skill
    )
    changes.subtract(RESONANCE.among(sheet.balances))
    if moves := [gain(character, RESONANCE(key), more) for key, more in changes.items() if more]:
        post(actor, EARLIER_RESONANCES, moves)
    return character


@dataclass(frozen=True)
class ListResonances:
    skills: str = ask(
        _("Target skills"),
        "",
        max_length=LONG_TEXT,
        help_text=_("One line for each time that this character was the resonator."),
    )


def resonances_listed(character: Character) -> dict[str, object]:
    sheet = sheet_of(character)
    return {"skills": "\n".join(name_of(sheet, key) for key in explorer(sheet).resonances)}


@service(gm_only, current=resonances_listed)
def list_resonances(actor: Member, character: Character, action: ListResonances) -> Character:
    """The same from typed names, for a form that must not grow a drop-down for every turn."""
    turns = [PastResonance(skill=name.strip()) for name in action.skills.splitlines()]
    try:
        return enter_resonances(actor, character, EnterResonances(resonances=turns))
    except Invalid as unknown:
        unknown.field = "skills"
        raise
