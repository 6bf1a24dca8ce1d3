from django.contrib import admin

from campaign.interfaces.admin import ScopedAdmin
from campaign.interfaces.admin_site import Shelf
from sessions.evenings import pages
from sessions.evenings.models import Evening, ProposedDate

ScopedAdmin.add_actions(
    {
        "propose-dates": pages.ProposeDates,
        "prepare-evening": pages.Prepare,
        "answer": pages.AnswerDate,
        "choose": pages.ChooseDate,
    }
)


@admin.register(Evening)
class EveningAdmin(ScopedAdmin):
    shelf = Shelf.MARSH
    add_page = "prepare-evening"
    list_display = ["__str__", "campaign", "outing"]
    list_filter = ["campaign"]
    list_select_related = ["campaign", "outing"]
    fields = ["campaign", "outing", "title", "dream", "whose_bones", "notes"]


@admin.register(ProposedDate)
class ProposedDateAdmin(ScopedAdmin):
    shelf = Shelf.MARSH
    add_page = "propose-dates"
    list_display = ["__str__", "campaign", "evening", "chosen"]
    list_filter = ["campaign"]
    list_select_related = ["campaign", "evening"]
    fields = ["campaign", "evening", "starts_at", "chosen"]
