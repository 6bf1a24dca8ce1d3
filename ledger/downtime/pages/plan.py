"""A player's pages: the plan, and the forms that feed it."""

import json
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise
from rest_framework.exceptions import ValidationError

from campaign.errors import Refused, Rejection
from campaign.interfaces.forms import ActionForm, Choices
from campaign.interfaces.pages import ActionPage, Page
from campaign.interfaces.serializers import field_errors
from campaign.models import Character
from campaign.permissions import owner_or_gm
from campaign.writes import Service
from ledger.downtime import jobs, plans
from ledger.downtime.activities.teachers import dismiss_teacher
from ledger.downtime.activities.work import end_job
from ledger.downtime.activity import ACTIVITIES, Activity
from ledger.downtime.forecast import forms_open_to, open_to, outlook
from ledger.downtime.living_costs import teachers
from ledger.downtime.models import Job, Plan, Teacher
from ledger.downtime.presence import presence_of, standing_drafts
from ledger.downtime.preview import show_week
from ledger.downtime.reckoning import Reckoning
from ledger.downtime.view import ActivityOffer, ShownJob, show_activities, show_jobs, show_offers
from ledger.downtime.week import Week
from ledger.sheets.sheet import sheet_of

FOLDED_FROM = 4  # offers; a menu with fewer stands open


@dataclass(frozen=True)
class Menu:
    """One activity's part of the plan page."""

    activity: Activity[Any]
    offers: list[ActivityOffer]

    @property
    def folded(self) -> bool:
        return len(self.offers) >= FOLDED_FROM

    @property
    def size(self) -> int:
        return len({offer.heading for offer in self.offers})

    @property
    def switches(self) -> list[Any]:
        if not self.activity.switches:
            return []
        form = ActionForm(self.activity.action_type, auto_id=False)
        return [form[name] for name in self.activity.switches]


class PlanPage(Page[Character]):
    subject_type = Character
    permit = staticmethod(owner_or_gm)
    template_name = "ledger/downtime/plan.html"
    title = _("The week's plan")
    section = "week"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        week, character = Week(self.actor), self.subject
        so_far = outlook(week, character)
        mine = [plan for plan in week.plans if plan.character_id == character.pk]
        declined = [plan for plan in mine if plan.status == Plan.Status.DECLINED]
        last = [] if so_far.lines else plans.last_plans(character)
        return super().get_context_data(
            outlook=show_week(so_far, presence_of(week, character)),
            declined=show_activities(declined, self.actor),
            last=show_activities(last, self.actor),
            standing=show_activities(standing_drafts(week, character), self.actor),
            menus=_menus(so_far),
            forms=forms_open_to(so_far),
            jobs=_jobs(so_far),
            hired=[one for one in week.shared(teachers) if one.employer_id == character.pk],
            others=[c for c in week.characters if c.player_id == self.actor.pk and c != character],
            closed=week.campaign.closing_set.first(),
            **kwargs,
        )

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Takes the offer that was tapped."""
        try:
            self.once(self._take_offer)
        except Rejection as refusal:
            messages.error(request, refusal.message)
        except ValidationError as error:
            messages.error(
                request, " ".join(message for _path, message in field_errors(error.detail))
            )
        return redirect("plan", self.subject.pk)

    def _take_offer(self) -> int:
        posted, offer = self.request.POST, {}
        if posted.get("week") != str(self.actor.campaign.week):
            raise Refused(_("The week changed after you opened this page. Choose again."))
        with suppress(ValueError, TypeError, RecursionError):
            offer = dict(json.loads(posted.get("offer", "")))
        if activity := ACTIVITIES.get(str(offer.get("type"))):
            offer |= {name: name in posted for name in activity.switches}
        return plans.plan_activity(self.actor, self.subject, plans.read_activity(offer)).pk


def _menus(so_far: Reckoning) -> list[Menu]:
    offers = show_offers(so_far)
    menus = [Menu(one, [o for o in offers if o.type == one.code]) for one in open_to(so_far)]
    return [menu for menu in menus if menu.offers]


def _jobs(so_far: Reckoning) -> list[ShownJob]:
    """The one in force, and the latest proposal if it waits or was declined."""
    shown = jobs.jobs_of(so_far.week, so_far.character)
    latest = so_far.character.job_set.last()
    if latest and latest.status == Job.Status.DECLINED:
        shown.append(latest)
    return show_jobs(shown, so_far.week.actor)


class OfAPlan(ActionPage[Character]):
    section = "week"

    def back_url(self) -> str:
        return reverse("plan", args=[self.subject.pk])


@dataclass(frozen=True)
class _PlanningOf(Service[Character, Any, Plan]):
    """`plan_activity`, for one activity's action."""

    code: str = ""

    @property
    def action_type(self) -> type[Any]:
        return ACTIVITIES[self.code].action_type


class PlanActivity(OfAPlan):
    """The form of any one activity. The admin names it with `?type=`."""

    service = plans.plan_activity
    title: StrOrPromise = _("Plan an activity")
    button = _("Add to the plan")
    done = ""

    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().setup(request, *args, **kwargs)
        code = kwargs.get("code") or request.GET.get("type", "research")
        if code not in ACTIVITIES:
            raise Http404
        self.activity = ACTIVITIES[code]
        self.title, self.intro = self.activity.label, self.activity.intro
        self.service = _PlanningOf(self.service.run, self.service.permit, code=code)  # type: ignore[misc]

    def choices(self) -> Choices:
        return self.activity.choices(outlook(Week(self.actor), self.subject).resident)

    def get_template_names(self) -> list[str]:
        in_admin = ["ledger/downtime/admin_plan.html"]
        return in_admin if self.admin_context else super().get_template_names()

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(activities=ACTIVITIES.values(), **kwargs)


class Withdraw(ActionPage[Plan]):
    service = plans.withdraw
    title = button = _("Withdraw the activity")
    done = ""
    section = "week"


class Repeat(OfAPlan):
    service = plans.repeat_last_week
    title = button = _("Repeat last week")
    done = ""

    def reply(self, result: plans.Repetition) -> dict[str, Any]:
        return super().reply(result) | {"left_out": result.left_out}

    def respond(self, reply: dict[str, Any]) -> HttpResponse:
        for reason in reply["left_out"]:
            messages.warning(self.request, _("Left out. %(reason)s") % {"reason": reason})
        return super().respond(reply)


class SetStandingPlan(OfAPlan):
    service = plans.set_standing_plan
    title = _("When absent")

    def suggested(self) -> dict[str, Any]:
        return {"follow": True}


class ProposeJob(OfAPlan):
    service = jobs.propose_job
    title = _("Find work")
    intro = _(
        "The GM approves the five skills once. A week's pay is their mean, squared and divided"
        " by 100. Part-time work pays half, and leaves the living cost to pay."
    )
    button = _("Propose")

    def choices(self) -> Choices:
        lines = sorted(sheet_of(self.subject).skills.values(), key=lambda line: -line.total)
        return {"skills": [(line.skill.key, f"{line.skill} {line.total}%") for line in lines]}


class EndJob(ActionPage[Job]):
    service = end_job
    title = button = _("End the steady job")
    intro = _("Its five skills will still serve for part-time work.")
    section = back_route = "week"


class DismissTeacher(ActionPage[Teacher]):
    service = dismiss_teacher
    title = button = _("Dismiss the teacher")
    intro = _("The retainer ends this week. The deposit is not returned.")
    section = "week"
