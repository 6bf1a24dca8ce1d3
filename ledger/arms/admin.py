from django.contrib import admin

from campaign.interfaces.admin import CatalogueAdmin
from campaign.interfaces.admin_batches import CONFIRM_ACTION
from ledger.arms.models import Weapon


@admin.register(Weapon)
class WeaponAdmin(CatalogueAdmin):
    actions = [CONFIRM_ACTION]
    list_display = ["name", "english_name", "form", "damage", "ap", "starting_value", "campaign"]
    list_filter = ["campaign", "form", "starting_value"]
    search_fields = ["name", "english_name"]
