from typing import Any

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models import Character, InCampaign, Member
from campaign.models.access import Credential
from ledger.outings.models import Outing
from sessions.bestiary import models as bestiary  # noqa: F401 (Django finds them here)
from sessions.evenings import models as evenings  # noqa: F401
from sessions.forecasts import models as forecasts  # noqa: F401


class WithoutPictures(models.Manager["Expedition"]):
    """The pictures are large, and play never reads them."""

    def get_queryset(self) -> models.QuerySet["Expedition"]:
        return super().get_queryset().defer("pictures")


class Expedition(InCampaign):
    """An outing that is played in the browser. Its stage is the outing's."""

    outing = models.OneToOneField(Outing, models.PROTECT, verbose_name=_("outing"))
    revision = models.PositiveIntegerField(_("steps"), default=0)  # the newest step's number
    # The GM's and the public picture, which outlive any change of the rules: see `take_pictures`.
    pictures = models.JSONField(default=dict, editable=False)

    objects = WithoutPictures()

    class Meta:
        verbose_name = _("expedition")
        verbose_name_plural = _("expeditions")

    def __str__(self) -> str:
        return str(self.outing)

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])

    @property
    def is_over(self) -> bool:
        return self.outing.stage in Outing.OVER


class Seat(models.Model):
    expedition = models.ForeignKey(Expedition, models.CASCADE, related_name="seats", db_index=False)
    character = models.ForeignKey(Character, models.PROTECT, related_name="+")
    # What the steps call this character: their id, unless the campaign has since been imported.
    number = models.PositiveBigIntegerField()
    mark = models.JSONField(null=True, editable=False)  # that they are ready: see `store.marks`

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint("expedition", "number", name="seat_number")]

    def __str__(self) -> str:
        return str(self.character)


class StepQuerySet(models.QuerySet["Step"]):
    def in_force(self) -> "StepQuerySet":
        return self.filter(kind=Step.Kind.PLAY, undone_by=None)


class Step(InCampaign):
    """One input and all that came of it. Once stored, it can only lose its checkpoint."""

    class Kind(models.TextChoices):
        PLAY = "play", pgettext_lazy("step", "Play")
        UNDO = "undo", pgettext_lazy("step", "Undo")
        REROLL = "reroll", pgettext_lazy("step", "Undo for a new roll")
        SETTLE = "settle", pgettext_lazy("step", "Settlement")

    expedition = models.ForeignKey(
        Expedition,
        models.PROTECT,
        related_name="steps",
        db_index=False,
        verbose_name=_("expedition"),
    )
    number = models.PositiveIntegerField(_("step"))
    kind = models.CharField(pgettext_lazy("step", "kind"), max_length=6, choices=Kind)
    actor = models.ForeignKey(Member, models.PROTECT, related_name="+", verbose_name=_("member"))
    at = models.DateTimeField(_("time"), auto_now_add=True)
    undoes = models.OneToOneField("self", models.PROTECT, null=True, related_name="undone_by")
    events = models.JSONField(default=list)
    # The map and the hands, for the GM and for the public, if this step changed them.
    scenes = models.JSONField(null=True)

    # The rest is the engine's: see `sessions.rules.engine.game.StepData`.
    action = models.JSONField(pgettext_lazy("step", "input"), null=True)
    books = models.JSONField(null=True)
    luck = models.JSONField(default=list)
    before = models.CharField(max_length=16, blank=True)
    digest = models.CharField(max_length=16, blank=True)
    revealed = models.BooleanField(default=False)
    posts = models.BooleanField(default=False)
    checkpoint = models.JSONField(null=True)

    objects = StepQuerySet.as_manager()

    class Meta:
        verbose_name = _("step")
        verbose_name_plural = _("steps")
        constraints = [models.UniqueConstraint("expedition", "number", name="step_number")]
        indexes = [models.Index(fields=["campaign", "-at", "-id"], name="newest_steps")]

    def __str__(self) -> str:
        return f"#{self.number}"

    def get_absolute_url(self) -> str:
        return reverse("chronicle", args=[self.expedition_id])

    @property
    def is_undone(self) -> bool:
        return hasattr(self, "undone_by")

    def for_replay(self) -> dict[str, Any]:
        names = ("action", "books", "luck", "events", "digest")
        return {name: getattr(self, name) for name in names}


class Note(InCampaign):
    """A few words in an expedition's chronicle."""

    expedition = models.ForeignKey(
        Expedition, models.PROTECT, related_name="notes", verbose_name=_("expedition")
    )
    author = models.ForeignKey(Member, models.PROTECT, related_name="+", verbose_name=_("member"))
    text = models.TextField(_("note"))
    gm_only = models.BooleanField(_("for the GM only"), default=False)
    # For a line of story told during play: the number of the step that it follows.
    step = models.PositiveIntegerField(_("step"), null=True, editable=False)
    at = models.DateTimeField(_("time"), auto_now_add=True)

    class Meta:
        verbose_name = _("chronicle note")
        verbose_name_plural = _("chronicle notes")
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.author} #{self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("chronicle", args=[self.expedition_id])

    @property
    def owner_id(self) -> int | None:
        return None if self.gm_only else self.author_id


class ScreenLink(InCampaign, Credential):
    """Opens the shared screen, which shows the public facts of the newest expedition."""

    class Meta:
        constraints = [models.UniqueConstraint("campaign", name="one_screen_link")]

    def __str__(self) -> str:
        return str(self.campaign)

    @property
    def path(self) -> str | None:
        return self.secret and reverse("screen", args=[self.secret])
