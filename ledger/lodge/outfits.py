"""§25: what a pack does in the books at departure and homecoming."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from ledger.books.posting import LODGE, Holder, Move, gain
from ledger.lodge.models import AWAY, BORROWED, ITEM, Item
from ledger.lodge.packs import Packs
from ledger.sheets.sheet import Sheet


def departure_moves(packs: Packs, character_id: int) -> Iterator[Move]:
    """Borrows the rentals, and puts the pack in the expedition's keeping."""
    keeping = Holder(character_id, in_marsh=True)
    yield gain(keeping, AWAY, 1)
    for one in packs.by_character[character_id]:
        key, allotment = one.line.item.key, one.allotment
        yield Move(Holder(character_id), keeping, ITEM(key), allotment.own)
        yield gain(LODGE, ITEM(key), -allotment.borrowed)
        yield gain(keeping, BORROWED(key), allotment.borrowed)


def homecoming_moves(sheet: Sheet) -> Iterator[Move]:
    """Returns the pack as it left. What was lost is then taken by `loss_moves`."""
    home, keeping = Holder(sheet.character.pk), Holder(sheet.character.pk, in_marsh=True)
    yield gain(keeping, AWAY, -sheet.in_marsh[AWAY])
    for key, count in sorted(ITEM.among(sheet.in_marsh).items()):
        yield Move(keeping, home, ITEM(key), count)
    for key, count in sorted(BORROWED.among(sheet.in_marsh).items()):
        yield gain(keeping, BORROWED(key), -count)
        yield gain(LODGE, ITEM(key), count)


def loss_moves(
    sheet: Sheet, gone: Mapping[str, int], borrowed: Mapping[str, int] | None, items: Iterable[Item]
) -> Iterator[Move]:
    """Ruling 126: the borrowed one goes first, and the lodge replaces its consumables.

    Where nobody recorded what was `borrowed`, it is whatever the character does not own.
    """
    if borrowed is None:
        borrowed = Counter(gone) - Counter(ITEM.among(sheet.balances))
    for item in items:
        lost = gone.get(item.key, 0)
        lodges = min(lost, borrowed.get(item.key, 0))
        yield gain(sheet.character, item.unit, lodges - lost)
        yield gain(LODGE, item.unit, 0 if item.consumable else -lodges)
