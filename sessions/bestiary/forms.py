"""The form for a creature. A JSON column is a group of inputs, such as `attacks.0.weapon`."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.interfaces.record_pages import RowForm
from campaign.interfaces.widgets import SuggestingInput, WholeNumber
from campaign.rules.sheets import CHARACTERISTICS
from campaign.rules.skills import spelling
from ledger.arms.words import EDGES
from sessions.bestiary import columns
from sessions.bestiary.columns import HIGHEST_CHANCE, HIGHEST_FIGURE
from sessions.bestiary.models import Arsenal, Beast
from sessions.bestiary.view import wording_of_arms
from sessions.rules.combat.anatomy import BODY_PLANS, Build
from sessions.rules.combat.starting_blocks import STARTING_BLOCKS
from sessions.rules.combat.stat_blocks import Heft, Power, Timing
from sessions.rules.engine.records import Kind
from sessions.words.wording import WORDS

SPARE_ROWS = 2
_NONE = [("", "—")]
_GROUPED = ("dice", "armour_at", "attacks", "spells")
_OFTEN_CHANGED = 4  # of an attack's inputs


def _choice(label: Any, terms: Iterable[str], *, blank: bool = False) -> forms.Field:
    named = [(str(term), WORDS.terms.get(term, term)) for term in terms]
    return forms.ChoiceField(label=label, choices=_NONE * blank + named)


def _number(label: Any, most: int, least: int = 0) -> forms.Field:
    return WholeNumber(label=label, min_value=least, max_value=most)


def _dice(label: Any) -> forms.Field:
    return forms.CharField(label=label, max_length=20, validators=[columns.validate_written_dice])


class BeastForm(RowForm):
    traits = forms.MultipleChoiceField(
        label=_("Special rules"),
        choices=[(trait.value, WORDS.terms[trait]) for trait in columns.TRAITS],
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    class Meta(RowForm.Meta):
        model = Beast
        exclude = ["campaign", "starting_value"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "id" in self.initial and not self.instance.pk:
            self.initial["rank"] = None  # the original already has its place in the table
        for name in _GROUPED:  # `clean` fills them, and the model's objections are laid to them
            self.fields[name] = forms.Field(label=self.fields[name].label, required=False)
        self._wording = wording_of_arms(self.instance.campaign_id)
        self._arsenal = Arsenal(self.instance.campaign_id)
        self._locations = BODY_PLANS[Build(self.initial["build"])].organs
        self._add("dice", {name: _dice(name) for name in CHARACTERISTICS[:6]}, self.initial["dice"])
        armour = {at: _number(self._wording.term(at), HIGHEST_FIGURE) for at in self._locations}
        self._add("armour_at", armour, self.initial["armour_at"])
        attacks = [
            each | {"weapon": self._wording.choice(Kind.WEAPON, each["weapon"])}
            for each in self.initial["attacks"]
        ]
        spells = [{"spell": key, "points": n} for key, n in self.initial["spells"].items()]
        self._attacks = self._add_rows("attacks", self._attack_fields, attacks)
        self._suggest_figures()
        self._spells = self._add_rows("spells", self._spell_fields, spells)

    def _add(self, group: str, fields: dict[str, forms.Field], values: dict[str, Any]) -> None:
        for name, field in fields.items():
            field.required, field.initial = False, values.get(name)
            self.fields[f"{group}.{name}"] = field

    def _add_rows(self, column: str, fields: Any, rows: list[dict[str, Any]]) -> list[str]:
        rows = [*rows, *[{}] * SPARE_ROWS][: columns.MOST_ATTACKS]
        groups = [f"{column}.{place}" for place in range(len(rows))]
        for group, values in zip(groups, rows, strict=True):
            self._add(group, fields(), values)
        return groups

    def _suggest_figures(self) -> None:
        """An empty box shows the catalogue's figure, which it follows."""
        for group, attack in zip(self._attacks, self.initial["attacks"], strict=False):
            listed = self._arsenal.weapons.get(attack["weapon"])
            for name in ("damage", "strike_rank", "ap") if listed else ():
                self.fields[f"{group}.{name}"].widget.attrs["placeholder"] = getattr(listed, name)

    @cached_property
    def _weapon_keys(self) -> dict[str, str]:
        """By name: the catalogue's, and the natural weapons that we have words for."""
        natural = (weapon.key for block in STARTING_BLOCKS.values() for weapon in block.weapons)
        own = (each["weapon"] for each in self.initial["attacks"])
        keys = [*natural, *self._arsenal.weapons, *own]
        return {self._wording.choice(Kind.WEAPON, key): key for key in keys}

    def _attack_fields(self) -> dict[str, forms.Field]:
        weapon = SuggestingInput(self._weapon_keys)
        return {
            "weapon": forms.CharField(label=WORDS.fields["weapon"], max_length=50, widget=weapon),
            "attack": _number(WORDS.fields["attack"], HIGHEST_CHANCE),
            "parry": _number(WORDS.fields["parry"], HIGHEST_CHANCE),
            "damage": _dice(pgettext_lazy("weapon", "damage")),
            "strike_rank": _number(_("weapon SR"), 10),
            "ap": _number("AP", HIGHEST_FIGURE),
            "times": _number(_("Attacks at once"), columns.MOST_AT_ONCE, 1),
            "potency": _number(_("POT (empty is CON)"), HIGHEST_FIGURE),
            "power": _choice(pgettext_lazy("attack", "Power"), Power),
            "timing": _choice(pgettext_lazy("attack", "When"), Timing),
            "heft": _choice(_("Damage modifier"), Heft),
            "edge": forms.ChoiceField(label=_("how it wounds"), choices=[*_NONE, *EDGES]),
            "part": _choice(_("Lost with this location"), columns.LOCATIONS, blank=True),
        }

    def _spell_fields(self) -> dict[str, forms.Field]:
        spells = [(key, str(row)) for key, row in self._arsenal.spells.items()]
        return {
            "spell": forms.ChoiceField(label=WORDS.fields["spell"], choices=_NONE + spells),
            "points": _number(pgettext_lazy("spell", "points"), HIGHEST_FIGURE, 1),
        }

    def inputs(self, group: str) -> list[forms.BoundField]:
        return [self[name] for name in self.fields if name.rpartition(".")[0] == group]

    def groups_of_inputs(self) -> dict[str, Any]:
        attacks = map(self.inputs, self._attacks)
        return {
            "names": [self[name] for name in ("name", "english_name", "page")],
            "table": [self[name] for name in ("rank", "lowest_face", "highest_face")],
            "body": [self[name] for name in ("build", "armour", "dodge", "move")],
            "dice": self.inputs("dice"),
            "armour_at": self.inputs("armour_at"),
            "attacks": [(row[:_OFTEN_CHANGED], row[_OFTEN_CHANGED:]) for row in attacks],
            "spells": [self.inputs(group) for group in self._spells],
        }

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        keys = {spelling(name): key for name, key in self._weapon_keys.items()}
        attacks = [
            row | {"weapon": keys.get(spelling(row["weapon"]), row["weapon"])}
            for row in map(self._typed, self._attacks)
            if "weapon" in row
        ]
        spells = [row for row in map(self._typed, self._spells) if "spell" in row]
        # Written as a stored one is, so that an untouched form changes no figure.
        data["attacks"] = msgspec.to_builtins(columns.read_attacks(attacks))
        data["spells"] = {row["spell"]: row.get("points", 1) for row in spells}
        body = BODY_PLANS[Build(data.get("build", self.initial["build"]))].organs
        data["armour_at"] = {at: ap for at, ap in self._typed("armour_at").items() if at in body}
        data["dice"] = self._typed("dice")
        for name in _GROUPED:  # a model form would pass over one that is now empty
            setattr(self.instance, name, data[name])
        return data

    def _typed(self, group: str) -> dict[str, Any]:
        typed = ((field.name, self.cleaned_data.get(field.name)) for field in self.inputs(group))
        return {name.rpartition(".")[2]: value for name, value in typed if value not in (None, "")}
