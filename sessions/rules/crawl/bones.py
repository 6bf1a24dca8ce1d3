"""Searching for bones (§19-2)."""

from collections.abc import Iterator

from campaign.rules.checks import Grade
from campaign.rules.skill_sets import SkillSet
from ledger.rules.outings import CharacterId
from sessions.rules.combat.spirits import fight_spirit, find_bones, gathered, roll_spirit
from sessions.rules.crawl.cards import HEARTS, Card, number
from sessions.rules.crawl.effects import CardPlay, effect_offers, stand_in
from sessions.rules.crawl.fatigue import tire
from sessions.rules.engine.actions import Action, CarryOn, Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.rolls import cast
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.throws import set_check
from sessions.rules.engine.viewers import Role


@action
class Console(Action):
    character: CharacterId
    faces: Faces = ()


@action
class ConsoleAll(Action):
    faces: Faces = ()


@action
class FriendsGuidance(CardPlay):
    """友の伝言, in place of a search."""


class Searching(Prompt):
    section, rulings = "19-2", (18, 69, 70, 71, 73)
    adjustable = ("left",)

    card: Card
    left: int
    found: int = 0

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, Role.PARTY)
        checks = {delver.id: set_check(delver, SkillSet.CONSOLATION) for delver in state.able}
        for character, check in checks.items():
            yield Offer(Console, character, throws=(check,))
        if len(checks) > 1:
            yield Offer(ConsoleAll, Role.GM, throws=list(checks.values()))
        yield from effect_offers(state, FriendsGuidance, HEARTS)


def search_for_bones(table: Table, card: Card, bones: int) -> Procedure[int]:
    """§19-2: how many were found before they ran out or the party stopped."""
    state, search = table.state, Searching(card, bones)
    while search.left:
        answer = yield from table.ask(search)
        if isinstance(answer, FriendsGuidance):
            grade = stand_in(number(answer.card), card)
            yield from unearth(table, search, answer.spend(table), grade)
            continue
        if not isinstance(answer, Console | ConsoleAll):
            break
        faces = iter(answer.faces)
        alone = isinstance(answer, Console) and state.delver(answer.character)
        for delver in [alone] if alone else state.able:
            if search.left and delver.able:
                grade = cast(table, set_check(delver, SkillSet.CONSOLATION), faces).grade
                tire(table, [delver], 1, SkillSet.CONSOLATION)
                yield from unearth(table, search, delver, grade, at_once=not answer.faces)
    return search.found


def unearth(
    table: Table, search: Searching, delver: Delver, grade: Grade, *, at_once: bool = False
) -> Procedure[None]:
    """§19-2's table. Ruling 71: the bones that a fumble wakes are won in spirit combat or lost."""
    fumbled = grade is Grade.FUMBLE
    bones = min(search.left, gathered(delver, Grade.FAILURE) if fumbled else grade.level)
    search.left -= bones
    if fumbled:
        power = yield from roll_spirit(table, bones, at_once=at_once)
        if not (yield from fight_spirit(table, delver, bones, power)):
            return
    if bones:
        search.found += bones
        find_bones(table, delver, bones)
