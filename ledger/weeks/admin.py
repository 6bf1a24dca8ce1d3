from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.admin import ReadOnlyInline, ScopedAdmin
from campaign.interfaces.admin_site import Shelf
from ledger.downtime.models import Closing, Stay
from ledger.weeks import pages

ScopedAdmin.add_actions({"close-week": pages.CloseWeek, "reopen-week": pages.ReopenWeek})


class StayInline(ReadOnlyInline):
    model = Stay
    fields = ["character", "presence", "living_cost", "paid"]
    verbose_name_plural = _("characters")


@admin.register(Closing)
class ClosingAdmin(ScopedAdmin):
    shelf = Shelf.WEEK
    add_page = "close-week"
    list_display = ["week", "at", "campaign"]
    list_filter = ["campaign"]
    inlines = [StayInline]
