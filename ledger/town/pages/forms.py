"""The page of a town action, and the few actions whose forms need more."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import Any

from django.contrib import messages
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage
from campaign.interfaces.widgets import SuggestingInput
from campaign.models import Member
from campaign.words import choices, label
from ledger.books.history import show_entries
from ledger.books.models import Entry
from ledger.books.vocabulary import Wording
from ledger.town import units
from ledger.town.models import Adventurer
from ledger.town.rules.abilities import Ability
from ledger.town.rules.careers import Knack
from ledger.town.rules.figures import MODIFIERS, Stat
from ledger.town.services import (
    careers,
    characters,
)
from ledger.town.services.rolls import Checks
from ledger.town.services.settings import EVASION_CHOICES
from ledger.town.sheets import TownSheet, party_of, still_playing, town_sheet
from ledger.town.view.surroundings import in_view


def back_to(request: HttpRequest) -> str:
    """The page that a button was on, if it says so."""
    back = request.GET.get("back", "")
    return back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else ""


def _named(rows: Iterable[models.Model]) -> list[tuple[Any, Any]]:
    return [(row.pk, str(row)) for row in rows]


def _party(viewer: Member) -> list[tuple[Any, Any]]:
    return _named(still_playing(viewer.campaign))


# By the name of an action's field.
_OPTIONS: dict[str, Callable[[Member], list[tuple[Any, Any]]]] = {
    **dict.fromkeys(("patient", "recipient", "distant"), _party),
    "article": lambda viewer: _named(units.articles_known_to(viewer)),
    "fixture": lambda viewer: _named(in_view(viewer.campaign).prefetch_related(None)),
    "place": lambda viewer: _named(viewer.campaign.locality_set.all()),
    "admitted_in": lambda viewer: _named(viewer.campaign.country_set.all()),
    "alignment": lambda viewer: _named(viewer.campaign.alignment_set.all()),
    "character_class": lambda viewer: _named(viewer.campaign.characterclass_set.all()),
    "traits": lambda viewer: list(Wording(viewer).names(units.TRAIT).items()),
    "stats": lambda viewer: choices(Stat),
    "knacks": lambda viewer: choices(Knack),
    "abilities": lambda viewer: choices(Ability),
    "evasion": lambda viewer: [(one.value, label(one)) for one in EVASION_CHOICES],
}


class Deed(ActionPage[Any]):
    """Tells what came of it, back on the page where its button was."""

    def choices(self) -> Choices:
        names = {one.name for one in fields(self.service.action_type)} & _OPTIONS.keys()
        return {name: _OPTIONS[name](self.actor) for name in names}

    def suggested(self) -> dict[str, Any]:
        return {
            name: self.request.GET[name]
            for name in ("article", "character_class")
            if name in self.request.GET
        }

    def back_url(self) -> str:
        return back_to(self.request) or super().back_url()

    def reply(self, result: Any) -> dict[str, Any]:
        told = show_entries([result], self.actor)[0].summary if isinstance(result, Entry) else None
        return super().reply(result) | {"told": told}

    def respond(self, reply: dict[str, Any]) -> HttpResponse:
        self.done = reply["told"] or self.done
        return super().respond(reply)

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        form = context["form"]
        if not (form.errors and self.request.headers.get("HX-Request")):
            return super().render_to_response(context, **options)
        # A button on a live page has no form of its own in which to show the refusal.
        for errors in form.errors.values():
            messages.error(self.request, " ".join(errors))
        return redirect(self.back_url())


class PartyRollPage(Deed):
    """With a box for each check that the party may roll on real dice."""

    checks: Callable[[list[TownSheet]], Checks]

    def choices(self) -> Choices:
        # A face that is sent for any other check is the service's to judge, not dropped here.
        names = (name.partition(".") for name in self.request.POST)
        sent = {key: key for group, _dot, key in names if group == "rolls"}
        checks = sent | self.checks(party_of(self.actor.campaign))
        return {**super().choices(), "rolls": list(checks.items())}


class HandOverPage(Deed):
    def choices(self) -> Choices:
        belongings = town_sheet(self.actor, self.subject).belongings
        stowed = [thing.article for thing in belongings if not thing.worn]
        others = [pair for pair in _party(self.actor) if pair[0] != self.subject.pk]
        return {"article": _named(stowed), "recipient": others}


class ProfilePage(Deed):
    def get_form(self, data: Any = None) -> ActionForm:
        form = super().get_form(data)
        players = self.actor.campaign.member_set.values_list("name", flat=True)
        form.fields["player"].widget = SuggestingInput(players)
        return form


class NewAdventurerPage(ProfilePage):
    intro = _("Copy the paper sheet. V, M, A, F, L, full HP, age, strength and agility are needed.")

    def success_url(self, result: Adventurer) -> str:
        return result.get_absolute_url()


class FiguresPage(Deed):
    def current(self) -> dict[str, Any]:
        sheet, wording = town_sheet(self.actor, self.subject), Wording(self.actor)
        figures = {
            group: {key: sheet.held[kind(key)] for key in wording.names(kind)}
            for group, kind in characters.FIGURE_GROUPS.items()
        }
        return figures | {"knacks": sheet.kept_knacks}


class ClassChangePage(Deed):
    intro = _(
        "This halves the evasion values. Abilities keep their present values until the new "
        "class beats them, and a +1 to movement or attacks stays. An empty box keeps the figure "
        "in brackets."
    )

    def choices(self) -> Choices:
        """An empty box keeps its figure, so that a stale form puts back nothing old."""
        sheet, usual = town_sheet(self.actor, self.subject), super().choices()
        stats = careers.stats_after_change(sheet)
        traits = {key: sheet.held[units.TRAIT(key)] for key, _name in usual["traits"]}
        return {
            **usual,
            "traits": [(key, f"{name} ({traits[key]})") for key, name in usual["traits"]],
            "stats": [(one.value, f"{label(one)} ({stats[one]})") for one in MODIFIERS],
        }


def _is_filled_in(share: dict[str, Any]) -> bool:
    return bool(share.get("combat") or share.get("adjustment")) or share["bonus"] is not None


class ExperiencePage(Deed):
    template_name = "ledger/town/experience.html"
    intro = _(
        "A row that you leave empty gains nothing. In any other, an empty bonus is just enough, "
        "with the fights, for the next level. A penalty comes out of the bonus only."
    )
    spare_rows = {"shares": 0}

    def choices(self) -> Choices:
        return {"shares.character": _party(self.actor)}

    def suggested(self) -> dict[str, Any]:
        empty = {"combat": None, "adjustment": None}
        return {"shares": [{"character": pk, **empty} for pk, _name in _party(self.actor)]}

    def action_data(self, form: ActionForm) -> dict[str, Any]:
        data = form.action_data()
        return data | {"shares": [row for row in data["shares"] if _is_filled_in(row)]}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        context["rows"] = [
            (sheet, careers.bonus_for(sheet, 0), context["form"].within(f"shares.{row}"))
            for row, sheet in enumerate(party_of(self.actor.campaign))
        ]
        return context


class PeriodPage(Deed):
    intro = _(
        "Developing takes from 1D3 months to 2D10 years. Learning takes less than developing did."
    )
