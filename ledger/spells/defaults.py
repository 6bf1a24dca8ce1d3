"""How the starting spells work."""

from typing import Any

from django.apps.registry import Apps

from ledger.rules.grimoire import DIVINE_SPELLS, SPIRIT_SPELLS
from ledger.rules.spells import Working
from ledger.rules.workings import WORKINGS
from ledger.spells.effects import write_effects


def working_columns(key: str) -> dict[str, Any]:
    working = WORKINGS.get(key, Working())
    return {
        "aim": working.aim.value,
        "reach": working.reach.value,
        "instant": working.instant,
        "resisted": working.resisted,
        "effects": write_effects(working.effects),
        "starting_value": True,
    }


def add_workings(apps: Apps, campaign: Any) -> None:
    """For a campaign whose spells have only names and points, which stay as they are."""
    spells = apps.get_model("ledger", "Spell").objects.filter(campaign=campaign)
    for row in (*SPIRIT_SPELLS, *DIVINE_SPELLS):
        spells.filter(key=row.key).update(**working_columns(row.key))
