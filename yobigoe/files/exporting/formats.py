"""What can be exported, and as what. Pages, the admin and REST are all made from this list."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db import models
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import get_language, override
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from campaign.interfaces.serializers import read_action
from campaign.models import Campaign, Character, Member
from campaign.rulesets import CALL_OF_T, SHARED, Rulesets
from ledger.books.search import HistoryFilter
from ledger.downtime.models import Closing
from ledger.outings.models import Outing
from sessions.models import Expedition
from yobigoe.files.exporting import pieces, reports, spreadsheets
from yobigoe.files.exporting.documents import Document
from yobigoe.files.exporting.markup import ATWIKI, MARKDOWN
from yobigoe.reports.document import expedition_report
from yobigoe.sheet.live import live_sheet
from yobigoe.sideline import step_aside_for_history


@dataclass(frozen=True)
class Format:
    key: str
    title: StrOrPromise
    extension: str
    media_type: str
    # From the subject, the viewer and any filter.
    write: Callable[..., str | bytes | Iterator[bytes]]
    advice: StrOrPromise = ""
    copied: bool = False  # shown on the page, to be pasted elsewhere


@dataclass(frozen=True)
class Export:
    key: str
    address: str
    subject_type: type[models.Model]
    title: StrOrPromise
    formats: Iterable[Format]
    file_name: Callable[[Any], str] = str
    filter_type: type | None = None
    is_history: bool = False  # and so may take long
    rulesets: Rulesets = CALL_OF_T

    def route(self, form: Format) -> str:
        return f"export-{self.key}-{form.key}"

    def download(
        self, form: Format, subject: Any, viewer: Member, request: HttpRequest
    ) -> HttpResponseBase:
        given = {key: value for key, value in request.GET.items() if value}
        filters: list[object] = [read_action(self.filter_type, given)] if self.filter_type else []
        if self.is_history:
            step_aside_for_history(request, viewer.campaign)
        content = form.write(subject, viewer, *filters)
        name = re.sub(r"[\x00-\x1f\x7f/\\]", "_", self.file_name(subject))
        headers = {
            "Content-Type": form.media_type + "; charset=utf-8" * ("text/" in form.media_type),
            "Content-Disposition": content_disposition_header(True, f"{name}.{form.extension}"),
        }
        if isinstance(content, str | bytes):
            return HttpResponse(content, headers=headers)
        return StreamingHttpResponse(_in_language(get_language(), content), headers=headers)


def _in_language(language: str | None, chunks: Iterator[bytes]) -> Iterator[bytes]:
    """A stream is worded after its view has returned."""
    with override(language):
        yield from chunks


def _markups(compose: Callable[[Any, Member], Document]) -> list[Format]:
    return [
        Format(
            "atwiki",
            "atwiki",
            "txt",
            "text/plain",
            lambda *asked: ATWIKI.write(compose(*asked)),
            _("Paste it into a page in atwiki mode."),
            copied=True,
        ),
        Format(
            "markdown",
            "Markdown",
            "md",
            "text/markdown",
            lambda *asked: MARKDOWN.write(compose(*asked)),
            copied=True,
        ),
    ]


def _spreadsheets(rows: Callable[..., Iterator[spreadsheets.Row]]) -> list[Format]:
    xlsx = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    return [
        Format("xlsx", "Excel", "xlsx", xlsx, lambda *asked: spreadsheets.as_xlsx(rows(*asked))),
        Format("csv", "CSV", "csv", "text/csv", lambda *asked: spreadsheets.as_csv(rows(*asked))),
    ]


_PIECES = [
    Format(
        "ccfolia",
        _("CCFOLIA"),
        "json",
        "application/json",
        lambda character, viewer: pieces.ccfolia(live_sheet(character)),
        _(
            "Paste it onto the board, and choose RuneQuest: Roleplaying in Glorantha as the "
            "room's dice bot."
        ),
        copied=True,
    ),
    Format(
        "udonarium",
        _("Udonarium"),
        "zip",
        "application/zip",
        lambda character, viewer: pieces.udonarium(live_sheet(character)),
        _("Drop the zip onto the table."),
    ),
]

EXPORTS = [
    Export(
        "sheet",
        "characters/<int:pk>/export/",
        Character,
        _("Export the sheet"),
        [*_PIECES, *_markups(reports.sheet_document)],
    ),
    Export(
        "week",
        "weeks/<int:pk>/export/",
        Closing,
        _("Export the week"),
        _markups(reports.week_summary),
        file_name=lambda closing: f"{closing.campaign} {closing}",
    ),
    Export(
        "outing",
        "outings/<int:pk>/export/",
        Outing,
        _("Export the report"),
        _markups(expedition_report),
    ),
    Export(
        "expedition",
        "expeditions/<int:pk>/export/",
        Expedition,
        _("Export the report"),
        _markups(lambda expedition, viewer: expedition_report(expedition.outing, viewer)),
    ),
    Export(
        "party",
        "campaigns/<int:pk>/characters/export/",
        Campaign,
        _("Export the party"),
        _spreadsheets(spreadsheets.party_rows),
        file_name=lambda campaign: f"{campaign} {_('Party')}",
    ),
    Export(
        "history",
        "campaigns/<int:pk>/entries/export/",
        Campaign,
        _("Export the history"),
        _spreadsheets(spreadsheets.history_rows),
        file_name=lambda campaign: f"{campaign} {_('History')}",
        filter_type=HistoryFilter,
        is_history=True,
        rulesets=SHARED,
    ),
]
