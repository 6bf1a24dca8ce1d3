"""Getting everyone to the far side: the chasm, the river and the boat (§19-3)."""

from collections.abc import Iterator, Sequence

from campaign.rules.dice import Dice
from campaign.rules.sheets import divide_up
from ledger.rules.outings import Use
from sessions.rules.combat.harm import wound_anywhere
from sessions.rules.crawl import piles
from sessions.rules.crawl.board import neighbours
from sessions.rules.crawl.fatigue import tire
from sessions.rules.crawl.moves import enter
from sessions.rules.crawl.scouting import Move
from sessions.rules.engine.actions import Action, CarryOn, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.rolls import Result, roll_one
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.throws import TOOL, Part, Throw
from sessions.rules.engine.viewers import Role
from sessions.rules.obstacles.attempts import Obstructed, attempt
from sessions.rules.obstacles.state import ANY_ROPE, Obstacle

FALL = Dice(2, 6)
ROPE_BONUS = 70
BOAT_SEATS = 3
ONWARD_LEVELS = 2


@action
class UseRope(Action):
    pass


@action
class SetCourse(Action):
    onward: bool


class Traversing(Obstructed):
    """`done` are across, and `needed` counts the others. Whoever cannot act is carried."""

    rulings = (74, 75, 81, 110)
    adjustable = ()

    def ways_on(self, state: State) -> Iterator[Offer]:
        if self.obstacle is Obstacle.CHASM and self.roped(state):
            yield Offer(UseRope, Role.PARTY)
        elif self.done and not self.rollers(state):
            yield Offer(CarryOn, Role.PARTY)  # the last to cross has dropped out
        yield from super().ways_on(state)

    def roped(self, state: State) -> bool:
        return bool(self.done) and any(map(state.has, ANY_ROPE))

    def modifiers(self, state: State, delver: Delver) -> Sequence[Part]:
        return [(TOOL, ROPE_BONUS)] if self.obstacle is Obstacle.RIVER and self.roped(state) else []

    def count(
        self, table: Table, delver: Delver, check: Throw, result: Result, *, at_once: bool
    ) -> Procedure[None]:
        if result.grade.succeeded:
            self.done.append(delver.id)
        elif self.obstacle is Obstacle.RIVER:
            tire(table, [delver], 1, self.obstacle)
        else:
            fall = yield from roll_one(table, Throw("fall", FALL, delver.id), at_once=at_once)
            yield from wound_anywhere(table, delver, fall.total, at_once=at_once)
        if self.done:
            self.needed = len(self.rollers(table.state))


class Rowing(Obstructed):
    """`needed` counts trips."""

    rulings = (74, 75, 82)

    onward: bool = False
    may_go_onward: bool = True
    levels: int = 0  # towards the trip under way

    def ways_on(self, state: State) -> Iterator[Offer]:
        yield from super().ways_on(state)
        if state.able and (self.onward or self.may_go_onward):
            yield Offer(SetCourse, Role.PARTY, {"onward": (not self.onward,)})

    def count(
        self, table: Table, delver: Delver, check: Throw, result: Result, *, at_once: bool
    ) -> None:
        """Ruling 82: a trip takes one level, or two to go onward. Spare ones are lost."""
        adds_up = table.state.edition > 1
        self.levels = result.grade.level + self.levels * adds_up
        if self.levels >= (ONWARD_LEVELS if self.onward else 1):
            self.needed, self.levels, self.may_go_onward = self.needed - 1, 0, False


class Landing(Prompt):
    section, rulings = "19-3", (82,)

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(Move, Role.PARTY, {"square": neighbours(state.party)})
        yield Offer(CarryOn, Role.PARTY)


def leap(table: Table) -> Procedure[None]:
    """♣9, ruling 81."""
    return _traverse(table, Obstacle.CHASM)


def swim(table: Table) -> Procedure[None]:
    """♣J, ruling 81."""
    return _traverse(table, Obstacle.RIVER)


def row(table: Table) -> Procedure[None]:
    """♣Q, ruling 82."""
    state, crossing = table.state, table.state.obstacle
    assert crossing
    sleds = sum(line.count for m in state.present for line in m.gear if Use.SLED in line.uses)
    trips = divide_up(len(state.present) + sleds, BOAT_SEATS)
    prompt = Rowing(Obstacle.BOAT, trips, may_go_onward=not crossing.as_effect)
    while prompt.needed > 0:
        if isinstance(answer := (yield from attempt(table, prompt)), SetCourse):
            prompt.onward, prompt.levels = answer.onward, 0
    crossing.onward = prompt.onward


def row_onward(table: Table) -> Procedure[None]:
    """Ruling 82: a square for no time and no fatigue."""
    if isinstance(answer := (yield from table.ask(Landing())), Move):
        yield from enter(table, answer.square)
        yield from piles.fill(table, answer.square)


def _traverse(table: Table, obstacle: Obstacle) -> Procedure[None]:
    state = table.state
    prompt = Traversing(obstacle, max(1, len(state.able)))
    while prompt.needed > 0:
        answer = yield from attempt(table, prompt)
        if isinstance(answer, UseRope):
            tire(table, [m for m in state.present if m.id not in prompt.done], 1, obstacle)
        if isinstance(answer, UseRope | CarryOn):
            return
