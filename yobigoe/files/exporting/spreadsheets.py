"""The party and the history as CSV or xlsx, a row at a time."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import partial
from io import StringIO
from itertools import islice
from tempfile import TemporaryFile
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.models import Campaign, Member
from ledger.books.history import show_all
from ledger.books.search import HistoryFilter, entries_of
from ledger.books.units import SKILL
from ledger.sheets.sheet import sheets_of
from yobigoe.files.columns import COLUMNS, HEADINGS, skill_heading, written
from yobigoe.files.exporting.armament import list_headings, lists_of
from yobigoe.files.exporting.pieces import NOT_XML, vitals
from yobigoe.files.formulas import guard
from yobigoe.sheet.live import live_sheets

Row = Sequence[str | int | datetime | None]
_BATCH = 500


def party_rows(campaign: Campaign, viewer: Member) -> Iterator[Row]:
    """With nobody in it, this is a blank form to fill in."""
    keys = [key for key in COLUMNS if viewer.is_gm or key != "gm_notes"]
    sheets = sheets_of(campaign.character_set.active().select_related("player", "cult", "species"))
    practised = {key for sheet in sheets for key in sheet.listed_skills}
    skills = [
        skill
        for skill in campaign.skill_set.all()
        if skill.key in practised or not skill.is_for_a_weapon
    ]
    in_play = ["HP", "MP", "FP", *list_headings()]
    yield [*map(HEADINGS.write, keys), *map(skill_heading, skills), *in_play]
    for live in live_sheets(sheets):
        facts = written(live.sheet, secrets=viewer.is_gm)
        yield [
            *(facts[key][1] for key in [*keys, *(SKILL(skill.key) for skill in skills)]),
            *(gauge.value for gauge in vitals(live)),
            *("\n".join(lines) for lines in lists_of(live).values()),
        ]


def history_rows(campaign: Campaign, viewer: Member, wanted: HistoryFilter) -> Iterator[Row]:
    """Oldest first, with one row for each side of each transfer."""
    yield [
        *(_("Entry"), str(campaign.rules.period), _("Posted"), _("By"), _("Cause"), _("Reason")),
        *(_("Holder"), _("In the marsh"), _("Unit"), _("Amount"), _("Reversed by")),
        *([_("GM's private note")] if viewer.is_gm else []),
    ]
    for entry in show_all(entries_of(viewer, wanted).order_by("id"), viewer):
        at = timezone.make_naive(entry.at).replace(microsecond=0)
        changes: list[Row] = [
            (x.holder, "○" * x.in_marsh, x.unit_name, x.amount) for x in entry.changes
        ]
        for change in changes or [(None,) * 4]:
            yield [
                *(entry.id, entry.week, at, entry.actor, entry.summary, entry.reason),
                *(*change, entry.reversed_by),
                *([entry.gm_note] if viewer.is_gm else []),
            ]


def as_csv(rows: Iterable[Row]) -> Iterator[bytes]:
    yield "\ufeff".encode()  # or Excel would read it as cp932
    guarded = ([guard(x) if isinstance(x, str) else x for x in row] for row in rows)
    while batch := list(islice(guarded, _BATCH)):
        text = StringIO()
        csv.writer(text).writerows(batch)
        yield text.getvalue().encode()


def as_xlsx(rows: Iterable[Row]) -> Iterator[bytes]:
    from openpyxl import Workbook  # megabytes, which most servers never need

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("Yobigoe")
    sheet.freeze_panes = "B2"
    sheet.column_dimensions["C"].width = 19  # room for the history's times
    for row in rows:
        sheet.append([_as_text(sheet, x) if isinstance(x, str) else x for x in row])
    with TemporaryFile() as file:
        workbook.save(file)
        file.seek(0)
        yield from iter(partial(file.read, 1 << 16), b"")


def _as_text(sheet: Any, text: str) -> Any:
    """Text that starts with = or # would otherwise be stored as a formula or an error."""
    text = NOT_XML.sub("", text)
    if guard(text) == text and not text.startswith("#"):
        return text or None
    from openpyxl.cell import WriteOnlyCell

    cell = WriteOnlyCell(sheet, text)
    cell.data_type, cell.quotePrefix = "s", True  # and stays text when someone edits the cell
    return cell
