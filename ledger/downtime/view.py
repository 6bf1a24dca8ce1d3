"""Plans, offers and jobs in words, for pages and for REST alike."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import msgspec
from django.db.models import QuerySet

from campaign.models import Campaign, Member
from campaign.permissions import owner_or_gm
from ledger.books.vocabulary import Wording
from ledger.downtime.activity import ACTIVITIES
from ledger.downtime.forecast import prospects
from ledger.downtime.jobs import wage_for
from ledger.downtime.models import Job, Plan
from ledger.downtime.reckoning import PlanLine, Reckoning
from ledger.sheets.sheet import sheets_of


@dataclass(frozen=True)
class ShownActivity:
    id: int | None  # None: part of a standing plan
    character: int
    week: int
    type: str
    title: str
    particulars: str
    points: int
    status: Plan.Status
    fee: int | None  # None: nothing was, or would be, paid
    outcome: str
    problem: str  # why it was, or would be, skipped
    reply: str


def recorded_plans(campaign: Campaign) -> QuerySet[Plan]:
    plans = Plan.objects.filter(campaign=campaign).exclude(status=Plan.Status.WITHDRAWN)
    return plans.select_related("character", "effect")


def show_activities(plans: Iterable[Plan], viewer: Member) -> list[ShownActivity]:
    """As they were recorded. Select each plan's `character` and `effect`."""
    wording = Wording(viewer)
    return [show_activity(plan, wording) for plan in plans]


def show_activity(plan: Plan, wording: Wording) -> ShownActivity:
    activity = ACTIVITIES[plan.type]
    action, private = activity.read(plan.action), owner_or_gm(wording.viewer, plan)
    return ShownActivity(
        id=plan.pk,
        character=plan.character_id,
        week=plan.week,
        type=plan.type,
        title=activity.title(action, wording),
        particulars=activity.particulars(action, wording) if private else "",
        points=plan.points,
        status=Plan.Status(plan.status),
        fee=plan.effect.details["fee"] if plan.effect else None,
        outcome=activity.report(plan.effect.details["result"], wording) if plan.effect else "",
        problem=plan.skip and ((private and plan.skip_note) or str(Plan.Skip(plan.skip).label)),
        reply=plan.reply if private else "",
    )


def show_line(line: PlanLine, wording: Wording) -> ShownActivity:
    """With what it would cost and do."""
    shown = show_activity(line.plan, wording)
    if line.refusal:
        return replace(shown, problem=line.refusal.message)
    assert line.quote
    return replace(shown, fee=line.quote.fee, outcome=str(line.quote.outcome))


@dataclass(frozen=True)
class ActivityOffer:
    type: str
    heading: str
    action: dict[str, Any]  # can be posted as it stands
    points: int
    fee: int
    outcome: str
    leaves: int


def show_offers(so_far: Reckoning) -> list[ActivityOffer]:
    return [
        ActivityOffer(
            type=one.activity.code,
            heading=one.activity.heading(so_far.resident, one.action),
            action={"type": one.activity.code, **msgspec.to_builtins(one.action)},
            points=one.quote.points,
            fee=one.quote.fee,
            outcome=str(one.quote.outcome),
            leaves=one.leaves,
        )
        for one in prospects(so_far)
    ]


@dataclass(frozen=True)
class ShownJob:
    id: int
    character: int
    name: str
    skills: dict[str, int]
    wage: int  # at today's skills; of a part-time week unless the job is steady
    steady: bool
    status: Job.Status
    since: int
    reply: str


def show_jobs(jobs: Iterable[Job], viewer: Member) -> list[ShownJob]:
    jobs = list(jobs)
    sheets = {sheet.character.pk: sheet for sheet in sheets_of({job.character for job in jobs})}
    return [
        ShownJob(
            id=job.pk,
            character=job.character_id,
            name=job.name,
            skills={str(one): sheet.skills[one.key].total for one in job.skills.all()},
            wage=wage_for(job, sheet, part_time=not job.steady),
            steady=job.steady,
            status=Job.Status(job.status),
            since=job.since,
            reply=job.reply if owner_or_gm(viewer, job) else "",
        )
        for job in jobs
        for sheet in [sheets[job.character_id]]
    ]
