"""Ruling 130: who takes part in the week, and with which plan."""

from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _

from campaign.models import Character
from ledger.downtime.models import Plan, StandingPlan, Stay
from ledger.downtime.week import Week
from ledger.outings.attendance import last_outing, party_still_out, present_in, undead_slain_in

# The causes of what is paid from a `Budget`. Later features declare them.
SHOPPING = ("purchase", "order", "deposit")


def open_plans(week: Week, character: Character) -> list[Plan]:
    return [p for p in week.plans if p.character_id == character.pk and p.status in Plan.OPEN]


def standing_plans(week: Week) -> dict[int, StandingPlan]:
    return {one.character_id: one for one in week.campaign.standingplan_set.all()}


def standing_drafts(week: Week, character: Character) -> list[Plan]:
    standing = week.shared(standing_plans).get(character.pk)
    where = {"campaign": week.campaign, "character": character, "week": week.number}
    return [
        Plan(**where, **activity, points=0, standing=True)
        for activity in (standing.activities if standing else [])
    ]


def presence_of(week: Week, character: Character) -> Stay.Presence:
    """Absent is no outing and no plan. Even so, someone who has shopped is not frozen."""
    planned = any(plan.character_id == character.pk for plan in week.plans)
    if planned or character.pk in week.shared(_on_outings):
        return Stay.Presence.PRESENT
    if character.is_active and standing_drafts(week, character):
        return Stay.Presence.STANDING
    shopped = character.is_active and character.pk in week.shared(shoppers)
    return Stay.Presence.PRESENT if shopped else Stay.Presence.FROZEN


def shoppers(week: Week) -> set[int]:
    """Those who have spent money in town, and so owe the week's living cost (ruling 117)."""
    bought = week.campaign.entry_set.filter(week=week.number, cause__in=SHOPPING, reversal=None)
    return set(bought.values_list("transfers__source__character", flat=True))


def roll_call(week: Week) -> Iterator[tuple[Character, Stay.Presence, list[Plan]]]:
    """The active characters, and any other who has a plan, such as to be revived."""
    for character in week.characters:
        presence, plans = presence_of(week, character), open_plans(week, character)
        if presence == Stay.Presence.STANDING:
            plans = standing_drafts(week, character)
        if plans or character.is_active:
            yield character, presence, plans


def obstacle(week: Week) -> str:
    """Why the week cannot close yet, if it cannot."""
    if party_still_out(week.campaign):
        return _("The party is still out. Bring it home and settle the expedition first.")
    return ""


def has_outing(week: Week) -> bool:
    last = last_outing(week.campaign)
    return last is not None and last.week == week.number


def undead_slain(week: Week) -> Mapping[int, int]:
    return undead_slain_in(week.campaign, week.number)


def _on_outings(week: Week) -> set[int]:
    return present_in(week.campaign, week.number)
