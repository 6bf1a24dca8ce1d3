from copy import copy

from django.db import models

from campaign.models import InCampaign, Skill
from campaign.rules.sheets import Category
from campaign.words import choices
from ledger.books.models import Entry
from ledger.sheets import causes

__all__ = ["FormerSkill", "causes"]


class FormerSkill(InCampaign):
    """A skill's base and category until the GM changed them. Earlier sheets are read with these."""

    skill = models.ForeignKey(Skill, models.PROTECT, related_name="+")
    until = models.OneToOneField(Entry, models.PROTECT, related_name="+")
    base = models.PositiveSmallIntegerField()
    category = models.CharField(max_length=20, choices=choices(Category))

    def __str__(self) -> str:
        return f"{self.skill} {self.until}"

    def applied_to(self, skill: Skill) -> Skill:
        former = copy(skill)
        former.base, former.category = self.base, self.category
        return former
