"""The tables that new characters are made from: members read them, and the GM edits them."""

from collections.abc import Iterable
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.pages import Page
from campaign.interfaces.record_pages import EditRow, RowForm
from campaign.interfaces.widgets import WholeNumber
from campaign.models import Campaign
from campaign.rules.sheets import Category
from campaign.words import label
from ledger.creation import models, words
from ledger.creation.models import CreationRules, Culture, NameList, Occupation
from ledger.creation.tables import Tables
from ledger.rules.arms import Form

Group = tuple[Any, dict[str, Any]]  # a legend, and the words for each key


class FiguresForm(RowForm):
    """Shows a column that maps keys to numbers as an input for each key."""

    column: ClassVar[str]
    highest: ClassVar[int]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stored, self.inputs = self.initial[self.column], list[Group]()
        self.fields[self.column].disabled = True
        self.fields[self.column].widget = forms.HiddenInput()
        for legend, names in self.keys(Tables(self.instance.campaign)):
            self.inputs.append((legend, {f"{self.column}.{key}": key for key in names}))
            for key, name in names.items():
                self.fields[f"{self.column}.{key}"] = WholeNumber(
                    label=str(name),
                    initial=stored.get(key),
                    min_value=0,
                    max_value=self.highest,
                    required=False,
                )
        self.groups = [(legend, list(inputs)) for legend, inputs in self.inputs]  # type: ignore[misc]

    def keys(self, tables: Tables) -> Iterable[Group]:
        raise NotImplementedError

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        cleaned[self.column] = {
            key: cleaned[name]
            for _legend, inputs in self.inputs
            for name, key in inputs.items()
            if cleaned.get(name)
        }
        return cleaned


class Cultures(Page[Campaign]):
    template_name = "ledger/creation/figures.html"
    title = _("Cultures")
    intro = _("The base chance of each cultural weapon, for a character who has practised with it.")
    catalogue, new_route, edit_route = "culture", "new-culture", "edit-culture"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        tables = Tables(self.subject)
        weapons = tables.weapons.items()
        return super().get_context_data(
            rows=[
                (row, [(one, f"{row.weapons[key]}%") for key, one in weapons if key in row.weapons])
                for row in tables.cultures.values()
            ]
        )


class CultureForm(FiguresForm):
    column, highest = "weapons", models.HIGHEST_BASE

    class Meta(RowForm.Meta):
        model = Culture
        fields = ["name", "english_name", "odds", "weapons"]

    def keys(self, tables: Tables) -> Iterable[Group]:
        for form in Form:
            if own := {key: one for key, one in tables.weapons.items() if one.form == form}:
                yield next(iter(own.values())).get_form_display(), own


class NewCulture(EditRow):
    form_class, back_route = CultureForm, "cultures"
    title = _("New culture")
    intro = Cultures.intro


class EditCulture(NewCulture):
    subject_type = Culture
    title = _("Edit the culture")


class Occupations(Page[Campaign]):
    template_name = "ledger/creation/figures.html"
    title = _("Occupations")
    intro = _("Percent gained a year. Those marked are our own samples, not the rulebook's.")
    catalogue, new_route, edit_route = "occupation", "new-occupation", "edit-occupation"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        tables = Tables(self.subject)
        return super().get_context_data(
            rows=[
                (row, [(name, f"×{times}") for name, times in tables.taught_by(row)])
                for row in tables.occupations.values()
            ]
        )


class OccupationForm(FiguresForm):
    column, highest = "skills", models.HIGHEST_MULTIPLIER

    class Meta(RowForm.Meta):
        model = Occupation
        fields = ["name", "english_name", "money", "cultures", "cults", "skills"]
        widgets = dict.fromkeys(["cultures", "cults"], forms.CheckboxSelectMultiple)

    def keys(self, tables: Tables) -> Iterable[Group]:
        yield _("The player's pick"), words.SLOTS
        skills = tables.skills.items()
        for category in Category:
            yield label(category), {key: one for key, one in skills if one.category == category}


class NewOccupation(EditRow):
    form_class, back_route = OccupationForm, "occupations"
    title = _("New occupation")
    intro = _("Give the percent that each skill gains in a year.")


class EditOccupation(NewOccupation):
    subject_type = Occupation
    title = _("Edit the occupation")


class RulesPage(Page[Campaign]):
    template_name = "ledger/creation/rules.html"
    title = _("Rules for new characters")
    catalogue = "creationrules"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        lists = self.subject.namelist_set.select_related("species")
        return super().get_context_data(rules=Tables(self.subject).rules, lists=lists)


class RulesForm(RowForm):
    groups = [(_("Method"), ["by_dice", "by_points", "by_combined", "by_wiki"])]

    class Meta(RowForm.Meta):
        model = CreationRules
        exclude = ["campaign", "starting_value"]
        widgets = {"species": forms.CheckboxSelectMultiple}


class EditRules(EditRow):
    subject_type = CreationRules
    form_class, back_route = RulesForm, "creation-rules"
    title = _("Rules for new characters")


class NamesForm(RowForm):
    class Meta:
        model = NameList
        exclude = ["campaign"]


class NewNames(EditRow):
    form_class, back_route = NamesForm, "creation-rules"
    title = _("Names for quick characters")


class EditNames(NewNames):
    subject_type = NameList
