"""The party, and one character's sheet."""

from typing import Any, NamedTuple

from django_stubs_ext import StrOrPromise

from campaign.interfaces.pages import Page
from campaign.models import Campaign, Character
from campaign.permissions import owner_or_gm
from campaign.rulesets import TOWN
from campaign.words import label
from ledger.books.history import show_entries
from ledger.books.search import HistoryFilter, entries_of
from ledger.books.vocabulary import Wording
from ledger.town import units
from ledger.town.models import AGILITY, Adventurer, Technique, Town
from ledger.town.rules.bodies import Status, can_suffer
from ledger.town.rules.figures import MODIFIERS, SCORES, Stat
from ledger.town.sheets import party_of, still_playing, town_sheet
from ledger.town.view.sheets import show_belongings, show_techniques
from ledger.town.view.warnings import warnings_about
from ledger.town.words import STATUS_NOTES

RECENT_ENTRIES = 5


class TownHome(Page[Campaign]):
    rulesets = TOWN
    template_name = "ledger/town/home.html"
    section = "home"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        campaign = self.subject
        party = sorted(party_of(campaign), key=lambda one: one.adventurer.owner_id != self.actor.pk)
        recent = entries_of(self.actor, HistoryFilter())[:RECENT_ENTRIES]
        proposed = campaign.technique_set.filter(progress=Technique.Progress.PROPOSED)
        return super().get_context_data(
            town=Town.of(campaign),
            party=party,
            retired=campaign.character_set.filter(status=Character.Status.RETIRED),
            proposed=proposed.select_related("adventurer__character"),
            entries=show_entries(recent, self.actor),
        )


class Reading(NamedTuple):
    """A number as it is now, and as it would be with no penalty."""

    name: StrOrPromise
    unit: str
    now: int
    whole: int


class TownSheetPage(Page[Adventurer]):
    rulesets = TOWN
    subject_type = Adventurer
    template_name = "ledger/town/sheet.html"
    section = "home"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        sheet, wording = town_sheet(self.actor, self.subject), Wording(self.actor)
        stats = {
            stat: Reading(label(stat), units.STAT(stat), sheet.current[stat], whole)
            for stat, whole in sheet.stats.items()
        }
        return super().get_context_data(
            sheet=sheet,
            warnings=list(warnings_about(sheet)),
            mine=owner_or_gm(self.actor, self.subject),
            party=still_playing(self.actor.campaign),
            notes=[(status, STATUS_NOTES[status]) for status in sheet.statuses],
            statuses=[status for status in Status if can_suffer(sheet.body, status)],
            scores=[stats[score] for score in SCORES],
            rates=[stats[one] for one in (*MODIFIERS, Stat.AGE)],
            traits=[
                Reading(name, units.TRAIT(key), sheet.agility if key == AGILITY else whole, whole)
                for key, name in wording.names(units.TRAIT).items()
                for whole in [sheet.held[units.TRAIT(key)]]
            ],
            deposits=[
                Reading(wording.unit(units.BANK(key)), units.BANK(key), gold, gold)
                for key, gold in units.BANK.among(sheet.held).items()
            ],
            belongings=show_belongings(sheet, self.actor),
            techniques=show_techniques(self.subject),
        )
