"""§23: the checks of an outing go on the sheets, one for each skill."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Member
from ledger.books.posting import Move, gain, post
from ledger.books.vocabulary import Wording
from ledger.growth.sets import remember_skills
from ledger.growth.units import CHECK
from ledger.outings.checks import checkable
from ledger.outings.models import Outing, Place
from ledger.outings.vocabulary import CHECKS_EARNED
from ledger.sheets.sheet import Sheet


def grant_checks(
    actor: Member, outing: Outing, places: Sequence[Place], sheets: Sequence[Sheet]
) -> None:
    """Posts only what differs from the last time, so settling again rerolls nothing."""
    moves: list[Move] = []
    for row, (place, sheet) in enumerate(zip(places, sheets, strict=True)):
        moves += _difference(actor, outing, place, sheet, f"hauls.{row}.checks")
    remember_skills({place.character: place.set_checks for place in places})
    if moves:
        outing.entries.add(post(actor, CHECKS_EARNED, moves))


def _difference(
    actor: Member, outing: Outing, place: Place, sheet: Sheet, field: str
) -> Iterator[Move]:
    boxless = {CHECK(key) for key in sheet.skills.keys() - set(checkable(sheet))}
    earned, granted = place.check_units - boxless, set(place.granted)
    for unit in sorted(granted - earned):
        if not sheet.balances[unit]:
            message = _("%(name)s has already used “%(check)s”. Reverse that entry first.")
            words = {"name": place.character, "check": Wording(actor).unit(unit)}
            raise Refused(message % words, field)
        yield gain(place.character, unit, -1)
    for unit in sorted(earned - granted):
        # During a paper game the players tick their own sheets; this is the same check.
        if not (outing.on_paper and sheet.balances[unit]):
            yield gain(place.character, unit, 1)
    place.granted = sorted(earned)
