from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage, Page
from campaign.interfaces.pagination import newest_page
from campaign.interfaces.serializers import read_action
from campaign.models import Campaign, Member
from campaign.rulesets import SHARED
from ledger.books import corrections
from ledger.books.history import word_entries
from ledger.books.models import Entry
from ledger.books.search import HistoryFilter, entries_of
from ledger.books.vocabulary import Wording

PAGE_SIZE = 50
SHOWN_DEPENDANTS = 10


def holders_and_units(wording: Wording) -> Choices:
    return {
        "character": list(wording.viewer.campaign.character_set.values_list("pk", "name")),
        "unit": wording.adjustable_units(),
    }


@dataclass(frozen=True)
class HistoryQuery(HistoryFilter):
    before: int | None = ask("", None)


class History(Page[Campaign]):
    rulesets = SHARED
    template_name = "ledger/books/history.html"
    title = _("History")
    section = "history"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        wording = Wording(self.actor)
        form = ActionForm(HistoryQuery, self.request.GET, choices=holders_and_units(wording))
        form.fields["week"].label = self.subject.rules.period
        form.fields["text"].widget.input_type = "search"
        if not form.is_valid():
            return super().get_context_data(form=form)
        wanted = read_action(HistoryQuery, form.action_data())
        rows, older = newest_page(entries_of(self.actor, wanted), wanted.before, PAGE_SIZE)
        return super().get_context_data(
            form=form,
            entries=word_entries(rows, wording, [wanted.unit] if wanted.unit else None),
            older=older,
            narrowed=wanted != HistoryQuery(),
        )


class OneEntry(Page[Entry]):
    rulesets = SHARED
    subject_type = Entry
    template_name = "ledger/books/entry.html"
    title = _("Entry")
    section = "history"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**entry_and_dependants(self.subject, self.actor))


def entry_and_dependants(entry: Entry, viewer: Member) -> dict[str, Any]:
    wording = Wording(viewer)
    (shown,) = word_entries([entry], wording)
    filled = {change.unit for change in shown.changes if change.amount > 0}
    later = corrections.dependants(entry)[:SHOWN_DEPENDANTS]
    return {"entries": [shown], "dependants": word_entries(later, wording, filled)}


class Adjust(ActionPage[Campaign]):
    service = corrections.adjust
    title = _("Adjust a number")
    button = _("Post")
    done = _("Posted.")
    section = "history"

    def choices(self) -> Choices:
        return holders_and_units(Wording(self.actor))

    def get_form(self, data: Any = None) -> ActionForm:
        form = super().get_form(data)
        form.fields["week"].label = self.subject.rules.period
        return form

    def suggested(self) -> dict[str, Any]:
        return {name: self.request.GET.get(name) for name in ("character", "unit", "week")}

    def respond(self, reply: dict[str, Any]) -> HttpResponse:
        for warning in self.subject.rules.warnings(self.subject):
            messages.warning(self.request, warning)
        return super().respond(reply)

    def back_url(self) -> str:
        return reverse("history", args=[self.subject.pk])


class Reverse(ActionPage[Entry]):
    service = corrections.reverse_entry
    template_name = "ledger/books/reverse.html"
    title = button = _("Reverse this entry")
    done = _("Posted.")
    section = "history"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(**entry_and_dependants(self.subject, self.actor), **kwargs)

    def success_url(self, result: Entry) -> str:
        return reverse("history", args=[self.actor.campaign_id])
