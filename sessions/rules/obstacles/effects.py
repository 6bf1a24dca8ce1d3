"""Card effects that pass an obstacle or put one to use: 踏破の足跡, 荊の守り and 天城越え."""

from collections.abc import Iterator

from sessions.rules.crawl import piles
from sessions.rules.crawl.approach import Approaching
from sessions.rules.crawl.board import Square, neighbours
from sessions.rules.crawl.cards import ACE, CLUBS, HEARTS, Card, number
from sessions.rules.crawl.cycle import CycleEnd
from sessions.rules.crawl.effects import Effect, effect_offers
from sessions.rules.crawl.moves import walk
from sessions.rules.crawl.verdicts import Decided, Verdict
from sessions.rules.engine.actions import action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import Rolling
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Extension, Procedure, Skipped, Table
from sessions.rules.meetings.folk import FOLK_BY_NUMBER, HEAD_COUNT, MENACING
from sessions.rules.obstacles.attempts import Obstructed
from sessions.rules.obstacles.overcoming import overcome


class Hid(Event, frozen=True):
    card: Card


@action
class FollowFootsteps(Effect):
    """踏破の足跡 (§19-3, ruling 84)."""

    def perform(self, table: Table) -> None:
        self.spend(table)
        raise Decided(Verdict.CLEARED)


@action
class HideInThorns(Effect):
    """荊の守り (§19-1, §19-4, §20; rulings 52 and 68)."""

    def perform(self, table: Table) -> Procedure[None]:
        state, square = table.state, table.state.party
        threat = state.resolving[-1]
        self.spend(table)
        hidden = yield from _overcome_own(table, self.card)
        laid = state.map_card(threat)
        if state.party != square or laid is None:
            raise Skipped  # the GM has moved one or the other meanwhile
        if hidden:
            if laid in state.map[square]:
                laid.open = False  # a gaze that passes over stays face up
            table.announce(Hid(threat))
            raise Decided(Verdict.STAYS)


@action
class CrossThePass(Effect):
    """天城越え (§18, ruling 46): the square costs its fatigue, but no time."""

    square: Square

    def perform(self, table: Table) -> Procedure[None]:
        self.spend(table)
        if (yield from _overcome_own(table, self.card)):
            yield from walk(table, self.square)
            yield from piles.fill(table, self.square)


def _overcome_own(table: Table, club: Card) -> Procedure[bool]:
    """Ruling 68: the obstacle is the played club's, and the ace has none."""
    if number(club) == ACE:
        return True
    return (yield from overcome(table, club, as_effect=True)) is Verdict.CLEARED


def _footsteps(state: State, prompt: Obstructed) -> Iterator[Offer]:
    assert state.obstacle
    return effect_offers(state, FollowFootsteps, HEARTS, least=number(state.obstacle.card))


def _hiding(state: State, prompt: Approaching) -> Iterator[Offer]:
    least = 0 if prompt.passing else number(prompt.card)
    return effect_offers(state, HideInThorns, CLUBS, least=least)


def _hiding_from_friends(state: State, prompt: Rolling) -> Iterator[Offer]:
    """Nobody is asked whether to hide from harmless folk, but until they are counted one may."""
    if prompt.purpose == HEAD_COUNT and state.edition > 1:
        least = number(state.resolving[-1])
        if FOLK_BY_NUMBER[least] not in MENACING:
            yield from effect_offers(state, HideInThorns, CLUBS, least=least)


def _passes(state: State, prompt: CycleEnd) -> Iterator[Offer]:
    return effect_offers(state, CrossThePass, CLUBS, square=neighbours(state.party))


RULES = Extension(
    beside=[
        (Obstructed, _footsteps),
        (Approaching, _hiding),
        (Rolling, _hiding_from_friends),
        (CycleEnd, _passes),
    ]
)
