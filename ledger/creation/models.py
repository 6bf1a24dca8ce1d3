from collections.abc import Iterable
from typing import Any, Self

import msgspec
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import LONG_TEXT
from campaign.models import Character, Checkable, Cult, InCampaign, Keyed, Member, Record, Species
from campaign.words import in_readers_language
from ledger.creation.decisions import Decisions, PaperSheet, Rolls
from ledger.fields import figure
from ledger.rules.creation.characteristics import POINTS, Method
from ledger.rules.creation.experience import USUAL_YEARS, Slot

HIGHEST_BASE, HIGHEST_MULTIPLIER = 100, 10


def _require_figures(field: str, figures: object, keys: Iterable[str], highest: int) -> None:
    known = set(keys)
    if not isinstance(figures, dict) or not all(
        key in known and type(value) is int and 1 <= value <= highest
        for key, value in figures.items()
    ):
        message = _("Give this campaign's keys, each with a number from 1 to %(highest)d.")
        raise ValidationError({field: message % {"highest": highest}})


class CreationRules(Checkable):
    """What the GM allows. Each campaign has one."""

    species = models.ManyToManyField(Species, verbose_name=_("species that players may choose"))
    by_dice = models.BooleanField(pgettext_lazy("method", "By dice"), default=True)
    by_points = models.BooleanField(pgettext_lazy("method", "By points"), default=True)
    by_combined = models.BooleanField(pgettext_lazy("method", "Dice, then points"), default=True)
    by_wiki = models.BooleanField(pgettext_lazy("method", "The wiki's method"), default=True)
    points = figure(_("points for a human"), POINTS, 200)
    years = models.PositiveSmallIntegerField(
        _("years of experience"),
        default=USUAL_YEARS,
        validators=[MinValueValidator(1), MaxValueValidator(50)],
    )
    initiation = figure(_("POW given to join a cult"), 1, 2)

    FIGURES = ("points", "initiation")

    class Meta:
        verbose_name = verbose_name_plural = _("rules for new characters")
        constraints = [models.UniqueConstraint("campaign", name="one_creation_rules")]

    def __str__(self) -> str:
        return str(_("Rules for new characters"))

    def get_absolute_url(self) -> str:
        return reverse("creation-rules", args=[self.campaign_id])

    def clean(self) -> None:
        if not self.methods:
            raise ValidationError(_("Allow at least one method."))

    @property
    def methods(self) -> list[Method]:
        return [method for method in Method if getattr(self, f"by_{method}")]


class Culture(Keyed, Checkable):
    odds = figure(_("weight among quick characters"), 1, 99)
    weapons = models.JSONField(_("cultural weapons"), default=dict, blank=True)  # base, by key

    FIGURES = ("weapons",)

    class Meta(Keyed.Meta):
        verbose_name = _("culture")
        verbose_name_plural = _("cultures")

    def get_absolute_url(self) -> str:
        return f"{reverse('cultures', args=[self.campaign_id])}#row-{self.pk}"

    def clean(self) -> None:
        self.require_own_spellings()
        if self.campaign_id:
            keys = self.campaign.weapon_set.values_list("key", flat=True)
            _require_figures("weapons", self.weapons, keys, HIGHEST_BASE)


class Occupation(Keyed, Checkable):
    money = figure(_("starting money (L)"), 0)
    # By a skill's key or a `Slot`.
    skills = models.JSONField(_("percent a year"), default=dict, blank=True)
    cultures = models.ManyToManyField(
        Culture, blank=True, verbose_name=_("cultures"), help_text=_("With none, all have it.")
    )
    cults = models.ManyToManyField(
        Cult,
        blank=True,
        verbose_name=_("usual cults"),
        help_text=_("A quick character joins one of these."),
    )

    FIGURES = ("skills",)

    class Meta(Keyed.Meta):
        verbose_name = _("occupation")
        verbose_name_plural = _("occupations")

    def get_absolute_url(self) -> str:
        return f"{reverse('occupations', args=[self.campaign_id])}#row-{self.pk}"

    def clean(self) -> None:
        self.require_own_spellings()
        if self.campaign_id:
            keys = [*self.campaign.skill_set.values_list("key", flat=True), *Slot]
            _require_figures("skills", self.skills, keys, HIGHEST_MULTIPLIER)


class NameList(Record):
    species = models.ForeignKey(
        Species,
        models.PROTECT,
        null=True,
        blank=True,
        verbose_name=pgettext_lazy("one", "species"),
        help_text=_("Leave it empty for every species that has no list of its own."),
    )
    names = models.TextField(_("names"), max_length=LONG_TEXT, help_text=_("One to a line."))
    english_names = models.TextField(_("English names"), max_length=LONG_TEXT, blank=True)

    deletable = True

    class Meta:
        verbose_name = _("list of names")
        verbose_name_plural = _("lists of names")
        ordering = ["id"]

    def __str__(self) -> str:
        return str(self.species or _("Any species"))

    def get_absolute_url(self) -> str:
        return f"{reverse('creation-rules', args=[self.campaign_id])}#row-{self.pk}"

    @property
    def lines(self) -> list[str]:
        text = in_readers_language(self.names, self.english_names)
        return [name[:90] for line in text.splitlines() if (name := line.strip())]


class DraftQuerySet(models.QuerySet["CharacterDraft"]):
    def unfinished(self) -> Self:
        return self.filter(status__in=CharacterDraft.UNFINISHED)


class CharacterDraft(InCampaign):
    """A character who is not in the books yet. Their figures are derived until approval."""

    class Status(models.TextChoices):
        OPEN = "open", pgettext_lazy("draft", "Being made")
        SUBMITTED = "submitted", pgettext_lazy("draft", "Waiting for the GM")
        RETURNED = "returned", pgettext_lazy("draft", "Sent back")
        READY_MADE = "ready_made", pgettext_lazy("draft", "Ready-made")
        APPROVED = "approved", pgettext_lazy("draft", "Approved")
        DISCARDED = "discarded", pgettext_lazy("draft", "Discarded")

    class Way(models.TextChoices):
        STEPS = "steps", pgettext_lazy("draft", "Step by step")
        QUICK = "quick", pgettext_lazy("draft", "Quick character")
        PAPER = "paper", pgettext_lazy("draft", "Copied from paper")

    EDITABLE = (Status.OPEN, Status.RETURNED)
    UNFINISHED = (*EDITABLE, Status.SUBMITTED, Status.READY_MADE)

    owner = models.ForeignKey(Member, models.PROTECT, verbose_name=_("player"))
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    way = models.CharField(_("how it was made"), max_length=5, choices=Way)
    leader = models.BooleanField(_("leader"), default=False)
    content = models.JSONField(default=dict, editable=False)  # `Decisions`, or a `PaperSheet`
    dice = models.JSONField(default=dict, editable=False)  # `Rolls`
    reply = models.TextField(_("the GM's reply"), blank=True)
    character = models.OneToOneField(
        Character, models.PROTECT, null=True, blank=True, verbose_name=_("character")
    )

    objects = DraftQuerySet.as_manager()

    class Meta:
        verbose_name = _("character draft")
        verbose_name_plural = _("character drafts")
        ordering = ["id"]
        indexes = [models.Index(fields=["campaign", "status"], name="drafts_by_status")]

    def __str__(self) -> str:
        return self.name or str(_("A character with no name yet"))

    def get_absolute_url(self) -> str:
        return reverse("draft", args=[self.pk])

    @property
    def name(self) -> str:
        return str(self.content.get("name") or "")

    @property
    def is_editable(self) -> bool:
        return self.status in self.EDITABLE

    @property
    def is_paper(self) -> bool:
        return self.way == self.Way.PAPER

    @property
    def decisions(self) -> Decisions:
        return msgspec.convert(self.content, Decisions)

    @property
    def paper(self) -> PaperSheet:
        return msgspec.convert(self.content, PaperSheet)

    @property
    def rolls(self) -> Rolls:
        return msgspec.convert(self.dice, Rolls)

    def keep(self, content: Decisions | PaperSheet, rolls: Rolls | None = None) -> None:
        stored: Any = msgspec.to_builtins([content, rolls or {}])
        self.content, self.dice = stored
        self.save()
