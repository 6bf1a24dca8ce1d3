from dataclasses import dataclass
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import LONG_TEXT, Confirm, ask
from campaign.errors import Refused
from campaign.models import Campaign, Member
from campaign.permissions import gm_only
from campaign.writes import service
from ledger.outings.models import Outing
from yobigoe.notices.discord import announce, is_connected, require_connected
from yobigoe.reports.document import expedition_report
from yobigoe.reports.models import report_of
from yobigoe.reports.view import Retelling


@dataclass(frozen=True)
class EditReport:
    title: str = ask(pgettext_lazy("evening", "Title"), "", max_length=100)
    foreword: str = ask(_("A word from the GM"), "", max_length=LONG_TEXT)
    turning_points: str = ask(
        _("Turning points"),
        "",
        max_length=5 * LONG_TEXT,
        help_text=_("One to a line. Left empty, they are taken from the log again."),
    )


def _wording_of(outing: Outing) -> dict[str, Any]:
    told = Retelling(outing)
    points = "\n".join(told.turning_points)
    return {"title": told.title, "foreword": told.edits.foreword, "turning_points": points}


@service(gm_only, current=_wording_of)
def edit_report(actor: Member, outing: Outing, action: EditReport) -> Outing:
    """Rewords the report. What is left as it was goes on following the record."""
    if not (outing.awaits_settlement or outing.is_settled):
        raise Refused(_("The report can be edited once the party is home."))
    told = Retelling(outing)
    points, report = _lines(action.turning_points), told.edits
    untouched = points == _lines("\n".join(told.usual_turning_points))
    report.title = "" if action.title == told.usual_title else action.title
    report.turning_points = "" if untouched else "\n".join(points)
    report.foreword = action.foreword
    report.save()
    return outing


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


@service(gm_only)
def post_report(actor: Member, outing: Outing, action: Confirm) -> Outing:
    """Sends the report to Discord, even if it has been sent before."""
    if not outing.is_settled:
        raise Refused(_("Settle the expedition first."))
    require_connected(actor.campaign)
    if not _post(outing):
        raise Refused(_("Too many posts are waiting for Discord. Try again later."))
    return outing


def unposted(campaign: Campaign, week: int) -> list[Outing]:
    """The week's settled outings whose reports Discord has yet to get, if it is connected."""
    if not is_connected(campaign):
        return []
    settled = Outing.objects.filter(campaign=campaign, week=week, stage=Outing.Stage.SETTLED)
    return list(settled.filter(report__posted_at=None).order_by("id"))


def post_the_rest(campaign: Campaign, week: int) -> None:
    """As a week closes, so that a GM with nothing to edit has nothing to do."""
    for outing in unposted(campaign, week):
        _post(outing)


def _post(outing: Outing) -> bool:
    if queued := announce(outing.campaign, lambda reader: expedition_report(outing, reader)):
        report = report_of(outing)
        report.posted_at = timezone.now()
        report.save()
    return queued
