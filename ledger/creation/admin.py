from django.contrib import admin
from django.http import HttpRequest

from campaign.interfaces.admin import CatalogueAdmin, ScopedAdmin
from campaign.interfaces.admin_batches import CONFIRM_ACTION
from ledger.creation import pages
from ledger.creation.models import CharacterDraft, CreationRules, Culture, NameList, Occupation

ScopedAdmin.add_actions(
    {
        "begin-draft": pages.BeginDraft,
        "approve": pages.ApproveDraft,
        "send-back": pages.SendBack,
        "keep-ready": pages.KeepReady,
        "discard": pages.DiscardDraft,
    }
)


@admin.register(CharacterDraft)
class CharacterDraftAdmin(ScopedAdmin):
    add_page = "begin-draft"
    list_display = ["__str__", "owner", "status", "way", "campaign"]
    list_filter = ["campaign", "status"]
    list_select_related = ["owner", "campaign"]
    search_fields = ["owner__name"]


@admin.register(Culture, Occupation)
class BackgroundAdmin(CatalogueAdmin):
    actions = [CONFIRM_ACTION]
    list_display = ["name", "english_name", "starting_value", "campaign"]
    list_filter = ["campaign", "starting_value"]
    search_fields = ["name", "english_name"]


@admin.register(NameList)
class NameListAdmin(CatalogueAdmin):
    list_display = ["__str__", "campaign"]
    list_select_related = ["species", "campaign"]


@admin.register(CreationRules)
class CreationRulesAdmin(CatalogueAdmin):
    list_display = ["campaign", "years", "points"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
