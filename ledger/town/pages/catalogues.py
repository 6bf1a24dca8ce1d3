"""The GM's catalogues: everything that the chapter uses but does not list."""

from typing import Any, ClassVar

from django import forms
from django.contrib import messages
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.text import capfirst
from django.utils.translation import pgettext_lazy

from campaign.errors import Invalid, Rejection
from campaign.interfaces.admin import RecordForm
from campaign.interfaces.pages import ActionPage, Page
from campaign.interfaces.widgets import DecimalNumber, WholeNumber
from campaign.models import Campaign, Record
from campaign.permissions import gm_only
from campaign.rulesets import TOWN
from campaign.services.catalogues import save_record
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


class RowPage(Page[Any]):
    """Adds a row to a campaign's catalogue, or edits the row that is its subject."""

    rulesets = TOWN
    permit = staticmethod(gm_only)
    template_name = "action.html"
    button = ActionPage.button
    model: ClassVar[type[Record]]

    def input_for(self, column: Any, **options: Any) -> Any:
        if column.is_relation:
            options["queryset"] = column.related_model.objects.filter(campaign=self.actor.campaign)
        if column.many_to_many:
            options["widget"] = forms.CheckboxSelectMultiple
        elif isinstance(column, models.IntegerField):
            options["form_class"] = WholeNumber
        elif isinstance(column, models.DecimalField):
            options["form_class"] = DecimalNumber
        elif isinstance(column, models.TextField):
            options["widget"] = forms.Textarea({"rows": 3})
        return column.formfield(**options)

    def get_form(self, data: Any = None) -> RecordForm:
        if isinstance(self.subject, Campaign):
            row = self.model(campaign=self.subject)
        else:
            row = get_object_or_404(self.model, pk=self.subject.pk)
        form = forms.modelform_factory(
            self.model, RecordForm, exclude=["campaign"], formfield_callback=self.input_for
        )
        return form(data, instance=row, label_suffix="")  # type: ignore[return-value]

    def back_url(self) -> str:
        return back_to(self.request) or reverse("town-tables", args=[self.actor.campaign_id])

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        self.title = capfirst(self.model._meta.verbose_name) or ""
        form = kwargs.get("form") or self.get_form()
        return super().get_context_data(
            form=form, stamp=form.opened_stamp(), back_url=self.back_url()
        )

    def post(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        def write() -> None:
            form = self.get_form(request.POST)
            if not form.is_valid():
                raise Invalid("")
            save_record(self.actor, form.instance, form.cleaned_data)

        try:
            self.once(write)
        except Rejection as error:
            form = self.get_form(request.POST)
            if form.is_valid():
                form.add_error(None, error.message)
            return self.render_to_response(self.get_context_data(form=form), status=error.status)
        messages.success(request, str(ActionPage.done))
        return redirect(self.back_url())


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
