"""§24-4: how much magic storage the party owns, on its shelves, in its packs and on its sheets."""

from campaign.models import Campaign, Character
from ledger.lodge.models import BORROWED, ITEM
from ledger.magic.models import BOUND_SPIRIT
from ledger.spells.models import ENCHANTMENT


def storage_owned(campaign: Campaign) -> int:
    """In POW. What is unappraised does not count, or the market's chance would betray it."""
    items = campaign.item_set.filter(storage_power__gt=0, appraised=True, lent_by="")
    spirits = campaign.spirit_set.filter(storage_power__gt=0)
    power = {kind(one.key): one.storage_power for one in items for kind in (ITEM, BORROWED)}
    power |= {BOUND_SPIRIT(one.key): one.storage_power for one in spirits}
    power |= {ENCHANTMENT(one.key): 1 for one in campaign.spell_set.filter(stores_magic=True)}
    held = campaign.account_set.filter(unit__in=power)
    held = held.exclude(character__status=Character.Status.RETIRED)
    return sum(power[unit] * count for unit, count in held.values_list("unit", "balance"))
