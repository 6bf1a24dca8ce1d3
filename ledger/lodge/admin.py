from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from campaign.interfaces.admin import CatalogueAdmin, RecordForm, ScopedAdmin
from campaign.interfaces.admin_batches import CONFIRM_ACTION, batch_edit
from campaign.interfaces.admin_site import Shelf
from ledger.lodge import pack_pages, pages
from ledger.lodge.item_pages import bare_field, uses_field
from ledger.lodge.models import ARMOUR_FIGURES, Item, PackLine

ScopedAdmin.add_actions(
    {
        "pack-item": pack_pages.PackItem,
        "carry-otherwise": pack_pages.CarryOtherwise,
        "pack-starter": pack_pages.PackStarter,
        "empty-pack": pack_pages.EmptyPack,
        "give": pages.Give,
        "hand-out": pages.HandOut,
        "enter-belonging": pages.EnterBelonging,
        "restock": pages.Restock,
    }
)


class ItemForm(RecordForm):
    uses, bare = uses_field(), bare_field()


@admin.register(Item)
class ItemAdmin(CatalogueAdmin):
    actions = [
        batch_edit("unstock", _("Stop stocking at the lodge"), usual_stock=0),
        CONFIRM_ACTION,
    ]
    form = ItemForm
    list_display = ["__str__", "group", "price", "enc", "supply", "usual_stock", "campaign"]
    list_filter = ["campaign", "group", "supply", "fixture", "appraised"]
    search_fields = ["name", "english_name", "true_name"]
    filter_horizontal = ["finders", "weapons"]
    fieldsets = [
        (None, {"fields": ["campaign", "name", "english_name", "group", "description"]}),
        (_("Market"), {"fields": ["price", "supply"]}),
        (_("Marsh"), {"fields": ["enc", "carry", "uses", "meals"]}),
        (_("Arms and armour"), {"fields": ["weapons", *ARMOUR_FIGURES, "starting_value"]}),
        (
            _("Lodge"),
            {"fields": ["usual_stock", "consumable", "starter_order", "fixture", "lent_by"]},
        ),
        (
            _("Magic and appraisal"),
            {
                "fields": [
                    "power",
                    "storage_power",
                    "appraised",
                    "true_name",
                    "enchantments",
                    "unusual",
                    "rough_answer",
                    "finders",
                ]
            },
        ),
    ]


@admin.register(PackLine)
class PackLineAdmin(ScopedAdmin):
    shelf = Shelf.TRADE
    search_fields = ["character__name", "item__name", "item__english_name"]
    list_display = ["character", "item", "count", "carry", "reserved"]
    list_select_related = ["character", "item"]
    list_filter = ["campaign", "character", "carry"]
