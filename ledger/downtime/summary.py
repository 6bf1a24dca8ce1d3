"""What happened in a closed week."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import QuerySet

from campaign.models import Campaign, Member
from ledger.books.history import ShownEntry, show_entries
from ledger.downtime.causes import ACTIVITY, LAPSE, LIVING_COST, NEW_WEEK, PLANNED, RETAINER
from ledger.downtime.models import Closing, Plan, Stay
from ledger.downtime.preview import CharacterWeek, warnings
from ledger.downtime.view import ShownActivity, show_activities

# These are told with each character's week, or go without saying.
_TOLD = [cause.code for cause in (ACTIVITY, LAPSE, LIVING_COST, NEW_WEEK, PLANNED, RETAINER)]


@dataclass(frozen=True)
class WeekSummary:
    id: int
    week: int
    closed_at: datetime
    characters: list[CharacterWeek]
    other_entries: list[ShownEntry]  # healing, deliveries and the like


def recorded_plans(campaign: Campaign) -> QuerySet[Plan]:
    plans = Plan.objects.filter(campaign=campaign).exclude(status=Plan.Status.WITHDRAWN)
    return plans.select_related("character", "effect")


def summarize(closing: Closing, viewer: Member) -> WeekSummary:
    plans = recorded_plans(viewer.campaign).filter(week=closing.week).order_by("effect", "id")
    activities = show_activities(plans, viewer)
    others = closing.entries.exclude(cause__in=_TOLD).order_by("id")
    return WeekSummary(
        id=closing.pk,
        week=closing.week,
        closed_at=closing.at,
        characters=[_show(stay, activities) for stay in closing.stays.select_related("character")],
        other_entries=show_entries(others, viewer),
    )


def _show(stay: Stay, activities: Iterable[ShownActivity]) -> CharacterWeek:
    return CharacterWeek(
        character=stay.character_id,
        name=stay.character.name,
        presence=Stay.Presence(stay.presence),
        activities=[one for one in activities if one.character == stay.character_id],
        points_left=None,
        money=stay.money_before,
        living_cost=stay.living_cost,
        paid=stay.paid,
        retainers=stay.retainers,
        leaves=stay.money_after,
        warnings=list(warnings(stay.living_cost, stay.paid, stay.retainers_paid)),
        job_at_risk=None,
    )
