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
from campaign.interfaces.widgets import SearchedChoice
from campaign.models import Campaign, Member
from campaign.rulesets import SHARED
from ledger.books import corrections
from ledger.books.history import word_entries
from ledger.books.models import Entry
from ledger.books.search import HistoryFilter, entries_of
from ledger.books.vocabulary import KINDS, Kind, Wording

PAGE_SIZE = 50
SHOWN_DEPENDANTS = 10


def holders(campaign: Campaign) -> Choices:
    return {"character": list(campaign.character_set.values_list("pk", "name"))}


def reword(form: ActionForm, wording: Wording) -> ActionForm:
    """Gives it the ruleset's word for a week, and a box that finds one of the many units."""
    form.fields["week"].label = wording.viewer.campaign.rules.period
    plain = form.fields["unit"]
    form.fields["unit"] = unit = SearchedChoice(
        wording.adjustable_units(),
        label=plain.label,
        required=plain.required,
        initial=plain.initial,
    )
    unit.widget.attrs["placeholder"] = _("Type part of a name")
    return form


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
        form = ActionForm(HistoryQuery, self.request.GET, choices=holders(self.subject))
        reword(form, wording)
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
    template_name = "ledger/books/adjust.html"
    title = _("Adjust a number")
    button = _("Post")
    done = _("Posted.")
    section = back_route = "history"

    def choices(self) -> Choices:
        return holders(self.subject)

    def get_form(self, data: Any = None) -> ActionForm:
        return reword(super().get_form(data), Wording(self.actor))

    def usual_units(self) -> list[Kind]:
        """The lodge's own numbers, or a character's, which one tap picks."""
        wording, of_character = Wording(self.actor), bool(self.request.GET.get("character"))
        return [
            kind
            for kind in KINDS.values()
            if kind.names is None
            and wording.is_adjustable(kind.code)
            and (kind.for_characters if of_character else kind.for_lodge)
        ]

    def suggested(self) -> dict[str, Any]:
        return {name: self.request.GET.get(name) for name in ("character", "unit", "week")}

    def respond(self, reply: dict[str, Any]) -> HttpResponse:
        for warning in self.subject.rules.warnings(self.subject):
            messages.warning(self.request, warning)
        return super().respond(reply)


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
