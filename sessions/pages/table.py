"""The table: the GM's view, each player's, and the shared screen."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views import View
from django.views.decorators.cache import never_cache
from rest_framework.exceptions import ValidationError

from campaign.errors import Rejection
from campaign.interfaces.pages import Page
from campaign.interfaces.serializers import field_errors
from campaign.models import Member
from campaign.models.access import digest_of
from sessions.models import Expedition, ScreenLink
from sessions.pages.board import draw
from sessions.pages.controls import read_form
from sessions.pages.forms import OfferForm, Rebuff, Spot
from sessions.pages.guide import guide_to
from sessions.pages.offers import Offers
from sessions.pages.party import show_party, treasures
from sessions.rules.engine.records import Data, Kind, as_json
from sessions.services.play import play
from sessions.store.position import Position
from sessions.view.expedition import show_expedition
from sessions.view.log import narrate, recent_steps

MOST_OPEN_FORMS = 2


def lay_table(expedition: Expedition, member: Member | None, rebuff: Rebuff | None = None) -> Data:
    """All that the table's templates show. Without a member, it is the shared screen."""
    position = Position(expedition)
    seating = position.seating
    picture, wording = as_json(show_expedition(position, member)), seating.wording
    offers, prompt = Offers(picture, wording, rebuff), picture["prompt"]
    asked = offers.at(Spot.PROMPT)
    areas = [one.squares for f in asked for c in f.controls for one in c.options if one.note]
    recent = list(recent_steps(expedition.pk))[::-1]
    log = [step for step in narrate(recent, seating, member) if step.lines]
    party = show_party(picture, seating, seating.viewer(member), offers)
    due = prompt["waiting_for"] if prompt and not asked else []
    placed = any(form.error for form in offers.forms)
    return {
        "expedition": expedition,
        "picture": picture,
        "board": draw(picture, offers.by_square(), " ".join(areas).split()),
        "party": sorted(party, key=lambda one: not one.own),
        "with_effects": [one for one in party if any(play.effect_cards for play in one.plays)],
        "phase": wording.term(picture["phase"]),
        "question": prompt and wording.prompt(prompt),
        "guide": prompt and guide_to(prompt["section"]),
        "waiting_for": [wording.who(who) for who in due],
        **_arranged(asked, offers.at(Spot.FOLD)),
        "gm_forms": offers.at(Spot.GM),
        "error": rebuff.message if rebuff and not placed else "",
        "foes": [
            (card, wording.choice(Kind.CREATURE, foe["creature"]), foe["count"])
            for card, foe in picture["foes"].items()
        ],
        "hired": [(wording.term(service), value) for service, value in picture["help"].items()],
        "treasures": treasures(picture["treasures"], wording),
        "log": log,
        "latest": log[-1] if log else None,
        "latest_lines": [line for step in log[-1:] for line in step.lines if not line.private],
        "as_gm": bool(member and member.is_gm),
    }


def _arranged(asked: list[OfferForm], folded: list[OfferForm]) -> dict[str, list[OfferForm]]:
    """The default comes first, and a long bill of fare, such as a trader's, is folded."""
    others = [form for form in asked if not (form.is_quick or form.is_lit)]
    crowded = len(others) > MOST_OPEN_FORMS
    return {
        "lit_forms": [form for form in asked if form.is_lit and not form.is_quick],
        "quick_forms": sorted((f for f in asked if f.is_quick), key=lambda f: not f.is_choice),
        "forms": [] if crowded else others,
        "folded_forms": others + folded if crowded else folded,
    }


class Table(Page[Expedition]):
    subject_type = Expedition
    template_name = "sessions/table.html"
    title = _("The table")
    section = "marsh"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        seen_by = self.seen_by()
        players = self.actor.campaign.member_set.filter(role=Member.Role.PLAYER)
        return super().get_context_data(
            seen_by=seen_by,
            borrowed_view=seen_by != self.actor,
            players=players if self.actor.is_gm else (),
            **lay_table(self.subject, seen_by, kwargs.get("rebuff")),
        )

    def seen_by(self) -> Member | None:
        """The GM may look through any player's eyes, or at the shared screen."""
        if not (self.actor.is_gm and "as" in self.request.GET):
            return self.actor
        if self.request.GET["as"] == "screen":
            return None
        return get_object_or_404(self.actor.campaign.member_set, pk=self.number("as"))

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        def write() -> Data:
            play(self.actor, self.subject, read_form(request.POST))
            return {}

        try:
            self.once(write)
        except Rejection as error:
            return self.turn_down(error.status, error.message, error.field)
        except PermissionDenied as error:
            return self.turn_down(403, str(error))
        except ValidationError as error:
            return self.turn_down(400, next(field_errors(error.detail))[1])
        if request.htmx:  # type: ignore[attr-defined]
            return self.get(request)  # no reload can repeat it, so it needs no second trip
        return redirect(request.get_full_path())

    def turn_down(self, status: int, message: str, field: str = "") -> HttpResponse:
        context = self.get_context_data(rebuff=Rebuff(self.request.POST, message, field))
        return self.render_to_response(context, status=status)


@method_decorator(never_cache, name="get")
class Screen(View):
    """The newest expedition's public facts, for a display that everyone can see."""

    def get(self, request: HttpRequest, secret: str) -> HttpResponseBase:
        links = ScreenLink.objects.select_related("campaign")
        if not (link := links.filter(digest=digest_of(secret)).first()):
            return render(request, "sessions/dead_screen.html", status=410)
        newest = Expedition.objects.filter(campaign=link.campaign).select_related("outing").last()
        context = lay_table(newest, None) if newest else {}
        return render(request, "sessions/screen.html", context | {"campaign": link.campaign})
