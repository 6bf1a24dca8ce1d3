"""§24-4: the item that a ware becomes when it is bought."""

import re
from collections.abc import Sequence

from django.utils import translation

from campaign.words import label
from ledger.lodge.models import MOST, Item
from ledger.market.models import Ware
from ledger.rules import magic_market as tables
from ledger.rules.trade import Supply

_ITEM_KEY = re.compile(r"ware-(?P<week>\d{1,9})-\d+")


def item_from(ware: Ware) -> Item:
    """The same row each time, if the week is reopened and closed again."""
    storage = tables.storage_power(tables.Store(ware.store), ware.magic_points or 0)
    names = {}
    for language in ("ja", "en"):
        with translation.override(language):
            names[language] = str(ware)
    values = {
        "name": names["ja"],
        "english_name": names["en"],
        "group": Item.Group.MAGIC,
        "description": ware.description,
        "supply": Supply.NOT_SOLD,
        # Ruling 159: like magic that was found, it has no market price, and sells by its POW.
        "price": 0,
        "power": min(MOST, storage + sum(feature.power for feature in ware.features)),
        "enc": ware.enc,
        "storage_power": storage,
    }
    return Item.objects.update_or_create(values, campaign_id=ware.campaign_id, key=_key_of(ware))[0]


def _key_of(ware: Ware) -> str:
    return f"ware-{ware.market.week}-{ware.number}"


def ware_facts(items: Sequence[Item]) -> dict[str, str]:
    """By key. An item has none if its week was reopened, and the market rolled anew."""
    weeks = {bought["week"] for item in items if (bought := _ITEM_KEY.fullmatch(item.key))}
    if not weeks:
        return {}
    wares = Ware.objects.filter(market__campaign=items[0].campaign_id, market__week__in=weeks)
    by_key = {_key_of(ware): ware for ware in wares.select_related("market")}
    return {item.key: _size_and_traits(by_key[item.key]) for item in items if item.key in by_key}


def _size_and_traits(ware: Ware) -> str:
    traits = [one.trait for one in ware.features if one.trait is not tables.Trait.PLAIN]
    return " / ".join([ware.get_size_display(), *(str(label(trait)) for trait in traits)])
