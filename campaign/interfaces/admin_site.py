from typing import Any

from django.contrib import admin
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db import models
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.models import Member
from campaign.rulesets import SHARED, Rulesets


def gm_seats(request: Any, rulesets: Rulesets = SHARED) -> dict[int, Member]:
    """The user's GM seats by campaign id. Kept on the request, since each model admin asks."""
    if not hasattr(request, "gm_seats"):
        seats = Member.objects.filter(users=request.user.pk, role=Member.Role.GM)
        request.gm_seats = list(seats.select_related("campaign"))
    return {gm.campaign_id: gm for gm in request.gm_seats if gm.campaign.ruleset in rulesets}


class Shelf(models.TextChoices):
    """The headings of the index, in its order."""

    PARTY = "party", _("Campaign and party")
    MARSH = "marsh", _("Expeditions")
    WEEK = "week", _("The week in town")
    TRADE = "trade", _("Lodge and market")
    CATALOGUES = "catalogues", _("Prices and catalogues")
    ACCESS = "access", _("Members and access")


class GameMasterSite(admin.AdminSite):
    """Open to whoever is a GM; each model's admin then shows only their own campaigns."""

    site_header = site_title = _("Yobigoe admin")
    index_title = _("Your campaigns' records")

    def __init__(self, name: str = "admin") -> None:
        super().__init__(name)
        self.disable_action("delete_selected")  # it would bypass the services

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """Grouped as a GM thinks of them, instead of by Django app."""
        shelves: dict[Shelf, list[Any]] = {shelf: [] for shelf in Shelf}
        for app in super().get_app_list(request, app_label):
            for listed in app["models"]:
                model_admin: Any = self.get_model_admin(listed["model"])
                shelves[model_admin.shelf].append(listed)
        index = f"{reverse('admin:index')}#content-main"
        return [
            {"name": shelf.label, "app_label": shelf.value, "app_url": index, "models": listed}
            for shelf, listed in shelves.items()
            if listed
        ]

    def register(self, model_or_iterable: Any, admin_class: Any = None, **options: Any) -> None:
        # Django's own app registers its groups, which belong to no campaign.
        if admin_class.__module__ != "django.contrib.auth.admin":
            super().register(model_or_iterable, admin_class, **options)

    def get_urls(self) -> list[Any]:
        # That route would look up a row of any campaign.
        return [url for url in super().get_urls() if getattr(url, "name", "") != "view_on_site"]

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.is_authenticated and bool(gm_seats(request))

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not request.user.is_authenticated:
            return redirect_to_login(request.GET.get("next", reverse("admin:index")))
        if not self.has_permission(request):
            raise PermissionDenied(_("The admin is for GMs."))
        return redirect("admin:index")

    def logout(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("sign-out")

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("password")
