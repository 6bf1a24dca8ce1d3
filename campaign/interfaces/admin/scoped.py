"""Read-only admins of a GM's own campaigns, with a button for each action."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import wraps
from typing import Any, ClassVar

from django.contrib import admin
from django.db import models
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext as _

from campaign.interfaces.admin_site import Shelf, gm_seats
from campaign.interfaces.pages import ActionPage
from campaign.models import Campaign, Member
from campaign.rulesets import CALL_OF_T, SHARED, Rulesets


def own_rows(
    request: HttpRequest,
    rows: models.QuerySet[Any],
    rulesets: Rulesets = SHARED,
    campaign_field: str = "campaign",
) -> models.QuerySet[Any]:
    # Plain ids, so that a list is read in an index's order and stops at its page.
    field = "pk" if rows.model is Campaign else campaign_field
    return rows.filter(**{f"{field}__in": list(gm_seats(request, rulesets))})


class OwnRelatedFilter(admin.RelatedFieldListFilter):
    """The stock filter would list other GMs' rows."""

    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[Any]:
        rows = own_rows(request, field.related_model._default_manager.all())
        return [(row.pk, str(row)) for row in rows]


admin.FieldListFilter.register(lambda f: bool(f.remote_field), OwnRelatedFilter, take_priority=True)


class ReadOnlyInline(admin.TabularInline[Any, Any]):
    extra = 0
    can_delete = False
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Any]:
        related = [field.name for field in self.opts.fields if field.is_relation]
        return super().get_queryset(request).select_related(*related)

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ScopedAdmin(admin.ModelAdmin[Any]):
    """Read-only rows, with a button for each action page that `add_actions` gives the model."""

    change_form_template = "admin/scoped_form.html"
    rulesets: Rulesets = CALL_OF_T
    campaign_field = "campaign"
    shelf = Shelf.PARTY
    list_per_page = 20
    show_full_result_count = False
    add_page: ClassVar[str] = ""  # the name of the campaign's action that creates a row
    _action_pages: ClassVar[dict[type[models.Model], dict[str, type[ActionPage[Any]]]]] = {}

    @classmethod
    def add_actions(cls, pages: Mapping[str, type[ActionPage[Any]]]) -> None:
        """Shows each page in the admin, as `admin:<app>_<model>_<name>`, on its subject's row."""
        for name, page in pages.items():
            cls._action_pages.setdefault(page.subject_type, {})[name] = page

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Any]:
        return own_rows(request, super().get_queryset(request), self.rulesets, self.campaign_field)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return bool(gm_seats(request, self.rulesets))

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return True

    def has_add_permission(self, request: HttpRequest) -> bool:
        return bool(self.add_page)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def add_view(self, request: HttpRequest, form_url: str = "", extra_context: Any = None) -> Any:
        if not self.add_page:
            return super().add_view(request, form_url, extra_context)
        campaigns = list(gm_seats(request, self.rulesets))
        if len(campaigns) == 1:
            return redirect(f"admin:campaign_campaign_{self.add_page}", campaigns[0])
        self.message_user(request, _("Choose the campaign first."))
        return redirect("admin:campaign_campaign_changelist")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.action_view)
        routes = [
            path(f"<int:pk>/{name}/", view, {"page": page}, name=self._route(name))
            for name, page in self._action_pages.get(self.model, {}).items()
        ] + super().get_urls()
        for route in routes:
            route.callback = self._only_in_its_rulesets(route.callback)
        return routes

    def _only_in_its_rulesets(self, view: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(view)
        def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            if self.admin_site.has_permission(request) and not self.has_module_permission(request):
                raise Http404
            return view(request, *args, **kwargs)

        return guarded

    def action_view(self, request: HttpRequest, pk: int, page: type[ActionPage[Any]]) -> Any:
        get_object_or_404(self.get_queryset(request), pk=pk)
        context = self.admin_site.each_context(request) | {
            "opts": self.opts,
            "title": page.title,
            "back_url": reverse(f"admin:{self._route('changelist')}"),
        }
        return page.as_view(admin_context=context)(request, pk=pk)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> Any:
        if row := context["original"]:
            ruleset = getattr(row, "campaign", row).ruleset
            context["action_links"] = [
                (page.title, reverse(f"admin:{self._route(name)}", args=[row.pk]))
                for name, page in self._action_pages.get(self.model, {}).items()
                if ruleset in page.rulesets
            ]
        return super().render_change_form(request, context, *args, **kwargs)

    def get_view_on_site_url(self, obj: Any = None) -> str | None:
        return obj.get_absolute_url() if hasattr(obj, "get_absolute_url") else None

    def _route(self, name: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{name}"


class WordedAdmin(ScopedAdmin):
    """Sets `row.shown` on each listed row: what the campaign's GM would see of it on a page."""

    show: Callable[[list[Any], Member], Sequence[Any]]

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        changelist = super().get_changelist_instance(request)
        self._word(request, changelist.result_list)
        return changelist

    def get_object(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if row := super().get_object(request, *args, **kwargs):
            self._word(request, [row])
        return row

    def _word(self, request: HttpRequest, rows: Iterable[Any]) -> None:
        for campaign, gm in gm_seats(request).items():
            own = [row for row in rows if row.campaign_id == campaign]
            for row, shown in zip(own, self.show(own, gm), strict=True):
                row.shown = shown
