"""Why the week posts entries."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.words import joined
from ledger.books.vocabulary import Cause, Topics, Wording
from ledger.downtime.activity import ACTIVITIES


def _title(details: Mapping[str, Any], wording: Wording) -> str:
    activity = ACTIVITIES[details["type"]]
    return activity.title(activity.read(details["action"]), wording)


def _planned(details: Mapping[str, Any], wording: Wording) -> str:
    return _("Planned: %(activity)s") % {"activity": _title(details, wording)}


def _done(details: Mapping[str, Any], wording: Wording) -> str:
    report = ACTIVITIES[details["type"]].report(details["result"], wording)
    return joined(_title(details, wording), report)


def _activities(wording: Wording) -> Topics:
    return [(activity.label, {"type": code}) for code, activity in ACTIVITIES.items()]


def _healed(details: Mapping[str, Any], wording: Wording) -> str:
    return _HEALED % {"faces": ", ".join(map(str, details["faces"]))}


_HEALED = _("A week's healing (1D3: %(faces)s)")
BY_REOPENING_THE_WEEK = _("This belongs to a closed week. Reopen the week, or post an adjustment.")

PLANNED = Cause(
    "planned",
    _planned,
    undo_by=_("Withdraw the activity from the plan instead."),
    found_by=_activities,
)
ACTIVITY = Cause(
    "activity", _done, undo_by=BY_REOPENING_THE_WEEK, found_by=_activities, attempts_gain=True
)
LIVING_COST = Cause("living_cost", _("Living cost"))
RETAINER = Cause("retainer", _("Hired teachers' retainers"))
HEALING = Cause("healing", _healed, found_by=lambda wording: [(_HEALED, {})])
LAPSE = Cause("points_lapse", _("Unused activity points lapse"), undo_by=BY_REOPENING_THE_WEEK)
NEW_WEEK = Cause("new_week", _("A new week's activity points"), undo_by=BY_REOPENING_THE_WEEK)
MAGIC_REGAINED = Cause("magic_regained", _("Magic points regained"))
