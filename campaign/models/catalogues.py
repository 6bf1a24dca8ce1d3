"""Per-campaign data that starts from the guideline and is the GM's to edit."""

import secrets
from typing import Any, ClassVar

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.models.campaigns import InCampaign
from campaign.rules.dice import Dice
from campaign.rules.sheets import WEAPON_CATEGORIES, Category
from campaign.rules.skills import spelling
from campaign.rulesets import CALL_OF_T, Rulesets
from campaign.words import choices, in_readers_language


class Record(InCampaign):
    """A row of a catalogue."""

    deletable: ClassVar[bool] = False  # only where no history can name the row
    rulesets: ClassVar[Rulesets] = CALL_OF_T

    class Meta:
        abstract = True


class Checkable(Record):
    """A row that may start with figures which are not known to be the rulebook's."""

    starting_value = models.BooleanField(
        _("starting value"),
        default=False,
        help_text=_("Check it against your book. Changing one of its figures clears this."),
    )

    # The columns whose change shows that the GM has the book open. Empty is all but the names.
    FIGURES: ClassVar[tuple[str, ...]] = ()

    class Meta:
        abstract = True

    def figures_changed(self) -> bool:
        columns = {field.attname for field in self._meta.concrete_fields}
        names = self.FIGURES or columns - {"name", "english_name", "starting_value"}
        stored = type(self)._default_manager.filter(pk=self.pk).values(*names).first()
        return stored is not None and any(getattr(self, name) != stored[name] for name in names)


def validate_dice(text: str) -> None:
    try:
        Dice.parse(text)
    except ValueError as error:
        raise ValidationError(_("Write dice such as 1D8+1.")) from error


class DiceField(models.CharField[str, str]):
    """Dice as text, tidied when the row is cleaned."""

    default_validators = [validate_dice]

    def __init__(self, *args: Any, **options: Any) -> None:
        options["max_length"] = 20
        super().__init__(*args, **options)

    def clean(self, value: Any, model_instance: models.Model | None) -> str:
        text = super().clean(value, model_instance)
        return text and str(Dice.parse(text))


def new_key() -> str:
    return secrets.token_hex(6)


class Keyed(Record):
    """A named row that rules and the ledger refer to by key, so the GM may rename it freely."""

    key = models.SlugField(default=new_key, editable=False, db_index=False)
    name = models.CharField(_("name"), max_length=100)
    english_name = models.CharField(_("English name"), max_length=100, blank=True)

    class Meta:
        abstract = True
        ordering = ["id"]
        constraints = [models.UniqueConstraint("campaign", "key", name="%(class)s_key")]

    def __str__(self) -> str:
        return in_readers_language(self.name, self.english_name)

    @property
    def spellings(self) -> set[str]:
        return {spelling(self.name), spelling(self.english_name)} - {""}

    def require_own_spellings(self) -> None:
        """For a catalogue whose rows people find by name."""
        mine = self.spellings
        rows = type(self)._default_manager.filter(campaign=self.campaign_id)
        for other in rows.exclude(pk=self.pk):
            if shared := mine & other.spellings:
                message = _("“%(name)s” already means %(other)s.")
                raise ValidationError({"name": message % {"name": min(shared), "other": other}})


class Skill(Keyed):
    category = models.CharField(_("category"), max_length=20, choices=choices(Category))
    base = models.PositiveSmallIntegerField(
        _("base chance"), default=0, validators=[MaxValueValidator(100)]
    )
    has_check = models.BooleanField(_("gains experience checks"), default=True)
    aliases = models.TextField(
        _("aliases"), blank=True, max_length=1000, help_text=_("Other spellings, one to a line.")
    )

    class Meta(Keyed.Meta):
        verbose_name = _("skill")
        verbose_name_plural = _("skills")

    @property
    def spellings(self) -> set[str]:
        return super().spellings | set(map(spelling, self.aliases.splitlines())) - {""}

    @property
    def is_for_a_weapon(self) -> bool:
        return self.category in WEAPON_CATEGORIES

    def clean(self) -> None:
        self.require_own_spellings()


class Cult(Keyed):
    has_shrine = models.BooleanField(
        _("has a shrine in town"),
        default=True,
        help_text=_("Its priests and lords owe duty, or pay to be excused."),
    )
    holy_week = models.PositiveSmallIntegerField(
        _("first holy week"),
        default=8,
        validators=[MinValueValidator(1), MaxValueValidator(8)],
        help_text=_("The holy day comes in this week and every eighth week after it."),
    )
    skills = models.ManyToManyField(Skill, blank=True, verbose_name=_("cult skills"))
    teaching_cap = models.PositiveSmallIntegerField(
        _("teaches up to (%)"), default=0, validators=[MaxValueValidator(200)]
    )
    friends = models.ManyToManyField("self", blank=True, verbose_name=_("friendly cults"))

    class Meta(Keyed.Meta):
        verbose_name = _("cult")
        verbose_name_plural = _("cults")

    def clean(self) -> None:
        self.require_own_spellings()
