"""What a pack arms a character with."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from campaign.models import Species
from campaign.rules.sheets import Location
from ledger.arms.models import Weapon
from ledger.lodge.models import WEAR, Item
from ledger.lodge.packs import Packs
from ledger.rules import arms
from ledger.rules.armoury import FIST, KICK
from ledger.rules.outings import Carry
from ledger.sheets.sheet import Sheet


@dataclass(frozen=True)
class Arm:
    """One line of a sheet's weapons."""

    row: Weapon
    item: Item | None  # none for a natural weapon
    held: arms.Weapon
    shortfall: int  # percent, already taken off its chances

    def __str__(self) -> str:
        return str(self.row)


class Armoury:
    """A campaign's weapons and who carries which, for any number of its sheets."""

    def __init__(self, packs: Packs) -> None:
        self.packs = packs

    @cached_property
    def _weapons(self) -> dict[int, Weapon]:
        return Weapon.objects.filter(campaign=self.packs.holdings.campaign_id).in_bulk()

    @cached_property
    def _species(self) -> dict[int | None, Species]:
        return Species.objects.filter(campaign=self.packs.holdings.campaign_id).in_bulk()

    @cached_property
    def _ways(self) -> list[tuple[int, int]]:
        packed = {one.line.item_id for pack in self.packs.by_character.values() for one in pack}
        pairs = Item.weapons.through.objects.filter(item__in=packed).order_by("weapon")
        return list(pairs.values_list("item", "weapon"))

    def arms_of(self, sheet: Sheet) -> list[Arm]:
        """Those to hand, those in the pack, and then natural weapons. No kind comes twice."""
        found: dict[int, Arm] = {}
        for item, ready in sorted(self._carried(sheet), key=lambda carried: not carried[1]):
            for way in (weapon for thing, weapon in self._ways if thing == item.pk):
                if way not in found:
                    found[way] = self._arm(sheet, self._weapons[way], item, ready=ready)
        natural = [
            self._arm(sheet, row, None, ready=True)
            for row in self._weapons.values()
            if row.form == arms.Form.NATURAL
            and (row.key in (FIST, KICK) or sheet.by_id[row.attack_skill_id].practised)
        ]
        return [*found.values(), *natural]

    def worn_by(self, sheet: Sheet) -> list[Item]:
        return [item for item in self.packs.worn(sheet.character.pk) if item.pieces]

    def armour_of(self, sheet: Sheet) -> dict[Location, int]:
        pieces = (piece for item in self.worn_by(sheet) for piece in item.pieces)
        return arms.armour_by_location(pieces, self.species_of(sheet).skin)

    def species_of(self, sheet: Sheet) -> Species:
        """One who names none has a human's figures."""
        return self._species.get(sheet.character.species_id) or Species()

    def _carried(self, sheet: Sheet) -> Iterable[tuple[Item, bool]]:
        for one in self.packs.by_character[sheet.character.pk]:
            if one.count and one.line.item.appraised:
                yield one.line.item, one.line.carry in (Carry.WIELDED, Carry.WORN)

    def _arm(self, sheet: Sheet, row: Weapon, item: Item | None, *, ready: bool) -> Arm:
        family = [one for one in self._weapons.values() if row.family and one.family == row.family]
        short = arms.shortfall(sheet.characteristics, row.least_str, row.least_dex)
        attack = _chance(sheet, row.attack_skill_id, [one.attack_skill_id for one in family])
        parry = _chance(sheet, row.parry_skill_id, [one.parry_skill_id for one in family])
        wear = min(row.ap, sheet.balances[WEAR(item.key)]) if item else 0
        held = replace(
            row.rule,
            ap=row.ap - wear,
            wear=wear,
            attack=max(0, attack - short),
            parry=max(0, parry - short),
            attack_skill=sheet.by_id[row.attack_skill_id].skill.key,
            parry_skill=sheet.by_id[row.parry_skill_id].skill.key if row.parry_skill_id else "",
            item=item.key if item else "",
            ready=ready,
        )
        return Arm(row, item, held, short)


def _chance(sheet: Sheet, skill: int | None, family: Sequence[int | None]) -> int:
    if skill is None:
        return 0
    kindred = (sheet.by_id[one].total for one in family if one is not None)
    return arms.skill_with(sheet.by_id[skill].total, kindred)
