from collections.abc import Mapping
from functools import cached_property
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.models import Checkable, Keyed
from campaign.rules.sheets import CHARACTERISTICS
from ledger.arms.models import Weapon
from ledger.fields import figure
from ledger.rules import arms
from ledger.spells.models import Spell
from sessions.bestiary import columns
from sessions.rules.combat.anatomy import BODY_PLANS, Build
from sessions.rules.combat.bestiary import Creature
from sessions.rules.combat.starting_blocks import starting_block
from sessions.rules.combat.stat_blocks import PLAIN, Power, Source, StatBlock, Trait
from sessions.words.fighters import WORDS

_D6 = [MinValueValidator(1), MaxValueValidator(6)]
_JSON_COLUMNS = {"dice": dict, "armour_at": dict, "attacks": list, "spells": dict, "traits": list}
_STRIKING = (Power.NONE, Power.VENOM, Power.PARALYSIS, Power.GRIP, Power.STINGS, Power.DRAIN)


def human_dice() -> dict[str, str]:
    return {name: "2D6+6" if name in ("SIZ", "INT") else "3D6" for name in CHARACTERISTICS[:6]}


def bare_hands() -> list[dict[str, Any]]:
    return [{"weapon": "fist", "attack": 25}]


class Arsenal:
    """The catalogues on which a campaign's stat blocks draw, by key."""

    def __init__(self, campaign: int) -> None:
        self._campaign = campaign

    @cached_property
    def weapons(self) -> Mapping[str, arms.Weapon]:
        return {row.key: row.rule for row in Weapon.objects.filter(campaign=self._campaign)}

    @cached_property
    def spells(self) -> Mapping[str, Spell]:
        return {row.key: row for row in Spell.objects.filter(campaign=self._campaign, ritual="")}


class Beast(Keyed, Checkable):
    """A row of §19-1's table of creatures, with its stat block."""

    rank = models.PositiveSmallIntegerField(
        _("target rank"),
        null=True,
        blank=True,
        validators=_D6,
        help_text=_("Left empty, it is met only when the GM chooses it."),
    )
    lowest_face = models.PositiveSmallIntegerField(_("D6 from"), default=1, validators=_D6)
    highest_face = models.PositiveSmallIntegerField(_("D6 to"), default=1, validators=_D6)
    undead = models.BooleanField(_("undead"), default=False)
    page = models.CharField(_("where its statistics are"), max_length=100, blank=True)

    build = models.CharField(
        _("body plan"),
        max_length=20,
        choices=[(build.value, WORDS.terms[build]) for build in Build],
        default=Build.HUMANOID.value,
    )
    dice = models.JSONField(
        _("characteristics"),
        default=human_dice,
        blank=True,
        validators=[columns.validate_characteristics],
        help_text='{"STR": "3D6", "INT": "6"}',
    )
    armour = figure(_("AP all over"), 0, columns.HIGHEST_FIGURE)
    armour_at = models.JSONField(
        _("AP where it differs"),
        default=dict,
        blank=True,
        validators=[columns.validate_armour],
        help_text='{"head": 2}',
    )
    attacks = models.JSONField(
        _("attacks"),
        default=bare_hands,
        blank=True,
        validators=[columns.validate_attacks],
        help_text='[{"weapon": "bite", "attack": 50, "damage": "1D8", "power": "venom"}]',
    )
    spells = models.JSONField(
        _("spells"),
        default=dict,
        blank=True,
        validators=[columns.validate_spells],
        help_text='{"heal": 2}',
    )
    traits = models.JSONField(
        _("special rules"),
        default=list,
        blank=True,
        validators=[columns.validate_traits],
        help_text='["regenerates"]',
    )
    dodge = figure(_("dodge (%)"), 0, columns.HIGHEST_CHANCE)
    move = figure(pgettext_lazy("figure", "Move"), 3, columns.HIGHEST_FIGURE)

    FIGURES = (
        "build", "dice", "armour", "armour_at", "attacks", "spells", "traits", "dodge", "move",
    )  # fmt: skip

    class Meta(Keyed.Meta):
        verbose_name = _("creature")
        verbose_name_plural = _("bestiary")

    def get_absolute_url(self) -> str:
        return f"{reverse('bestiary', args=[self.campaign_id])}#row-{self.pk}"

    def clean(self) -> None:
        if (self.lowest_face or 0) > (self.highest_face or 6):
            raise ValidationError({"highest_face": _("This cannot be below the first face.")})
        if rival := self._rival():
            message = _("%(rival)s is already met on %(faces)s at this rank. Move it first.")
            shared = sorted(set(rival.faces) & set(self.faces))
            facts = {"rival": rival, "faces": ", ".join(map(str, shared))}
            raise ValidationError({"lowest_face": message % facts})

    def clean_fields(self, exclude: Any = None) -> None:
        super().clean_fields(exclude)
        if self.campaign_id and not set(self.FIGURES) & set(exclude or ()):
            self._require_a_fighter()

    def _require_a_fighter(self) -> None:
        for name, kind in _JSON_COLUMNS.items():  # Django does not validate an empty value
            setattr(self, name, getattr(self, name) or kind())
        arsenal = Arsenal(self.campaign_id)
        if self.build != Build.BODILESS and not {"CON", "SIZ"} & self.dice.keys():
            raise ValidationError({"dice": _("A creature with a body needs CON or SIZ.")})
        for key in self.spells.keys() - arsenal.spells.keys():
            message = _("This campaign has nothing called “%(name)s”.")
            raise ValidationError({"spells": message % {"name": key}})
        for attack in columns.read_attacks(self.attacks):
            if attack.power in _STRIKING and not attack.held(arsenal.weapons).damage.highest:
                message = _("“%(name)s” is not among the weapons, so give its damage.")
                raise ValidationError({"attacks": message % {"name": attack.weapon}})

    def _rival(self) -> "Beast | None":
        """Another creature of the rank that shares a face of the D6."""
        if not (self.campaign_id and self.rank and self.lowest_face and self.highest_face):
            return None
        others = Beast.objects.filter(campaign=self.campaign_id, rank=self.rank).exclude(pk=self.pk)
        return others.filter(
            lowest_face__lte=self.highest_face, highest_face__gte=self.lowest_face
        ).first()

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(range(self.lowest_face, self.highest_face + 1))

    def block(self, arsenal: Arsenal) -> StatBlock:
        build, attacks = Build(self.build), columns.read_attacks(self.attacks)
        armour = {at: self.armour_at.get(at, self.armour) for at in BODY_PLANS[build].organs}
        spells = ((arsenal.spells.get(key), points) for key, points in self.spells.items())
        return StatBlock(
            build=build,
            dice={n: columns.read_dice(self.dice[n]) for n in CHARACTERISTICS if n in self.dice},
            weapons=tuple(attack.held(arsenal.weapons) for attack in attacks),
            manners={attack.weapon: attack.manner for attack in attacks if attack.manner != PLAIN},
            armour={at: points for at, points in armour.items() if points},
            dodge=self.dodge,
            move=self.move,
            traits=(Trait.UNDEAD,) * self.undead + tuple(map(Trait, self.traits)),
            spells=tuple(spell.known_to(points) for spell, points in spells if spell),
            source=starting_block(self.key).source if self.starting_value else Source.GM,
        )

    def creature(self, arsenal: Arsenal) -> Creature:
        """Every checkpoint holds the bestiary, so a block that the engine knows is left out."""
        block = self.block(arsenal)
        own = None if block == starting_block(self.key) else block
        return Creature(self.key, self.rank or 0, self.faces, self.undead, self.page, own)


def bestiary_of(campaign: int) -> tuple[Creature, ...]:
    """The newest first, since the first that fits a roll is the one met."""
    arsenal = Arsenal(campaign)
    return tuple(row.creature(arsenal) for row in Beast.objects.filter(campaign=campaign)[::-1])
