"""A catalogue in pages of our own: a list that members read, and the GM's form for one row."""

from collections import defaultdict
from decimal import Decimal
from typing import Any, ClassVar

from django import forms
from django.contrib import messages
from django.db import models
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import ValidationError

from campaign.errors import Rejection
from campaign.interfaces.admin import RecordForm
from campaign.interfaces.pages import ActionPage, Page
from campaign.interfaces.widgets import DecimalNumber, WholeNumber
from campaign.models import Campaign, Member, Record
from campaign.permissions import gm_only
from campaign.services.catalogues import confirm_values, save_record


def typed_field(field: models.Field[Any, Any], **options: Any) -> forms.Field | None:
    """A form's `formfield_callback`, for numbers that a Japanese keyboard can type."""
    if isinstance(field, models.IntegerField) and not field.choices:
        options = {"form_class": WholeNumber, **options}
    elif isinstance(field, models.DecimalField):
        options = {"form_class": DecimalNumber, **options}
    elif isinstance(field, models.TextField):
        options = {"widget": forms.Textarea({"rows": 3}), **options}
    elif isinstance(field, models.ManyToManyField):
        options = {"widget": forms.CheckboxSelectMultiple, **options}
    return field.formfield(**options)


class RowForm(RecordForm):
    """A subclass's `Meta` extends this one with the model and the fields."""

    # Which fields stand side by side, and under what legend. The rest come first, one to a line.
    groups: ClassVar[list[tuple[Any, list[str]]]] = []

    class Meta:
        formfield_callback = typed_field

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        for field in self.fields.values():
            if isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
                field.queryset = field.queryset.filter(campaign=self.instance.campaign_id)

    def sections(self) -> list[tuple[Any, list[list[forms.BoundField]]]]:
        grouped = {name for _legend, names in self.groups for name in names}
        plain = [field for field in self.visible_fields() if field.name not in grouped]
        rows = [(legend, [[self[name] for name in names]]) for legend, names in self.groups]
        return [("", [plain]), *rows]

    def store(self, gm: Member) -> Any:
        fields = {field.name for field in self.instance._meta.get_fields()}
        values = {name: value for name, value in self.cleaned_data.items() if name in fields}
        return save_record(gm, self.instance, values)


class ListRows(Page[Campaign]):
    """A catalogue whose rows need no more than their names and a few columns."""

    template_name = "catalogues/rows.html"
    model: ClassVar[type[Record]]
    columns: ClassVar[list[str]]
    edit_route: ClassVar[str]
    remove_route: ClassVar[str] = ""
    grouped_by: ClassVar[str] = ""  # a column with choices

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        fields: list[Any] = [self.model._meta.get_field(name) for name in self.columns]
        rows = self.model._default_manager.filter(campaign=self.subject)
        groups = defaultdict(list)
        for row in rows.prefetch_related(*(one.name for one in fields if one.is_relation)):
            facts = [(one.verbose_name, fact) for one in fields if (fact := _fact(row, one))]
            groups[_choice(row, self.grouped_by) if self.grouped_by else ""].append((row, facts))
        return super().get_context_data(groups=groups.items())


def _choice(row: Record, name: str) -> str:
    return str(getattr(row, f"get_{name}_display")())


def _fact(row: Record, field: models.Field[Any, Any]) -> object:
    value = getattr(row, field.name)
    if field.many_to_many:
        return " · ".join(map(str, value.all()))
    if isinstance(value, Decimal):
        return f"{float(value):g}"
    return _choice(row, field.name) if field.choices else "✓" if value is True else value


class EditRow(Page[Any]):
    """Edits the row that is its subject. With a campaign for subject it adds one, or a `?copy=`."""

    template_name = "catalogues/row.html"
    permit = staticmethod(gm_only)
    form_class: ClassVar[type[RowForm]]
    button = _("Save")

    def get_form(self, data: Any = None) -> RowForm:
        model, campaign = self.form_class._meta.model, self.actor.campaign
        assert model
        rows = model._default_manager.filter(campaign=campaign)
        if not isinstance(self.subject, Campaign):
            return self.form_class(data, instance=rows.get(pk=self.subject.pk))
        original = get_object_or_404(rows, pk=pk) if (pk := self.number("copy")) else None
        copied = model_to_dict(original, exclude=["name", "english_name"]) if original else {}
        return self.form_class(data, instance=model(campaign=campaign), initial=copied)

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        form = kwargs.get("form") or self.get_form()
        return super().get_context_data(
            form=form, stamp=form.opened_stamp(), back_url=self.back_url()
        )

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        form = self.get_form(request.POST)

        def write() -> int:
            nonlocal form
            form = self.get_form(request.POST)  # afresh, now that the lock is held
            if not form.is_valid():
                raise ValidationError({})
            return int(form.store(self.actor).pk)

        try:
            saved = self.once(write)
        except (Rejection, ValidationError) as error:
            if isinstance(error, Rejection):
                form.add_error(None, error.message)
            status = error.status if isinstance(error, Rejection) else 400
            return self.render_to_response(self.get_context_data(form=form), status=status)
        messages.success(request, _("Saved."))
        return redirect(f"{self.back_url()}#row-{saved}")


class EditOnlyRow(EditRow):
    """For a model of which each campaign has one row, such as a price list."""

    def get_form(self, data: Any = None) -> RowForm:
        model = self.form_class._meta.model
        assert model
        return self.form_class(data, instance=model._default_manager.get(campaign=self.subject))


class ConfirmStartingValues(ActionPage[Campaign]):
    service = confirm_values
    title = button = _("Confirm starting values")
    done = _("Marked as checked against your book.")

    def suggested(self) -> dict[str, Any]:
        return {"catalogue": self.request.GET.get("catalogue")}

    def reply(self, result: Any) -> dict[str, Any]:
        return super().reply(result) | ({"url": result[0].get_absolute_url()} if result else {})
