"""A report as a document, for a wiki or for Discord."""

from collections.abc import Iterator

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.models import Member
from campaign.words import label
from ledger.outings.models import Outing
from ledger.outings.view import ShownFind, ShownHaul, ShownOuting
from ledger.rules.reward import Reward
from sessions.rules.crawl.board import COLUMNS, ROWS
from yobigoe.files.exporting.documents import (
    Block,
    Bullets,
    Document,
    Fold,
    Grid,
    Paragraph,
    section,
)
from yobigoe.reports.view import ReportedMap, Retelling, ShownReport

# All of one width, so that the map lines up in Discord, which has no tables.
_VISITS, _UNVISITED, _CORNER = "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳㉑㉒㉓㉔㉕", "□", "＼"
_FULL_WIDTH = str.maketrans(COLUMNS + ROWS, "ＡＢＣＤＥ１２３４５")


def expedition_report(outing: Outing, viewer: Member) -> Document:
    """It is the same for every viewer."""
    told = Retelling(outing)
    report = told.shown()
    remarks = [report.outing.notes, *(f"{note.author}: {note.text}" for note in report.notes)]
    blocks = [
        Bullets([*_particulars(outing, report), *_result(report.outing)]),
        *section(_("A word from the GM"), Paragraph(report.foreword)),
        *section(_("The leader's dream"), Paragraph(report.dream)),
        *section(pgettext("report", "The way they went"), *_map(report.map)),
        *section(_("Turning points"), Bullets(report.turning_points)),
        *section(_("Whose bones they are"), Paragraph(report.whose_bones)),
        *section(_("Notes"), *map(Paragraph, remarks)),
        *_gains(report.outing),
    ]
    if log := list(_log(told, report.notes_before)):
        blocks.append(Fold(_("The whole log"), log))
    return Document(report.title, blocks)


def _particulars(outing: Outing, report: ShownReport) -> list[str]:
    when = [
        outing.campaign.name,
        outing.campaign.rules.date(outing.week),
        date_format(report.played_on) if report.played_on else "",
        "" if outing.is_settled else outing.get_stage_display(),
    ]
    return [" / ".join(filter(None, when)), " · ".join(one.name for one in report.outing.party)]


def _map(drawn: ReportedMap | None) -> list[Block]:
    """The squares, numbered in the order that they were first entered, and the whole trail."""
    if drawn is None:
        return []
    marks = dict(zip(dict.fromkeys(drawn.trail), _VISITS, strict=False))
    rows = [
        [row.translate(_FULL_WIDTH), *(marks.get(column + row, _UNVISITED) for column in COLUMNS)]
        for row in ROWS
    ]
    key = (marks[square] + square for square in drawn.trail)
    return [Grid([_CORNER, *COLUMNS.translate(_FULL_WIDTH)], rows), Paragraph(" → ".join(key))]


def _gains(shown: ShownOuting) -> Iterator[Block]:
    if shown.reward:
        hauls = [_haul(place.name, place.haul) for place in shown.party if place.haul]
        header = [_("Name"), pgettext("unit", "Call"), _("Requiem"), _("Money"), _("Notes")]
        yield from section(_("What each gained"), Grid(header, hauls))
        yield from section(_("Loot"), Bullets([_find(find) for find in shown.loot]))
        yield from section(_("The lodge"), _reward(shown.reward))


def _log(told: Retelling, notes_before: int | None) -> Iterator[Block]:
    if notes_before:
        earlier = told.notes().filter(pk__lt=notes_before).values_list("author__name", "text")
        yield from section(_("Earlier notes"), *(Paragraph(": ".join(one)) for one in earlier))
    for chapter in told.chapters:
        yield from section(chapter.title, Bullets([line.text for line in chapter.lines]))


def _result(shown: ShownOuting) -> list[str]:
    if not shown.reward:
        return []
    found = shown.relic_recovered
    lines = [_("The relic was recovered") if found else _("The relic was not recovered")]
    if shown.resonator:
        lines.append(f"{_('Resonator')}: {shown.resonator_name} 〈{shown.target_skill}〉")
    if not shown.settlement:
        lines.append(_("This is a draft. The GM has not settled it yet."))
    return lines


def _haul(name: str, haul: ShownHaul) -> list[str]:
    arrival = haul.arrival
    remarks = [
        _("Died on this expedition") * haul.dead,
        _("Past the madness line") * arrival.mad,
        f"POW {arrival.power.change:+}" * bool(arrival.power.change),
        f"{_('Bones gathered')} {haul.bones}" * bool(haul.bones),
        *(f"{part} −{hurt}" for part, hurt in haul.wounds_by_name.items()),
        *(f"✓{check}" for check in [*map(label, haul.set_checks), *haul.checks]),
    ]
    figures = (f"{x.before} → {x.after}" for x in (arrival.call, arrival.requiem, arrival.money))
    return [name, *figures, " / ".join(filter(None, remarks))]


def _find(find: ShownFind) -> str:
    kept = _("Kept by %(name)s") % {"name": find.keeper_name}
    fate = kept if find.keeper else str(label(find.fate))
    return f"{find.name} / {fate}" + f" / {find.proceeds}L" * bool(find.proceeds)


def _reward(reward: Reward) -> Grid:
    return Grid(
        [_("Pay for each"), _("Fame"), _("Fund")], [[reward.pay, reward.fame, reward.fund_change]]
    )
