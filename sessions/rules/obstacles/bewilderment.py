"""Losing the way: the maze, the fog and the magic labyrinth (§19-3)."""

from collections.abc import Sequence

from campaign.rules.dice import D100
from campaign.rules.sheets import divide_up
from ledger.rules.outings import CharacterId, Use
from sessions.rules.crawl.fatigue import tire
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import Result
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.throws import TOOL, Throw, characteristic_check, skill_check
from sessions.rules.obstacles.attempts import Obstructed, toil
from sessions.rules.obstacles.ordeals import Ordeal, undergo
from sessions.rules.obstacles.state import Obstacle

FOG_LEVELS = 3
_RESISTANCE_BANDS = (20, 10, 0, -10)  # each one that a score falls short of adds a level


class Bewitched(Event, frozen=True):
    character: CharacterId
    score: int
    levels: int


class Wandering(Obstructed):
    rulings = (74, 75, 79)

    def checks(self, state: State, delver: Delver) -> Sequence[Throw]:
        skill = delver.skill("craft_map")
        penalty = 0 if state.has(Use.MAP_KIT) else skill - divide_up(skill, 2)
        return [
            skill_check(delver, self.obstacle, "craft_map", (TOOL, -penalty)),
            characteristic_check(delver, self.obstacle, "INT", 3),
        ]

    def count(
        self, table: Table, delver: Delver, check: Throw, result: Result, *, at_once: bool
    ) -> None:
        self.needed -= result.grade.level
        self.done = [delver.id] if delver.id in self.done else [*self.done, delver.id]
        if self.needed > 0 and not super().rollers(table.state):
            tire(table, table.state.present, 1, self.obstacle)
            self.done = []

    def rollers(self, state: State) -> list[Delver]:
        # If the last of a round drops out before rolling, the others begin the next.
        return super().rollers(state) or state.able


class Bewitching(Ordeal):
    rulings = (83,)

    needed: int = 0

    def throws(self, state: State) -> dict[CharacterId, Throw]:
        return {delver.id: Throw("resisting_magic", D100, delver.id) for delver in state.present}


def thread_the_maze(table: Table) -> Procedure[None]:
    """♣4, ruling 79: each rolls once a round, and a round of failures tires everyone."""
    return toil(table, Wandering(Obstacle.MAZE))


def pierce_the_fog(table: Table) -> Procedure[None]:
    """♣10."""
    return toil(table, Obstructed(Obstacle.FOG, FOG_LEVELS))


def break_the_spell(table: Table) -> Procedure[None]:
    """♣K: the worse each one resists, the more levels of Ceremony it takes to get out."""
    needed: list[int] = []

    def resist(character: CharacterId, result: Result) -> None:
        power = table.state.delver(character).characteristics.POW
        score = power + 10 - divide_up(result.total, 5)
        needed.append(sum(score < band for band in _RESISTANCE_BANDS))
        table.announce(Bewitched(character, score, needed[-1]))

    yield from undergo(table, Bewitching(Obstacle.LABYRINTH), resist)
    yield from toil(table, Obstructed(Obstacle.LABYRINTH, sum(needed)))
