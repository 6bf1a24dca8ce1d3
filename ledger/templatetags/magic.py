from typing import Any

from django import template

from campaign.permissions import owner_or_gm
from ledger.books.units import MONEY
from ledger.magic.deposits import standing_deposits
from ledger.magic.grimoire import Grimoire, Magic
from ledger.magic.models import DEPOSIT

register = template.Library()


@register.inclusion_tag("ledger/magic/_sheet_panel.html", takes_context=True)
def magic_on_sheet(context: template.Context) -> dict[str, Any]:
    sheet, viewer, campaign = context["sheet"], context["viewer"], context["campaign"]
    character, grimoire, today = sheet.character, Grimoire(campaign), not context["past_week"]
    may_mark = today and owner_or_gm(viewer, character)
    active = character.is_active
    reserved = today and sheet.balances[DEPOSIT]
    return {
        "campaign": campaign,
        "character": character,
        "magic": Magic(character, sheet.balances, grimoire),
        "memory": sheet.characteristics.INT,
        "past_week": not today,
        "may_mark": may_mark,
        "may_enter": today and viewer.is_gm,
        "may_reserve": may_mark
        and active
        and sheet.balances[MONEY] >= grimoire.tariff.resurrection,
        "deposits": standing_deposits(campaign).filter(character=character) if reserved else [],
        "rising": today
        and not active
        and character.resurrection_set.filter(due__gte=campaign.week).first(),
    }
