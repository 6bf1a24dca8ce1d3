"""The party's move (§17-1), and being driven back (§19-3)."""

from sessions.rules.crawl import piles
from sessions.rules.crawl.board import Square
from sessions.rules.crawl.fatigue import pay_for_a_square
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import Phase
from sessions.rules.engine.table import Moment, Procedure, Table


class Moved(Event, frozen=True):
    square: Square


class FellBack(Event, frozen=True):
    square: Square


class Freed(Event, frozen=True):
    pass


def begin_the_hour(table: Table, *, waiting: bool = False) -> Procedure[None]:
    """Ruling 12: scouting is over, and the marsh closes in on the party's square."""
    state = table.state
    if state.phase is Phase.SCOUTING:
        state.phase = Phase.MOVING
        yield from table.reach(Phase.MOVING)
    state.watchers, state.sleepers, state.waited = [], [], waiting
    if waiting or state.house_rules.refill_when_moving:
        piles.fill_from_deck(table, state.party)


def walk(table: Table, square: Square) -> Procedure[None]:
    """§17-1: one square on foot. The caller fills it if it is blank."""
    pay_for_a_square(table)
    table.state.moves += 1
    yield from enter(table, square)


def enter(table: Table, square: Square) -> Procedure[None]:
    """Takes the party to a square at no cost."""
    table.state.way_back.append(table.state.party)
    yield from _relocate(table, square, Moved(square))


def fall_back(table: Table) -> Procedure[None]:
    """§19-3, rulings 61 and 75: back to the square before, for nothing."""
    if table.state.way_back:
        square = table.state.way_back.pop()
        yield from _relocate(table, square, FellBack(square))
        yield from piles.fill(table, square)


def _relocate(table: Table, square: Square, event: Event) -> Procedure[None]:
    state = table.state
    yield from table.reach(Moment.LEAVING)
    state.party = square
    state.trail.append(square)
    state.watchers, state.sleepers = [], []
    table.announce(event)
    shake_off_ghosts(table)


def shake_off_ghosts(table: Table) -> None:
    """Ruling 94: a ghost is bound to its square, so none follows the party on or home."""
    if any(delver.possessed for delver in table.state.delvers):
        for delver in table.state.delvers:
            delver.possessed = False
        table.announce(Freed())
