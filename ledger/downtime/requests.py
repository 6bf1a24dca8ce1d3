"""The GM's answers to what the rules cannot decide."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.errors import Refused, Rejection, Unknown
from campaign.models import Campaign, Member
from campaign.permissions import gm_only
from campaign.writes import Service, service
from ledger.downtime.jobs import approve_job
from ledger.downtime.models import Job, Plan
from ledger.downtime.plans import require_open, return_points


class Verdict(models.TextChoices):
    APPROVE = "approve", pgettext_lazy("verdict", "Approve")
    DECLINE = "decline", pgettext_lazy("verdict", "Decline")
    LATER = "later", pgettext_lazy("verdict", "Later")


@dataclass(frozen=True)
class AnswerJob:
    verdict: Verdict = ask(_("Answer"))
    reply: str = ask(_("Reply"), "")


@dataclass(frozen=True)
class AnswerRequest(AnswerJob):
    fee: int | None = ask(_("Another price (L)"), None, min_value=0)


@dataclass(frozen=True)
class AnswerRequests:
    activities: dict[str, AnswerRequest] = ask(_("Activities"), dict)  # by id
    jobs: dict[str, AnswerJob] = ask(_("Jobs"), dict)


_ID = re.compile(r"[0-9]{1,18}")
_ANSWERED = _("This is not waiting for an answer.")


@service(gm_only)
def answer_request(actor: Member, plan: Plan, action: AnswerRequest) -> Plan:
    """Approves a request, perhaps at another price, or declines it and returns its points."""
    require_open(actor, plan)
    if plan.status != Plan.Status.ASKED:
        raise Refused(_ANSWERED)
    plan.reply = action.reply or plan.reply
    if action.verdict == Verdict.APPROVE:
        plan.status, plan.approved, plan.fee = Plan.Status.PLANNED, True, action.fee
    elif action.verdict == Verdict.DECLINE:
        plan.status = Plan.Status.DECLINED
        return_points(actor, plan)
    plan.save()
    return plan


@service(gm_only)
def answer_job(actor: Member, job: Job, action: AnswerJob) -> Job:
    if job.status != Job.Status.ASKED:
        raise Refused(_ANSWERED)
    job.reply = action.reply or job.reply
    if action.verdict == Verdict.APPROVE:
        approve_job(job, actor.campaign.week)
    elif action.verdict == Verdict.DECLINE:
        job.status = Job.Status.DECLINED
    job.save()
    return job


@service(gm_only)
def answer_requests(actor: Member, campaign: Campaign, action: AnswerRequests) -> Campaign:
    """Answers any number of activities and jobs, each under its id: all of them or none."""
    _answer_each(actor, answer_job, action.jobs, "jobs")
    _answer_each(actor, answer_request, action.activities, "activities")
    return campaign


def _answer_each(
    actor: Member, answer: Service[Any, Any, Any], answers: Mapping[str, Any], field: str
) -> None:
    rows = answer.subject_type.objects.filter(campaign=actor.campaign)
    found = {str(row.pk): row for row in rows.filter(pk__in=filter(_ID.fullmatch, answers))}
    for pk, action in answers.items():
        try:
            if pk not in found:
                raise Unknown(_("There is no such request."))
            answer(actor, found[pk], action)
        except Rejection as refusal:
            refusal.field = f"{field}.{pk}.verdict"
            raise
