"""Which items are weapons and armour. A migration runs this too, with the models of its day."""

from typing import Any

from django.apps.registry import Apps

from campaign.rules.skills import spelling
from ledger.arms.defaults import bare_name
from ledger.fields import tenths
from ledger.rules.armoury import STANDARD_ARMOUR, STANDARD_WEAPONS, StandardArmour
from ledger.rules.arms import Form

# By item key. The guideline's hammer and torch have no row of their own, and count as clubs.
_COUNTS_AS = {
    "minimal-kit": "knife",
    "explorer-kit": "knife hatchet club",
    "earthworks-kit": "spade hatchet",
    "torch": "club",
    "straight-sword": "broadsword",
    "battle-axe": "battleaxe",
    "scimitar": "scimitar",
    "lunar-shield": "hoplite_shield",
}
_OTHER_GRIPS = {
    "short_spear": "short_spear_2h",
    "battleaxe": "battleaxe_2h",
    "bastard_sword": "bastard_sword_2h",
    "thrown_javelin": "javelin",
}
_HEAVIEST_LIGHT_ARMOUR = 2  # §17-2: anything above stiff leather spoils a rest
_NOT_SOLD = {"supply": "not_sold"}


def arm_items(apps: Apps, campaign: Any) -> None:
    """Gives each item the figures that its name calls for, and adds an item for each one left."""
    model = apps.get_model("ledger", "Item")
    items = list(model.objects.filter(campaign=campaign, fixture=False))
    ways = {item.key: _ways_to_use(item) for item in items}
    keys = {item.key for item in items}
    names = {spelling(name) for item in items for name in (item.name, item.english_name)}

    def is_new(key: str, row: Any) -> bool:
        return key not in keys and not names & {spelling(row.name), spelling(row.english_name)}

    def item_for(row: Any, **columns: Any) -> Any:
        named = {"key": _item_key(row.key), "name": row.name, "english_name": row.english_name}
        return model(campaign=campaign, **named, **_NOT_SOLD, **columns)

    served = {key for item in items if item.group == "weapon" for key in ways[item.key]}
    served |= set(_OTHER_GRIPS.values())
    added = []
    for row in STANDARD_WEAPONS.values():
        wanted = row.key not in served and row.weapon.form is not Form.NATURAL
        if wanted and is_new(_item_key(row.key), row):
            added.append(item_for(row, group="weapon", carry="wielded", enc=tenths(row.enc)))
            ways[added[-1].key] = _with_other_grips([row.key])
    for suit in STANDARD_ARMOUR.values():
        if is_new(_item_key(suit.key), suit):
            uses = ["heavy_armour"] * (suit.ap > _HEAVIEST_LIGHT_ARMOUR)
            worn = {"group": "armour", "carry": "worn", "uses": uses, "limb_armour": suit.ap}
            added.append(item_for(suit, enc=tenths(suit.enc[1]), **worn))
    for item in (*items, *added):
        if item.group == "armour":
            _cover_the_body(item)
            if item.pk:
                item.save()
    model.objects.bulk_create(added)

    weapons = apps.get_model("ledger", "Weapon").objects.filter(campaign=campaign)
    ids, pair = dict(weapons.values_list("key", "pk")), model.weapons.through
    pair.objects.bulk_create(
        pair(item_id=item.pk, weapon_id=ids[key])
        for item in (*items, *added)
        for key in ways.get(item.key, ())
    )


def weapons_called(*names: str) -> list[str]:
    """The keys of the starting weapons that a thing of that name counts as."""
    bare = set(map(bare_name, names))
    rows = (row for row in STANDARD_WEAPONS.values() if row.weapon.form is not Form.NATURAL)
    return _with_other_grips([row.key for row in rows if bare & set(map(bare_name, row.names))])


def _ways_to_use(item: Any) -> list[str]:
    if item.key in _COUNTS_AS:
        return _with_other_grips(_COUNTS_AS[item.key].split())
    if item.group != "weapon":
        return []
    return weapons_called(item.key.replace("-", " "), item.name, item.english_name, item.true_name)


def _with_other_grips(keys: list[str]) -> list[str]:
    return list(dict.fromkeys([*keys, *(_OTHER_GRIPS[key] for key in keys if key in _OTHER_GRIPS)]))


def _cover_the_body(item: Any) -> None:
    """What was known only on the limbs is taken for a whole suit. Edited figures stay."""
    item.body_armour = item.head_armour = item.limb_armour
    item.starting_value = True
    suit: StandardArmour | None = STANDARD_ARMOUR.get(item.key.replace("-", "_"))
    if suit:
        item.soft = suit.soft
        small, usual, large, huge = map(tenths, suit.enc)
        if item.enc == usual:
            item.enc_small, item.enc_large, item.enc_huge = small, large, huge


def _item_key(key: str) -> str:
    return key.replace("_", "-")
