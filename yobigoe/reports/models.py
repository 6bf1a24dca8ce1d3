from django.db import models
from django.urls import reverse

from campaign.models import InCampaign
from ledger.outings.models import Outing


class Report(InCampaign):
    """The GM's part of an outing's report. Whatever is empty here is told from the record."""

    outing = models.OneToOneField(Outing, models.PROTECT)
    title = models.CharField(max_length=100, blank=True)
    foreword = models.TextField(blank=True)
    turning_points = models.TextField(blank=True)  # one to a line
    posted_at = models.DateTimeField(null=True)  # to Discord

    def __str__(self) -> str:
        return self.title or str(self.outing)

    def get_absolute_url(self) -> str:
        return reverse("report", args=[self.outing_id])


def report_of(outing: Outing) -> Report:
    """It may not be stored yet."""
    stored = Report.objects.filter(outing=outing).first()
    return stored or Report(campaign_id=outing.campaign_id, outing=outing)
