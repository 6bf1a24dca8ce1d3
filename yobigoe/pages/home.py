from dataclasses import dataclass
from typing import Any

from campaign.interfaces.pages import Page
from campaign.models import Campaign, Character
from ledger.books.balances import lodge_balances
from ledger.downtime.forecast import outlook
from ledger.downtime.models import Stay
from ledger.downtime.presence import presence_of
from ledger.downtime.preview import CharacterWeek, show_week
from ledger.downtime.week import Week
from ledger.lodge.view import packs_of
from ledger.magic.holy_days import next_holy_days
from ledger.magic.models import DEPOSIT, POSSESSION
from ledger.outings.resonances import resonance_histories
from ledger.sheets.sheet import Sheet
from ledger.sheets.trends import character_charts, lodge_charts
from sessions.evenings.models import Availability
from sessions.view.expedition import stored_scene
from yobigoe.agenda import Agenda, WeekPhase


@dataclass(frozen=True)
class Glance:
    """One character, as the home shows them."""

    sheet: Sheet
    week: CharacterWeek

    @property
    def character(self) -> Character:
        return self.sheet.character

    @property
    def is_possessed(self) -> bool:
        return bool(POSSESSION.among(self.sheet.balances))

    @property
    def has_deposit(self) -> bool:
        return bool(self.sheet.balances[DEPOSIT])

    @property
    def warnings(self) -> list[str]:
        """An absent character pays nothing, and so lacks nothing (ruling 130)."""
        return [] if self.week.presence == Stay.Presence.FROZEN else self.week.warnings

    @property
    def is_troubled(self) -> bool:
        return self.sheet.is_mad or self.is_possessed or bool(self.warnings)


def glance_at(sheet: Sheet, week: Week) -> Glance:
    character = sheet.character
    return Glance(sheet, show_week(outlook(week, character), presence_of(week, character)))


class Home(Page[Campaign]):
    """The campaign for everyone; whoever plays a character sees their own affairs first."""

    template_name = "yobigoe/home.html"
    section = "home"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        campaign, week = self.subject, Week(self.actor)
        agenda, lodge = Agenda(week), lodge_balances(campaign)
        party = [glance_at(sheet, week) for sheet in agenda.party]
        own = [one for one in party if one.sheet in agenda.own]
        packs = packs_of(agenda.own, agenda.packs)
        expedition = getattr(agenda.outing, "expedition", None)
        cults = [one.character.cult for one in party if one.character.cult]
        rising = campaign.resurrection_set.filter(due__gte=campaign.week)
        return super().get_context_data(
            tasks=agenda.tasks(),
            schedule=agenda.schedule,
            owing=agenda.owing(),
            availabilities=list(Availability),
            phases=list(WeekPhase),
            phase=agenda.phase,
            picture=expedition and stored_scene(expedition, None),
            party=party,
            own=list(zip(own, packs, strict=True)),
            own_charts=own and character_charts(campaign, own[0].sheet),
            troubled=[one for one in party if one.is_troubled],
            departed=[one for one in week.characters if not one.is_active],
            resonators=[one for one in resonance_histories(agenda.party) if one.is_next],
            holy_days=next_holy_days(campaign, cults),
            rising=rising.select_related("character"),
            wares=[ware for ware in agenda.wares if ware.price is not None],
            lodge=lodge,
            lodge_charts=lodge_charts(campaign, lodge),
        )
