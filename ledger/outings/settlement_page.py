"""The one screen on which an expedition is previewed, edited and settled."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.forms import BoundField
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import ValidationError

from campaign.errors import Rejection
from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage
from campaign.interfaces.serializers import read_action
from campaign.receipts import fingerprint
from ledger.books.units import WOUND_NAMES
from ledger.books.vocabulary import Wording
from ledger.choices import character_choices, keyed_choices
from ledger.growth.due import name_of
from ledger.growth.units import POW
from ledger.lodge.holdings import Holdings
from ledger.lodge.packs import Packs
from ledger.outings.checks import checkable
from ledger.outings.drafts import NUMBERS, SettlementDraft, draft_of, redraft, save_draft
from ledger.outings.explorers import equipped
from ledger.outings.models import Outing
from ledger.outings.reckoning import reckon, require_possible
from ledger.outings.settlements import settle_as_edited
from ledger.outings.view import ShownOuting, show_outing, show_outings
from ledger.sheets.sheet import Sheet, sheets_of


class Cell(NamedTuple):
    field: BoundField
    idle: bool  # it has nothing in it, so it is hidden until the GM asks for the empty fields


@dataclass(frozen=True)
class Inputs:
    """The part of the form that edits one character, or one piece of loot."""

    form: ActionForm
    path: str

    def __getitem__(self, name: str) -> BoundField:
        return self.form[f"{self.path}.{name}"]

    @property
    def fields(self) -> list[BoundField]:
        return self.form.within(self.path)

    @property
    def numbers(self) -> list[Cell]:
        return _cells(self[name] for name in (*NUMBERS, "squares"))

    @property
    def wounds(self) -> list[Cell]:
        return _cells([*self.form.within(f"{self.path}.wounds"), self["dead"]])

    @property
    def gear_gone(self) -> list["Inputs"]:
        return _rows(self.form, f"{self.path}.gear_gone")

    @property
    def ticks(self) -> list[BoundField]:
        return [self["set_checks"], self["checks"]]


def _cells(fields: Iterable[BoundField]) -> list[Cell]:
    return [Cell(one, not one.errors and one.value() in (None, "", 0, "0")) for one in fields]


def _rows(form: ActionForm, path: str) -> list[Inputs]:
    paths = dict.fromkeys(field.name.rpartition(".")[0] for field in form.within(path))
    return [Inputs(form, row) for row in paths]


class Settle(ActionPage[Outing]):
    service = settle_as_edited
    template_name = "ledger/outings/settle.html"
    title = _("Homecoming and reward")
    button = _("Settle")
    done = _("Settled.")
    section = "marsh"
    spare_rows = {"hauls": 0, "hauls.gear_gone": 3, "loot": 6}

    @cached_property
    def draft(self) -> dict[str, Any]:
        return draft_of(self.subject)

    def suggested(self) -> dict[str, Any]:
        return self.draft

    def stamp(self) -> str:
        return fingerprint(draft_of(self.subject))

    def choices(self) -> Choices:
        sheets = sheets_of(self.subject.party())
        party = character_choices(sheet.character for sheet in sheets)
        gear = Holdings(self.subject.campaign_id).items().filter(fixture=False)
        return {
            "resonator": party,
            "target_skill": keyed_choices(sheets[0].catalogue),
            "hauls.character": party,
            "hauls.checks": [(key, name_of(sheets[0], key)) for key in self._checks(sheets)],
            "hauls.wounds": list(WOUND_NAMES.items()),
            "hauls.gear_gone.item": keyed_choices(gear),
            "loot.keeper": party,
        }

    def _checks(self, sheets: list[Sheet]) -> list[str]:
        """Of the weapon skills, only those that someone has practised, carries or has ticked."""
        places, packs = self.subject.roster(), Packs(self.subject.campaign_id)
        used = {key for one in equipped(sheets, packs) for key in one.skills}
        used |= {POW, *(key for place in places for key in place.all_checks)}
        return [key for key in checkable(sheets[0]) if key in used]

    def get_template_names(self) -> list[str]:
        return ["ledger/outings/admin_settle.html" if self.admin_context else self.template_name]

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.subject.awaits_settlement:
            return redirect(self.subject)
        return super().get(request, *args, **kwargs)

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if "preview" not in request.POST:
            return super().post(request, *args, **kwargs)
        form = self.get_form(request.POST)
        context = {"form": form, "outing": self.preview(form), "viewer": self.actor}
        return render(request, "ledger/outings/_preview.html", context)

    def preview(self, form: ActionForm) -> ShownOuting | None:
        """What the form would come to if it were posted now. Nothing is saved."""
        outing = Outing.objects.get(pk=self.subject.pk)
        if not (outing.awaits_settlement and form.is_valid()):
            return None
        try:
            places, finds = redraft(outing, read_action(SettlementDraft, form.action_data()))
            require_possible(reckon(outing, places, finds))
        except (Rejection, ValidationError) as error:
            form.reject(error)
            return None
        return show_outing(outing, places, finds, Wording(self.actor))

    def address(self, name: str) -> str:
        route = f"admin:ledger_outing_{name}" if self.admin_context else name
        return reverse(route, args=[self.subject.pk])

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        self.subject.refresh_from_db()  # a refused edit has left its values on the instance
        context = super().get_context_data(**kwargs)
        form, [outing] = context["form"], show_outings([self.subject], self.actor)
        loot = _rows(form, "loot")
        for spare in loot[len(outing.loot) :]:
            spare["kind"].label = _("Add loot")
        return context | {
            "outing": outing,
            "party": [(one, Inputs(form, f"hauls.{row}")) for row, one in enumerate(outing.party)],
            "loot": loot,
            "settle_url": self.address("settle"),
            "draft_url": self.address("save-draft"),
        }


class SaveDraft(Settle):
    service = save_draft
    title = _("Edit the draft")
    done = _("The draft is saved. Nothing is posted yet.")

    def reply(self, result: Outing) -> dict[str, Any]:
        return {"url": self.address("settle")}
