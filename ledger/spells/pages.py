from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.pages import Page
from campaign.interfaces.record_pages import EditRow, RowForm
from campaign.interfaces.widgets import WholeNumber
from campaign.models import Campaign
from campaign.rules.sheets import CHARACTERISTICS
from campaign.words import choices
from ledger.rules.spells import EffectKind
from ledger.spells.effects import LARGEST_AMOUNT, MOST_EFFECTS, validate_effects
from ledger.spells.models import Spell
from ledger.spells.words import SCHOOLS

SPARE_EFFECTS = 2


class Spells(Page[Campaign]):
    template_name = "ledger/spells/spells.html"
    title = _("Spells")
    section = "week"
    catalogue, new_route = "spell", "new-spell"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        rows = list(self.subject.spell_set.all())
        groups = [(words, [row for row in rows if row.school == one]) for one, words in SCHOOLS]
        return super().get_context_data(groups=groups[::-1])


def _effect_fields() -> dict[str, forms.Field]:
    none = [("", "—")]
    return {
        "kind": forms.ChoiceField(label=_("Effect"), choices=none + choices(EffectKind)),
        "amount": WholeNumber(
            label=_("Amount"), min_value=-LARGEST_AMOUNT, max_value=LARGEST_AMOUNT
        ),
        "dice": forms.CharField(label=_("Dice"), max_length=20),
        "characteristic": forms.ChoiceField(
            label=_("Characteristic"), choices=none + [(name, name) for name in CHARACTERISTICS]
        ),
    }


class SpellForm(RowForm):
    """Each effect is a row of inputs, named `effects.0.kind` and so on."""

    class Meta(RowForm.Meta):
        model = Spell
        exclude = ["campaign", "starting_value", "effects"]
        widgets = {"cults": forms.CheckboxSelectMultiple}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        effects = self.initial.get("effects", self.instance.effects)
        self.rows = range(min(len(effects) + SPARE_EFFECTS, MOST_EFFECTS))
        for row in self.rows:
            effect = effects[row] if row < len(effects) else {}
            for name, field in _effect_fields().items():
                field.required, field.initial = False, effect.get(name)
                self.fields[f"effects.{row}.{name}"] = field

    def sections(self) -> list[tuple[Any, list[list[forms.BoundField]]]]:
        plain = [field for field in self if not field.name.startswith("effects.")]
        rows = [[self[name] for name in self._inputs(row).values()] for row in self.rows]
        legend = _("Effects of one point (a multiplier is in percent)")
        return [("", [plain]), (legend, rows)]

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        typed = (
            {name: data[path] for name, path in self._inputs(row).items() if data.get(path)}
            for row in self.rows
        )
        data["effects"] = [effect for effect in typed if "kind" in effect]
        validate_effects(data["effects"])
        return data

    def _inputs(self, row: int) -> dict[str, str]:
        return {name: f"effects.{row}.{name}" for name in _effect_fields()}


class NewSpell(EditRow):
    form_class, back_route = SpellForm, "spells"
    title = _("New spell")
    section = "week"


class EditSpell(NewSpell):
    subject_type = Spell
    title = _("Edit the spell")
