"""Why a sheet changes, other than by play."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.models import Character
from ledger.books.units import SKILL
from ledger.books.vocabulary import Cause, Wording

OPENING = Cause(
    "opening", _("Opening figures"), undo_by=_("To change opening figures, correct the sheet.")
)
CORRECTION = Cause("sheet_correction", _("Sheet corrected"))  # of what was wrong from the start
CHANGE = Cause("sheet_change", _("Sheet changed by the GM"))
SET_BY_HAND = (CORRECTION.code, CHANGE.code)

_REDEFINED = _("%(skill)s has a new base or category; the totals stay")


def _redefined(details: Mapping[str, Any], wording: Wording) -> str:
    return _REDEFINED % {"skill": wording.name(SKILL, details["skill"])}


REDEFINITION = Cause(
    "skill_redefined",
    _redefined,
    undo_by=_("To undo this, change the skill back."),
    found_by=lambda wording: [(_REDEFINED, {})],
)

_BY_STATUS = _("To undo this, change the character's status again.")
STATUS_CHANGES: dict[str, Cause] = {
    "active": Cause("returned", _("%(name)s is back among the party"), undo_by=_BY_STATUS),
    "retired": Cause("retired", _("%(name)s retired"), undo_by=_BY_STATUS),
    "dead": Cause("died", _("%(name)s died"), undo_by=_BY_STATUS),
}
BACK_IN_THE_RANKS = Cause(
    "returned_to_the_ranks", _("%(name)s is back, and no longer the leader"), undo_by=_BY_STATUS
)
STATUS_AFTER = {cause.code: status for status, cause in STATUS_CHANGES.items()} | {
    BACK_IN_THE_RANKS.code: Character.Status.ACTIVE
}
