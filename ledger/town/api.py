from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.interfaces.endpoints import Endpoint, calculates, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Member
from campaign.permissions import gm_only, owner_or_gm
from campaign.rulesets import TOWN, RulesetName
from ledger.town.models import Adventurer, Fixture, Town
from ledger.town.pages.places import facility_named
from ledger.town.rules.facilities import Facility, haggled_price
from ledger.town.services.characters import correct_figures, create_adventurer
from ledger.town.services.outlooks import Interval
from ledger.town.services.profiles import edit_adventurer
from ledger.town.services.settings import TownSettings, edit_town_settings, town_settings_of
from ledger.town.sheets import adventurers_of, town_sheet
from ledger.town.view.calendar import TimeForecast, forecast_time
from ledger.town.view.sheets import TownCharacter, show_adventurers
from ledger.town.view.surroundings import SeenFixture, in_view, see_fixtures
from ledger.town.view.visits import FacilityVisit, visit
from ledger.town.words import when


class TownEndpoint(Endpoint):
    rulesets = TOWN


@dataclass(frozen=True)
class TownCampaign:
    id: int
    name: str
    ruleset: RulesetName
    day: int
    minute: int
    now: str
    place: str | None
    facilities: list[Facility]


class OneTown(TownEndpoint):
    @reads(TownCampaign)
    def get(self, campaign: Campaign) -> TownCampaign:
        town = Town.of(campaign)
        return TownCampaign(
            id=campaign.pk,
            name=campaign.name,
            ruleset=RulesetName.TOWN,
            day=town.day,
            minute=town.minute,
            now=when(town.moment),
            place=str(town.place) if town.place else None,
            facilities=town.facilities,
        )


def _show_settings(campaigns: list[Campaign], viewer: Member) -> list[dict[str, Any]]:
    settings = town_settings_of(*campaigns)
    if not (viewer.is_gm or settings["resurrection_known"]):
        del settings["resurrection_known"]  # even a "false" would give the secret away
    return [settings]


TOWN_SETTINGS = Shown(TownSettings, _show_settings)
ADVENTURER = Shown(TownCharacter, show_adventurers)


class Settings(TownEndpoint):
    @reads(TOWN_SETTINGS)
    def get(self, campaign: Campaign) -> Campaign:
        return campaign

    patch = performs(edit_town_settings, TOWN_SETTINGS)


class Adventurers(TownEndpoint):
    @lists(ADVENTURER, order="character_id")
    def get(self, campaign: Campaign) -> QuerySet[Adventurer]:
        return adventurers_of(campaign).prefetch_related(
            "admitted_in", "technique_set", "character_class__alignments"
        )

    post = performs(create_adventurer, ADVENTURER, status=201)


class OneAdventurer(TownEndpoint):
    subject_type = Adventurer

    @reads(ADVENTURER)
    def get(self, adventurer: Adventurer) -> Adventurer:
        return adventurer

    patch = performs(edit_adventurer, ADVENTURER)


class Visit(TownEndpoint):
    subject_type = Adventurer

    @reads(FacilityVisit, owner_or_gm)
    def get(self, adventurer: Adventurer) -> FacilityVisit:
        """What a facility of the present town offers this character today."""
        facility = facility_named(self.kwargs["facility"])
        return visit(self.actor, town_sheet(self.actor, adventurer), facility)


class Surroundings(TownEndpoint):
    @lists(Shown(SeenFixture, see_fixtures))
    def get(self, campaign: Campaign) -> QuerySet[Fixture]:
        """The doors and chests in view, as the party knows them, until they are open and empty."""
        return in_view(campaign)


class TimeAhead(TownEndpoint):
    @reads(TimeForecast, gm_only, query=Interval)
    def get(self, campaign: Campaign) -> TimeForecast:
        """What letting this time pass would do."""
        return forecast_time(self.actor, self.query(Interval))


@dataclass(frozen=True)
class HaggleQuestion:
    price: int = ask(pgettext_lazy("town", "List price"), min_value=0)
    outcomes: list[bool] = ask(pgettext_lazy("town", "Whether each roll succeeded"))


@dataclass(frozen=True)
class HaggleAnswer:
    price: int


def haggle(question: HaggleQuestion) -> HaggleAnswer:
    """The town rules' price after haggling. Rolls after a failure, or the fifth, do not count."""
    return HaggleAnswer(haggled_price(question.price, question.outcomes))


class HaggleCalculator(Endpoint):
    post = calculates(haggle)


class CorrectFigures(Endpoint):
    post = performs(correct_figures, ADVENTURER)
