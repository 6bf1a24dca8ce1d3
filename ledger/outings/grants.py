"""§23: the checks of an outing go on the sheets, one for each skill."""

from collections.abc import Sequence

from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Campaign, Member
from ledger.books.models import Entry
from ledger.books.posting import Move, gain, post
from ledger.books.vocabulary import Wording
from ledger.growth.sets import remember_skills
from ledger.growth.units import CHECK
from ledger.outings.checks import checkable, checks_given
from ledger.outings.models import Outing, Place
from ledger.outings.vocabulary import CHECKS_EARNED, RETURN, SETTLEMENT, TICK
from ledger.sheets.sheet import Sheet


def grant_checks(
    actor: Member, outing: Outing, places: Sequence[Place], sheets: Sequence[Sheet]
) -> None:
    """Posts only what differs from the last time, so settling again rerolls nothing."""
    session = _session_so_far(actor.campaign, outing)
    granted, ticked = checks_given(session, CHECKS_EARNED), checks_given(session, TICK)
    moves: list[Move] = []
    for row, (place, sheet) in enumerate(zip(places, sheets, strict=True)):
        who = place.character_id
        boxless = {CHECK(key) for key in sheet.skills.keys() - set(checkable(sheet))}
        earned, given = place.check_units - boxless, set(+granted[who])
        # A check that was ticked on the sheet for this same game is the same check.
        moves += [
            gain(place.character, unit, 1) for unit in sorted(earned - given - set(ticked[who]))
        ]
        moves += [
            _take_back(actor, sheet, unit, f"hauls.{row}.checks") for unit in sorted(given - earned)
        ]
    remember_skills({place.character: place.set_checks for place in places})
    if moves:
        outing.entries.add(post(actor, CHECKS_EARNED, moves))


def _session_so_far(campaign: Campaign, outing: Outing) -> QuerySet[Entry]:
    """This week's entries since the party unpacked or, on paper, since the last settlement."""
    if not outing.awaits_settlement:  # at the ruin: until now, every tick has waited in its place
        return Entry.objects.none()
    this_week = campaign.entry_set.filter(week=campaign.week)
    ends = this_week.filter(cause__in=[RETURN.code, SETTLEMENT.code], reversal=None)
    return this_week.filter(pk__gt=ends.aggregate(last=Max("pk", default=0))["last"])


def _take_back(actor: Member, sheet: Sheet, unit: str, field: str) -> Move:
    if not sheet.balances[unit]:
        message = _("%(name)s has already used “%(check)s”. Reverse that entry first.")
        raise Refused(
            message % {"name": sheet.character, "check": Wording(actor).unit(unit)}, field
        )
    return gain(sheet.character, unit, -1)
