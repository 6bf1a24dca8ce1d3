"""Rolling: by the server, or by people with real dice."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar

from msgspec import Struct

from campaign.rules.checks import Grade, grade
from ledger.rules.outings import CharacterId
from sessions.rules.crawl.experience import earn_checks
from sessions.rules.engine.actions import Action, Faces, action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event, FighterKey, SkillKey, Term
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.throws import Part, Throw
from sessions.rules.engine.viewers import Role

_GRADE_TERMS = {each: Term(each.name.lower()) for each in Grade}


class Result(Struct, frozen=True):
    total: int
    grade: Grade = Grade.FAILURE  # of a check


@action
class Roll(Action):
    character: CharacterId
    faces: Faces = ()


@action
class RollAll(Action):
    faces: Faces = ()


class Rolled(Event, frozen=True):
    purpose: Term
    character: CharacterId | None
    dice: str
    faces: tuple[int, ...]
    total: int
    typed: bool
    fighter: FighterKey | None = None


class Checked(Event, frozen=True):
    purpose: Term
    character: CharacterId | None
    skill: SkillKey | None
    chance: int
    parts: tuple[Part, ...]
    roll: int
    grade: Term
    typed: bool
    basis: str = ""
    fighter: FighterKey | None = None


class Rolling(Prompt):
    rulings: ClassVar[tuple[int, ...]] = (1, 20)

    purpose: Term
    waiting: dict[int, Throw]

    def offers(self, state: State) -> Iterator[Offer]:
        throws = list(self.waiting.values())
        owners = dict.fromkeys(throw.character for throw in throws)
        if len(owners) > 1 or None in owners:
            yield Offer(RollAll, Role.GM, throws=throws)
        for owner in owners:
            if owner is not None:
                yield Offer(Roll, owner, throws=[t for t in throws if t.character == owner])


def roll(
    table: Table, throws: Sequence[Throw], *, at_once: bool = False
) -> Procedure[list[Result]]:
    """Asks for these rolls, in any order. `at_once` has the server make them unasked."""
    if at_once or not throws:
        return [cast(table, throw) for throw in throws]
    prompt = Rolling(Term(throws[0].purpose), dict(enumerate(throws)))
    results = yield from gather_rolls(table, prompt)
    return [results[place] for place in range(len(throws))]


def gather_rolls(table: Table, prompt: Rolling) -> Procedure[dict[int, Result]]:
    """By the keys of `prompt.waiting`. Any other answer that it offers ends the rolling."""
    results: dict[int, Result] = {}
    while prompt.waiting:
        answer = yield from table.ask(prompt)
        if not isinstance(answer, Roll | RollAll):
            break
        faces = iter(answer.faces)
        for place, throw in list(prompt.waiting.items()):
            if isinstance(answer, RollAll) or throw.character == answer.character:
                results[place] = cast(table, throw, faces)
                del prompt.waiting[place]
    return results


def roll_one(table: Table, throw: Throw, *, at_once: bool = False) -> Procedure[Result]:
    return (yield from roll(table, [throw], at_once=at_once))[0]


def cast(table: Table, throw: Throw, typed: Sequence[int] | Iterator[int] = ()) -> Result:
    """Makes a roll that an action carried. Pass one iterator of its faces to make several."""
    given = tuple(islice(typed, throw.dice.count))
    faces = given or table.luck.throw(throw.dice)
    table.revealed = True
    total, chance = throw.dice.total(faces), throw.chance
    purpose, who = Term(throw.purpose), throw.character
    audience = Role.GM if throw.secret else Role.PUBLIC
    if chance is None:
        rolled = Rolled(purpose, who, str(throw.dice), faces, total, bool(given), throw.fighter)
        table.record(rolled, audience)
        return Result(total)
    result = grade(chance, total)
    skill, term = SkillKey(throw.skill) if throw.skill else None, _GRADE_TERMS[result]
    how = bool(given), throw.basis, throw.fighter
    table.record(Checked(purpose, who, skill, chance, throw.parts, total, term, *how), audience)
    if result.succeeded and who is not None:
        earn_checks(table.state.delver(who), throw, total)
    return Result(total, result)
