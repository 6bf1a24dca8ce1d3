"""What the fights of an outing cost a character besides hit points: magic, and wear on weapons."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from campaign.rules.sheets import Location
from ledger.books.posting import Move, gain
from ledger.books.units import MAGIC_SPENT
from ledger.lodge.models import ITEM, WEAR
from ledger.rules.outings import Haul
from ledger.sheets.sheet import Sheet
from ledger.spells.models import DIVINE, DIVINE_SPENT


@dataclass(frozen=True)
class Toll:
    """These fields of a `Haul`."""

    magic_points_spent: int
    spell_uses: Mapping[str, int]
    weapon_wear: Mapping[str, int]
    separate_wounds: Mapping[Location, tuple[int, ...]]

    @classmethod
    def of(cls, haul: Haul) -> "Toll":
        return cls(haul.magic_points_spent, haul.spell_uses, haul.weapon_wear, haul.separate_wounds)

    def changes(self, sheet: Sheet) -> Iterator[tuple[str, int]]:
        """To the sheet's balances, by unit."""
        yield MAGIC_SPENT, self.magic_points_spent - sheet.balances[MAGIC_SPENT]
        for spell, points in self.spell_uses.items():
            cast = min(points, sheet.balances[DIVINE(spell)])
            yield DIVINE(spell), -cast
            yield DIVINE_SPENT(spell), cast
        for item, lost in self.weapon_wear.items():
            yield WEAR(item), max(lost, -sheet.balances[WEAR(item)])  # a spell may have mended it

    def moves(self, sheet: Sheet, gone: Mapping[str, int]) -> Iterator[Move]:
        """Wear stays only on what is one's own and came home: the lodge mends what it lends."""
        owned = ITEM.among(sheet.balances + sheet.in_marsh)
        kept = {item for item, count in owned.items() if count and item not in gone}
        ended = {WEAR(item) for item in {*self.weapon_wear, *gone} - kept}
        changes = dict(self.changes(sheet)) | {unit: -sheet.balances[unit] for unit in ended}
        return (gain(sheet.character, unit, change) for unit, change in sorted(changes.items()))
