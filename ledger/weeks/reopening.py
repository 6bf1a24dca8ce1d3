"""Taking back the last closing."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Refused
from campaign.models import Campaign, Member
from campaign.permissions import gm_only
from campaign.writes import service
from ledger.books.corrections import post_reversal
from ledger.downtime.activity import ACTIVITIES
from ledger.downtime.models import Closing, Plan
from ledger.downtime.plans import return_points
from ledger.downtime.presence import has_outing
from ledger.downtime.week import Week
from ledger.magic.activities import resurrection
from ledger.market import appraisals, purchases


@dataclass(frozen=True)
class ReopenWeek:
    week: int = ask(_("Week"), min_value=1)
    reason: str = ask(_("Reason"), "", help_text=_("Players can read this."))


@service(gm_only)
def reopen_week(actor: Member, campaign: Campaign, action: ReopenWeek) -> Campaign:
    """Reverses the last closing and restores its plans. Plans for the next week wait."""
    closing = Closing.objects.filter(campaign=campaign, week=action.week).first()
    if closing is None or action.week != campaign.week - 1:
        raise Refused(_("Only the week that was closed last can be reopened."), "week")
    later = Week(actor)
    if has_outing(later):
        message = _("Week %(week)d already has an expedition. Post an adjustment instead.")
        raise Refused(message % {"week": later.number})
    for plan in later.plans:
        return_points(actor, plan, action.reason)
    for entry in closing.entries.filter(reversal=None).order_by("-id"):
        post_reversal(actor, entry, action.reason)
    closing.entries.clear()
    closing.stays.all().delete()
    closing.reopened = True
    closing.save(update_fields=["reopened"])
    campaign.week -= 1
    campaign.save(update_fields=["week"])

    week = Week(actor)
    resurrection.take_back_risings(week)
    purchases.take_back_deliveries(week)
    appraisals.take_back_answers(week)
    closed = [plan for plan in week.plans if plan.status in Plan.CLOSED]
    for plan in sorted(closed, key=lambda plan: plan.effect_id or 0, reverse=True):
        _restore(actor, plan)
    return campaign


def _restore(actor: Member, plan: Plan) -> None:
    if plan.status == Plan.Status.DONE:
        ACTIVITIES[plan.type].undo(actor, plan)
    plan.status, plan.effect, plan.skip, plan.skip_notes = plan.open_status, None, "", {}
    if plan.standing:  # the closing made it, and has just returned its points
        plan.status, plan.spent = Plan.Status.WITHDRAWN, None
    plan.save()
