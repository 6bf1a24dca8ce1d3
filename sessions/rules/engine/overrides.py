"""The GM is never stuck: any card, the party, the step. Each override is logged."""

from collections.abc import Iterator
from enum import StrEnum

from ledger.rules.outings import CharacterId
from sessions.rules.crawl import piles
from sessions.rules.crawl.board import SQUARES, Square
from sessions.rules.crawl.briefing import RelicDrawn
from sessions.rules.crawl.cards import ALL_DIAMONDS, PACK, Card
from sessions.rules.crawl.cycle import Benighted
from sessions.rules.crawl.homecoming import EndExpedition
from sessions.rules.crawl.moves import enter
from sessions.rules.crawl.resonance import reveal_relic, turn
from sessions.rules.engine.actions import action
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event, Term
from sessions.rules.engine.state import RESPONSES_TO_TURN, Stage, State
from sessions.rules.engine.table import Extension, Interlude, Procedure, Prompt, Skipped, Table
from sessions.rules.engine.viewers import Role

LAST_SETTABLE_CYCLE = 999


class Condition(StrEnum):
    WELL = "well"
    POSSESSED = "possessed"
    DEAD = "dead"
    AWAY = "away"


class Pile(StrEnum):
    DISCARDS = "discards"
    DECK = "deck"


class ConditionSet(Event, frozen=True):
    character: CharacterId
    condition: Condition


class ProgressSet(Event, frozen=True):
    cycle: int
    responses: int
    recovered: bool


class CardMoved(Event, frozen=True):
    card: Card
    place: Term


class CardPlaced(Event, frozen=True):
    card: Card
    square: Square


class CardGiven(Event, frozen=True):
    card: Card
    character: CharacterId


class Overridden(Event, frozen=True):
    """What the players hear of an override whose details are secret."""


class StepSkipped(Event, frozen=True):
    pass


@action
class SetCondition(Interlude):
    character: CharacterId
    condition: Condition

    def perform(self, table: Table) -> None:
        delver = table.state.delver(self.character)
        delver.possessed = self.condition is Condition.POSSESSED
        delver.dead = self.condition is Condition.DEAD
        delver.away = self.condition is Condition.AWAY
        if not delver.away:
            delver.last_step = None
        elif delver.last_step is None:
            delver.last_step = len(table.state.trail)
        table.announce(ConditionSet(delver.id, self.condition))


@action
class SetProgress(Interlude):
    cycle: int
    responses: int
    recovered: bool

    def perform(self, table: Table) -> None:
        state, relic = table.state, table.state.relic
        state.cycle, relic.responses, relic.recovered = self.cycle, self.responses, self.recovered
        table.announce(ProgressSet(self.cycle, self.responses, self.recovered))
        if self.responses < RESPONSES_TO_TURN:
            state.turned = False
        elif not state.turned and state.stage is Stage.MARSH:
            turn(table)


@action
class PutOnMap(Interlude):
    card: Card
    square: Square
    face_up: bool = False

    def perform(self, table: Table) -> None:
        laid = piles.stack(table.state, self.square, self.card)
        if self.face_up:
            piles.turn_up(table, self.square, laid)
        _card_moved(table, self.card, CardPlaced(self.card, self.square))


@action
class PutInHand(Interlude):
    card: Card
    character: CharacterId

    def perform(self, table: Table) -> None:
        piles.give(table, table.state.delver(self.character), self.card)
        _card_moved(table, self.card, CardGiven(self.card, self.character))


@action
class PutOnPile(Interlude):
    card: Card
    pile: Pile = Pile.DISCARDS

    def perform(self, table: Table) -> None:
        piles.take(table.state, self.card)
        getattr(table.state, self.pile).append(self.card)
        _card_moved(table, self.card, CardMoved(self.card, Term(self.pile)))


@action
class SwapRelic(Interlude):
    """Another diamond marks the relic, and the old one goes under the deck."""

    card: Card

    def perform(self, table: Table) -> None:
        state, relic = table.state, table.state.relic
        piles.take(state, self.card)
        state.deck.insert(0, relic.card)
        in_sight = [laid.card for stack in state.map.values() for laid in stack if laid.open]
        if state.stage is not Stage.BRIEFING:
            in_sight += [card for delver in state.delvers for card in delver.hand]
        relic.card = self.card
        relic.suspects = [card for card in ALL_DIAMONDS if card not in in_sight]
        relic.answered, relic.unanswered, relic.located = [], [], False
        relic.diamonds_seen = [card for card in ALL_DIAMONDS if card in in_sight]
        _card_moved(table, self.card, RelicDrawn(self.card))


@action
class RevealRelic(Interlude):
    def perform(self, table: Table) -> None:
        reveal_relic(table)


@action
class PlaceParty(Interlude):
    square: Square

    def perform(self, table: Table) -> Procedure[None]:
        table.announce(Overridden())
        yield from enter(table, self.square)
        if table.state.resolving:
            raise Skipped


@action
class Skip(Interlude):
    def perform(self, table: Table) -> None:
        table.announce(StepSkipped())
        raise Skipped


def _card_moved(table: Table, card: Card, event: Event) -> None:
    table.record(event)
    table.announce(Overridden())
    if table.state.resolving[-1:] == [card]:
        raise Skipped


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    characters = [delver.id for delver in state.delvers]
    cards = [card for card in PACK if card != state.relic.card]
    yield Offer(PutOnMap, Role.GM, {"card": cards, "square": SQUARES})
    yield Offer(PutInHand, Role.GM, {"card": cards, "character": characters})
    yield Offer(PutOnPile, Role.GM, {"card": cards})
    if not state.resolving:
        yield Offer(SwapRelic, Role.GM, {"card": [card for card in ALL_DIAMONDS if card in cards]})
    if state.stage is Stage.BRIEFING:
        return  # until departure the numbers are still the books'
    yield Offer(SetCondition, Role.GM, {"character": characters})
    relic = state.relic
    yield Offer(
        SetProgress,
        Role.GM,
        {
            "cycle": Between(1, max(LAST_SETTABLE_CYCLE, state.cycle), state.cycle),
            "responses": Between(0, RESPONSES_TO_TURN, min(relic.responses, RESPONSES_TO_TURN)),
            "recovered": (relic.recovered, not relic.recovered),
        },
    )
    if state.stage is Stage.MARSH:
        yield Offer(PlaceParty, Role.GM, {"square": [at for at in SQUARES if at != state.party]})
        yield Offer(RevealRelic, Role.GM)
        yield Offer(Skip, Role.GM)
        if not isinstance(prompt, Benighted):
            yield Offer(EndExpedition, Role.GM)


RULES = Extension(any_time=[_offers])
