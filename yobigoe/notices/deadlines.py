"""The weekly deadline: a reminder a day before it and, if the GM wants, the closing itself."""

from datetime import timedelta

from django.utils import timezone

from campaign.background import background_task
from campaign.models import Campaign
from campaign.writes import writing
from ledger.downtime.models import Job, Plan
from ledger.downtime.presence import has_outing
from ledger.downtime.week import Week
from ledger.outings.attendance import outing_under_way
from ledger.weeks.closing import CloseWeek, close_week
from yobigoe.notices.models import Deadline
from yobigoe.notices.reports import remind

NOTICE = timedelta(days=1)
# A server that was off at the deadline gave nobody the chance to plan.
GRACE = timedelta(hours=1)


def schedule(deadline: Deadline) -> None:
    deadline.next_at, deadline.reminded = deadline.following(timezone.now()), False
    deadline.save()
    for at in (deadline.next_at - NOTICE, deadline.next_at):
        keep_deadline.enqueue(deadline.campaign_id, at=at)


@background_task()
def keep_deadline(campaign_id: int) -> None:
    """Does whatever is due by the stored deadline, so a repeated or outdated call does nothing."""
    campaign = Campaign.objects.get(pk=campaign_id)
    with writing(campaign):
        deadline = Deadline.objects.select_related("set_by").filter(campaign=campaign).first()
        if deadline is None:
            return
        gm, overdue = deadline.set_by, timezone.now() - deadline.next_at
        gm.campaign = campaign
        if overdue >= timedelta(0):
            if deadline.will_close and overdue < GRACE and _needs_no_gm(Week(gm)):
                close_week(gm, campaign, CloseWeek(week=campaign.week))
            schedule(deadline)
        elif deadline.next_at > deadline.following(timezone.now()):  # set by a clock that ran ahead
            schedule(deadline)
        elif overdue >= -NOTICE and not deadline.reminded:
            remind(gm)
            deadline.reminded = True
            deadline.save()


def _needs_no_gm(week: Week) -> bool:
    """A week does not pass before its game is settled, and no request is dropped unanswered."""
    asked = any(plan.status == Plan.Status.ASKED for plan in week.plans)
    asked |= Job.objects.filter(campaign=week.campaign, status=Job.Status.ASKED).exists()
    return has_outing(week) and not outing_under_way(week.campaign) and not asked
