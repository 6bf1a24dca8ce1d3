"""§9, §21: the hand that is carried home, and what cleanses it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from campaign.rules.sheets import Location, SuitType

SPADE_POINTS = 5
SQUARES_PER_CLEANSING = 3
GENERAL = "general"  # in place of a location, for damage that has none, as from poison


@dataclass(frozen=True, slots=True)
class Hand:
    """§9: only the suit of a card counts."""

    spades: int = 0
    others: int = 0

    @classmethod
    def of(cls, cards: Iterable[str]) -> "Hand":
        spades = [card.endswith(SuitType.SPADES) for card in cards]
        return cls(spades.count(True), spades.count(False))

    @property
    def points(self) -> int:
        return SPADE_POINTS * self.spades + self.others


def card_points(card: str) -> int:
    """§9."""
    return Hand.of([card]).points


def cleansing(
    suit: SuitType | None, *, heads: int, bones: int, call_shots: int, squares: int
) -> int:
    """§21's table, rulings 100 to 103."""
    table = {
        SuitType.SPADES: heads,
        SuitType.DIAMONDS: bones,
        SuitType.HEARTS: call_shots,
        SuitType.CLUBS: squares // SQUARES_PER_CLEANSING,
    }
    return table[suit] if suit else 0


def call_at_home(call: int, hand: Hand, cleansed: int, *, leader: bool = False) -> int:
    """Ruling 99: the hand is added before the cleansing. By §26 the leader keeps none."""
    return 0 if leader else max(0, call + hand.points - cleansed)


def damage_of(wounds: Mapping[Location, int], general: int) -> dict[str, int]:
    """Wounds and general damage as the books keep them: by location, or under `GENERAL`."""
    return {str(part): hurt for part, hurt in (*wounds.items(), (GENERAL, general)) if hurt}


def wounds_at_home(
    held: Mapping[str, int], at_start: Mapping[str, int], at_end: Mapping[str, int]
) -> dict[str, int]:
    """What the marsh did, on top of anything that the GM has entered in the books meanwhile."""
    wounds = {
        str(part): held.get(part, 0) + at_end.get(part, 0) - at_start.get(part, 0)
        for part in (*Location, GENERAL)
    }
    return {part: hurt for part, hurt in wounds.items() if hurt > 0}


def weakening_at_home(weakening: int, relic_recovered: bool) -> int:
    """Ruling 104: the leader weakens by 1 with each failure, and recovers 1 with each relic."""
    return max(0, weakening - 1) if relic_recovered else weakening + 1
