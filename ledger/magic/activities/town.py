"""What every magical activity asks of a character in town."""

from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Cult
from ledger.books.posting import Move, gain
from ledger.downtime.week import Resident, Week
from ledger.magic.grimoire import Grimoire, Magic


def _grimoire(week: Week) -> Grimoire:
    return Grimoire(week.campaign)


def grimoire_in(resident: Resident) -> Grimoire:
    return resident.week.shared(_grimoire)


def magic_so_far(resident: Resident) -> Magic:
    return Magic(resident.character, resident.sheet.balances, grimoire_in(resident))


def cult_of(resident: Resident) -> Cult:
    if resident.character.cult is None:
        raise Refused(_("%(name)s belongs to no cult.") % {"name": resident.character})
    return resident.character.cult


def sacrifice(resident: Resident, power: int, field: str) -> tuple[Move, str]:
    """POW given up for good, and the words for it."""
    had = resident.sheet.characteristics.POW
    if power and power >= had:
        message = _("This takes %(power)d POW, and at least 1 of the %(had)d must remain.")
        raise Refused(message % {"power": power, "had": had}, field)
    return gain(resident.character, "POW", -power), f"POW {had} → {had - power}" if power else ""
