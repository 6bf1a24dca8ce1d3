"""Moving cards. Each function takes a card from wherever it is, so all 52 are always somewhere."""

from collections.abc import Iterator

from ledger.rules.outings import CharacterId
from sessions.rules.crawl.board import GATE, Square
from sessions.rules.crawl.cards import ALL_DIAMONDS, Card
from sessions.rules.engine.actions import Action, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import MapCard, Stage, State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.viewers import Role


class Reshuffled(Event, frozen=True):
    count: int


class CardDealt(Event, frozen=True):
    square: Square
    card: Card


class CardLaid(Event, frozen=True):
    character: CharacterId
    square: Square


class CardOpened(Event, frozen=True):
    square: Square
    card: Card


@action
class LayFromDeck(Action):
    pass


@action
class LayCard(Action):
    character: CharacterId
    card: Card


class Laying(Prompt):
    section, rulings = "17-1", (15,)

    square: Square

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(LayFromDeck, Role.PARTY)
        for delver in state.able:
            if delver.hand:
                yield Offer(LayCard, delver.id, {"card": delver.hand})


def take(state: State, card: Card) -> None:
    for pile in (state.deck, state.aside, *(m.hand for m in state.delvers), state.discards):
        if card in pile:
            pile.remove(card)
            return
    for stack in state.map.values():
        for laid in stack:
            if laid.card == card:
                stack.remove(laid)
                return
    raise ValueError(f"{card} marks the relic")


def top_card(table: Table) -> Card | None:
    """Ruling 14: the next card of the deck, still on it."""
    state = table.state
    if not state.deck and state.discards:
        state.deck, state.discards = table.luck.shuffled(state.discards), []
        table.announce(Reshuffled(len(state.deck)))
    return state.deck[-1] if state.deck else None


def discard(state: State, card: Card) -> None:
    take(state, card)
    state.discards.append(card)


def discard_aside(state: State) -> None:
    state.discards += state.aside
    state.aside = []


def set_aside(state: State, card: Card) -> None:
    take(state, card)
    state.aside.append(card)


def give(table: Table, delver: Delver, card: Card) -> None:
    take(table.state, card)
    delver.hand.append(card)
    if table.state.stage is not Stage.BRIEFING:
        show(table, card)


def show(table: Table, card: Card) -> None:
    """A diamond that everyone has seen is not the one that marks the relic."""
    table.revealed = True
    if card in table.state.relic.suspects:
        table.state.relic.suspects.remove(card)
    if card in ALL_DIAMONDS and card not in table.state.relic.diamonds_seen:
        table.state.relic.diamonds_seen.append(card)


def stack(state: State, square: Square, card: Card) -> MapCard:
    """Ruling 16: face down, on top."""
    take(state, card)
    laid = MapCard(card)
    state.map[square].insert(0, laid)
    return laid


def slide(state: State, laid: MapCard, square: Square) -> None:
    """Moves a map card as it is, with all that was rolled for it."""
    take(state, laid.card)
    state.map[square].insert(0, laid)


def turn_up(table: Table, square: Square, laid: MapCard) -> None:
    if not laid.open:
        laid.open = laid.scouted = True
        show(table, laid.card)
        table.announce(CardOpened(square, laid.card))


def is_blank(state: State, square: Square) -> bool:
    """Ruling 13: the gate takes no card, so it is never blank."""
    return square != GATE and not state.map[square]


def fill_from_deck(table: Table, square: Square) -> None:
    if is_blank(table.state, square) and (card := top_card(table)):
        stack(table.state, square, card)
        table.record(CardDealt(square, card))


def fill_from_hand(table: Table, square: Square, character: CharacterId, card: Card) -> None:
    stack(table.state, square, card).laid_by = character
    table.announce(CardLaid(character, square))


def fill(table: Table, square: Square) -> Procedure[None]:
    """§17-1: a blank square takes a volunteer's card, or else one from the deck."""
    if is_blank(table.state, square):
        answer = yield from table.ask(Laying(square), if_needed=True)
        if isinstance(answer, LayCard):
            fill_from_hand(table, square, answer.character, answer.card)
    fill_from_deck(table, square)
