from typing import Any

from django import template

from campaign.interfaces.forms import ActionForm
from campaign.models import Campaign
from campaign.rules.sheets import WEAPON_CATEGORIES, Category
from campaign.words import label

register = template.Library()


@register.simple_tag
def skill_groups(form: ActionForm, campaign: Campaign) -> list[dict[str, Any]]:
    """The skills' inputs by category, each with its base chance."""
    skills = list(campaign.skill_set.all())
    groups = []
    for category in Category:
        rows = [(form[f"skills.{one.key}"], one.base) for one in skills if one.category == category]
        used = any(field.errors or field.value() not in (None, "") for field, _base in rows)
        is_open = used or category not in WEAPON_CATEGORIES
        groups.append({"name": label(category), "rows": rows, "open": is_open})
    return groups
