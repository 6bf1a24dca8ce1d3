"""A draft as its player and the GM see it, on a page and over REST."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Q, QuerySet

from campaign.models import Member
from campaign.rules.sheets import Category, Characteristics, SuitType
from ledger.creation.approval import outline_of
from ledger.creation.decisions import Decisions, PaperSheet, Rolls
from ledger.creation.models import CharacterDraft
from ledger.creation.outline import DraftProblem, Outline
from ledger.creation.tables import Tables


@dataclass(frozen=True)
class Line:
    key: str
    name: str
    amount: int


@dataclass(frozen=True)
class DraftFigures:
    hit_points: int
    magic_points: int
    fatigue_points: int
    damage_modifier: str
    dex_strike_rank: int
    siz_strike_rank: int


@dataclass(frozen=True)
class ShownDraft:
    id: int
    status: CharacterDraft.Status
    way: CharacterDraft.Way
    player: str
    begun: int  # drafts by the same member, the discarded ones too
    reply: str
    character: int | None
    name: str
    leader: bool
    species: str
    age: int | None
    culture: str
    occupation: str
    cult: str
    suit: SuitType | None
    lost_one: str
    story: str
    money: int
    call: int
    requiem: int
    characteristics: Characteristics
    derived: DraftFigures
    weapon_skills: list[Line]
    skills: list[Line]
    spells: list[Line]
    belongings: list[Line]
    pack: list[Line]
    problems: list[DraftProblem]
    warnings: list[str]
    decisions: Decisions | None
    rolls: Rolls | None
    paper: PaperSheet | None


def drafts_for(viewer: Member) -> QuerySet[CharacterDraft]:
    """The unfinished ones that this member may read."""
    drafts = CharacterDraft.objects.filter(campaign=viewer.campaign_id).unfinished()
    seen = Q() if viewer.is_gm else Q(owner=viewer) | Q(status=CharacterDraft.Status.READY_MADE)
    return drafts.filter(seen).select_related("owner")


def drafts_begun(campaign_id: int) -> QuerySet[Member, Any]:
    """The members who have begun any, each with `begun`."""
    members = Member.objects.filter(campaign=campaign_id).annotate(begun=Count("characterdraft"))
    return members.filter(begun__gt=0).order_by("id")


def show_drafts(
    drafts: list[CharacterDraft], viewer: Member, tables: Tables | None = None
) -> list[ShownDraft]:
    tables = tables or Tables(viewer.campaign)
    begun = {member.pk: member.begun for member in drafts_begun(viewer.campaign_id)}
    return [_shown(one, outline_of(one, tables), tables, begun[one.owner_id]) for one in drafts]


def figures_of(scores: Characteristics) -> DraftFigures:
    return DraftFigures(
        scores.hit_points,
        scores.magic_points,
        scores.fatigue_points,
        scores.damage_modifier,
        scores.dex_strike_rank,
        scores.siz_strike_rank,
    )


def skill_lines(outline: Outline, tables: Tables, *, weapons: bool) -> list[Line]:
    """The best first."""

    def lines() -> Iterator[tuple[str, Line]]:
        for key, total in outline.sheet.skills.items():
            yield tables.skills[key].category, Line(key, str(tables.skills[key]), total)
        for new in outline.sheet.new_skills:
            yield new.category, Line("", new.name, new.percent)

    armed = (Category.ATTACK, Category.PARRY)
    wanted = (line for category, line in lines() if (category in armed) == weapons)
    return sorted(wanted, key=lambda line: -line.amount)


def _lines(amounts: dict[Any, int] | None) -> list[Line]:
    return [Line(row.key, str(row), amount) for row, amount in (amounts or {}).items()]


def _shown(draft: CharacterDraft, outline: Outline, tables: Tables, begun: int) -> ShownDraft:
    sheet, unfinished = outline.sheet, draft.status in draft.UNFINISHED
    plain = "name leader age culture occupation suit lost_one story money call requiem"
    return ShownDraft(
        id=draft.pk,
        status=draft.Status(draft.status),
        way=draft.Way(draft.way),
        player=draft.owner.name,
        begun=begun,
        reply=draft.reply,
        character=draft.character_id,
        **{name: getattr(sheet, name) for name in plain.split()},
        species=str(tables.species.get(sheet.species, "")),
        cult=str(tables.cults.get(sheet.cult, "")),
        characteristics=outline.characteristics,
        derived=figures_of(outline.characteristics),
        weapon_skills=skill_lines(outline, tables, weapons=True),
        skills=skill_lines(outline, tables, weapons=False),
        spells=_lines(outline.spells),
        belongings=_lines(outline.belongings),
        pack=_lines(outline.pack),
        problems=outline.problems if unfinished else [],
        warnings=outline.warnings if unfinished else [],
        decisions=None if draft.is_paper else draft.decisions,
        rolls=None if draft.is_paper else draft.rolls,
        paper=draft.paper if draft.is_paper else None,
    )
