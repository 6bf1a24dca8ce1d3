from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.interfaces.forms import Choices
from campaign.interfaces.pages import ActionPage, Page, S
from campaign.models import Campaign
from ledger.outings.attendance import outing_under_way
from sessions.evenings import services
from sessions.evenings.calendar import calendar_file
from sessions.evenings.models import Availability, ProposedDate
from sessions.evenings.view import schedule_of


class EveningPage(Page[Campaign]):
    template_name = "sessions/evenings/evening.html"
    title = pgettext_lazy("game session", "The next evening")
    section = "home"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        schedule = schedule_of(self.subject, self.actor)
        return super().get_context_data(
            schedule=schedule, availabilities=list(Availability), **kwargs
        )


class CalendarFile(Page[Campaign]):
    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return calendar_file(self.subject, schedule_of(self.subject, self.actor))


class FromTheEvening(ActionPage[S]):
    section = "home"

    def back_url(self) -> str:
        return reverse("evening", args=[self.actor.campaign_id])


class ProposeDates(FromTheEvening[Campaign]):
    service = services.propose_dates
    title = _("Propose dates")
    intro = format_lazy(
        _("Give one date, or several for the players to choose from. Times are those of {zone}."),
        zone=settings.TIME_ZONE,
    )


class Prepare(FromTheEvening[Campaign]):
    service = services.prepare_evening
    title = _("Prepare the evening")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        if outing_under_way(self.subject):
            self.intro = _("This is for the expedition under way. Settle it to prepare the next.")
        return super().get_context_data(**kwargs)

    def back_url(self) -> str:
        expedition = getattr(outing_under_way(self.subject), "expedition", None)
        return str(expedition.get_absolute_url()) if expedition else super().back_url()


class ChooseDate(FromTheEvening[ProposedDate]):
    service = services.choose_date
    title = button = _("Settle on this date")
    done = ""


class AnswerDate(FromTheEvening[ProposedDate]):
    service = services.answer_date
    title = _("Can you come?")
    done = ""

    def choices(self) -> Choices:
        members = self.actor.campaign.member_set.all() if self.actor.is_gm else [self.actor]
        return {"member": [(member.pk, member.name) for member in members]}

    def success_url(self, result: Campaign) -> str:
        return result.get_absolute_url() if "home" in self.request.GET else self.back_url()
