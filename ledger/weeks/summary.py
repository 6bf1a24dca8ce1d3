"""What happened in a closed week. Its sums are read from the ledger, so corrections reach them."""

from dataclasses import dataclass
from datetime import datetime

from campaign.models import Member
from ledger.books.balances import character_balances, moved_by
from ledger.books.history import ShownEntry, show_entries
from ledger.books.posting import Holder
from ledger.books.units import MONEY
from ledger.downtime.causes import ACTIVITY, LAPSE, LIVING_COST, NEW_WEEK, PLANNED, RETAINER
from ledger.downtime.models import Closing, Stay
from ledger.downtime.preview import CharacterWeek, warnings
from ledger.downtime.view import recorded_plans, show_activities

# These are told with each character's week, or go without saying.
_TOLD = [cause.code for cause in (ACTIVITY, LAPSE, LIVING_COST, NEW_WEEK, PLANNED, RETAINER)]


@dataclass(frozen=True)
class WeekSummary:
    id: int
    week: int
    closed_at: datetime
    characters: list[CharacterWeek]
    other_entries: list[ShownEntry]  # healing, deliveries and the like


def summarize(closing: Closing, viewer: Member) -> WeekSummary:
    plans = recorded_plans(viewer.campaign).filter(week=closing.week).order_by("effect", "id")
    activities = show_activities(plans, viewer)
    others = closing.entries.exclude(cause__in=_TOLD).order_by("id")
    stays = list(closing.stays.select_related("character"))
    for stay in stays:
        stay.character.campaign = viewer.campaign
    held = character_balances((stay.character for stay in stays), closing.week)
    standing = closing.entries.filter(reversal=None)
    moved = moved_by(standing)
    living, retained = (moved_by(standing.filter(cause=c.code)) for c in (LIVING_COST, RETAINER))

    def show(stay: Stay) -> CharacterWeek:
        """A cost that went unpaid left no entry, so the stay says what it was."""
        who = stay.character_id
        purse = held[Holder(who)][MONEY]
        return CharacterWeek(
            character=who,
            name=stay.character.name,
            presence=Stay.Presence(stay.presence),
            activities=[one for one in activities if one.character == who],
            points_left=None,
            money=purse - moved[who][MONEY],
            living_cost=-living[who][MONEY] if stay.paid else stay.living_cost,
            paid=stay.paid,
            retainers=-retained[who][MONEY] if stay.retainers_paid else stay.retainers,
            leaves=purse,
            warnings=list(warnings(stay.living_cost, stay.paid, stay.retainers_paid)),
            job_at_risk=None,
        )

    return WeekSummary(
        id=closing.pk,
        week=closing.week,
        closed_at=closing.at,
        characters=[show(stay) for stay in stays],
        other_entries=show_entries(others, viewer),
    )
