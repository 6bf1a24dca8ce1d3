"""The town and its facilities, and the doors and chests in view."""

from typing import Any

from django.http import Http404
from django.utils.translation import pgettext_lazy

from campaign.interfaces.pages import Page
from campaign.models import Campaign
from campaign.permissions import owner_or_gm
from campaign.rulesets import TOWN
from campaign.words import label
from ledger.town.models import AbilityAttempt, Adventurer, CharacterClass, Town
from ledger.town.rules.careers import ClassBar
from ledger.town.rules.facilities import FULL_HEALING_FEE, RECOVERY_FEE, SHOPS, Facility
from ledger.town.rules.traps import Trap
from ledger.town.services.abilities import mysteries
from ledger.town.services.careers import bar_to
from ledger.town.services.rolls import saving_checks
from ledger.town.sheets import TownSheet, party_of, town_sheet
from ledger.town.view.surroundings import in_view, see_fixtures
from ledger.town.view.visits import visit
from ledger.town.words import FACILITY_NOTES


class ActingPage(Page[Campaign]):
    """Its buttons act for one character: `?as=`, or the viewer's first."""

    rulesets = TOWN

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        party = party_of(self.subject)
        playable = [one for one in party if owner_or_gm(self.actor, one.adventurer)]
        chosen = [one for one in playable if one.pk == self.number("as")] or playable
        return super().get_context_data(
            party=party,
            playable=playable,
            sheet=chosen[0] if chosen else None,
            **kwargs,
        )


class Streets(ActingPage):
    template_name = "ledger/town/streets.html"
    title = pgettext_lazy("town", "Town")
    section = "town"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        town = Town.of(self.subject)
        return super().get_context_data(
            town=town,
            facilities=[(one, FACILITY_NOTES[one]) for one in town.facilities],
            places=self.subject.locality_set.select_related("country"),
        )


class Explore(ActingPage):
    template_name = "ledger/town/explore.html"
    title = pgettext_lazy("town", "Explore")
    section = "explore"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context, gm = super().get_context_data(), self.actor.is_gm
        sheet, rows = context["sheet"], list(in_view(self.subject).select_related("own_key"))
        attempts = AbilityAttempt.objects.filter(fixture__in=rows, day=self.subject.week)
        tried = attempts.filter(adventurer=sheet and sheet.pk).values_list("fixture", "ability")
        return context | {
            "fixtures": [
                (seen, row if gm else None, [ability for pk, ability in tried if pk == row.pk])
                for seen, row in zip(see_fixtures(rows, self.actor), rows, strict=True)
            ],
            "hidden": self.subject.fixture_set.filter(found=False) if gm else [],
            "saves": saving_checks(context["party"]),
            "traps": list(Trap),
            "mysteries": mysteries(context["party"]),
            "cursed": [one for one in context["party"] if one.body.curses],
            "chances": sheet and sheet.abilities,
        }


def facility_named(name: str) -> Facility:
    if name not in set(Facility):
        raise Http404
    return Facility(name)


class FacilityPage(Page[Adventurer]):
    rulesets = TOWN
    subject_type = Adventurer
    permit = staticmethod(owner_or_gm)
    template_name = "ledger/town/facility.html"
    section = "town"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        facility = facility_named(self.kwargs["facility"])
        sheet, self.title = town_sheet(self.actor, self.subject), label(facility)
        return super().get_context_data(
            sheet=sheet,
            visit=visit(self.actor, sheet, facility),
            counter=f"ledger/town/facilities/{'shop' if facility in SHOPS else facility}.html",
            classes=self._classes(sheet) if facility is Facility.GUILD else [],
            fees={"recovery": RECOVERY_FEE, "full": FULL_HEALING_FEE},
        )

    def _classes(self, sheet: TownSheet) -> list[tuple[CharacterClass, ClassBar | None]]:
        classes = self.actor.campaign.characterclass_set
        return [
            (one, bar_to(sheet, one))
            for one in classes.prefetch_related("alignments", "required_traits")
        ]
