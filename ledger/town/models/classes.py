import re
import unicodedata

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models import Keyed
from campaign.words import label
from ledger.town.models.places import TownRow
from ledger.town.rules.abilities import Ability, is_formula

# The keys of the traits that the chapter itself uses.
STRENGTH = "strength"
AGILITY = "agility"


class Trait(TownRow):
    class Meta(Keyed.Meta):
        verbose_name = pgettext_lazy("town", "trait")
        verbose_name_plural = pgettext_lazy("town", "traits")


class Alignment(TownRow):
    class Meta(Keyed.Meta):
        verbose_name = pgettext_lazy("town", "alignment")
        verbose_name_plural = pgettext_lazy("town", "alignments")


def _formula(ability: Ability) -> "models.CharField[str, str]":
    example = _("A formula such as 4L or 2A+10.")
    return models.CharField(label(ability), max_length=40, blank=True, help_text=example)


class CharacterClass(TownRow):
    advanced = models.BooleanField(pgettext_lazy("town", "advanced class"), default=False)
    alignments = models.ManyToManyField(
        Alignment,
        blank=True,
        verbose_name=pgettext_lazy("town", "alignments"),
        help_text=_("Choose none if it suits them all."),
    )
    required_traits = models.ManyToManyField(
        Trait,
        blank=True,
        verbose_name=pgettext_lazy("town", "traits that an advanced class needs at 80"),
    )
    lift_curse = _formula(Ability.LIFT_CURSE)
    appraise = _formula(Ability.APPRAISE)
    find_traps = _formula(Ability.FIND_TRAPS)
    disarm = _formula(Ability.DISARM)
    scout = _formula(Ability.SCOUT)
    movement = models.BooleanField(pgettext_lazy("town", "+1 movement"), default=False)
    attacks = models.BooleanField(pgettext_lazy("town", "+1 attack"), default=False)
    growth = models.CharField(
        pgettext_lazy("town", "gains at each level"), max_length=200, blank=True
    )

    class Meta(Keyed.Meta):
        verbose_name = pgettext_lazy("town", "class")
        verbose_name_plural = pgettext_lazy("town", "classes")

    def clean(self) -> None:
        self.require_own_spellings()
        for ability in Ability:
            typed = unicodedata.normalize("NFKC", getattr(self, ability))
            formula = re.sub(r"[\s×*]", "", typed).upper()
            if formula and not is_formula(formula):
                message = _("Add up numbers and multiples of V, M, A, F or L, as in 2A+10.")
                raise ValidationError({ability.value: message})
            setattr(self, ability, formula)
