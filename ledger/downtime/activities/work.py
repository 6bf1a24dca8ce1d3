"""§24-1: a job, part-time work and duty."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm
from campaign.errors import Refused
from campaign.models import Member
from campaign.permissions import owner_or_gm
from campaign.writes import service
from ledger.books.posting import gain
from ledger.books.units import MONEY
from ledger.books.vocabulary import Wording
from ledger.downtime.activity import A, Activity, Effect, Quote, Stage
from ledger.downtime.budget import still_paying_their_way
from ledger.downtime.jobs import jobs_of, wage_for
from ledger.downtime.living_costs import station_of
from ledger.downtime.models import Job
from ledger.downtime.plans import withdraw_plans
from ledger.downtime.week import Resident
from ledger.rules.week import WORK_POINTS, Work, exemption_factor


@dataclass(frozen=True)
class WorkJob:
    """A week at the steady job."""


@dataclass(frozen=True)
class WorkPartTime:
    """A week of part-time work."""


@dataclass(frozen=True)
class DoDuty:
    """A week of the duty that rank owes."""


class Working(Activity[A]):
    order = 10
    stage = Stage.WORK

    def offers(self, resident: Resident) -> Iterable[A]:
        return [self.action_type()]

    def perform(self, resident: Resident, action: A, quote: Quote) -> Effect:
        return Effect(quote.moves, {"wage": sum(move.amount for move in quote.moves)})

    def report(self, result: Mapping[str, Any], wording: Wording) -> str:
        return _("Earned %(wage)dL") % result if result["wage"] else ""


def _require_free(resident: Resident) -> None:
    if any(isinstance(done, WorkJob | WorkPartTime | DoDuty) for done in resident.done):
        raise Refused(_("A week holds only one of a job, part-time work and duty."))


def _earn(resident: Resident, *, part_time: bool) -> Quote:
    _require_free(resident)
    jobs = jobs_of(resident.week, resident.character)
    job = next((job for job in jobs if part_time or job.steady), None)
    if job is None and part_time:
        raise Refused(_("Name five skills for this work first."))
    if job is None:
        raise Refused(_("%(name)s has no steady job.") % {"name": resident.character})
    earned = wage_for(job, resident.opening_sheet, part_time=part_time)
    words = _("Earns %(wage)dL") if part_time else _("Earns %(wage)dL, and no living cost")
    return Quote(
        WORK_POINTS,
        outcome=words % {"wage": earned},
        moves=[gain(resident.character, MONEY, earned)],
        provisional=job.status == Job.Status.ASKED,
    )


class SteadyJob(Working[WorkJob]):
    code = Work.JOB.value
    label = _("Job")

    def quote(self, resident: Resident, action: WorkJob) -> Quote:
        return _earn(resident, part_time=False)


class PartTime(Working[WorkPartTime]):
    code = Work.PART_TIME.value
    label = _("Part-time work")

    def quote(self, resident: Resident, action: WorkPartTime) -> Quote:
        return _earn(resident, part_time=True)


class Duty(Working[DoDuty]):
    code = Work.DUTY.value
    label = _("Duty")

    def quote(self, resident: Resident, action: DoDuty) -> Quote:
        _require_free(resident)
        station = station_of(resident.character)
        if station.exempt or exemption_factor(station, resident.week.rates) is None:
            raise Refused(_("%(name)s owes no duty.") % {"name": resident.character})
        return Quote(WORK_POINTS, outcome=_("No living cost"))


@service(owner_or_gm)
def end_job(actor: Member, job: Job, action: Confirm) -> Job:
    """Ends a steady job, and this week's work at it. Its skills still serve for part-time work."""
    if not (job.steady and job.status == Job.Status.APPROVED):
        raise Refused(_("This is not a steady job."))
    with still_paying_their_way(actor, job.character):
        job.steady = False
        job.save()
        withdraw_plans(actor, job.character.plan_set.filter(type=SteadyJob.code))
    return job
