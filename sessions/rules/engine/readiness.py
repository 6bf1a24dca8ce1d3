"""The house rule `leader_advances`: who moves the party on, and how the others have their say.

Marks are table talk. They are no part of the game, so they are not steps and undo never meets one.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence

from msgspec import Struct

from ledger.rules.outings import CharacterId
from sessions.rules.crawl.board import Square
from sessions.rules.crawl.cards import Card
from sessions.rules.crawl.cycle import Leave
from sessions.rules.crawl.piles import LayFromDeck
from sessions.rules.crawl.scouting import Move, MoveOnCard, Wait
from sessions.rules.crawl.treasure import RollTreasure
from sessions.rules.engine.actions import Action, CarryOn, action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.state import State
from sessions.rules.engine.viewers import Role, Viewer

_ROUTINE = (CarryOn, LayFromDeck, RollTreasure)  # defaults that decide nothing


class Mark(Struct, frozen=True):
    """One character is ready at this prompt, perhaps with a square to go to and a card for it."""

    prompt: int
    square: Square | None = None
    card: Card | None = None


Marks = Mapping[CharacterId, Mark]


@action
class Ready(Action):
    pass


@action
class NotReady(Action):
    pass


@action
class Point(Action):
    """Pointing at the party's own square is a wish to wait."""

    square: Square


@action
class OfferCard(Action):
    character: CharacterId
    square: Square
    card: Card


MARKING = (Ready, NotReady, Point, OfferCard)


def follows(state: State, viewer: Viewer) -> bool:
    """Whether this viewer must leave the party's decisions to the GM and the leader's player."""
    if viewer.gm or not state.house_rules.leader_advances:
        return False
    return leader_of(state) not in viewer.characters


def leader_of(state: State) -> CharacterId | None:
    return next((delver.id for delver in state.present if delver.explorer.leader), None)


def is_for_everyone(kind: type[Action], who: CharacterId | Role) -> bool:
    """Of a prompt's offer: whether it decides for the whole party."""
    return who is Role.PARTY or kind is MoveOnCard


def can_go_on_when_ready(offers: Sequence[Offer]) -> bool:
    """A real decision, such as a toll or the last boat, is never left to readiness."""
    if _party_offer(offers, Move):
        return True
    routine = offers[0].kind in _ROUTINE and offers[0].who is Role.PARTY
    return routine and not _party_offer(offers, Leave)


def marking_offers(
    state: State, offers: Sequence[Offer], viewer: Viewer, marks: Marks
) -> Iterator[Offer]:
    """A player's ways to have their say at the prompt that makes these `offers`."""
    if not (viewer.characters and can_go_on_when_ready(offers)):
        return
    yield Offer(NotReady if viewer.characters & marks.keys() else Ready, Role.PARTY)
    if not follows(state, viewer):
        return
    if move := _party_offer(offers, Move):
        here = [state.party] if _party_offer(offers, Wait) else []
        yield Offer(Point, Role.PARTY, {"square": [*move.choices("square"), *here]})
    for offer in offers:
        if offer.kind is MoveOnCard and viewer.is_among(offer.who):
            yield Offer(OfferCard, offer.who, offer.limits)


def agreed(
    state: State, offers: Sequence[Offer], marks: Marks, players: Collection[CharacterId]
) -> Action | None:
    """What the party does once all the `players` are ready. To move, they must point one way."""
    if not marks.keys() >= set(players):
        return None
    if not _party_offer(offers, Move):
        return offers[0].action()
    squares = {mark.square for mark in marks.values() if mark.square}
    if len(squares) != 1:
        return None
    [square] = squares
    return Wait() if square == state.party else Move(square)


def with_offered_card(move: Move, offers: Sequence[Offer], marks: Marks) -> Action:
    """The move, over the card that the first in turn has offered for that square."""
    for offer in offers:
        if offer.kind is MoveOnCard and not isinstance(offer.who, Role):
            mark = marks.get(offer.who)
            if mark and mark.card and mark.square == move.square:
                laying = MoveOnCard(offer.who, move.square, mark.card, prompt=move.prompt)
                if not offer.fault(laying):  # the card may have left the hand since
                    return laying
    return move


def _party_offer(offers: Sequence[Offer], kind: type[Action]) -> Offer | None:
    return next((one for one in offers if one.kind is kind and one.who is Role.PARTY), None)
