"""What every obstacle shares: who may roll what, lore, fairy dust and giving up (§19-3)."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from ledger.rules.outings import CharacterId
from sessions.rules.crawl.fatigue import tire
from sessions.rules.crawl.verdicts import Decided, Verdict
from sessions.rules.engine.actions import Action, Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event, SkillKey
from sessions.rules.engine.rolls import Result, cast
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Interlude, Procedure, Prompt, Table
from sessions.rules.engine.throws import Part, Throw, skill_check
from sessions.rules.engine.viewers import Role
from sessions.rules.meetings.wares import Ware, held, spend
from sessions.rules.obstacles.state import Obstacle

LORE = "lore"

_SKILLS = {
    Obstacle.CLIFF: "climb",
    Obstacle.MIRE: "track",
    Obstacle.CHASM: "jump",
    Obstacle.FOG: "scan",
    Obstacle.RIVER: "swim",
    Obstacle.BOAT: "boat",
    Obstacle.LABYRINTH: "ceremony",
}
_LORES = {
    Obstacle.GAS: ("mineral_lore",),
    Obstacle.MIRE: ("world_lore", "upland_lore"),
    Obstacle.FOG: ("upland_lore",),
}
_PERCENT_PER_LORE_LEVEL = {Obstacle.MIRE: 10, Obstacle.FOG: 20}
_EASED_BY_DUST = (Obstacle.MAZE, Obstacle.MIRE, Obstacle.FOG, Obstacle.LABYRINTH)


class DustScattered(Event, frozen=True):
    character: CharacterId
    amount: int


@action
class Attempt(Action):
    character: CharacterId
    skill: SkillKey
    faces: Faces = ()


@action
class Improvise(Action):
    """Rolls the characteristic that may stand in for the skill."""

    character: CharacterId
    faces: Faces = ()


@action
class AttemptAll(Action):
    """Each makes their best roll, the likeliest first, until no more are needed."""

    faces: Faces = ()


@action
class ScatterDust(Action):
    character: CharacterId
    amount: int


@action
class PushThrough(Action):
    """Goes on regardless, and takes what comes."""


@action
class GiveUp(Interlude):
    def perform(self, table: Table) -> None:
        raise Decided(Verdict.DRIVEN_BACK)


class Obstructed(Prompt):
    """Success levels to be added up. An obstacle with more to it overrides what differs."""

    section = "19-3"
    rulings: ClassVar[tuple[int, ...]] = (74, 75, 76, 110)
    adjustable: ClassVar[tuple[str, ...]] = ("needed",)

    obstacle: Obstacle
    needed: int = 1
    insight: int | None = None  # the level of the party's one lore roll, once it is made
    done: list[CharacterId] = []  # who has no roll to make for now

    def offers(self, state: State) -> Iterator[Offer]:
        yield from map(_offer, _likeliest_first(self.lore_checks(state)))
        yield from self.ways_on(state)
        if self.obstacle in _EASED_BY_DUST:
            for delver in state.able:
                if most := min(self.needed, held(delver, Ware.FAIRY_DUST)):
                    yield Offer(ScatterDust, delver.id, {"amount": Between(1, most, most)})
        yield Offer(GiveUp, Role.PARTY)

    def ways_on(self, state: State) -> Iterator[Offer]:
        checks = self.all_checks(state)
        yield from map(_offer, checks)
        if len(best := _best_of_each(checks)) > 1:
            yield Offer(AttemptAll, Role.GM, throws=best)

    def checks(self, state: State, delver: Delver) -> Sequence[Throw]:
        skill = _SKILLS[self.obstacle]
        return [skill_check(delver, self.obstacle, skill, *self.modifiers(state, delver))]

    def modifiers(self, state: State, delver: Delver) -> Sequence[Part]:
        return [(LORE, (self.insight or 0) * _PERCENT_PER_LORE_LEVEL.get(self.obstacle, 0))]

    def count(
        self, table: Table, delver: Delver, check: Throw, result: Result, *, at_once: bool
    ) -> Procedure[None] | None:
        """What one roll comes to. By default it is [失敗-1]: a failure tires whoever rolled."""
        self.needed -= result.grade.level
        if not result.grade.succeeded:
            payers = table.state.present if self.obstacle is Obstacle.FOG else [delver]
            tire(table, payers, 1, self.obstacle)
        return None

    def rollers(self, state: State) -> list[Delver]:
        return [delver for delver in state.able if delver.id not in self.done]

    def all_checks(self, state: State) -> list[Throw]:
        return _likeliest_first(c for m in self.rollers(state) for c in self.checks(state, m))

    def lore_checks(self, state: State) -> list[Throw]:
        lores = _LORES.get(self.obstacle, ()) if self.insight is None else ()
        return [skill_check(delver, LORE, lore) for lore in lores for delver in state.able]


def toil(table: Table, prompt: Obstructed) -> Procedure[None]:
    """Ruling 74: anyone rolls, as often as it takes."""
    while prompt.needed > 0:
        yield from attempt(table, prompt)


def attempt(table: Table, prompt: Obstructed) -> Procedure[Action]:
    """Asks once, and plays out an answer that all obstacles share. The rest are the caller's."""
    state = table.state
    answer = yield from table.ask(prompt)
    if isinstance(answer, ScatterDust):
        spend(state.delver(answer.character), Ware.FAIRY_DUST, answer.amount)
        prompt.needed -= answer.amount
        table.announce(DustScattered(answer.character, answer.amount))
    elif isinstance(answer, Attempt | Improvise):
        meant = answer.character, answer.skill if isinstance(answer, Attempt) else None
        checks = (check for offer in prompt.offers(state) for check in offer.throws)
        check = next(each for each in checks if (each.character, each.skill) == meant)
        yield from _roll(table, prompt, check, iter(answer.faces), at_once=not answer.faces)
    elif isinstance(answer, AttemptAll):
        faces = iter(answer.faces)
        for character in [check.character for check in _best_of_each(prompt.all_checks(state))]:
            # Read afresh: the roll before may have fixed a rope, or tired everyone.
            own = [check for check in prompt.all_checks(state) if check.character == character]
            if own and prompt.needed > 0:
                yield from _roll(table, prompt, own[0], faces, at_once=not answer.faces)
    return answer


def _roll(
    table: Table, prompt: Obstructed, check: Throw, faces: Iterator[int], *, at_once: bool
) -> Procedure[None]:
    assert check.character is not None
    result = cast(table, check, faces)
    if check.purpose == LORE:
        prompt.insight = result.grade.level
    else:
        delver = table.state.delver(check.character)
        yield from prompt.count(table, delver, check, result, at_once=at_once) or ()


def _offer(check: Throw) -> Offer:
    assert check.character is not None
    if check.skill:
        return Offer(Attempt, check.character, {"skill": (check.skill,)}, (check,))
    return Offer(Improvise, check.character, throws=(check,))


def _likeliest_first(checks: Iterable[Throw]) -> list[Throw]:
    return sorted(checks, key=lambda check: -(check.chance or 0))


def _best_of_each(ranked: Sequence[Throw]) -> list[Throw]:
    best: dict[CharacterId | None, Throw] = {}
    for check in ranked:
        best.setdefault(check.character, check)
    return list(best.values())
