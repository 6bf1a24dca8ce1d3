from typing import Self

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models.campaigns import InCampaign, Member
from campaign.models.catalogues import Cult, Skill
from campaign.models.species import Species
from campaign.rules.sheets import SocialClass, SuitType
from campaign.words import choices


class CharacterQuerySet(models.QuerySet["Character"]):
    def active(self) -> Self:
        return self.filter(status=Character.Status.ACTIVE)


class Character(InCampaign):
    """Who a character is. Every number on their sheet is a balance in the ledger."""

    class Status(models.TextChoices):
        ACTIVE = "active", pgettext_lazy("status", "Active")
        RETIRED = "retired", pgettext_lazy("status", "Retired")
        DEAD = "dead", pgettext_lazy("status", "Dead")

    class Rank(models.TextChoices):
        INITIATE = "initiate", pgettext_lazy("rank", "Initiate")
        ACOLYTE = "acolyte", pgettext_lazy("rank", "Acolyte")
        PRIEST = "priest", pgettext_lazy("rank", "Priest or lord")

    name = models.CharField(_("name"), max_length=100)
    player = models.ForeignKey(
        Member, models.PROTECT, null=True, blank=True, verbose_name=_("player")
    )
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.ACTIVE)
    leader = models.BooleanField(_("leader"), default=False)
    suit = models.CharField(_("suit type"), max_length=1, choices=choices(SuitType), blank=True)
    cult = models.ForeignKey(Cult, models.PROTECT, null=True, blank=True, verbose_name=_("cult"))
    rank = models.CharField(_("cult rank"), max_length=10, choices=Rank, default=Rank.INITIATE)
    classes = models.JSONField(_("social classes"), default=list)
    allied_spirit = models.BooleanField(_("allied spirit"), default=False)
    exempt = models.BooleanField(_("exempt from living costs"), default=False)
    species = models.ForeignKey(
        Species, models.PROTECT, null=True, blank=True, verbose_name=pgettext_lazy("one", "species")
    )
    age = models.PositiveSmallIntegerField(_("age"), null=True, blank=True)
    culture = models.CharField(_("culture"), max_length=100, blank=True)
    occupation = models.CharField(_("occupation"), max_length=100, blank=True)
    lost_one = models.CharField(_("X, the lost one"), max_length=200, blank=True)
    story = models.TextField(_("story"), blank=True)
    notes = models.TextField(_("notes"), blank=True)
    gm_notes = models.TextField(_("GM's private notes"), blank=True)
    # How each location's damage was last known to divide into wounds. The totals are the ledger's.
    separate_wounds = models.JSONField(default=dict, editable=False)
    # A base-00 skill gets its category modifier only once it is learned.
    learned_skills = models.ManyToManyField(Skill, editable=False)

    objects = CharacterQuerySet.as_manager()

    class Meta:
        verbose_name = _("character")
        verbose_name_plural = _("characters")
        ordering = ["id"]
        constraints = [models.UniqueConstraint("campaign", "name", name="character_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("sheet", args=[self.pk])

    @property
    def owner_id(self) -> int | None:
        return self.player_id

    @property
    def is_active(self) -> bool:
        return self.status == self.Status.ACTIVE

    @property
    def suit_type(self) -> SuitType | None:
        return SuitType(self.suit) if self.suit else None

    @property
    def social_classes(self) -> list[SocialClass]:
        return [SocialClass(name) for name in self.classes] or [SocialClass.COMMONER]


class Portrait(models.Model):
    """In the database, so that every backup and archive has it."""

    character = models.OneToOneField(Character, models.CASCADE, related_name="+")
    image = models.BinaryField(max_length=512 * 1024)

    def __str__(self) -> str:
        return str(self.character)
