"""Obstacles (§19-3)."""

from collections.abc import Callable

from sessions.rules.crawl.cards import Card, number
from sessions.rules.crawl.verdicts import Verdict, play_out
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import Phase
from sessions.rules.engine.table import Extension, Procedure, Table
from sessions.rules.obstacles import bewilderment, gaps, poisons, terrain, trap
from sessions.rules.obstacles.gleaning import glean
from sessions.rules.obstacles.state import Crossing, Obstacle

_OBSTACLES = dict(enumerate(Obstacle, start=2))
_PROCEDURES: dict[Obstacle, Callable[[Table], Procedure[None]]] = {
    Obstacle.TRAP: trap.disarm,
    Obstacle.GAS: poisons.hold_breath,
    Obstacle.MAZE: bewilderment.thread_the_maze,
    Obstacle.THORNS: poisons.brave_the_thorns,
    Obstacle.CLIFF: terrain.climb,
    Obstacle.MIRE: terrain.wade,
    Obstacle.EARTHWORK: terrain.dig,
    Obstacle.CHASM: gaps.leap,
    Obstacle.FOG: bewilderment.pierce_the_fog,
    Obstacle.RIVER: gaps.swim,
    Obstacle.BOAT: gaps.row,
    Obstacle.LABYRINTH: bewilderment.break_the_spell,
}


class ObstacleMet(Event, frozen=True):
    card: Card
    obstacle: Obstacle


class ObstaclePassed(Event, frozen=True):
    obstacle: Obstacle


class GaveUp(Event, frozen=True):
    obstacle: Obstacle


def overcome(table: Table, card: Card, *, as_effect: bool = False) -> Procedure[Verdict]:
    """§19-3: CLEARED when passed, DRIVEN_BACK when given up. The caller moves card and party."""
    state, obstacle, crossing = table.state, _OBSTACLES[number(card)], Crossing(card, as_effect)
    table.announce(ObstacleMet(card, obstacle))
    outer, state.obstacle = state.obstacle, crossing
    try:
        verdict = yield from play_out(table, card, _pass(table, obstacle))
    finally:
        state.obstacle = outer
    if verdict is Verdict.CLEARED:
        table.announce(ObstaclePassed(obstacle))
    elif verdict is Verdict.DRIVEN_BACK:
        table.announce(GaveUp(obstacle))
    if state.phase is not Phase.EVENTS:  # whose end the poison would wait for
        yield from poisons.fester(table)
    if verdict is Verdict.CLEARED and not as_effect:
        yield from glean(table, card)
    if crossing.onward:
        yield from gaps.row_onward(table)
    return verdict


def _pass(table: Table, obstacle: Obstacle) -> Procedure[Verdict]:
    yield from _PROCEDURES[obstacle](table)
    return Verdict.CLEARED


# For an event phase that was cut short.
RULES = Extension(at=[(Phase.SCOUTING, poisons.fester)])
