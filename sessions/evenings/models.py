from datetime import timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.timezone import localtime, now
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext, pgettext_lazy

from campaign.models import InCampaign, Member
from ledger.outings.models import Outing

LENGTH = timedelta(hours=4)  # what a calendar blocks out


class EveningQuerySet(models.QuerySet["Evening"]):
    def coming(self) -> "EveningQuerySet":
        """Not yet dealt, or dealt and then called off. The first is the one to play next."""
        undealt = Q(outing=None) | Q(outing__stage=Outing.Stage.CANCELLED)
        return self.filter(undealt).order_by("id")


class Evening(InCampaign):
    """One game session. The deal ties it to its outing."""

    outing = models.OneToOneField(
        Outing, models.PROTECT, null=True, blank=True, verbose_name=_("outing")
    )
    title = models.CharField(pgettext_lazy("evening", "title"), max_length=100, blank=True)
    dream = models.TextField(_("the leader's dream"), blank=True)
    whose_bones = models.TextField(_("whose bones they are"), blank=True)
    notes = models.TextField(_("private notes"), blank=True)

    objects = EveningQuerySet.as_manager()

    class Meta:
        verbose_name = pgettext_lazy("game session", "evening")
        verbose_name_plural = pgettext_lazy("game session", "evenings")

    def __str__(self) -> str:
        return self.title or pgettext("game session", "The next evening")

    def get_absolute_url(self) -> str:
        return reverse("evening", args=[self.campaign_id])

    @property
    def date(self) -> "ProposedDate | None":
        """The one that the GM chose, or the only one."""
        dates = self.dates.all()
        return next((date for date in dates if date.chosen or len(dates) == 1), None)


class ProposedDate(InCampaign):
    evening = models.ForeignKey(
        Evening,
        models.CASCADE,
        related_name="dates",
        verbose_name=pgettext_lazy("game session", "evening"),
    )
    starts_at = models.DateTimeField(_("starts at"))
    chosen = models.BooleanField(pgettext_lazy("date", "chosen"), default=False)
    reminded = models.BooleanField(default=False, editable=False)

    class Meta:
        verbose_name = _("proposed date")
        verbose_name_plural = _("proposed dates")
        ordering = ["starts_at"]
        constraints = [models.UniqueConstraint("evening", "starts_at", name="one_date_a_time")]

    def __str__(self) -> str:
        return date_format(localtime(self.starts_at), pgettext("date format", "D j M, H:i"))

    def get_absolute_url(self) -> str:
        return reverse("evening", args=[self.campaign_id])

    @property
    def has_passed(self) -> bool:
        return self.starts_at + LENGTH < now()


class Availability(models.TextChoices):
    YES = "yes", pgettext_lazy("availability", "Coming")
    MAYBE = "maybe", pgettext_lazy("availability", "Perhaps")
    NO = "no", pgettext_lazy("availability", "Not coming")

    @property
    def mark(self) -> str:
        return {"yes": "○", "maybe": "△", "no": "×"}[self.value]


class Answer(models.Model):
    date = models.ForeignKey(ProposedDate, models.CASCADE, related_name="answers", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="+")
    availability = models.CharField(max_length=5, choices=Availability)

    class Meta:
        constraints = [models.UniqueConstraint("date", "member", name="one_answer_a_date")]

    def __str__(self) -> str:
        return f"{self.member} {Availability(self.availability).mark}"
