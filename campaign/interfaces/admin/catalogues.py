"""The admin of the rows that a GM edits directly, under the campaign's lock."""

from contextlib import AbstractContextManager, nullcontext, suppress
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.db import models
from django.forms.models import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.interfaces.admin.scoped import ScopedAdmin, own_rows
from campaign.interfaces.admin_site import Shelf, gm_seats
from campaign.interfaces.widgets import DecimalNumber, Number, WholeNumber
from campaign.models import Campaign, Record, User
from campaign.receipts import fingerprint, once
from campaign.services.catalogues import delete_record, require_same_campaign, save_record
from campaign.writes import writing


class RecordForm(forms.ModelForm[Any]):
    """Refuses an edit of a row that has changed since the form was opened."""

    def stamp(self) -> str:
        if not self.instance.pk:
            return ""
        values = model_to_dict(type(self.instance).objects.get(pk=self.instance.pk))
        return fingerprint(values)

    def opened_stamp(self) -> str:
        return str(self.data.get("_stamp", "")) if self.is_bound else self.stamp()

    def clean(self) -> dict[str, Any]:
        if self.opened_stamp() != self.stamp():
            raise forms.ValidationError(
                _("Someone changed this after you opened it. Reload to see how.")
            )
        campaign = self.cleaned_data.get("campaign")
        try:
            require_same_campaign(
                campaign.pk if campaign else self.instance.campaign_id, self.cleaned_data
            )
        except Invalid as invalid:
            self.add_error(invalid.field, invalid.message)
        return self.cleaned_data


class CatalogueAdmin(ScopedAdmin):
    """Editable rows of a `Record` model."""

    form = RecordForm
    shelf = Shelf.CATALOGUES
    list_per_page = 100
    formfield_overrides = {
        models.IntegerField: {"form_class": WholeNumber, "widget": forms.TextInput},
        models.BigIntegerField: {"form_class": WholeNumber, "widget": forms.TextInput},
        models.FloatField: {"form_class": Number},
        models.DecimalField: {"form_class": DecimalNumber},
    }

    def __init__(self, model: type[Record], admin_site: admin.AdminSite) -> None:
        super().__init__(model, admin_site)
        self.rulesets = model.rulesets

    def has_add_permission(self, request: HttpRequest) -> bool:
        return True

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(self.model.deletable)

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return [*super().get_readonly_fields(request, obj), *(["campaign"] if obj else [])]

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        newest = next(reversed(gm_seats(request, self.rulesets)), None)
        return {"campaign": newest, **super().get_changeform_initial_data(request)}

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, *args, **kwargs)
        for field in form.base_fields.values():
            if isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
                rows = own_rows(request, field.queryset, self.rulesets)
                field.queryset = rows.filter(campaign=obj.campaign_id) if obj else rows
        return form

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        with self._lock(request, object_id):
            return super().changeform_view(request, object_id, *args, **kwargs)

    def delete_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        with self._lock(request, object_id):
            return super().delete_view(request, object_id, *args, **kwargs)

    def _lock(self, request: HttpRequest, object_id: str | None) -> AbstractContextManager[None]:
        """Taken before the admin's own transaction, so that what it checks holds when it saves."""
        if request.method == "POST":
            if object_id and (row := self.get_object(request, object_id)):
                return writing(row.campaign)
            with suppress(Campaign.DoesNotExist, KeyError, ValueError):  # the form will say so
                campaigns = own_rows(request, Campaign.objects.all())
                return writing(campaigns.get(pk=request.POST["campaign"]))
        return nullcontext()

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        gm, key = gm_seats(request)[obj.campaign_id], request.POST.get("_key")
        # The content is part of the key, because the stock admin has no way to show a conflict.
        sent = fingerprint([request.path, dict(request.POST.lists())]) if key else ""
        user = cast(User, request.user)
        obj.pk = once(gm, user, sent, "", lambda: save_record(gm, obj, form.cleaned_data).pk)

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        gm = gm_seats(request)[obj.campaign_id]
        once(gm, cast(User, request.user), "", "", lambda: delete_record(gm, obj))
