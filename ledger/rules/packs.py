"""§25: who gets what from the lodge's shelves, and what goes in a first pack."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ledger.rules.loads import weigh
from ledger.rules.outings import Gear


@dataclass(frozen=True, slots=True)
class Claim:
    """One line of someone's pack."""

    character: int
    item: str
    count: int
    reserved: int  # how many of them the shelf promised


@dataclass(slots=True)
class Allotment:
    own: int = 0
    borrowed: int = 0
    short: int = 0


def allot(
    claims: Sequence[Claim], owned: Mapping[tuple[int, str], int], shelf: Mapping[str, int]
) -> list[Allotment]:
    """§25: one's own things first, then what was promised, then whatever is spare."""
    owned_left, shelf_left = Counter(owned), Counter(shelf)
    allotments = []
    for claim in claims:
        own = min(claim.count, owned_left[claim.character, claim.item])
        owned_left[claim.character, claim.item] -= own
        allotments.append(Allotment(own=own, short=claim.count - own))
    for promised_only in (True, False):
        for claim, allotment in zip(claims, allotments, strict=True):
            lent = min(allotment.short, shelf_left[claim.item])
            lent = min(lent, claim.reserved) if promised_only else lent
            shelf_left[claim.item] -= lent
            allotment.borrowed += lent
            allotment.short -= lent
    return allotments


def starter_pack(packed: Iterable[Gear], wishes: Iterable[Gear], strength: int) -> list[Gear]:
    """§12: each wish in turn that keeps the march at its cheapest. Nobody goes without food."""
    packed, chosen = list(packed), list[Gear]()
    for wish in wishes:
        if wish.meals or weigh([*packed, *chosen, wish]).travel <= strength:
            chosen.append(wish)
    return chosen
