"""How the open week would end. Nothing here writes or rolls."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec

from campaign.errors import Rejection
from campaign.models import Character
from ledger.downtime.activity import ACTIVITIES, Activity, Quote, Stage
from ledger.downtime.models import Plan
from ledger.downtime.presence import open_plans
from ledger.downtime.reckoning import Reckoning
from ledger.downtime.week import Week


@dataclass(frozen=True)
class Prospect:
    """An action that could be added to a plan."""

    activity: Activity[Any]
    action: Any
    quote: Quote
    leaves: int  # the purse as the week would end


def outlook(week: Week, character: Character, *extra: Plan) -> Reckoning:
    """The week as its player hopes that it will go."""
    return Reckoning(week, character, [*open_plans(week, character), *extra], hopeful=True).run()


def draft(week: Week, character: Character, activity: Activity[Any], action: Any) -> Plan:
    return Plan(
        campaign=week.campaign,
        character=character,
        week=week.number,
        type=activity.code,
        action=msgspec.to_builtins(action),
        points=0,
    )


def weigh(so_far: Reckoning, activity: Activity[Any], action: Any) -> Prospect:
    """Raises why the action cannot be added to the plan."""
    if activity.stage is Stage.LEISURE:
        quote = so_far.judge(activity, action)
        return Prospect(activity, action, quote, so_far.resident.money - quote.fee)
    # Work changes the living cost, and so everything after it.
    plan = draft(so_far.week, so_far.character, activity, action)
    anew = outlook(so_far.week, so_far.character, plan)
    line = next(line for line in anew.lines if line.plan is plan)
    if line.refusal:
        raise line.refusal
    assert line.quote
    return Prospect(activity, action, line.quote, anew.resident.money)


def open_to(so_far: Reckoning) -> list[Activity[Any]]:
    """The activities that the character is in a state to plan, in the page's order."""
    status, supported = so_far.character.status, so_far.resident.supported
    return [
        activity
        for activity in sorted(ACTIVITIES.values(), key=lambda one: one.order)
        if status == activity.for_status
        and (supported or not activity.needs_support or activity.stage is Stage.WORK)
    ]


def forms_open_to(so_far: Reckoning) -> list[Activity[Any]]:
    """Those that take typed input, and are possible now."""
    return [
        activity
        for activity in open_to(so_far)
        if activity.has_form
        and so_far.points_left >= activity.fewest_points
        and activity.form_is_open(so_far.resident)
    ]


def prospects(so_far: Reckoning) -> Iterator[Prospect]:
    if not so_far.points_left:  # only a request can be free, and it is never an offer
        return
    for activity in open_to(so_far):
        for action in list(activity.offers(so_far.resident)):
            with suppress(Rejection):
                yield weigh(so_far, activity, action)
