from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from campaign.interfaces.endpoints import Endpoint, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign
from campaign.permissions import gm_only
from ledger.books.api import CAMPAIGN
from ledger.downtime.models import Closing
from ledger.downtime.week import Week
from ledger.weeks.closing import close_week
from ledger.weeks.preview import WeekPreview, preview
from ledger.weeks.reopening import reopen_week
from ledger.weeks.summary import WeekSummary, summarize


@dataclass(frozen=True)
class ClosedWeek:
    id: int
    week: int
    closed_at: datetime


CLOSED_WEEK = Shown.each(ClosedWeek, lambda row, viewer: ClosedWeek(row.pk, row.week, row.at))
SUMMARY = Shown.each(WeekSummary, summarize)


class OpenWeek(Endpoint):
    @reads(WeekPreview, gm_only)
    def get(self, campaign: Campaign) -> WeekPreview:
        """What closing the open week would do."""
        return preview(Week(self.actor))


class CloseWeek(Endpoint):
    post = performs(close_week, SUMMARY)


class ReopenWeek(Endpoint):
    post = performs(reopen_week, CAMPAIGN)


class ClosedWeeks(Endpoint):
    @lists(CLOSED_WEEK, order="-week", size=20)
    def get(self, campaign: Campaign) -> QuerySet[Closing]:
        return campaign.closing_set.all()


class OneClosedWeek(Endpoint):
    subject_type = Closing

    @reads(SUMMARY)
    def get(self, closing: Closing) -> Closing:
        return closing
