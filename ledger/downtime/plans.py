"""Making and changing a plan. Only points move now; all else waits for the closing."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm, ask
from campaign.errors import Invalid, Refused, Rejection
from campaign.interfaces.serializers import read_action
from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from campaign.writes import service
from ledger.books.corrections import post_reversal
from ledger.books.posting import gain, post
from ledger.books.units import ACTIVITY_POINTS
from ledger.downtime.activity import ACTIVITIES, activity_of
from ledger.downtime.budget import still_paying_their_way
from ledger.downtime.causes import PLANNED
from ledger.downtime.forecast import draft, outlook, weigh
from ledger.downtime.models import Plan, StandingPlan
from ledger.downtime.presence import open_plans
from ledger.downtime.reckoning import PlanLine, require_fit
from ledger.downtime.view import ShownActivity, show_line
from ledger.downtime.week import Week

MOST_ACTIVITIES = 20  # in one character's week; only requests can cost no points


def read_activity(data: Any) -> Any:
    """The action of `{"type": code, ...its fields}`."""
    fields = dict(data) if isinstance(data, dict) else {}
    code = fields.pop("type", None)
    if not isinstance(code, str) or code not in ACTIVITIES:
        raise Invalid(_("Choose one of: %(types)s.") % {"types": ", ".join(ACTIVITIES)}, "type")
    return read_action(ACTIVITIES[code].action_type, fields)


@service(owner_or_gm)
def plan_activity(actor: Member, character: Character, action: Any) -> Plan:
    """Adds an activity to the open week. Its points are spent at once."""
    return add_line(Week(actor), character, action).plan


@service(owner_or_gm)
def plan_and_show(actor: Member, character: Character, action: Any) -> ShownActivity:
    """The same, with what it would cost and do, from the same reading of the week."""
    week = Week(actor)
    return show_line(add_line(week, character, action), week.wording)


def add_line(week: Week, character: Character, action: Any) -> PlanLine:
    """For a caller who holds the lock, and may plan more from the same reading of the week."""
    actor, activity = week.actor, activity_of(action)
    so_far = outlook(week, character)
    if len(so_far.lines) >= MOST_ACTIVITIES:
        raise Refused(_("A week holds at most %(most)d activities.") % {"most": MOST_ACTIVITIES})
    action = activity.resolve(so_far.resident, action)
    plan = draft(week, character, activity, action)
    quote = weigh(so_far, activity, action).quote
    plan.points = quote.points
    if activity.needs_approval(action):
        plan.approved = actor.is_gm
    plan.status = plan.open_status
    spend_points(actor, plan)
    week.note(plan)
    return PlanLine(plan, activity, action, quote)


@service(owner_or_gm)
def withdraw(actor: Member, plan: Plan, action: Confirm) -> Plan:
    """Takes an activity out of the open week, and gives its points back."""
    require_open(actor, plan)
    with still_paying_their_way(actor, plan.character):
        _withdraw(actor, plan)
    return plan


def _withdraw(actor: Member, plan: Plan) -> None:
    plan.status = Plan.Status.WITHDRAWN
    return_points(actor, plan)


def withdraw_plans(actor: Member, plans: QuerySet[Plan]) -> None:
    """Those still open, when what they were for is gone: their points must not lapse with it."""
    for plan in plans.filter(week__gte=actor.campaign.week, status__in=Plan.OPEN):
        _withdraw(actor, plan)


def withdraw_moot_plans(actor: Member, character: Character) -> None:
    """The dead need their points to be raised, and must not hold a ware or the party's quota."""
    plans = actor.campaign.plan_set.filter(week=actor.campaign.week, status__in=Plan.OPEN)
    for plan in plans.filter(character=character):
        if ACTIVITIES[plan.type].for_status != character.status:
            _withdraw(actor, plan)


def resume_held_plans(week: Week) -> None:
    """Those made for the new week before the old one was reopened."""
    for plan in week.plans:
        if plan.status in Plan.OPEN:
            try:
                require_fit(plan.character, ACTIVITIES[plan.type])
                spend_points(week.actor, plan)
            except Refused:  # they have died since, or points that the GM granted have lapsed
                _withdraw(week.actor, plan)


def require_open(actor: Member, plan: Plan) -> None:
    if plan.status not in Plan.OPEN or plan.week != actor.campaign.week:
        raise Refused(_("This activity is no longer part of the open week's plan."))


def spend_points(actor: Member, plan: Plan) -> None:
    if plan.points:
        moves = [gain(plan.character, ACTIVITY_POINTS, -plan.points)]
        plan.spent = post(actor, PLANNED, moves, plan.details)
    plan.save()


def return_points(actor: Member, plan: Plan, reason: str = "") -> None:
    if plan.spent:
        post_reversal(actor, plan.spent, reason)
    plan.spent = None
    plan.save()


def repeatable(plans: list[Plan]) -> list[Plan]:
    """With work first, because it pays for the rest."""
    plans = [one for one in plans if ACTIVITIES[one.type].repeatable and one.approved is None]
    return sorted(plans, key=lambda plan: ACTIVITIES[plan.type].stage)


def last_plans(character: Character) -> list[Plan]:
    """Of the latest closed week in which the character planned anything."""
    closed = Plan.objects.select_related("character", "effect").filter(
        campaign=character.campaign_id, character=character, status__in=Plan.CLOSED
    )
    return repeatable(list(closed.filter(week=closed.order_by("-week").values("week")[:1])))


@dataclass(frozen=True)
class Repetition:
    planned: list[Plan]
    left_out: list[str]  # each with the reason


@service(owner_or_gm)
def repeat_last_week(actor: Member, character: Character, action: Confirm) -> Repetition:
    """Plans the last week's activities again, leaving out any that are no longer possible."""
    week, again = Week(actor), Repetition([], [])
    if open_plans(week, character):
        raise Refused(_("This week already has a plan. Withdraw it first."))
    for old in last_plans(character):
        activity = ACTIVITIES[old.type]
        old_action = activity.read(old.action)
        try:
            again.planned.append(add_line(week, character, old_action).plan)
        except Rejection as refusal:
            again.left_out.append(f"{activity.title(old_action, week.wording)}: {refusal.message}")
    if not again.planned:
        raise Refused(" ".join(again.left_out) or _("There is no earlier plan to repeat."))
    return again


@dataclass(frozen=True)
class SetStandingPlan:
    follow: bool = ask(
        _("Follow this week's plan when absent"),
        False,
        help_text=_("Otherwise an absent character is frozen: no cost and no gain."),
    )


@service(owner_or_gm)
def set_standing_plan(actor: Member, character: Character, action: SetStandingPlan) -> Character:
    """Keeps the open week's plan for weeks of absence, or goes back to being frozen."""
    StandingPlan.objects.filter(character=character).delete()
    if action.follow:
        plans = repeatable(open_plans(Week(actor), character))
        if not plans:
            raise Refused(_("Plan this week first: the standing plan is a copy of it."), "follow")
        StandingPlan.objects.create(
            campaign=actor.campaign,
            character=character,
            activities=[plan.details for plan in plans],
        )
    return character
