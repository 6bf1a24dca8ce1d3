"""The ace of spades: death's gaze wanders the marsh once it is face up (§20)."""

from campaign.rules.dice import D10
from sessions.rules.crawl import piles
from sessions.rules.crawl.approach import approach
from sessions.rules.crawl.board import Square, beyond, shifted, steps_towards
from sessions.rules.crawl.cards import ACE, GAZE, SPADES, number, suit
from sessions.rules.crawl.event_phase import face_card
from sessions.rules.crawl.verdicts import Verdict, play_out
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import roll_one
from sessions.rules.engine.state import HIDDEN_FROM, State
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.throws import Throw

_HEADINGS = {1: (0, -1), 2: (1, 0), 3: (0, 1), 4: (-1, 0)}
_AS_BEFORE, _HUNT = range(6, 10), 10


class GazeMoved(Event, frozen=True):
    square: Square


class GazeLingered(Event, frozen=True):
    square: Square


def wander(table: Table) -> Procedure[None]:
    """§20: a D10 sends it one square, or on a 10 two towards the party."""
    state = table.state
    if not (start := state.gaze):
        state.gaze_order = 0
        return
    if start == state.party:
        if not state.waited and (laid := state.map_card(GAZE)):
            yield from face_card(table, laid)
            if not laid.open:
                state.gaze_order = HIDDEN_FROM
        return
    face = (yield from roll_one(table, Throw("wandering", D10))).total
    if face not in _AS_BEFORE:
        state.gaze_order = face
    for steps_after in (1, 0) if state.gaze_order == _HUNT else (0,):
        square = _next_square(state)
        if square == state.party:
            if steps_after or state.edition == 1:
                yield from _pass_over_the_party(table)
            else:
                _step(table, square)
            break
        _step(table, square)
    if state.gaze == start:
        table.announce(GazeLingered(start))


def _next_square(state: State) -> Square | None:
    if not (here := state.gaze):
        return None
    if state.gaze_order == _HUNT:
        return next((at for at in steps_towards(here, state.party) if _is_free(state, at)), None)
    heading = _HEADINGS.get(state.gaze_order)
    square = shifted(here, *heading) if heading else None
    return square if square and _is_free(state, square) else None


def _is_free(state: State, square: Square) -> bool:
    """§20 does not say "open", as §17 does, so a card that lies face down bars it too."""
    return not any(suit(on.card) is SPADES or number(on.card) == ACE for on in state.map[square])


def _step(table: Table, square: Square | None) -> None:
    state = table.state
    if square and _is_free(state, square) and (laid := state.map_card(GAZE)):
        piles.slide(state, laid, square)
        table.announce(GazeMoved(square))


def _pass_over_the_party(table: Table) -> Procedure[None]:
    """With a step to spare it still stops on the party's square, unless they hide."""
    state, start = table.state, table.state.gaze
    verdict = yield from play_out(table, GAZE, _loom(table))
    if not start or state.gaze != start:
        return
    if verdict is Verdict.CLEARED:
        piles.discard(state, GAZE)
    else:
        _step(table, beyond(start, state.party) if verdict is Verdict.STAYS else state.party)


def _loom(table: Table) -> Procedure[Verdict]:
    yield from approach(table, GAZE, passing=True)
    return Verdict.DRIVEN_BACK
