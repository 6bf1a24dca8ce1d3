"""The table: the GM's view, each player's, and the shared screen."""

from collections.abc import Container
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template import Context
from django.utils.decorators import method_decorator
from django.utils.translation import gettext_lazy as _
from django.views import View
from django.views.decorators.cache import never_cache
from rest_framework.exceptions import ValidationError

from campaign.errors import Rejection
from campaign.interfaces.pages import Page
from campaign.interfaces.serializers import field_errors, read_action
from campaign.templatetags.form_keys import form_keys
from sessions.models import Expedition
from sessions.pages.submissions import read_form
from sessions.regions.drawing import whole
from sessions.regions.forms import Rebuff
from sessions.regions.layout import Sitting, quiet_marsh
from sessions.rules.engine.records import Data
from sessions.services.notes import WriteNote, write_note
from sessions.services.play import play
from sessions.view.audience import on_screen, screen_link, seen_by


class EveryFold(Container[str]):
    def __contains__(self, name: object) -> bool:
        return True


class TablePage(Page[Expedition]):
    subject_type = Expedition
    template_name = "sessions/table.html"
    title = _("The table")
    section = "marsh"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        member, opened = seen_by(self.actor, self.request.GET), self.request.GET.getlist("open")
        with Sitting.of(self.subject) as sitting:
            folds = EveryFold() if "all" in opened else opened
            drawing = sitting.draw(member, folds, kwargs.get("rebuff"))
        token = Context({"csrf_token": get_token(self.request)})
        return super().get_context_data(
            seen_by=member,
            borrowed_view=member != self.actor,
            table=whole(drawing, lambda: form_keys(token)),
        )

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        def write() -> Data:
            if "story" in request.POST:
                line = read_action(WriteNote, {"text": request.POST["story"]})
                write_note(self.actor, self.subject, line)
            else:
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
            # The page gets the step as every other page does, and waits for this revision.
            return HttpResponse(status=204, headers={"Live-Revision": self.actor.campaign.revision})
        return redirect(request.get_full_path())

    def turn_down(self, status: int, message: str, field: str = "") -> HttpResponse:
        rebuff = Rebuff(dict(self.request.POST.lists()), str(message), field)
        return self.render_to_response(self.get_context_data(rebuff=rebuff), status=status)


@method_decorator(never_cache, name="get")
class ScreenPage(View):
    """The newest expedition's public facts, for a display that everyone can see."""

    def get(self, request: HttpRequest, secret: str) -> HttpResponseBase:
        if not (link := screen_link(secret)):
            return render(request, "sessions/dead_screen.html", status=410)
        if expedition := on_screen(link.campaign_id):
            with Sitting.of(expedition) as sitting:
                drawing = sitting.draw(None)
        else:
            drawing = quiet_marsh()
        context = {"campaign": link.campaign, "table": whole(drawing)}
        return render(request, "sessions/screen.html", context)
