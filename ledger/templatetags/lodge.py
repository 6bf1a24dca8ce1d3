from typing import Any

from django import template

from campaign.models import Member
from campaign.permissions import owner_or_gm
from ledger.lodge.models import ITEM
from ledger.lodge.view import packs_of, possessions
from ledger.sheets.sheet import Sheet

register = template.Library()


@register.inclusion_tag("ledger/lodge/_belongings.html")
def belongings_panel(viewer: Member, sheet: Sheet, past_week: int | None) -> dict[str, Any]:
    if past_week:
        owned = ITEM.among(sheet.balances + sheet.in_marsh)
        pack, belongings = None, possessions(owned, viewer.campaign.item_set.filter(key__in=owned))
    else:
        (pack,) = packs_of([sheet])
        belongings = pack.belongings
    return {
        "character": sheet.character,
        "belongings": belongings,
        "pack": pack,
        "may_act": owner_or_gm(viewer, sheet.character) and not past_week,
        "viewer": viewer,
    }
