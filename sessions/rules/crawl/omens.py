"""The effects that look ahead: 友の伝言 and 幻死 (§16), and 最後の一息 (§18)."""

from collections.abc import Iterator

from sessions.rules.crawl import piles
from sessions.rules.crawl.board import Square
from sessions.rules.crawl.calls import draw_card, raise_call
from sessions.rules.crawl.cards import DIAMONDS, HEARTS, SPADES, Card, number, suit
from sessions.rules.crawl.cycle import CycleEnd
from sessions.rules.crawl.effects import Effect, effect_offers, stand_in
from sessions.rules.crawl.scouting import Scouted, Scouting, report, scoutable
from sessions.rules.engine.actions import action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import Phase, State
from sessions.rules.engine.table import Extension, Procedure, Table


class PhantomReturned(Event, frozen=True):
    card: Card
    square: Square


@action
class FriendsMessage(Effect):
    """友の伝言, as this cycle's scouting."""

    square: Square

    def perform(self, table: Table) -> Procedure[None]:
        """Ruling 18."""
        assert isinstance(table.asking, Scouting)
        table.asking.acted.append(self.character)
        piles.fill_from_deck(table, self.square)
        self.spend(table)
        table.announce(Scouted(self.character, self.square))
        if laid := table.state.closed_card(self.square):
            grade = stand_in(number(self.card), laid.card)
            yield from report(table, self.character, self.square, grade)


@action
class PhantomDeath(Effect):
    """幻死."""

    square: Square

    def perform(self, table: Table) -> None:
        """Ruling 44: it is stacked face up, unless a spade lies there already."""
        state = table.state
        piles.fill_from_deck(table, self.square)
        delver, laid = self.spend(table), state.closed_card(self.square)
        if laid:
            laid.spade = suit(laid.card) is SPADES
        if laid and laid.spade:
            piles.give(table, delver, self.card)
            table.announce(PhantomReturned(self.card, self.square))
        else:
            piles.turn_up(table, self.square, piles.stack(state, self.square, self.card))


@action
class LastBreath(Effect):
    """最後の一息."""

    def perform(self, table: Table) -> None:
        """Ruling 46."""
        piles.top_card(table)  # so that an empty deck is not remade from this very card
        delver = self.spend(table)
        raise_call(table, delver, 1, self.type)
        draw_card(table, delver)


def _scouting_offers(state: State, prompt: Scouting) -> Iterator[Offer]:
    """Ruling 17: either comes before the character's roll, and only 幻死 leaves them one."""
    if state.phase is Phase.SCOUTING and (squares := scoutable(state)):
        for kind, of in ((FriendsMessage, HEARTS), (PhantomDeath, SPADES)):
            for offer in effect_offers(state, kind, of, square=squares):
                if offer.who not in prompt.acted:
                    yield offer


def _cycle_end_offers(state: State, prompt: CycleEnd) -> Iterator[Offer]:
    return effect_offers(state, LastBreath, DIAMONDS)


RULES = Extension(beside=[(Scouting, _scouting_offers), (CycleEnd, _cycle_end_offers)])
