"""The trap: found, then disarmed or sprung (§19-3)."""

from collections.abc import Iterator, Sequence
from enum import StrEnum

from ledger.rules.outings import CharacterId
from sessions.rules.combat.bestiary import MOST_FOES
from sessions.rules.combat.melee import ambush, fight
from sessions.rules.crawl.fatigue import tire
from sessions.rules.crawl.verdicts import Decided, Verdict
from sessions.rules.engine.actions import Action, Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import Result, cast
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw, skill_check
from sessions.rules.engine.viewers import Role
from sessions.rules.obstacles.attempts import AttemptAll, Obstructed, PushThrough, attempt, toil
from sessions.rules.obstacles.state import Obstacle

PERCENT_PER_EFFORT = 25
MOST_EFFORT = 8  # enough to make any search as sure as a roll can be
PERCENT_PER_SEARCH_LEVEL = 20
SPRINGING_MARGIN = 50


class Snare(StrEnum):
    PITFALL = "pitfall"
    ROCKFALL = "rockfall"
    FLOOD = "flood"
    DARTS = "darts"
    GAS = "gas"


class TrapSprung(Event, frozen=True):
    snare: Snare
    note: str


@action
class SeekTrap(Action):
    character: CharacterId
    effort: int = 0
    faces: Faces = ()


@action
class SpringTrap(Action):
    snare: Snare = Snare.PITFALL
    note: str = ""


@action
class SpringAmbush(Action):
    count: int


class SeekingTrap(Obstructed):
    """`insight` is the level of the search that found it."""

    rulings = (75, 77)
    adjustable = ()

    def ways_on(self, state: State) -> Iterator[Offer]:
        searches = self.all_checks(state)
        for check in searches:
            assert check.character is not None
            yield Offer(SeekTrap, check.character, {"effort": Between(0, MOST_EFFORT, 0)}, (check,))
        if len(searches) > 1:
            yield Offer(AttemptAll, Role.GM, throws=searches)
        if not searches:
            yield Offer(PushThrough, Role.PARTY)

    def checks(self, state: State, delver: Delver) -> Sequence[Throw]:
        return [_search(delver, 0)]

    def count(
        self, table: Table, delver: Delver, check: Throw, result: Result, *, at_once: bool
    ) -> None:
        self.done.append(delver.id)
        if result.grade.succeeded:
            self.needed, self.insight = 0, result.grade.level


class Disarming(Obstructed):
    rulings = (74, 75, 77)
    adjustable = ()

    sprung: bool = False

    def checks(self, state: State, delver: Delver) -> Sequence[Throw]:
        bonus = ("trap_found", PERCENT_PER_SEARCH_LEVEL * (self.insight or 0))
        return [skill_check(delver, "disarming", each, bonus) for each in ("devise", "craft_trap")]

    def count(
        self, table: Table, delver: Delver, check: Throw, result: Result, *, at_once: bool
    ) -> None:
        missed_by = result.total - (check.chance or 0)
        self.sprung = not result.grade.succeeded and missed_by >= SPRINGING_MARGIN
        if self.sprung or result.grade.succeeded:
            self.needed = 0


class Springing(Prompt):
    section, rulings = "19-3", (77,)

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(SpringTrap, Role.GM)
        yield Offer(SpringAmbush, Role.GM, {"count": Between(1, MOST_FOES, 1)})


def disarm(table: Table) -> Procedure[None]:
    """♣2, ruling 77. A trap that nobody finds is passed only by springing it."""
    seeking = SeekingTrap(Obstacle.TRAP)
    while seeking.needed:
        answer = yield from attempt(table, seeking)
        if isinstance(answer, PushThrough):
            return (yield from _spring(table))
        if isinstance(answer, SeekTrap):
            delver = table.state.delver(answer.character)
            check = _search(delver, answer.effort)
            seeking.count(table, delver, check, cast(table, check, answer.faces), at_once=True)
            tire(table, [delver], answer.effort, Obstacle.TRAP)
    disarming = Disarming(Obstacle.TRAP, insight=seeking.insight)
    yield from toil(table, disarming)
    if disarming.sprung:
        yield from _spring(table)


def _search(delver: Delver, effort: int) -> Throw:
    return skill_check(delver, Obstacle.TRAP, "search", ("effort", PERCENT_PER_EFFORT * effort))


def _spring(table: Table) -> Procedure[None]:
    answer = yield from table.ask(Springing())
    if isinstance(answer, SpringTrap):
        table.announce(TrapSprung(answer.snare, answer.note))
    elif isinstance(answer, SpringAmbush) and not (
        yield from fight(table, "raiders", answer.count, ambush(table.state))
    ):
        raise Decided(Verdict.DRIVEN_BACK)
