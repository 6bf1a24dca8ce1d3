"""A marsh that the players could not tell from the real one."""

from collections.abc import Collection, Iterable
from random import Random

from sessions.rules.crawl.board import SQUARES
from sessions.rules.crawl.cards import ALL_DIAMONDS, PACK, Card, suit
from sessions.rules.engine.delvers import GUARD_ENC
from sessions.rules.engine.records import Data
from sessions.rules.engine.state import State
from sessions.rules.engine.viewers import PUBLIC


def cards_seen(events: Iterable[Data]) -> frozenset[Card]:
    """Every card that these stored events have named to the whole table."""
    told = [event["data"] for event in events if PUBLIC.is_among(event["audience"])]
    named = {card for data in told for card in (data.get("card"), *data.get("cards", ()))}
    return frozenset(named.intersection(PACK))


def imagine(state: State, seen: Collection[Card], chance: Random) -> None:
    """Deals every hidden card afresh, reading nothing that the players may not know.

    The relic is one of the suspects, a scouted card keeps its suit, and the cards that were
    `seen` to leave play are dealt last, which puts them back among the discards.
    """
    on_the_map = [laid for square in SQUARES for laid in state.map[square]]
    # Hands are open, so everyone knows a card that was laid from one.
    hidden = [laid for laid in on_the_map if not laid.open and laid.laid_by is None]
    known = {laid.card for laid in on_the_map if laid not in hidden}
    known.update(*(delver.hand for delver in state.delvers))
    pool = [card for card in PACK if card not in known]
    if not state.odds_are_public:  # the deduction is the players' own, so none is made for them
        state.relic.suspects = [one for one in ALL_DIAMONDS if one not in state.relic.diamonds_seen]
    state.relic.card = chance.choice([card for card in pool if card in state.relic.suspects])
    pool.remove(state.relic.card)

    def draw(cards: list[Card]) -> Card:
        card = chance.choice([card for card in cards if card not in seen] or cards)
        pool.remove(card)
        return card

    for laid in sorted(hidden, key=lambda laid: not laid.scouted):
        fitting = [card for card in pool if not laid.scouted or suit(card) is suit(laid.card)]
        laid.card, laid.foe = draw(fitting), None
    state.deck = [draw(pool) for _ in state.deck][::-1]
    state.discards = pool
    for delver in state.delvers:
        delver.money = 0  # purses are private, and the built-in player spends nothing
        delver.extra_enc += GUARD_ENC * delver.guarded  # ruling 127: only its weight shows
        delver.guarded = False
