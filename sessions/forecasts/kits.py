"""A party as it would be with other armour or weapons, which nobody has to own."""

from collections.abc import Collection, Sequence

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.models import Character
from ledger.lodge.models import Item, PackLine
from ledger.lodge.packs import Packed, Packs
from ledger.outings.explorers import equipped
from ledger.rules.outings import Carry, Explorer
from ledger.rules.packs import Allotment
from ledger.sheets.sheet import sheets_of

_CARRIED = {Item.Group.ARMOUR: Carry.WORN, Item.Group.WEAPON: Carry.WIELDED}


def kit_items(campaign: int) -> QuerySet[Item]:
    return Item.objects.filter(campaign=campaign, group__in=_CARRIED, appraised=True)


def rekitted(
    party: Sequence[Character],
    wearers: Collection[Character],
    armour: Sequence[str],
    arms: Sequence[str],
) -> tuple[Explorer, ...]:
    """The packs are changed in memory only."""
    campaign = party[0].campaign_id
    packs = Packs(campaign)
    for group, keys, name in (
        (Item.Group.ARMOUR, armour, "other.armour"),
        (Item.Group.WEAPON, arms, "other.arms"),
    ):
        items, carry = list(kit_items(campaign).filter(group=group, key__in=keys)), _CARRIED[group]
        if len(items) < len(set(keys)):
            raise Invalid(_("The campaign has no such armour or weapon."), name)
        for wearer in wearers if items else ():
            pack = packs.by_character[wearer.pk]
            pack[:] = [
                one for one in pack if (one.line.item.group, one.line.carry) != (group, carry)
            ]
            lines = (PackLine(item=item, carry=carry, count=1) for item in items)
            pack += [Packed(line, Allotment(own=1)) for line in lines]
    return equipped(sheets_of(party), packs)
