"""The GM's catalogues: everything that the chapter uses but does not list."""

from typing import Any, ClassVar

from django import forms
from django.db import models
from django.utils.text import capfirst
from django.utils.translation import pgettext_lazy

from campaign.interfaces.pages import Page
from campaign.interfaces.record_pages import EditRow, RowForm, typed_field
from campaign.models import Campaign, Record
from campaign.permissions import gm_only
from campaign.rulesets import TOWN
from ledger.town.models import Alignment, Article, CharacterClass, Country, Fixture, Locality, Trait
from ledger.town.pages.forms import back_to

# Each with its routes for adding a row and for editing one.
CATALOGUES: list[tuple[type[Record], str, str]] = [
    (Article, "town-articles-new", "town-articles-edit"),
    (Fixture, "town-fixtures-new", "town-fixtures-edit"),
    (Locality, "town-places-new", "town-places-edit"),
    (Country, "town-countries-new", "town-countries-edit"),
    (CharacterClass, "town-classes-new", "town-classes-edit"),
    (Alignment, "town-alignments-new", "town-alignments-edit"),
    (Trait, "town-traits-new", "town-traits-edit"),
]
LATELY_EMPTIED = 5


class Catalogues(Page[Campaign]):
    rulesets = TOWN
    permit = staticmethod(gm_only)
    template_name = "ledger/town/tables.html"
    title = pgettext_lazy("town", "The GM's tables")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        tables = [
            (model._meta.verbose_name_plural, new, edit, self._rows(model))
            for model, new, edit in CATALOGUES
        ]
        return super().get_context_data(tables=tables)

    def _rows(self, model: type[Record]) -> models.QuerySet[Any]:
        """The doors and chests that the party has long finished with are left to the admin."""
        rows = model._default_manager.filter(campaign=self.subject)
        if model is not Fixture:
            return rows
        older = rows.filter(Fixture.EMPTIED).order_by("-pk")[LATELY_EMPTIED:]
        return rows.exclude(pk__in=older.values("pk"))


class RowPage(EditRow):
    """A row of any of the town's catalogues, with every column in its form."""

    rulesets = TOWN
    template_name = "action.html"
    back_route = "town-tables"
    model: ClassVar[type[Record]]

    def __init_subclass__(cls) -> None:
        options = cls.model._meta
        cls.title = capfirst(options.verbose_name)  # type: ignore[assignment]
        cls.form_class = forms.modelform_factory(  # type: ignore[assignment]
            cls.model,
            RowForm,
            exclude=["campaign"],
            widgets={field.name: forms.CheckboxSelectMultiple for field in options.many_to_many},
            formfield_callback=typed_field,  # type: ignore[arg-type]
        )

    def back_url(self) -> str:
        return back_to(self.request) or super().back_url()


class NewArticle(RowPage):
    model = Article


class EditArticle(RowPage):
    model = subject_type = Article


class NewFixture(RowPage):
    model = Fixture


class EditFixture(RowPage):
    model = subject_type = Fixture


class NewLocality(RowPage):
    model = Locality


class EditLocality(RowPage):
    model = subject_type = Locality


class NewCountry(RowPage):
    model = Country


class EditCountry(RowPage):
    model = subject_type = Country


class NewCharacterClass(RowPage):
    model = CharacterClass


class EditCharacterClass(RowPage):
    model = subject_type = CharacterClass


class NewAlignment(RowPage):
    model = Alignment


class EditAlignment(RowPage):
    model = subject_type = Alignment


class NewTrait(RowPage):
    model = Trait


class EditTrait(RowPage):
    model = subject_type = Trait
