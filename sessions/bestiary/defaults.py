"""The guideline's creatures, and the stat blocks that they start with."""

from typing import Any

from django.apps.registry import Apps
from django.utils import translation

from campaign.models import Member
from ledger.rules.armoury import STANDARD_WEAPONS
from sessions.bestiary.columns import columns_of
from sessions.bestiary.models import Beast
from sessions.rules.combat.bestiary import GUIDELINE_BESTIARY
from sessions.rules.combat.starting_blocks import starting_block
from sessions.words.wording import WORDS

_CATALOGUE = {key: row.weapon for key, row in STANDARD_WEAPONS.items()}


def furnish(gm: Member) -> None:
    """Fills a new campaign's bestiary from the guideline."""
    japanese, english = _names("ja"), _names("en")
    Beast.objects.bulk_create(
        Beast(
            campaign=gm.campaign,
            key=creature.key,
            name=japanese[creature.key],
            english_name=english[creature.key],
            rank=creature.rank,
            lowest_face=min(creature.faces),
            highest_face=max(creature.faces),
            undead=creature.undead,
            page=creature.page,
            **_starting_columns(creature.key),
        )
        for creature in GUIDELINE_BESTIARY
    )


def add_stat_blocks(apps: Apps, campaign: Any) -> None:
    """For a migration, with the models of its day. The GM's own creatures start as bandits."""
    rows = apps.get_model("marsh", "Beast").objects.filter(campaign=campaign.pk)
    for key in list(rows.values_list("key", flat=True)):
        rows.filter(key=key).update(**_starting_columns(key))


def _starting_columns(key: str) -> dict[str, Any]:
    return columns_of(starting_block(key), _CATALOGUE) | {"starting_value": True}


def _names(language: str) -> dict[str, str]:
    with translation.override(language):
        return {creature.key: str(WORDS.terms[creature.key]) for creature in GUIDELINE_BESTIARY}
