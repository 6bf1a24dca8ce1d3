from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models import InCampaign, Member


class ForecastQuerySet(models.QuerySet["Forecast"]):
    def running(self) -> "ForecastQuerySet":
        return self.filter(status=Forecast.Status.RUNNING)

    def of_fights(self) -> "ForecastQuerySet":
        return self.filter(kind=Forecast.Kind.FIGHT)

    def but_fights(self) -> "ForecastQuerySet":
        return self.exclude(kind=Forecast.Kind.FIGHT)

    def seen_by(self, member: Member) -> "ForecastQuerySet":
        rows = self.filter(campaign=member.campaign_id).select_related("asker").defer("plan")
        return rows if member.is_gm else rows.filter(gm_only=False)


class Forecast(InCampaign):
    class Status(models.TextChoices):
        RUNNING = "running", pgettext_lazy("forecast", "Running")
        DONE = "done", pgettext_lazy("forecast", "Finished")
        CANCELLED = "cancelled", pgettext_lazy("forecast", "Cancelled")

    class Kind(models.TextChoices):
        EXPEDITION = "expedition", _("Before departure")
        FIGHT = "fight", _("Fight or flee?")
        HEAT_MAP = "heat_map", _("Where it turns deadly")

    archived = False

    kind = models.CharField(
        pgettext_lazy("forecast", "kind"), max_length=10, choices=Kind, default=Kind.EXPEDITION
    )
    asker = models.ForeignKey(Member, models.CASCADE, related_name="+", verbose_name=_("member"))
    at = models.DateTimeField(_("time"), auto_now_add=True)
    expedition = models.ForeignKey(
        "Expedition", models.CASCADE, null=True, verbose_name=_("expedition")
    )
    cycle = models.PositiveIntegerField(null=True)
    position = models.CharField(max_length=16, blank=True)  # of a fight: its step's digest
    gm_only = models.BooleanField(_("for the GM only"), default=False)
    status = models.CharField(
        pgettext_lazy("forecast", "status"), max_length=9, choices=Status, default=Status.RUNNING
    )
    runs = models.PositiveIntegerField(_("runs"))
    runs_done = models.PositiveIntegerField(_("runs done"), default=0)
    seed = models.PositiveIntegerField(_("seed"))
    melee = models.JSONField(null=True)  # what it assumed, if it is from before fights were played
    on_starting_blocks = models.BooleanField(default=False)  # some that no GM had confirmed
    set_ups = models.JSONField()
    plan = models.JSONField(null=True, editable=False)  # holds secrets, and only while it runs
    findings = models.JSONField(null=True)

    objects = ForecastQuerySet.as_manager()

    class Meta:
        verbose_name = _("forecast")
        verbose_name_plural = _("forecasts")

    def __str__(self) -> str:
        if self.cycle is None or self.kind == self.Kind.FIGHT:
            return str(self.Kind(self.kind).label)
        return _("Cycle %(cycle)d: press on, or turn back?") % {"cycle": self.cycle}

    def get_absolute_url(self) -> str:
        return reverse("forecast", args=[self.pk])

    @property
    def owner_id(self) -> int:
        return self.asker_id

    @property
    def is_running(self) -> bool:
        return self.status == self.Status.RUNNING


class Batch(models.Model):
    """The runs of one task, kept until the forecast ends."""

    archived = False

    forecast = models.ForeignKey(Forecast, models.CASCADE, related_name="batches", db_index=False)
    number = models.PositiveIntegerField()
    runs = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint("forecast", "number", name="batch_number")]

    def __str__(self) -> str:
        return f"#{self.number}"
