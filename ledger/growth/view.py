"""A character's growth, for pages and REST alike."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter

from campaign.models import Character, Member
from campaign.rules.skill_sets import SkillSet
from ledger.books.models import Entry, Transfer
from ledger.books.vocabulary import Wording
from ledger.growth.causes import GROWTH_ROLL, RollKind
from ledger.growth.due import BankedStudy, DueRoll, banked_studies, rolls_due
from ledger.growth.sets import options_of
from ledger.growth.units import CHECK
from ledger.sheets.sheet import sheets_of


@dataclass(frozen=True)
class OpenSetCheck:
    skill_set: SkillSet
    checks: list[str]  # the keys of the skills that may take it as a check; the default first
    circles: list[str]


@dataclass(frozen=True)
class ShownGrowth:
    character: int
    rolls: list[DueRoll]
    set_checks: list[OpenSetCheck]
    banked: list[BankedStudy]


def show_growth(characters: list[Character], viewer: Member) -> list[ShownGrowth]:
    sheets = sheets_of(characters)
    open_sets = options_of(sheets)
    return [
        ShownGrowth(
            sheet.character.pk,
            rolls_due(sheet),
            [
                OpenSetCheck(SkillSet(name), list(options.checks), list(options.circles))
                for name, options in open_sets[sheet.character.pk].items()
            ],
            banked_studies(sheet),
        )
        for sheet in sheets
    ]


@dataclass(frozen=True)
class MadeRoll:
    entry: int
    character: int
    character_name: str
    name: str
    kind: RollKind
    subject: str
    value: int  # before the gain
    roll: int
    succeeded: bool
    gain: int
    fixed: bool
    typed: bool


@dataclass(frozen=True)
class MadeRolls:
    results: list[MadeRoll]


def show_rolls(entries: Iterable[Entry], viewer: Member) -> MadeRolls:
    entries, wording = list(entries), Wording(viewer)
    spent = Transfer.objects.filter(entry__in=entries, source__character__isnull=False)
    rows = spent.values_list("entry", "source__character", "source__character__name")
    rollers = {entry: (character, name) for entry, character, name in rows}
    return MadeRolls(
        [
            MadeRoll(
                entry.pk,
                *rollers[entry.pk],
                name=wording.name(CHECK, entry.details["subject"]),
                **entry.details | {"kind": RollKind(entry.details["kind"])},
            )
            for entry in entries
        ]
    )


def rolls_this_week(viewer: Member) -> list[MadeRoll]:
    campaign = viewer.campaign
    rolls = campaign.entry_set.filter(week=campaign.week, cause=GROWTH_ROLL.code, reversal=None)
    return sorted(show_rolls(rolls, viewer).results, key=attrgetter("character", "entry"))
