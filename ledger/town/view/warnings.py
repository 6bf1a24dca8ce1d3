"""What the GM may do against the rules, and should be told of."""

from collections.abc import Iterator
from decimal import Decimal

from django.utils.translation import gettext as _

from campaign.models import Campaign
from ledger.town.sheets import TownSheet, still_playing, town_sheets


def warnings_about(sheet: TownSheet) -> Iterator[str]:
    adventurer = sheet.adventurer
    if sheet.agility_with(Decimal(0)) < 0:
        yield _("%(who)s has more than they can carry, and cannot move.") % {"who": sheet}
    if (
        (calling := adventurer.character_class)
        and adventurer.alignment
        and not sheet.suits(calling)
    ):
        message = _("The class of %(who)s, %(calling)s, does not suit their alignment.")
        yield message % {"who": sheet, "calling": calling}


def warnings_in(campaign: Campaign) -> list[str]:
    party = still_playing(campaign).prefetch_related("character_class__alignments")
    return [text for sheet in town_sheets(campaign, party) for text in warnings_about(sheet)]
