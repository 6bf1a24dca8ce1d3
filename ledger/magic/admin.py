from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from campaign.interfaces.admin import CatalogueAdmin, ScopedAdmin
from campaign.interfaces.admin_site import Shelf
from ledger.magic import pages
from ledger.magic.models import Deposit, MagicTariff, Resurrection, Spirit

ScopedAdmin.add_actions(
    {
        "magic": pages.EnterMagic,
        "cast": pages.CastSpell,
        "release-spirit": pages.ReleaseSpirit,
        "deposit": pages.LeaveDeposit,
        "take-back": pages.TakeDepositBack,
    }
)


@admin.register(Spirit)
class SpiritAdmin(CatalogueAdmin):
    list_display = ["name", "english_name", "on_call", "ordinary", "campaign"]
    list_filter = ["campaign"]
    search_fields = ["name", "english_name"]


@admin.register(MagicTariff)
class MagicTariffAdmin(CatalogueAdmin):
    list_display = ["campaign", "spirit_spell", "exorcism", "resurrection"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Deposit)
class DepositAdmin(ScopedAdmin):
    shelf = Shelf.WEEK
    search_fields = ["character__name"]
    list_display = ["character", "week", "amount", "refund", "state", "campaign"]
    fields = ["character", "week", "amount", "refund", "state", "campaign"]
    list_filter = ["campaign"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return (
            super()
            .get_queryset(request)
            .select_related("character", "campaign", "returned__reversal")
        )

    @admin.display(description=_("status"))
    def state(self, deposit: Deposit) -> str:
        if deposit.used_in_id:
            return pgettext("deposit", "Used")
        if deposit.returned and not hasattr(deposit.returned, "reversal"):
            return pgettext("deposit", "Returned")
        return pgettext("deposit", "With the temple")


@admin.register(Resurrection)
class ResurrectionAdmin(ScopedAdmin):
    shelf = Shelf.WEEK
    search_fields = ["character__name"]
    list_display = ["character", "days", "due", "risen", "campaign"]
    fields = ["character", "days", "due", "risen", "campaign"]
    list_filter = ["campaign"]
