"""Calling to the relic, and the turning (§8, §18)."""

from collections.abc import Iterator, Sequence

from campaign.rules.checks import Grade
from campaign.rules.dice import D100
from ledger.rules.outings import CharacterId
from sessions.rules.crawl import piles
from sessions.rules.crawl.board import Area, Square, areas_around, relic_square, squares_of
from sessions.rules.crawl.cards import SPADES, suit
from sessions.rules.engine.actions import Action, Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import cast
from sessions.rules.engine.state import RESPONSES_TO_TURN, State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw, made_up
from sessions.rules.engine.viewers import Role

_NARROW = ((2, 2),)
_REACH = {
    Grade.SPECIAL: ((2, 3), (3, 2), *_NARROW),
    Grade.CRITICAL: ((3, 3), (2, 3), (3, 2), *_NARROW),
}


class Answered(Event, frozen=True):
    character: CharacterId
    area: Area
    count: int


class Unanswered(Event, frozen=True):
    character: CharacterId
    area: Area


class Silenced(Event, frozen=True):
    character: CharacterId
    square: Square


class AllSilenced(Event, frozen=True):
    square: Square


class Turned(Event, frozen=True):
    pass


class RelicRevealed(Event, frozen=True):
    square: Square


@action
class Resonate(Action):
    character: CharacterId
    area: Area
    faces: Faces = ()


@action
class ResonateAll(Action):
    area: Area
    faces: Faces = ()


@action
class Widen(Action):
    character: CharacterId
    area: Area


class Widening(Prompt):
    section, rulings = "8", (31,)

    character: CharacterId
    area: Area
    areas: tuple[Area, ...]

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(Widen, self.character, {"area": self.areas})


def resonance_check(state: State, delver: Delver) -> Throw:
    """§8, ruling 30."""
    parts = made_up(
        delver,
        ("skill", delver.skill(state.target_skill)),
        ("requiem", delver.requiem),
        ("burden", delver.burden if delver.id == state.resonator else 0),
    )
    return Throw("resonance", D100, delver.id, parts, state.target_skill)


def callers(state: State, tried: Sequence[CharacterId]) -> list[Delver]:
    """Rulings 33 and 34: who may still resonate here in this cycle."""
    if state.turned or state.party in state.silenced:
        return []
    return [m for m in state.able if m.id not in tried and state.party not in m.silenced]


def resonance_offers(state: State, tried: Sequence[CharacterId]) -> Iterator[Offer]:
    limits = {"area": areas_around(frozenset([state.party]), _NARROW)}
    checks = {delver.id: resonance_check(state, delver) for delver in callers(state, tried)}
    for character, check in checks.items():
        yield Offer(Resonate, character, limits, (check,))
    if len(checks) > 1:
        yield Offer(ResonateAll, Role.GM, limits, list(checks.values()))


def resonate(
    table: Table, order: Resonate | ResonateAll, tried: list[CharacterId]
) -> Procedure[None]:
    """§8. When everyone calls, a fumble or the turning stops those still to come."""
    state, faces = table.state, iter(order.faces)
    alone = isinstance(order, Resonate) and state.delver(order.character)
    for delver in [alone] if alone else callers(state, tried):
        if state.turned or state.party in state.silenced:
            break
        tried.append(delver.id)
        grade = cast(table, resonance_check(state, delver), faces).grade
        if grade is Grade.FUMBLE:
            state.silenced.append(state.party)
            table.announce(AllSilenced(state.party))
        elif grade is Grade.FAILURE:
            delver.silenced.append(state.party)
            table.announce(Silenced(delver.id, state.party))
        else:
            yield from _listen(table, delver, order.area, grade)


def narrow(table: Table, squares: frozenset[Square]) -> bool:
    """Tells everyone whether the relic lies in these squares."""
    relic = table.state.relic
    inside = relic_square(relic.card) in squares
    relic.suspects = [card for card in relic.suspects if (relic_square(card) in squares) == inside]
    relic.located |= inside and len(squares) == 1
    table.revealed = True
    return inside


def turn(table: Table) -> None:
    """§18, rulings 36 and 37."""
    state = table.state
    state.turned = True
    table.announce(Turned())
    for square in dict.fromkeys(state.trail):
        if square != state.party:
            for laid in list(state.map[square]):
                if not (laid.open and suit(laid.card) is SPADES):
                    piles.discard(state, laid.card)
    if state.house_rules.reveal_relic_at_turning:
        reveal_relic(table)


def reveal_relic(table: Table) -> None:
    square = relic_square(table.state.relic.card)
    narrow(table, frozenset([square]))
    table.announce(RelicRevealed(square))


def _listen(table: Table, delver: Delver, area: Area, grade: Grade) -> Procedure[None]:
    relic = table.state.relic
    if grade in _REACH:
        areas = areas_around(squares_of(area), _REACH[grade])
        answer = yield from table.ask(Widening(delver.id, area, areas))
        assert isinstance(answer, Widen)
        area = answer.area
    if not narrow(table, squares_of(area)):
        relic.unanswered.append(area)
        table.announce(Unanswered(delver.id, area))
        return
    relic.responses += 1
    relic.answered.append(area)
    table.announce(Answered(delver.id, area, relic.responses))
    if relic.responses >= RESPONSES_TO_TURN and not table.state.turned:
        relic.waker, relic.waking = delver.id, grade
        turn(table)
