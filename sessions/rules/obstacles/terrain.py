"""Ground that takes work: the cliff, the mire and the earthwork (§19-3, §25)."""

from collections.abc import Iterator, Sequence

from ledger.rules.loads import overload
from ledger.rules.outings import CharacterId, Use
from sessions.rules.engine.actions import Action, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import Result
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.throws import TOOL, Part, Throw, characteristic_check, skill_check
from sessions.rules.engine.viewers import Role
from sessions.rules.obstacles.attempts import Obstructed, attempt, toil
from sessions.rules.obstacles.state import ANY_ROPE, Obstacle

LEAD_CLIMBER_BONUS, FOLLOWER_BONUS = 25, 50
MISSING_TOOL_PENALTY, MAKESHIFT_TOOL_PENALTY = 25, 15
EARTHWORK_LEVELS = 3


class MadeDo(Event, frozen=True):
    count: int


@action
class MakeDo(Action):
    """§25: the GM accepts substitutes for this many of the missing tools."""

    substitutes: int


class Climbing(Obstructed):
    lead: CharacterId | None = None  # the first to succeed

    def modifiers(self, state: State, delver: Delver) -> Sequence[Part]:
        """Ruling 76: the whole weight of a sled tells on whoever hauls it up."""
        hauling, pulling = (
            min(0, delver.fatigue_points(enc)) for enc in (delver.load.unaided, delver.load.travel)
        )
        bonus = LEAD_CLIMBER_BONUS if self.lead in (None, delver.id) else FOLLOWER_BONUS
        equipped = state.has(Use.SPIKES) and state.has(Use.ROPE)
        return [(TOOL, bonus * equipped), ("hauled_sled", hauling - pulling)]

    def count(
        self, table: Table, delver: Delver, check: Throw, result: Result, *, at_once: bool
    ) -> None:
        super().count(table, delver, check, result, at_once=at_once)
        if self.lead is None and result.grade.succeeded:
            self.lead = delver.id


class Digging(Obstructed):
    rulings = (74, 75, 110, 126)

    substitutes: int = 0

    def ways_on(self, state: State) -> Iterator[Offer]:
        yield from super().ways_on(state)
        if (missing := _missing_tools(state)) and state.able:
            yield Offer(MakeDo, Role.GM, {"substitutes": Between(1, missing, missing)})

    def checks(self, state: State, delver: Delver) -> Sequence[Throw]:
        missing = _missing_tools(state)
        makeshift = min(missing, self.substitutes)
        penalty = MAKESHIFT_TOOL_PENALTY * makeshift + MISSING_TOOL_PENALTY * (missing - makeshift)
        return [
            skill_check(delver, self.obstacle, "craft_earthwork", (TOOL, -penalty)),
            characteristic_check(delver, self.obstacle, "STR", 3),
        ]


def climb(table: Table) -> Procedure[None]:
    """♣6, ruling 76: a sled is no help on a cliff."""
    needed = sum(1 + overburden(delver, delver.load.unaided) for delver in table.state.present)
    return toil(table, Climbing(Obstacle.CLIFF, needed))


def wade(table: Table) -> Procedure[None]:
    """♣7, ruling 76."""
    needed = sum(1 + overburden(delver, delver.load.travel) for delver in table.state.present)
    return toil(table, Obstructed(Obstacle.MIRE, needed))


def dig(table: Table) -> Procedure[None]:
    """♣8."""
    prompt = Digging(Obstacle.EARTHWORK, EARTHWORK_LEVELS)
    while prompt.needed > 0:
        if isinstance(answer := (yield from attempt(table, prompt)), MakeDo):
            prompt.substitutes = answer.substitutes
            table.announce(MadeDo(answer.substitutes))


def overburden(delver: Delver, enc: float) -> int:
    """Ruling 76."""
    return overload(delver.characteristics.STR, delver.characteristics.CON, enc)


def _missing_tools(state: State) -> int:
    rope = any(map(state.has, ANY_ROPE))
    return [state.has(Use.SHOVEL), state.has(Use.HATCHET), rope].count(False)
