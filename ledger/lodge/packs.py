"""Packs as they stand against the shelves."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from campaign.models import Character
from ledger.books.posting import LODGE, Holder
from ledger.lodge.holdings import Holdings
from ledger.lodge.models import Item, PackLine
from ledger.rules.outings import Carry, Gear
from ledger.rules.packs import Allotment, Claim, allot


@dataclass(frozen=True)
class Packed:
    line: PackLine
    allotment: Allotment

    @property
    def count(self) -> int:
        """How many are really there."""
        return self.line.count - self.allotment.short


def _lines(campaign: int) -> QuerySet[PackLine]:
    lines = PackLine.objects.filter(
        campaign=campaign,
        character__campaign=campaign,  # or PostgreSQL joins every campaign's rows
        character__status=Character.Status.ACTIVE,
        item__campaign=campaign,
        item__fixture=False,
    )
    return lines.select_related("item", "character")


class Packs:
    """Every active character's pack, in two queries. They all draw on the same shelves.

    Items do not compete with each other, so a question about one can read `only` its lines.
    """

    def __init__(self, campaign_id: int, only: Item | None = None) -> None:
        self.holdings = Holdings(campaign_id)
        self.by_character = defaultdict[int, list[Packed]](list)
        self.spare = self.holdings.owned[LODGE].copy()  # on the shelf, and in nobody's pack
        lines = _lines(campaign_id).filter(item=only) if only else _lines(campaign_id)
        # Whoever is out already has their share of the shelves with them.
        by_keeping = defaultdict[Holder, list[PackLine]](list)
        for line in lines:
            away = self.is_away(line.character_id)
            by_keeping[Holder(line.character_id, in_marsh=True) if away else LODGE].append(line)
        for keeping, kept in by_keeping.items():
            self._allot(kept, keeping)

    def _allot(self, lines: list[PackLine], keeping: Holder) -> None:
        claims = [Claim(one.character_id, one.item.key, one.count, one.reserved) for one in lines]
        owned = {
            (who, key): count
            for who in {claim.character for claim in claims}
            for key, count in self.holdings.owned[Holder(who, keeping.in_marsh)].items()
        }
        shelf = self.holdings.borrowed[keeping] if keeping.in_marsh else self.spare
        for line, allotment in zip(lines, allot(claims, owned, shelf), strict=True):
            self.by_character[line.character_id].append(Packed(line, allotment))
            if not keeping.in_marsh:
                self.spare[line.item.key] -= allotment.borrowed

    def is_away(self, character_id: int) -> bool:
        return character_id in self.holdings.away

    def worn(self, character_id: int) -> list[Item]:
        pack = self.by_character[character_id]
        return [one.line.item for one in pack if one.count and one.line.carry == Carry.WORN]

    def gear(self, character_id: int, siz: int) -> tuple[Gear, ...]:
        """RQ3: soft armour that is worn under hard armour weighs double."""
        worn = self.worn(character_id)
        pieces = [piece for item in worn for piece in item.pieces]
        hard = {location for piece in pieces if not piece.soft for location in piece.covers}
        under = [item for item in worn if any(p.soft and p.covers & hard for p in item.pieces)]

        def line_of(one: Packed) -> Gear:
            gear = one.line.item.gear(one.count, Carry(one.line.carry), siz)
            doubled = gear.carry is Carry.WORN and one.line.item in under
            return replace(gear, enc=2 * gear.enc) if doubled else gear

        return tuple(line_of(one) for one in self.by_character[character_id] if one.count)

    def borrowed(self, character_id: int) -> Counter[str]:
        """The part of a pack that is the lodge's."""
        lent = Counter[str]()
        for one in self.by_character[character_id]:
            lent[one.line.item.key] += one.allotment.borrowed
        return +lent

    def unpacked(self, character_id: int) -> Counter[str]:
        """What a character owns and leaves at home."""
        left = self.holdings.owned[Holder(character_id)].copy()
        if not self.is_away(character_id):
            for one in self.by_character[character_id]:
                left[one.line.item.key] -= one.allotment.own
        return +left

    def within_reach(self, character_id: int, item: Item) -> int:
        """How many more of an item a character could pack."""
        return self.unpacked(character_id)[item.key] + self.spare[item.key]

    def borrowers(self, item: Item) -> Counter[Character]:
        """Who has an item reserved, or has it with them in the marsh."""
        borrowers = Counter[Character]()
        for pack in self.by_character.values():
            for one in pack:
                if one.line.item_id == item.pk:
                    borrowers[one.line.character] += one.allotment.borrowed
        return +borrowers

    def shortage(self, item: Item, asker: int | None = None) -> str:
        """Why there are no more to be had, and whom to ask."""
        words = _("%(item)s: the shelf has %(spare)d to spare.")
        words %= {"item": item, "spare": self.spare[item.key]}
        if names := [str(one) for one in self.borrowers(item) if one.pk != asker]:
            words += " " + _("Already packed by: %(names)s") % {"names": " / ".join(names)}
        return words
