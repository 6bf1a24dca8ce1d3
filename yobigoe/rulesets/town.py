from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.rulesets import Ruleset, Tab
from ledger.town import api, audit, defaults, reversals, words
from ledger.town.models import Town
from ledger.town.pages.deeds import EditTownSettings
from ledger.town.pages.sheets import TownHome, TownSheetPage
from ledger.town.view.warnings import warnings_in
from yobigoe.demo.town import play_sample_town

RULESET = Ruleset(
    furnish=defaults.furnish,
    checks=audit.CHECKS,
    play_sample=play_sample_town,
    tabs=(
        Tab("home", "campaign", pgettext_lazy("town", "Party")),
        Tab("town", "town", pgettext_lazy("town", "Town")),
        Tab("explore", "town-explore", pgettext_lazy("town", "Explore")),
        Tab("time", "town-time", pgettext_lazy("town", "Time")),
        Tab("history", "history", _("History")),
    ),
    period=pgettext_lazy("town", "Day of the campaign"),
    date=words.date,
    now=lambda campaign: words.when(Town.of(campaign).moment),
    house=pgettext_lazy("town", "The town"),
    home_page=TownHome,
    sheet_page=TownSheetPage,
    settings_page=EditTownSettings,
    campaign_endpoint=api.OneTown,
    characters_endpoint=api.Adventurers,
    character_endpoint=api.OneAdventurer,
    settings_endpoint=api.Settings,
    before_reversal=reversals.require_reversible,
    after_reversal=reversals.complete_reversal,
    warnings=warnings_in,
)
