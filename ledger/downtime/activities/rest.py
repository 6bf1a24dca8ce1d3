"""§24, ruling 113: a week of full rest heals every wound, and leaves the call as it is."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from ledger.books.posting import gain
from ledger.books.units import WOUND
from ledger.downtime.activity import Activity, Quote
from ledger.downtime.week import Resident
from ledger.rules.week import ACTIVITY_POINTS_PER_WEEK


@dataclass(frozen=True)
class RestFully:
    """A whole week in bed."""


class FullRest(Activity[RestFully]):
    code = "rest"
    label = _("Full rest")
    order = 15
    needs_support = False

    def offers(self, resident: Resident) -> Iterable[RestFully]:
        return [RestFully()]

    def quote(self, resident: Resident, action: RestFully) -> Quote:
        wounds = resident.sheet.damage
        moves = [gain(resident.character, WOUND(part), -hurt) for part, hurt in wounds.items()]
        outcome = _("Wounds %(hurt)d → 0") % {"hurt": sum(wounds.values())}
        return Quote(
            ACTIVITY_POINTS_PER_WEEK,
            outcome=outcome if wounds else _("No wounds to heal"),
            moves=moves,
        )
