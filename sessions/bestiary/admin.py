from django.contrib import admin

from campaign.interfaces.admin import CatalogueAdmin
from campaign.interfaces.admin_batches import CONFIRM_ACTION
from sessions.bestiary.models import Beast


@admin.register(Beast)
class BeastAdmin(CatalogueAdmin):
    actions = [CONFIRM_ACTION]
    list_display = ["__str__", "rank", "lowest_face", "highest_face", "undead", "page"]
    list_filter = ["campaign", "rank", "undead", "starting_value"]
    search_fields = ["name", "english_name"]
