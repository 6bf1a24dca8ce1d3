from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request

from campaign.interfaces.endpoints import Endpoint, FileEndpoint, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign
from campaign.permissions import any_member, gm_only
from sessions.evenings import services
from sessions.evenings.calendar import calendar_file
from sessions.evenings.view import Preparation, Schedule, preparation_seen, schedule_of
from sessions.models import Expedition
from sessions.store.position import Position
from sessions.view.expedition import show_expedition

SCHEDULE = Shown.each(Schedule, schedule_of)
PREPARATION = Shown.each(Preparation, lambda row, viewer: services.preparation_of(row))


class ComingEvening(Endpoint):
    @reads(SCHEDULE)
    def get(self, campaign: Campaign) -> Campaign:
        """The coming evening's dates, and everyone's answers."""
        return campaign

    patch = performs(services.propose_dates, SCHEDULE)


class Preparations(Endpoint):
    @reads(PREPARATION, gm_only)
    def get(self, campaign: Campaign) -> Campaign:
        return campaign

    patch = performs(services.prepare_evening, PREPARATION)


class ExpeditionsEvening(Endpoint):
    subject_type = Expedition

    @reads(Preparation)
    def get(self, expedition: Expedition) -> Preparation:
        """What the GM prepared, as far as the reader may know it."""
        shown = show_expedition(Position(expedition), self.actor)
        evening = getattr(expedition.outing, "evening", None)
        return preparation_seen(
            evening, as_gm=self.actor.is_gm, relic_recovered=shown.relic_recovered
        )


class AnswerDate(Endpoint):
    post = performs(services.answer_date, SCHEDULE)


class ChooseDate(Endpoint):
    post = performs(services.choose_date, SCHEDULE)


class CalendarFile(FileEndpoint):
    @extend_schema(responses={(200, "text/calendar"): OpenApiTypes.STR})
    def get(self, request: Request, **kwargs: Any) -> HttpResponse:
        """The coming evening as an iCalendar file. With no date it is a 404."""
        campaign = self.subject(any_member)
        return calendar_file(campaign, schedule_of(campaign, self.actor))
