from typing import Any

from django import template

from campaign.models import Character, Member
from ledger.market.models import Deal, with_progress
from ledger.market.view import show_orders

register = template.Library()


@register.inclusion_tag("ledger/market/_on_order.html")
def orders_panel(viewer: Member, character: Character) -> dict[str, Any]:
    orders = with_progress(character.order_set.filter(status=Deal.Status.OPEN))
    return {"campaign": viewer.campaign, "orders": show_orders(orders, viewer)}
