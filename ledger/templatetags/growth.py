from typing import Any

from django import template

from campaign.models import Member
from campaign.permissions import owner_or_gm
from campaign.words import label
from ledger.growth.due import banked_studies, rolls_due, sets_checked
from ledger.sheets.sheet import Sheet

register = template.Library()


@register.simple_tag
def growth_of(sheet: Sheet, viewer: Member) -> dict[str, Any]:
    active = sheet.character.is_active
    return {
        "rolls": rolls_due(sheet),
        "sets": sets_checked(sheet),
        "banked": [
            (one.name, str(label(one.method)), one.unit, one.circles, one.circles_needed)
            for one in banked_studies(sheet)
        ],
        "own": active and owner_or_gm(viewer, sheet.character),
    }
