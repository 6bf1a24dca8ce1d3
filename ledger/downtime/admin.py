from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm
from campaign.interfaces.admin import CatalogueAdmin, ScopedAdmin, WordedAdmin
from campaign.interfaces.admin_batches import Batch, batch, batch_edit
from campaign.interfaces.admin_site import Shelf
from campaign.words import joined
from campaign.writes import Service
from ledger.downtime import requests
from ledger.downtime.models import Job, Plan, Tariff, Teacher
from ledger.downtime.pages import plan
from ledger.downtime.pages.requests import AnswerJob, AnswerRequest
from ledger.downtime.plans import withdraw
from ledger.downtime.view import show_activities

ScopedAdmin.add_actions(
    {
        "plan-activity": plan.PlanActivity,
        "repeat-week": plan.Repeat,
        "standing-plan": plan.SetStandingPlan,
        "propose-job": plan.ProposeJob,
        "answer-request": AnswerRequest,
        "withdraw": plan.Withdraw,
        "answer-job": AnswerJob,
        "end": plan.EndJob,
    }
)


def verdicts(answer: Service[Any, Any, Any]) -> list[Batch]:
    return [
        batch(verdict.value, verdict.label, answer, answer.action_type(verdict=verdict))
        for verdict in (requests.Verdict.APPROVE, requests.Verdict.DECLINE)
    ]


@admin.register(Plan)
class PlanAdmin(WordedAdmin):
    show = staticmethod(show_activities)
    shelf = Shelf.WEEK
    actions = [
        *verdicts(requests.answer_request),
        batch("withdraw", plan.Withdraw.title, withdraw, Confirm()),
    ]
    search_fields = ["character__name", "reply"]
    list_display = ["id", "week", "character", "activity", "points", "status"]
    list_display_links = ["id", "activity"]
    list_filter = ["campaign", "status", "character"]
    list_select_related = ["character", "effect"]
    ordering = ["-id"]
    fields = ["character", "week", "activity", "points", "status", "skip", "fee", "reply"]

    @admin.display(description=_("activity"))
    def activity(self, row: Any) -> str:
        return joined(row.shown.title, row.shown.particulars, row.shown.outcome)


@admin.register(Job)
class JobAdmin(ScopedAdmin):
    shelf = Shelf.WEEK
    actions = verdicts(requests.answer_job)
    search_fields = ["name", "character__name"]
    list_display = ["name", "character", "steady", "status", "since"]
    list_filter = ["campaign", "status"]
    list_select_related = ["character"]


@admin.register(Teacher)
class TeacherAdmin(CatalogueAdmin):
    actions = [batch_edit("dismiss", _("Dismiss the teachers"), dismissed=True)]
    search_fields = ["name", "skills__name", "skills__english_name"]
    list_display = ["name", "cap", "employer", "retainer", "dismissed", "campaign"]
    list_filter = ["campaign", "dismissed"]
    list_select_related = ["employer", "campaign"]
    filter_horizontal = ["skills"]


@admin.register(Tariff)
class TariffAdmin(CatalogueAdmin):
    list_display = ["campaign", "commoner", "priest", "shaman", "lord", "noble"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
