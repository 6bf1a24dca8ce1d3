"""Gathering tears into a spirit that can be fought (§19-5)."""

from collections.abc import Iterator
from sys import maxsize

from campaign.rules.checks import Grade
from ledger.rules.outings import CharacterId
from sessions.rules.combat.spirits import fight_spirit, find_bones, gathered, roll_spirit
from sessions.rules.crawl.calls import raise_call, requiem_check
from sessions.rules.engine.actions import Action, CarryOn, Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event, SkillKey
from sessions.rules.engine.rolls import cast
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw, skill_check
from sessions.rules.engine.viewers import Role

GATHERING_SKILLS = (
    *("orate", "fast_talk", "act", "intimidate", "courtesan", "bargain", "speak_sartarite"),
    *("sing", "play_instrument", "dance", "compose"),
)


class TearsGathered(Event, frozen=True):
    character: CharacterId
    points: int


@action
class Gather(Action):
    character: CharacterId
    skill: SkillKey
    faces: Faces = ()


@action
class ShapeByCeremony(Action):
    character: CharacterId
    faces: Faces = ()


@action
class ShapeByRequiem(Action):
    character: CharacterId
    faces: Faces = ()


@action
class HoldTears(Action):
    character: CharacterId
    points: int


class Gathering(Prompt):
    section, rulings = "19-5", (72, 92, 93)
    adjustable = ("tears_left",)

    tears_left: int
    first: CharacterId | None = None  # who must gather before anyone else
    tried: list[CharacterId] = []

    def offers(self, state: State) -> Iterator[Offer]:
        willing = [delver for delver in state.able if delver.id not in self.tried]
        bound = [delver for delver in willing if delver.id == self.first]
        if not bound:
            yield Offer(CarryOn, Role.PARTY)
        for delver in bound or willing:
            skills = sorted(GATHERING_SKILLS, key=delver.skill, reverse=True)
            checks = [skill_check(delver, "gathering", skill) for skill in skills]
            yield Offer(Gather, delver.id, {"skill": skills}, checks[:1], by_skill=checks)


class Shaping(Prompt):
    section, rulings = "19-5", (92,)

    character: CharacterId
    points: int

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, self.character)
        for kind in (ShapeByCeremony, ShapeByRequiem):
            check = _shaping_check(state.delver(self.character), kind)
            yield Offer(kind, self.character, throws=(check,))


class Holding(Prompt):
    section, rulings = "19-5", (92,)

    character: CharacterId
    points: int
    least: int
    most: int

    def offers(self, state: State) -> Iterator[Offer]:
        choice = Between(self.least, self.most, self.points)
        yield Offer(HoldTears, self.character, {"points": choice})


def gather_tears(table: Table, points: int, first: CharacterId | None = None) -> Procedure[int]:
    """§19-5, rulings 92 and 93: one try each. Gives the points that nobody gathered."""
    prompt = Gathering(points, first)
    while prompt.tears_left:
        forced = prompt.first is not None and not prompt.tried
        answer = yield from table.ask(prompt, if_needed=not forced)
        if not isinstance(answer, Gather):
            break
        delver = table.state.delver(answer.character)
        prompt.tried.append(delver.id)
        grade = cast(table, skill_check(delver, "gathering", answer.skill), answer.faces).grade
        if grade is Grade.FUMBLE:
            take_tears(table, delver, prompt.tears_left)
            return 0
        held = yield from shape(table, delver, gathered(delver, grade), most=prompt.tears_left)
        prompt.tears_left -= held
        table.announce(TearsGathered(delver.id, held))
        if held:
            power = yield from roll_spirit(table, held, at_once=not answer.faces)
            if (yield from fight_spirit(table, delver, held, power)):
                find_bones(table, delver, held)
    return prompt.tears_left


def take_tears(table: Table, delver: Delver, points: int) -> None:
    """Ruling 127: for one who is on their guard, the session's total is halved, rounding up."""
    if delver.guarded:
        before, delver.guarded_tears = delver.guarded_tears, delver.guarded_tears + points
        points = (delver.guarded_tears + 1) // 2 - (before + 1) // 2
    raise_call(table, delver, points, "tears")


def _shaping_check(delver: Delver, kind: type[Action]) -> Throw:
    if kind is ShapeByCeremony:
        return skill_check(delver, "shaping", "ceremony")
    return requiem_check(delver, "shaping")


def shape(
    table: Table, delver: Delver, points: int, *, least: int = 0, most: int = maxsize
) -> Procedure[int]:
    """§19-5: Ceremony or requiem may change the points by up to the level rolled."""
    points = min(points, most)
    answer = yield from table.ask(Shaping(delver.id, points))
    if not isinstance(answer, ShapeByCeremony | ShapeByRequiem):
        return points
    if level := cast(table, _shaping_check(delver, type(answer)), answer.faces).grade.level:
        prompt = Holding(delver.id, points, max(least, points - level), min(most, points + level))
        choice = yield from table.ask(prompt)
        assert isinstance(choice, HoldTears)
        return choice.points
    return points
