from base64 import b64encode
from dataclasses import asdict, replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from campaign.errors import Rejection
from campaign.interfaces.pages import Page
from campaign.models import Character
from campaign.permissions import owner_or_gm
from ledger.sheets import derived, pages
from yobigoe.sheet import portraits
from yobigoe.sheet.live import LiveSheet, live_sheets
from yobigoe.sheet.view import origins_of, show_body, show_spells, show_weapons


class SheetPage(pages.SheetPage):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context = super().get_context_data(**kwargs)
        context["portrait"] = portrait_address(self.subject)
        context["origins"] = origins_of(self.subject)
        context["owns"] = owner_or_gm(self.actor, self.subject)
        if context["past_week"]:
            return context | {"body": show_body(context["sheet"], None)}
        (live,) = live_sheets([context["sheet"]])
        return context | {
            "live": live,
            "playable": context["owns"],
            "scores": asdict(live.delver.characteristics),
            "attributes": _attributes(live),
            "body": show_body(live.sheet, live),
            "weapons": list(zip(live.arms, show_weapons(live), strict=True)),
            "spells": show_spells(live),
        }


def _attributes(live: LiveSheet) -> list[derived.Derived]:
    delver, scores = live.delver, live.delver.characteristics
    gauges = {
        "hp": (delver.hit_points, scores.hit_points),
        "mp": (delver.magic_points, scores.magic_points),
        "fp": (live.fatigue_points, scores.fatigue_points),
    }

    def as_now(one: derived.Derived) -> derived.Derived:
        left, whole = gauges[one.key]
        return replace(one, value=f"{left}/{whole}", hurt=left < (0 if one.key == "fp" else whole))

    return [as_now(one) if one.key in gauges else one for one in derived.attributes(live.sheet)]


def portrait_address(character: Character) -> str:
    """Inline, so that it needs no route of its own and prints with the page."""
    image = portraits.portrait_of(character)
    return f"data:{portraits.MEDIA_TYPE};base64,{b64encode(image).decode()}" if image else ""


class EditPortrait(Page[Character]):
    subject_type = Character
    permit = staticmethod(owner_or_gm)
    template_name = "sheet/portrait.html"
    title = _("Portrait")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(portrait=portrait_address(self.subject), **kwargs)

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            image = (
                None if "remove" in request.POST else portraits.redraw(request.FILES.get("file"))
            )
            action = portraits.SetPortrait(image)
            self.once(lambda: portraits.set_portrait(self.actor, self.subject, action).pk)
        except Rejection as error:
            context = self.get_context_data(error=error.message)
            return self.render_to_response(context, status=error.status)
        return redirect(self.subject)
