"""The event phase: the cards on the party's square, from the top down (§15)."""

from sessions.rules.crawl import piles
from sessions.rules.crawl.approach import approach
from sessions.rules.crawl.cards import ACE, CLUBS, DIAMONDS, GAZE, SPADES, Card, number, suit
from sessions.rules.crawl.encounters import encounter
from sessions.rules.crawl.moves import fall_back
from sessions.rules.crawl.relic import seek_relic
from sessions.rules.crawl.ruin import seek_the_ruin
from sessions.rules.crawl.tears import walk_among_the_dead
from sessions.rules.crawl.verdicts import Verdict, leave_to_the_gm, play_out
from sessions.rules.engine.state import HIDDEN_FROM, MapCard
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.meetings.meeting import meet
from sessions.rules.obstacles.overcoming import overcome
from sessions.rules.obstacles.poisons import fester


def face_events(table: Table) -> Procedure[None]:
    """§15, rulings 11, 16 and 38. By §20 death's gaze comes first."""
    state, square = table.state, table.state.party
    faced = [GAZE] if state.gaze_order == HIDDEN_FROM and not state.gaze else []
    while waiting := [laid for laid in state.map[square] if laid.card not in faced]:
        laid = next((each for each in waiting if each.open and each.card == GAZE), waiting[0])
        faced.append(laid.card)
        verdict = yield from face_card(table, laid)
        if verdict is Verdict.CLEARED and state.party != square:
            yield from face_events(table)  # ruling 82: the boat has carried the party on
            return
        if verdict is Verdict.DRIVEN_BACK or state.party != square:
            return
        if not laid.open:
            break  # §19-4: hiding ends the phase
    yield from end_events(table)


def end_events(table: Table) -> Procedure[None]:
    """§19-3: the thorns' poison as the phase ends. §19-5: the relic's spirit after it."""
    yield from fester(table)
    yield from seek_relic(table)


def face_card(table: Table, laid: MapCard) -> Procedure[Verdict]:
    """One card on the party's square, and what becomes of it and of the party."""
    state, square = table.state, table.state.party
    piles.turn_up(table, square, laid)
    verdict = yield from play_out(table, laid.card, _event(table, laid))
    if verdict is Verdict.CLEARED and laid in state.map[square]:
        piles.discard(state, laid.card)
    if verdict is Verdict.DRIVEN_BACK:
        yield from fall_back(table)
    return verdict


def _event(table: Table, laid: MapCard) -> Procedure[Verdict]:
    card, kind = laid.card, suit(laid.card)
    if kind is SPADES:
        return encounter(table, laid)
    if kind is DIAMONDS:
        return walk_among_the_dead(table, card, laid.laid_by)
    if kind is CLUBS:
        return seek_the_ruin(table, card) if number(card) == ACE else overcome(table, card)
    return _meet_a_personage(table, card) if number(card) == ACE else meet(table, card)


def _meet_a_personage(table: Table, card: Card) -> Procedure[Verdict]:
    """§20, ruling 98: who it is, and what comes of it, is the GM's to say."""
    yield from approach(table, card)
    return (yield from leave_to_the_gm(table, card))
