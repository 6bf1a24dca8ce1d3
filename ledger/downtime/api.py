from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers

from campaign.actions import ask
from campaign.interfaces.catalogues import Catalogue, CatalogueRow, PriceList, RecordSerializer
from campaign.interfaces.endpoints import Endpoint, lists, performs, reads, writes
from campaign.interfaces.replies import Shape, Shown, serializer_of
from campaign.models import Campaign, Character, Member
from campaign.permissions import gm_only, owner_or_gm
from ledger.downtime.activities.teachers import dismiss_teacher
from ledger.downtime.activities.work import end_job
from ledger.downtime.activity import ACTIVITIES
from ledger.downtime.forecast import forms_open_to, outlook
from ledger.downtime.jobs import propose_job
from ledger.downtime.models import Job, Plan, Tariff, Teacher
from ledger.downtime.plans import (
    Repetition,
    plan_and_show,
    read_activity,
    repeat_last_week,
    set_standing_plan,
    withdraw,
)
from ledger.downtime.presence import presence_of, standing_drafts
from ledger.downtime.preview import (
    CharacterWeek,
    OpenRequests,
    open_requests,
    show_week,
)
from ledger.downtime.requests import answer_requests
from ledger.downtime.view import (
    ActivityOffer,
    ShownActivity,
    ShownJob,
    recorded_plans,
    show_activities,
    show_jobs,
    show_line,
    show_offers,
)
from ledger.downtime.week import Week


@dataclass(frozen=True)
class ShownPlan:
    """The open week, supposing that the GM approves every request."""

    week: int
    outlook: CharacterWeek
    standing_plan: list[ShownActivity]


@dataclass(frozen=True)
class ActivityOffers:
    results: list[ActivityOffer]
    next: str | None
    with_input: list[str]  # types that are possible too, but take fields of your own choosing


@dataclass(frozen=True)
class ShownRepetition:
    planned: list[ShownActivity]
    left_out: list[str]


@dataclass(frozen=True)
class ActivityFilter:
    week: int | None = ask(_("Week"), None, min_value=1, help_text=_("Empty is the open week."))


def _show_with_outcomes(plans: list[Plan], viewer: Member) -> list[ShownActivity]:
    """One character's."""
    shown = show_activities(plans, viewer)
    if not any(plan.status in Plan.OPEN for plan in plans):
        return shown
    week = Week(viewer)
    lines = {line.plan.pk: line for line in outlook(week, plans[0].character).lines}
    return [show_line(lines[one.id], week.wording) if one.id in lines else one for one in shown]


def _show_plan(character: Character, viewer: Member) -> ShownPlan:
    week = Week(viewer)
    so_far = show_week(outlook(week, character), presence_of(week, character))
    return ShownPlan(week.number, so_far, show_activities(standing_drafts(week, character), viewer))


def _show_repetition(again: Repetition, viewer: Member) -> ShownRepetition:
    return ShownRepetition(_show_with_outcomes(again.planned, viewer), again.left_out)


ACTIVITY = Shown(ShownActivity, _show_with_outcomes)
JOB = Shown(ShownJob, show_jobs)
PLAN = Shown.each(ShownPlan, _show_plan)
REPETITION = Shown.each(ShownRepetition, _show_repetition)
REQUESTS = Shown.each(OpenRequests, lambda campaign, viewer: open_requests(Week(viewer)))


@cache
def _activity_bodies() -> dict[str, Any]:
    """Made late, when every package has registered its activities."""
    return {code: _body(code, activity.action_type) for code, activity in ACTIVITIES.items()}


def _body(code: str, action_type: Shape) -> type:
    name = f"Plan{code.title().replace('_', '')}Activity"
    return type(name, (serializer_of(action_type),), {"type": serializers.RegexField(f"^{code}$")})


class Activities(Endpoint):
    subject_type = Character

    @lists(ACTIVITY, owner_or_gm, query=ActivityFilter)
    def get(self, character: Character) -> QuerySet[Plan]:
        """One week's activities."""
        week = self.query(ActivityFilter).week or self.actor.campaign.week
        return recorded_plans(self.actor.campaign).filter(character=character, week=week)

    @writes(
        owner_or_gm,
        body=PolymorphicProxySerializer("AnyActivity", _activity_bodies, "type"),
        reply=ShownActivity,
        status=201,
    )
    def post(self, character: Character) -> ShownActivity:
        """Plans an activity for the open week. Its points leave `activity_points` at once."""
        return plan_and_show(self.actor, character, read_activity(self.request.data))


class Offers(Endpoint):
    subject_type = Character

    @reads(ActivityOffers, owner_or_gm)
    def get(self, character: Character) -> ActivityOffers:
        """Everything that could be added to the plan now, with its cost and outcome."""
        so_far = outlook(Week(self.actor), character)
        with_input = [one.code for one in forms_open_to(so_far)]
        return ActivityOffers(show_offers(so_far), None, with_input)


class OnePlan(Endpoint):
    subject_type = Character

    @reads(PLAN, owner_or_gm)
    def get(self, character: Character) -> Character:
        return character


class Jobs(Endpoint):
    subject_type = Character

    @lists(JOB, order="-id")
    def get(self, character: Character) -> QuerySet[Job]:
        return character.job_set.prefetch_related("skills")

    post = performs(propose_job, JOB, status=201)


class Requests(Endpoint):
    @reads(REQUESTS, gm_only)
    def get(self, campaign: Campaign) -> Campaign:
        """What waits for the GM's answer."""
        return campaign

    post = performs(answer_requests, REQUESTS)


class TeacherSerializer(RecordSerializer):
    class Meta:
        model = Teacher
        exclude = ["campaign", "hired_in"]


class TariffSerializer(RecordSerializer):
    class Meta:
        model = Tariff
        exclude = ["id", "campaign"]


class RepeatLastWeek(Endpoint):
    post = performs(repeat_last_week, REPETITION, status=201)


class SetStandingPlan(Endpoint):
    post = performs(set_standing_plan, PLAN)


class Withdraw(Endpoint):
    post = performs(withdraw, ACTIVITY)


class EndJob(Endpoint):
    post = performs(end_job, JOB)


class DismissTeacher(Endpoint):
    post = performs(dismiss_teacher, TeacherSerializer)


class WeeklyPrices(PriceList):
    serializer = TariffSerializer


class Teachers(Catalogue):
    serializer = TeacherSerializer


class OneTeacher(CatalogueRow):
    serializer = TeacherSerializer
