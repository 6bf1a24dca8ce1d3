from typing import Any

from django.contrib import admin
from django.utils.translation import pgettext, pgettext_lazy

from campaign.interfaces.admin import CatalogueAdmin, ScopedAdmin, WordedAdmin
from campaign.interfaces.admin_batches import SALE_ACTIONS
from campaign.rulesets import TOWN
from campaign.words import label
from ledger.town.models import (
    Adventurer,
    Alignment,
    Article,
    CharacterClass,
    Country,
    Fixture,
    Locality,
    Technique,
    Trait,
)
from ledger.town.pages.deeds import EditTownSettings
from ledger.town.rules.abilities import Ability
from ledger.town.sheets import town_sheets
from ledger.town.urls import ACTION_PAGES
from ledger.town.words import date

ScopedAdmin.add_actions({**ACTION_PAGES, "town-settings": EditTownSettings})


@admin.register(Adventurer)
class AdventurerAdmin(WordedAdmin):
    show = staticmethod(lambda adventurers, gm: town_sheets(gm.campaign, adventurers))
    rulesets = TOWN
    add_page = "town-new-character"
    list_display = ["__str__", "statuses", "hp", "gold", "character_class", "alignment", "campaign"]
    list_select_related = ["character", "character_class", "alignment", "campaign"]
    list_filter = ["campaign", "character_class"]
    search_fields = ["character__name"]
    fields = ["campaign", "statuses", "hp", "gold", "character_class", "alignment", "admitted_in"]

    @admin.display(description=pgettext_lazy("town", "Status"))
    def statuses(self, row: Any) -> str:
        names = (str(label(status)) for status in row.shown.statuses)
        return " · ".join(names) or pgettext("town", "Normal")

    @admin.display(description="HP")
    def hp(self, row: Any) -> str:
        return f"{row.shown.body.hp}/{row.shown.body.max_hp}"

    @admin.display(description=pgettext_lazy("town", "Gold"))
    def gold(self, row: Any) -> str:
        return f"{row.shown.gold:,}G"


@admin.register(Technique)
class TechniqueAdmin(ScopedAdmin):
    rulesets = TOWN
    list_display = ["name", "adventurer", "progress", "ready", "campaign"]
    list_select_related = ["adventurer__character", "campaign"]
    list_filter = ["campaign", "progress"]
    readonly_fields = ["ready"]
    exclude = ["ready_day"]

    @admin.display(description=pgettext_lazy("town", "Ready on"), ordering="ready_day")
    def ready(self, technique: Technique) -> str | None:
        return date(technique.ready_day) if technique.ready_day else None


@admin.register(Country, Alignment, Trait)
class TownRowAdmin(CatalogueAdmin):
    list_display = ["name", "english_name", "campaign"]
    list_filter = ["campaign"]
    search_fields = ["name", "english_name"]


@admin.register(Locality)
class LocalityAdmin(TownRowAdmin):
    list_display = ["name", "country", "castle", "guild", "bank", "temple", "inn_price", "campaign"]


@admin.register(CharacterClass)
class CharacterClassAdmin(TownRowAdmin):
    list_display = ["name", "advanced", *(ability.value for ability in Ability), "campaign"]
    filter_horizontal = ["alignments", "required_traits"]


@admin.register(Article)
class ArticleAdmin(TownRowAdmin):
    actions = SALE_ACTIONS
    list_display = [
        "name",
        "shop",
        "price",
        "weight",
        "on_sale",
        "identified",
        "cursed",
        "campaign",
    ]
    list_filter = ["campaign", "shop", "on_sale", "identified"]
    filter_horizontal = ["only_in"]


@admin.register(Fixture)
class FixtureAdmin(CatalogueAdmin):
    list_per_page = ScopedAdmin.list_per_page  # they pile up in play, as history does
    list_display = ["name", "found", "lock", "trap", "opened", "campaign"]
    list_filter = ["campaign", "found", "opened"]
    search_fields = ["name"]
    filter_horizontal = ["contents"]
