"""Listed weapons and armour. A character may have them on loan, or as part of a kit."""

from contextlib import suppress

from campaign.errors import Refused
from campaign.models import Character, Member
from ledger.books import units
from ledger.lodge.armament import Armoury
from ledger.lodge.pack_edits import PackItem, pack_item
from ledger.sheets.sheet import Sheet
from yobigoe.files.importing.changes import Values
from yobigoe.files.importing.drafts import Draft


def note_arms(draft: Draft, sheet: Sheet | None, armoury: Armoury) -> None:
    """Adds to a draft only what its sheet does not already show. A skill's own figure wins."""
    shown = {arm.row: arm.held for arm in armoury.arms_of(sheet)} if sheet else {}
    worn = armoury.worn_by(sheet) if sheet else []
    for listed in draft.arms:
        weapon, item = listed.weapon, listed.item
        held = shown.get(weapon) if weapon else None
        wanted: dict[str, int] = {}
        if item and not (held or item in worn):
            owned = sheet.balances[item.unit] + sheet.in_marsh[item.unit] if sheet else 0
            wanted[item.unit] = owned or 1
        if weapon and listed.attack is not None and not (held and held.attack == listed.attack):
            wanted[units.SKILL(weapon.attack_skill.key)] = listed.attack
        parrying = weapon.parry_skill if weapon else None
        if parrying and listed.parry is not None and not (held and held.parry == listed.parry):
            wanted[units.SKILL(parrying.key)] = listed.parry
        for key, value in wanted.items():
            if key not in draft.values:
                draft.note(key, value, listed.source)


def take_up_arms(actor: Member, character: Character, draft: Draft, gained: Values) -> None:
    """Packing them is what arms a character. A pack that is in the marsh is left as it is."""
    for item in dict.fromkeys(listed.item for listed in draft.arms):
        if item and gained.get(item.unit):
            with suppress(Refused):
                pack_item(actor, character, PackItem(item=item.key))
