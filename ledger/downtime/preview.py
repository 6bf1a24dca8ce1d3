"""How one character's week would end, and what waits for the GM."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from ledger.downtime.forecast import outlook
from ledger.downtime.jobs import current_jobs, job_at_risk
from ledger.downtime.models import Job, Plan, Stay
from ledger.downtime.reckoning import Reckoning
from ledger.downtime.view import ShownActivity, ShownJob, show_jobs, show_line
from ledger.downtime.week import Week
from ledger.rules.week import Work


@dataclass(frozen=True)
class CharacterWeek:
    character: int
    name: str
    presence: Stay.Presence
    activities: list[ShownActivity]
    points_left: int | None  # None once the week has closed
    money: int
    living_cost: int
    paid: bool
    retainers: int
    leaves: int
    warnings: list[str]
    job_at_risk: int | None


@dataclass(frozen=True)
class OpenRequests:
    activities: list[ShownActivity]
    jobs: list[ShownJob]

    def __len__(self) -> int:
        return len(self.activities) + len(self.jobs)


def open_requests(week: Week) -> OpenRequests:
    asked = [plan for plan in week.plans if plan.status == Plan.Status.ASKED]
    jobs = [job for job in week.shared(current_jobs) if job.status == Job.Status.ASKED]
    return OpenRequests([_show_request(week, plan) for plan in asked], show_jobs(jobs, week.actor))


def _show_request(week: Week, plan: Plan) -> ShownActivity:
    lines = outlook(week, plan.character).lines
    return show_line(next(line for line in lines if line.plan is plan), week.wording)


def show_week(reckoning: Reckoning, presence: Stay.Presence) -> CharacterWeek:
    week, resident = reckoning.week, reckoning.resident
    job = None
    if presence != Stay.Presence.FROZEN:
        job = job_at_risk(week, resident.character, working=reckoning.work is Work.JOB)
    return CharacterWeek(
        character=resident.character.pk,
        name=resident.character.name,
        presence=presence,
        activities=[show_line(line, week.wording) for line in reckoning.lines],
        points_left=reckoning.points_left,
        money=reckoning.money_before,
        living_cost=reckoning.living_cost,
        paid=resident.supported,
        retainers=reckoning.retainers,
        leaves=resident.money,
        warnings=list(
            warnings(reckoning.living_cost, resident.supported, resident.retainers_paid, job)
        ),
        job_at_risk=job.pk if job else None,
    )


def warnings(cost: int, paid: bool, retainers_paid: bool, job: Job | None = None) -> Iterator[str]:
    if not paid:
        yield _(
            "Cannot pay the living cost of %(cost)dL: no study, temple services or shopping."
        ) % {"cost": cost}
    if not retainers_paid:
        yield _("Cannot pay the hired teachers, so they give no lessons this week.")
    if job:
        yield _("Misses “%(job)s” for the second week in three, and may lose it.") % {"job": job}
