from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models import Checkable, Cult, Keyed
from ledger.books.vocabulary import Kind, catalogue_names
from ledger.rules.grimoire import Ritual, School
from ledger.rules.spells import Aim, KnownSpell, Reach, Working
from ledger.spells import words
from ledger.spells.effects import read_effects, validate_effects

MOST_POINTS = 99


class Spell(Keyed, Checkable):
    school = models.CharField(_("kind of magic"), max_length=10, choices=words.SCHOOLS)
    points = models.PositiveSmallIntegerField(
        pgettext_lazy("spell", "points"),
        default=1,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_POINTS)],
    )
    variable = models.BooleanField(
        pgettext_lazy("spell", "variable"),
        default=False,
        help_text=_("It is learned and cast a point at a time."),
    )
    ritual = models.CharField(_("ritual"), max_length=10, choices=words.RITUALS, blank=True)
    description = models.TextField(_("description"), blank=True, max_length=1000)
    aim = models.CharField(_("cast on"), max_length=20, choices=words.AIMS, default="other")
    reach = models.CharField(
        pgettext_lazy("spell", "range"), max_length=10, choices=words.REACHES, default="ranged"
    )
    instant = models.BooleanField(pgettext_lazy("spell", "instant"), default=False)
    resisted = models.BooleanField(_("resisted with MP"), default=False)
    effects = models.JSONField(
        _("effects"), default=list, blank=True, validators=[validate_effects]
    )
    on_sale = models.BooleanField(
        _("to be had in town"),
        default=True,
        help_text=_("The shaman sells it, or the temples grant it."),
    )
    stores_magic = models.BooleanField(
        _("stores magic"),
        default=False,
        help_text=_("The POW in this enchantment makes the magic market less likely."),
    )
    cults = models.ManyToManyField(
        Cult,
        blank=True,
        verbose_name=_("cults"),
        help_text=_("Who may gain this divine spell. With none, every cult has it."),
    )

    FIGURES = ("points", "variable", "aim", "reach", "instant", "resisted", "effects")

    class Meta(Keyed.Meta):
        verbose_name = _("spell")
        verbose_name_plural = _("spells")

    def get_absolute_url(self) -> str:
        return f"{reverse('spells', args=[self.campaign_id])}#row-{self.pk}"

    @property
    def working(self) -> Working:
        effects = read_effects(self.effects)
        return Working(Aim(self.aim), Reach(self.reach), effects, self.instant, self.resisted)

    @property
    def gist(self) -> str:
        """What it does: the GM's own words, or else those that its effects give."""
        if self.description or not self.effects:
            return self.description or str(words.GISTS.get(self.key, ""))
        effects = words.word_effects(self.working.effects)
        return _("For each point: %(effects)s") % {"effects": effects} if self.variable else effects

    @property
    def manner(self) -> str:
        if self.ritual:
            return self.get_ritual_display()
        parts = [
            (self.get_reach_display(), True),
            (self.get_aim_display(), self.aim not in (Aim.FIGHTER, Aim.OTHER)),
            (pgettext_lazy("spell", "instant"), self.instant),
            (_("resisted with MP"), self.resisted),
        ]
        return " · ".join(str(part) for part, applies in parts if applies)

    @property
    def step(self) -> int:
        """The fewest points in which it is learned or cast."""
        return 1 if self.variable else self.points

    @property
    def unit(self) -> str:
        """In which a sheet holds its points."""
        return (DIVINE if self.school == School.DIVINE else SPIRIT_SPELL)(self.key)

    def known_to(self, points: int) -> KnownSpell:
        divine = self.school == School.DIVINE
        return KnownSpell(self.key, points, self.working, divine, self.variable, self.step)

    def clean(self) -> None:
        self.require_own_spellings()
        other_school = [SPIRIT_SPELL] if self.school == School.DIVINE else [DIVINE, DIVINE_SPENT]
        no_enchantment = [] if self.ritual == Ritual.ENCHANT else [ENCHANTMENT]
        for field, kinds in (("school", other_school), ("ritual", no_enchantment)):
            units = [kind(self.key) for kind in kinds]
            if self.pk and self.campaign.account_set.filter(unit__in=units).exists():
                message = _("A sheet's history has this spell as it is. Add another spell instead.")
                raise ValidationError({field: message})


_divine_names = catalogue_names(Spell, school=School.DIVINE)
_enchantment_names = catalogue_names(Spell, ritual=Ritual.ENCHANT)

# A divine point is either ready or spent, so no correction can spend more than is known.
DIVINE = Kind("divine", _("Divine spell: %(name)s"), _divine_names)
DIVINE_SPENT = Kind("divine_spent", _("Spent: %(name)s"), _divine_names)
SPIRIT_SPELL = Kind(
    "spirit_spell", _("Spirit spell: %(name)s"), catalogue_names(Spell, school=School.SPIRIT)
)
ENCHANTMENT = Kind(
    "enchantment",
    _("Enchantment: %(name)s"),
    _enchantment_names,
    suffix=" POW",
)
