"""The 52 cards, written rank then suit: 10S, QH, AD (§5)."""

from typing import NewType

from campaign.rules.sheets import SuitType
from ledger.rules.homecoming import card_points

Card = NewType("Card", str)

SPADES, DIAMONDS, HEARTS, CLUBS = SuitType
ACE = 20
GAZE = Card("AS")

_RANKS = {str(pips): pips for pips in range(2, 11)} | {"J": 11, "Q": 12, "K": 13, "A": ACE}
_NUMBERS = {Card(rank + suit): value for suit in SuitType for rank, value in _RANKS.items()}
_SUITS = {card: SuitType(card[-1]) for card in _NUMBERS}
_POINTS = {card: card_points(card) for card in _NUMBERS}

PACK = tuple(_NUMBERS)
ALL_DIAMONDS = tuple(card for card in PACK if _SUITS[card] is DIAMONDS)


def number(card: Card) -> int:
    """Ruling 2."""
    return _NUMBERS[card]


def suit(card: Card) -> SuitType:
    return _SUITS[card]


def points(card: Card) -> int:
    """§9: what a card in the hand weighs as call."""
    return _POINTS[card]
