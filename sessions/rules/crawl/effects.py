"""What all card effects share: one for each character in each phase (§4, §5)."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from campaign.rules.checks import Grade
from campaign.rules.sheets import SuitType
from ledger.rules.outings import CharacterId
from sessions.rules.crawl import piles
from sessions.rules.crawl.cards import ACE, PACK, Card, number, suit
from sessions.rules.engine.actions import Action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Limit, Offer
from sessions.rules.engine.records import Event, Term
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Interlude, Table


class EffectPlayed(Event, frozen=True):
    character: CharacterId
    card: Card
    effect: Term


@dataclass(frozen=True, slots=True)
class CardPlay(Action):
    """A card played from a hand for its effect, which the term of its `type` names."""

    character: CharacterId
    card: Card

    def spend(self, table: Table) -> Delver:
        """Ruling 17: discards the card and uses up this phase's effect."""
        state, delver = table.state, table.state.delver(self.character)
        delver.last_effect = state.moment
        piles.discard(state, self.card)
        table.announce(EffectPlayed(delver.id, self.card, Term(self.type)))
        return delver


@dataclass(frozen=True, slots=True)
class Effect(CardPlay, Interlude):
    """A card that plays itself out, where a plain `CardPlay` answers the prompt."""


def effect_offers(
    state: State,
    kind: type[CardPlay],
    of: SuitType,
    *,
    least: int = 0,
    most: int = ACE,
    **limits: Limit,
) -> Iterator[Offer]:
    """§4: to each who holds such a card and has played no effect in this phase. Lowest first."""
    fitting = _cards(of, least, most)
    for delver in state.delvers:
        if fitting.isdisjoint(delver.hand):
            continue
        if delver.able and delver.last_effect != state.moment:
            cards = sorted(fitting.intersection(delver.hand), key=number)
            yield Offer(kind, delver.id, {"card": cards, **limits})


@cache
def _cards(of: SuitType, least: int, most: int) -> frozenset[Card]:
    return frozenset(card for card in PACK if suit(card) is of and least <= number(card) <= most)


def stand_in(played: int, target: Card) -> Grade:
    """§5, ruling 18: the grade that a card's number gives in place of a roll."""
    if played == ACE:
        return Grade.CRITICAL
    return Grade.SPECIAL if played >= number(target) else Grade.SUCCESS
