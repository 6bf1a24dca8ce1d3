"""Changing a pack. The campaign's lock is what keeps two players from taking the last rope."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm, ask
from campaign.errors import Invalid, Refused
from campaign.models import Character, Member
from campaign.permissions import owner_or_gm
from campaign.rules.sheets import Characteristics
from campaign.writes import service
from ledger.lodge.holdings import item_in
from ledger.lodge.models import MOST, Item, PackLine
from ledger.lodge.packs import Packs
from ledger.rows import save_all
from ledger.rules.outings import Carry, Gear
from ledger.rules.packs import starter_pack
from ledger.sheets.sheet import sheet_of


@dataclass(frozen=True)
class PackItem:
    item: str = ask(_("Item"))
    count: int = ask(
        _("How many"),
        1,
        min_value=0,
        max_value=MOST,
        help_text=_("The new number carried this way. 0 takes it out."),
    )
    carry: Carry | None = ask(_("Carried"), None, help_text=_("Empty is the usual way."))


@service(owner_or_gm)
def pack_item(actor: Member, character: Character, action: PackItem) -> Character:
    """Sets one line of a pack. What the character does not own is reserved on the shelf."""
    item = item_in(actor.campaign, action.item)
    packs = _open_packs(character, item)
    line = _line(character, item, action.carry or Carry(item.carry))
    if (more := action.count - line.count) > 0:
        if item.fixture:
            raise Refused(_("%(item)s stays at the lodge.") % {"item": item}, "item")
        if more > packs.within_reach(character.pk, item):
            raise Refused(packs.shortage(item, character.pk), "count")
        _require_sled(line)
    _set_count(line, action.count)
    _reserve(character, item)
    return character


@dataclass(frozen=True)
class CarryOtherwise:
    item: str = ask(_("Item"))
    now: Carry = ask(_("Carried now"))
    carry: Carry = ask(_("To be carried"))
    count: int | None = ask(
        _("How many"), None, min_value=1, max_value=MOST, help_text=_("Empty moves them all.")
    )


@service(owner_or_gm)
def carry_otherwise(actor: Member, character: Character, action: CarryOtherwise) -> Character:
    """Moves things within a pack, such as from the back to the sled."""
    item = item_in(actor.campaign, action.item)
    _open_packs(character, item)
    source, target = _line(character, item, action.now), _line(character, item, action.carry)
    count = action.count or source.count
    if not 0 < count <= source.count:
        raise Refused(_("The pack does not hold that many, carried that way."), "count")
    if action.now is not action.carry:
        _require_sled(target)
        promised = min(count, source.reserved)
        source.reserved -= promised
        target.reserved += promised
        _set_count(source, source.count - count)
        _set_count(target, target.count + count)
    return character


@service(owner_or_gm)
def pack_starter(actor: Member, character: Character, action: Confirm) -> Character:
    """Adds one's own arms and best armour, food, and the basics that keep ENC within STR."""
    scores = sheet_of(character).characteristics
    items = {item.key: item for item in actor.campaign.item_set.filter(fixture=False)}
    for gear in _starter_for(_open_packs(character), character.pk, items, scores):
        _set_count(_line(character, items[gear.item], gear.carry), gear.count)
    _reserve(character)
    return character


@service(owner_or_gm)
def empty_pack(actor: Member, character: Character, action: Confirm) -> Character:
    """Takes everything out, and frees what was reserved."""
    _open_packs(character)
    character.packline_set.all().delete()
    return character


def unpack_missing(character: Character, item: Item) -> None:
    """After parting with an item: takes out of the pack what the shelves cannot make up."""
    for one in Packs(character.campaign_id, item).by_character[character.pk]:
        if one.allotment.short:
            _set_count(one.line, one.line.count - one.allotment.short)


def _starter_for(
    packs: Packs, who: int, items: dict[str, Item], scores: Characteristics
) -> list[Gear]:
    packed = [one.line.item for one in packs.by_character[who]]
    own = [items[key] for key in packs.unpacked(who) if key in items and items[key].appraised]
    taken = [item for item in own if item.group == Item.Group.WEAPON and item not in packed]
    if not any(item.group == Item.Group.ARMOUR for item in packed):
        armour = [item for item in own if item.group == Item.Group.ARMOUR]
        taken += sorted(armour, key=lambda item: item.limb_armour)[-1:]
    covered = {item.group for item in packed + taken} & {Item.Group.WEAPON, Item.Group.ARMOUR}
    wishes = [
        item.gear(1, Carry(item.carry), scores.SIZ)
        for item in sorted(items.values(), key=lambda item: item.starter_order)
        if item.starter_order
        and item not in packed
        and item.group not in covered
        and packs.within_reach(who, item)
    ]
    gear = [item.gear(1, Carry(item.carry), scores.SIZ) for item in taken]
    return gear + starter_pack([*packs.gear(who, scores.SIZ), *gear], wishes, scores.STR)


def _open_packs(character: Character, only: Item | None = None) -> Packs:
    packs = Packs(character.campaign_id, only)
    if not character.is_active:
        raise Refused(_("%(name)s no longer goes on expeditions.") % {"name": character})
    if packs.is_away(character.pk):
        raise Refused(_("This pack is out in the marsh. Change it after the homecoming."))
    return packs


def _require_sled(line: PackLine) -> None:
    if line.carry != Carry.SLED:
        return
    pack = Packs(line.campaign_id).by_character[line.character_id]
    if not any(one.count and one.line.item.is_sled for one in pack):
        raise Refused(_("Pack a sled first."), "carry")


def _line(character: Character, item: Item, carry: Carry) -> PackLine:
    line = {"campaign_id": character.campaign_id, "character": character, "item": item}
    stored = PackLine.objects.filter(carry=carry, **line).first()
    return stored or PackLine(carry=carry, count=0, **line)


def _set_count(line: PackLine, count: int) -> None:
    if count > MOST:
        raise Invalid(_("A pack holds at most %(most)d of one thing.") % {"most": MOST}, "count")
    line.count = count
    if count:
        line.save()
    elif line.pk:
        line.delete()


def _reserve(character: Character, only: Item | None = None) -> None:
    """Makes a promise of all that is lent now, so that a later shortage cannot reshuffle it."""
    changed = []
    for pack in Packs(character.campaign_id, only).by_character.values():
        for one in pack:
            if one.line.reserved != one.allotment.borrowed:
                one.line.reserved = one.allotment.borrowed
                changed.append(one.line)
    save_all(changed)
