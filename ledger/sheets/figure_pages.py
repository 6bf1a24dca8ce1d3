"""What a number on a sheet opens: its history."""

from dataclasses import replace
from typing import Any

from django.http import Http404

from campaign.interfaces.pages import Page
from campaign.interfaces.pagination import newest_page
from campaign.models import Character
from campaign.permissions import require_ruleset
from campaign.rulesets import SHARED
from ledger.books.history import word_entries
from ledger.books.pages import PAGE_SIZE
from ledger.books.search import moving_few
from ledger.books.vocabulary import KINDS, Wording, kind_of
from ledger.sheets import derived
from ledger.sheets.figures import Figure
from ledger.sheets.sheet import sheet_of


class Derivation(Page[Character]):
    """A derived number of a sheet, with what it derives from and each entry that changed those."""

    subject_type = Character
    template_name = "ledger/sheets/derivation.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        sheet, wording = sheet_of(self.subject), Wording(self.actor)
        if not (number := derived.derived_from(sheet).get(self.kwargs["number"])):
            raise Http404
        sources = self.subject.account_set.filter(unit__in=number.sources)
        entries = self.actor.campaign.entry_set.filter(moving_few(sources))
        rows, older = newest_page(entries, self.number("before"), PAGE_SIZE)
        return super().get_context_data(
            number=number,
            sources=[(unit, wording.unit(unit), sheet.balances[unit]) for unit in number.sources],
            entries=[
                replace(entry, changes=entry.changes_to(self.subject))
                for entry in word_entries(rows, wording, number.sources)
            ],
            older=older,
        )


class FigureHistory(Page[Character]):
    """One number of a sheet, with each entry that made it."""

    rulesets = SHARED
    subject_type = Character
    template_name = "ledger/sheets/figure.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        unit = self.kwargs["unit"]
        if unit.partition(":")[0] not in KINDS or not unit.isprintable():
            raise Http404
        require_ruleset(kind_of(unit).rulesets, self.actor)
        figure, wording = Figure(sheet_of(self.subject), unit), Wording(self.actor)
        milestones, older = figure.history(wording, self.number("before"), PAGE_SIZE)
        return super().get_context_data(
            unit=unit,
            unit_name=wording.unit(unit),
            kind=kind_of(unit),
            now=figure.on(figure.sheet),
            line=figure.line,
            milestones=milestones,
            older=older,
        )
