from dataclasses import fields
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import get_language, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from campaign.models import Character, InCampaign, Keyed, Record, Skill
from ledger.books.models import Entry
from ledger.fields import figure
from ledger.rules.week import Rates

HIGHEST_CAP = 200


class Plan(InCampaign):
    """One activity of one character's week."""

    class Status(models.TextChoices):
        PLANNED = "planned", pgettext_lazy("plan", "Planned")
        ASKED = "asked", pgettext_lazy("plan", "Waiting for the GM")
        DECLINED = "declined", pgettext_lazy("plan", "Declined")
        WITHDRAWN = "withdrawn", pgettext_lazy("plan", "Withdrawn")
        DONE = "done", pgettext_lazy("plan", "Done")
        SKIPPED = "skipped", pgettext_lazy("plan", "Skipped")

    class Skip(models.TextChoices):
        UNANSWERED = "unanswered", _("The GM has not approved it.")
        BARRED = "barred", _("The living cost is unpaid.")
        TOO_DEAR = "too_dear", _("There is not enough money.")
        IMPOSSIBLE = "impossible", _("It is no longer possible.")

    character = models.ForeignKey(Character, models.PROTECT, verbose_name=_("character"))
    week = models.PositiveIntegerField(_("week"))
    type = models.CharField(_("activity"), max_length=50)
    action = models.JSONField(default=dict)
    points = models.PositiveSmallIntegerField(_("Activity points"))
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.PLANNED)
    standing = models.BooleanField(_("from the standing plan"), default=False)
    # None once the points are returned: for good, or while the week before is reopened.
    spent = models.OneToOneField(Entry, models.PROTECT, null=True, related_name="+")
    fee = models.PositiveIntegerField(_("price set by the GM"), null=True)
    reply = models.TextField(_("GM's reply"), blank=True)
    approved = models.BooleanField(_("approved"), null=True)  # None: needs no approval
    effect = models.OneToOneField(Entry, models.PROTECT, null=True, related_name="+")
    skip = models.CharField(_("why it was skipped"), max_length=10, choices=Skip, blank=True)
    skip_notes = models.JSONField(default=dict, blank=True)  # the particulars, by language

    OPEN = (Status.PLANNED, Status.ASKED)
    CLOSED = (Status.DONE, Status.SKIPPED)

    class Meta:
        verbose_name = _("planned activity")
        verbose_name_plural = _("planned activities")
        ordering = ["id"]
        indexes = [models.Index(fields=["campaign", "week"], name="plans_of_a_week")]

    def __str__(self) -> str:
        return f"{self.character} #{self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("plan", args=[self.character_id])

    @property
    def owner_id(self) -> int | None:
        return self.character.player_id

    @property
    def details(self) -> dict[str, Any]:
        """What its entries, and a standing plan, keep of it."""
        return {"type": self.type, "action": self.action}

    @property
    def skip_note(self) -> str:
        return str(self.skip_notes.get(get_language(), ""))

    @property
    def open_status(self) -> Status:
        return self.Status.ASKED if self.approved is False else self.Status.PLANNED


class StandingPlan(InCampaign):
    """What a character does while their player is away. Without one they are frozen."""

    character = models.OneToOneField(Character, models.PROTECT, verbose_name=_("character"))
    activities = models.JSONField(default=list)  # the type and the action of each

    def __str__(self) -> str:
        return str(self.character)


class Job(InCampaign):
    """The five skills that a character earns by."""

    class Status(models.TextChoices):
        ASKED = "asked", pgettext_lazy("plan", "Waiting for the GM")
        APPROVED = "approved", pgettext_lazy("job", "Approved")
        DECLINED = "declined", pgettext_lazy("plan", "Declined")
        REPLACED = "replaced", pgettext_lazy("job", "Replaced")

    character = models.ForeignKey(Character, models.PROTECT, verbose_name=_("character"))
    name = models.CharField(_("name"), max_length=100)
    skills = models.ManyToManyField(Skill, verbose_name=_("skills"))
    steady = models.BooleanField(_("steady job"), default=True)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.ASKED)
    since = models.PositiveIntegerField(_("since week"))
    reply = models.TextField(_("GM's reply"), blank=True)

    class Meta:
        verbose_name = _("job")
        verbose_name_plural = _("jobs")
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                "character", "status", condition=Q(status__in=["asked", "approved"]), name="one_job"
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("plan", args=[self.character_id])

    @property
    def owner_id(self) -> int | None:
        return self.character.player_id


class Teacher(Keyed):
    """Teaches anyone at the usual fee or, when hired, one employer for a weekly retainer."""

    deletable = True

    skills = models.ManyToManyField(Skill, blank=True, verbose_name=_("skills"))
    weapons = models.BooleanField(_("teaches every attack and parry"), default=False)
    cap = figure(_("teaches up to (%)"), 50, HIGHEST_CAP)
    employer = models.ForeignKey(
        Character, models.PROTECT, null=True, blank=True, verbose_name=_("hired by")
    )
    retainer = figure(_("weekly retainer (L)"), 0)
    points_due = figure(_("activity points until arrival"), 0)
    dismissed = models.BooleanField(_("has left town"), default=False)
    hired_in = models.OneToOneField(Plan, models.PROTECT, null=True, editable=False)

    class Meta(Keyed.Meta):
        verbose_name = _("teacher")
        verbose_name_plural = _("teachers")

    def get_absolute_url(self) -> str:
        if self.employer_id:
            return reverse("plan", args=[self.employer_id])
        return reverse("week", args=[self.campaign_id])

    @property
    def owner_id(self) -> int | None:
        return self.employer.player_id if self.employer else None

    def clean(self) -> None:
        if not self.employer_id and (self.retainer or self.points_due):
            raise ValidationError({"employer": _("Say who hires and pays this teacher.")})


_USUAL = Rates()


class Tariff(Record):
    """A campaign's living costs and training fees."""

    commoner = figure(_("commoner's living cost (L)"), _USUAL.commoner)
    priest = figure(_("priest's living cost (L)"), _USUAL.priest)
    shaman = figure(_("shaman's living cost (L)"), _USUAL.shaman)
    lord = figure(_("lord's living cost (L)"), _USUAL.lord)
    noble = figure(_("noble's living cost (L)"), _USUAL.noble)
    temple_exemption = figure(
        _("priest or lord off duty (times)"), _USUAL.temple_exemption, highest=100
    )
    high_exemption = figure(
        _("shaman or noble off duty (times)"), _USUAL.high_exemption, highest=100
    )
    ally_percent = figure(_("with an allied spirit (%)"), _USUAL.ally_percent, highest=1000)
    undead_worth = figure(_("a Humakti lord's duty per undead (L)"), _USUAL.undead_worth)
    fee_to_30 = figure(_("training fee up to 30 (L)"), _USUAL.fee_to_30)
    fee_to_50 = figure(_("training fee up to 50 (L)"), _USUAL.fee_to_50)
    fee_above_50 = figure(_("training fee above 50 (L)"), _USUAL.fee_above_50)
    courtesan_surcharge = figure(_("surcharge for Courtesan (L)"), _USUAL.courtesan_surcharge)
    characteristic_fee = figure(_("fee for a characteristic (L)"), _USUAL.characteristic_fee)
    characteristic_gain = figure(
        _("most that training adds to a characteristic"), _USUAL.characteristic_gain, highest=99
    )
    teacher_deposit = figure(_("least deposit for a hired teacher (L)"), _USUAL.teacher_deposit)
    teacher_retainer = figure(_("least retainer for a hired teacher (L)"), _USUAL.teacher_retainer)

    class Meta:
        verbose_name = _("living costs and fees")
        verbose_name_plural = _("living costs and fees")
        constraints = [models.UniqueConstraint("campaign", name="one_tariff")]

    def __str__(self) -> str:
        return str(self.campaign)

    @property
    def rates(self) -> Rates:
        return Rates(**{rate.name: getattr(self, rate.name) for rate in fields(Rates)})


class ClosedWeeks(models.Manager["Closing"]):
    def get_queryset(self) -> models.QuerySet["Closing"]:
        return super().get_queryset().filter(reopened=False)


class Closing(InCampaign):
    """A closed week. Reopening reverses its entries, and hides it until it closes again."""

    week = models.PositiveIntegerField(_("week"))
    at = models.DateTimeField(_("closed"), auto_now_add=True)
    entries = models.ManyToManyField(Entry, related_name="+", editable=False)
    reopened = models.BooleanField(default=False, editable=False)

    objects = ClosedWeeks()
    with_reopened = models.Manager["Closing"]()

    class Meta:
        verbose_name = _("closed week")
        verbose_name_plural = _("closed weeks")
        ordering = ["-week"]
        constraints = [models.UniqueConstraint("campaign", "week", name="week_closes_once")]

    def __str__(self) -> str:
        return _("Week %(week)s") % {"week": self.week}

    def get_absolute_url(self) -> str:
        return reverse("closed-week", args=[self.pk])


class Stay(InCampaign):
    """How one character spent a closed week. What they paid and had left is in the ledger."""

    class Presence(models.TextChoices):
        PRESENT = "present", pgettext_lazy("presence", "Present")
        STANDING = "standing", pgettext_lazy("presence", "Absent: follows the standing plan")
        FROZEN = "frozen", pgettext_lazy("presence", "Absent: frozen")

    closing = models.ForeignKey(Closing, models.CASCADE, related_name="stays")
    character = models.ForeignKey(Character, models.PROTECT, verbose_name=_("character"))
    presence = models.CharField(_("presence"), max_length=10, choices=Presence)
    living_cost = models.PositiveBigIntegerField(_("living cost"))
    paid = models.BooleanField(_("paid"))
    retainers = models.PositiveBigIntegerField(default=0)
    retainers_paid = models.BooleanField(default=True)
    worked = models.BooleanField(default=False)  # at the steady job

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.character} / {self.closing}"


class KeptRoll(InCampaign):
    """Faces thrown as a week closed. They outlive a reopening, so nothing is rolled twice."""

    week = models.PositiveIntegerField(_("week"))
    character = models.ForeignKey(Character, models.PROTECT, null=True)
    purpose = models.CharField(max_length=200)
    faces = models.JSONField(default=dict)  # by the range of the die, such as "1-6"

    class Meta:
        indexes = [models.Index(fields=["campaign", "week"], name="rolls_of_a_week")]

    def __str__(self) -> str:
        return self.purpose
