from django.contrib import admin

from campaign.interfaces.admin import CatalogueAdmin
from campaign.interfaces.admin_batches import CONFIRM_ACTION, SALE_ACTIONS
from ledger.spells.models import Spell


@admin.register(Spell)
class SpellAdmin(CatalogueAdmin):
    actions = [*SALE_ACTIONS, CONFIRM_ACTION]
    list_display = ["name", "english_name", "school", "points", "variable", "on_sale", "campaign"]
    list_filter = ["campaign", "school", "ritual", "on_sale", "starting_value"]
    search_fields = ["name", "english_name"]
    filter_horizontal = ["cults"]
