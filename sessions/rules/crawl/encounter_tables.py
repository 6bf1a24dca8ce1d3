"""§19-1's arithmetic: the situation, what is met, how many, and the most treasure they hold."""

from collections.abc import Sequence

from msgspec import Struct

from campaign.rules.checks import Grade
from campaign.rules.dice import D3, Dice
from sessions.rules.crawl.cards import Card, number

_FACE_CARDS = range(11, 14)
_FACE_CARD_RANKS = {1: 3, 2: 4}
_CROWDS: tuple[Dice | int, ...] = (D3, 4, 6, 8, 10, 12, 16, 20)
_LAST_CROWDED_RANK = 3
COLUMNS = range(1, len(_CROWDS) + 1)


class Ranks(Struct, frozen=True):
    situation: int
    target: int
    column: int

    @property
    def count(self) -> Dice | int:
        """Ruling 59."""
        return _CROWDS[self.column - 1] if self.target <= _LAST_CROWDED_RANK else self.column

    @property
    def treasure_cap(self) -> int:
        """Ruling 63."""
        return self.target + self.column

    def thinned(self, columns: int) -> "Ranks":
        """Ruling 87."""
        return Ranks(self.situation, self.target, max(1, self.column - columns))


def rank_encounter(card: Card, situation_roll: int, target_roll: int) -> Ranks:
    """§19-1, rulings 57 and 58."""
    danger = number(card)
    raised = _FACE_CARD_RANKS if danger in _FACE_CARDS else {}
    situation = raised.get(situation_roll, situation_roll)
    left = max(0, danger - situation)
    target = max(1, min(raised.get(target_roll, target_roll), left))
    return Ranks(situation, target, max(1, min(left - target, len(_CROWDS))))


def watched(situation: int, grades: Sequence[Grade]) -> int:
    """Ruling 60: the best watcher counts."""
    best = max(grades, default=Grade.FAILURE)
    return max(1, min(6, situation + (2 if best is Grade.FUMBLE else -best.level)))
