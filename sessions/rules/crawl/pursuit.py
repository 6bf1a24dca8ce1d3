"""After the party's move: death's gaze, one pursuer, and the spades in the hands (§17)."""

from ledger.rules.outings import CharacterId
from sessions.rules.crawl import piles
from sessions.rules.crawl.board import GATE, Square, distance, steps_towards
from sessions.rules.crawl.cards import ACE, SPADES, Card, number, suit
from sessions.rules.crawl.gaze import wander
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import roll_one
from sessions.rules.engine.state import MapCard, State
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.throws import resistance_check


class Pursued(Event, frozen=True):
    card: Card
    square: Square


class SpadeEscaped(Event, frozen=True):
    character: CharacterId
    card: Card


def pursue(table: Table) -> Procedure[None]:
    """§17, ruling 47."""
    yield from wander(table)
    if not table.state.turned:
        return
    if spades := _open_spades(table.state):
        _close_in(table, [(at, laid) for at, laid in spades if number(laid.card) != ACE])
    else:
        yield from _hold_back_a_spade(table)


def _open_spades(state: State) -> list[tuple[Square, MapCard]]:
    return [
        (square, laid)
        for square, stack in state.map.items()
        for laid in stack
        if laid.open and suit(laid.card) is SPADES
    ]


def _close_in(table: Table, pursuers: list[tuple[Square, MapCard]]) -> None:
    """Ruling 48: the nearest moves, and of two the higher."""
    state = table.state
    if not pursuers:
        return
    start, laid = min(pursuers, key=lambda p: (distance(p[0], state.party), -number(p[1].card)))
    if start == state.party:
        return
    for square in (*steps_towards(start, state.party), *steps_towards(start, GATE)):
        if not any(on.open and number(on.card) >= number(laid.card) for on in state.map[square]):
            piles.slide(state, laid, square)
            table.announce(Pursued(laid.card, square))
            return


def _hold_back_a_spade(table: Table) -> Procedure[None]:
    """Ruling 49; by §26 none escapes the leader."""
    state = table.state
    holders = (delver for delver in state.present if not delver.explorer.leader)
    held = [(card, delver) for delver in holders for card in delver.hand if suit(card) is SPADES]
    if not held:
        return
    card, delver = max(held, key=lambda pair: number(pair[0]))
    pull = delver.call + number(card)
    check = resistance_check(delver, "holding_back", delver.characteristics.POW, pull)
    if not (yield from roll_one(table, check)).grade.succeeded and card in delver.hand:
        table.announce(SpadeEscaped(delver.id, card))
        piles.turn_up(table, state.party, piles.stack(state, state.party, card))
