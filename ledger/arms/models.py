from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models import Checkable, DiceField, Keyed, Skill
from campaign.rules.dice import Dice
from campaign.rules.sheets import Category
from campaign.services.catalogues import Index
from ledger.arms import words
from ledger.fields import figure
from ledger.rules import arms
from ledger.rules.armoury import skill_names

NEW_WEAPONS_BASE = 5


class Weapon(Keyed, Checkable):
    """One way to fight with a thing. An item counts as any number of these."""

    form = models.CharField(
        pgettext_lazy("weapon", "kind"), max_length=10, choices=words.FORMS, default="melee"
    )
    edge = models.CharField(_("how it wounds"), max_length=15, choices=words.EDGES, default="cut")
    damage = DiceField(pgettext_lazy("weapon", "damage"), default="1D6")
    strike_rank = figure(_("weapon SR"), 2, 10)
    ap = figure("AP", 8, 99)
    least_str = figure(_("least STR"), 0, 99)
    least_dex = figure(_("least DEX"), 0, 99)
    hands = models.PositiveSmallIntegerField(
        _("hands"), default=1, validators=[MinValueValidator(1), MaxValueValidator(2)]
    )
    sword = models.BooleanField(_("it is a sword"), default=False)
    family = models.CharField(
        _("weapon category"),
        max_length=40,
        blank=True,
        help_text=_("A skill gives half its value with other weapons of the same category."),
    )
    reach = figure(_("effective range (m)"), 0, 9999)
    farthest = figure(_("maximum range (m)"), 0, 9999)
    rounds_per_shot = figure(
        _("rounds a shot"), 0, 10, help_text=_("0 is as often as strike ranks allow.")
    )
    covers = figure(_("locations that a shield covers besides the arm"), 0, 6)
    attack_skill = models.ForeignKey(
        Skill,
        models.PROTECT,
        blank=True,
        related_name="+",
        verbose_name=_("attack skill"),
        help_text=_("Leave it empty to add skills with this weapon's name."),
    )
    parry_skill = models.ForeignKey(
        Skill,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("parry skill"),
    )

    class Meta(Keyed.Meta):
        verbose_name = _("weapon")
        verbose_name_plural = _("weapons")

    def save(self, **options: Any) -> None:
        if self.attack_skill_id is None:
            self.attack_skill = self._skill_for(Category.ATTACK)
            if self.parry_skill_id is None and self.rule.can_parry:
                self.parry_skill = self._skill_for(Category.PARRY)
        super().save(**options)

    def get_absolute_url(self) -> str:
        return f"{reverse('weapons', args=[self.campaign_id])}#row-{self.pk}"

    def clean(self) -> None:
        self.require_own_spellings()
        if self.farthest < self.reach:
            raise ValidationError({"farthest": _("This cannot be less than the effective range.")})

    @property
    def rule(self) -> arms.Weapon:
        """In nobody's hands."""
        return arms.Weapon(
            self.key,
            arms.Form(self.form),
            arms.Edge(self.edge),
            Dice.parse(self.damage),
            self.strike_rank,
            self.ap,
            self.hands,
            self.sword,
            self.reach,
            self.farthest,
            self.rounds_per_shot,
            self.covers,
        )

    @property
    def rate(self) -> str:
        """As the book writes it: once a strike rank, or once in so many melee rounds."""
        rounds = self.rounds_per_shot
        return f"1/{rounds if rounds > 1 else ''}MR" if rounds else "1/SR"

    def _skill_for(self, category: Category) -> Skill:
        name, english_name = skill_names(self.name, self.english_name, category)
        skills = Index(self.campaign.skill_set.all())
        return (
            skills.get(name)
            or skills.get(english_name)
            or self.campaign.skill_set.create(
                name=name[:100],
                english_name=english_name[:100],
                category=category,
                base=NEW_WEAPONS_BASE,
            )
        )
