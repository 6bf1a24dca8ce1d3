"""What a beaten foe leaves: the treasure roll and scavenging (§19-1)."""

from collections.abc import Iterator

from campaign.rules.checks import Grade
from campaign.rules.dice import D100, Dice
from campaign.rules.skill_sets import POW_TIMES_THREE, SkillSet, eligible, set_chance
from ledger.rules.outings import Treasure, TreasureKind, Use
from sessions.rules.crawl.cards import ACE, DIAMONDS, number
from sessions.rules.crawl.effects import CardPlay, effect_offers
from sessions.rules.crawl.fatigue import tire
from sessions.rules.crawl.gear import give_meals
from sessions.rules.crawl.spoils import take_along
from sessions.rules.engine.actions import Action, CarryOn, Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event, Term
from sessions.rules.engine.rolls import Rolling, cast, gather_rolls
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw, made_up
from sessions.rules.engine.viewers import Role

FOOD, JEWELLERY, KING = 2, 10, 13  # ranks of the treasure table
_RANK = Throw("treasure", Dice(2, 6))


class NothingFound(Event, frozen=True):
    pass


class TreasureSpoiled(Event, frozen=True):
    pass


class FoodFound(Event, frozen=True):
    pass


@action
class RollTreasure(Action):
    faces: Faces = ()


@action
class RememberMarnie(CardPlay):
    """思い出のマーニー."""


class Looting(Prompt):
    section, rulings = "19-1", (63, 64, 65, 67)
    adjustable = ("treasure_cap",)

    treasure_cap: int

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(RollTreasure, Role.PARTY, throws=(_RANK,))
        yield from effect_offers(state, RememberMarnie, DIAMONDS, most=self.treasure_cap)


class Scavenging(Rolling):
    section, rulings = "19-1", (66, 107)

    rank: int
    treasure_cap: int

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, Role.PARTY)
        yield from super().offers(state)


def treasure_of(rank: int) -> Treasure:
    """§19-1's table above the food, with rulings 64 and 65."""
    if rank < JEWELLERY:
        return Treasure(TreasureKind.GOODS, rank * rank * 10)
    if rank == JEWELLERY:
        return Treasure(TreasureKind.JEWELLERY, 1000)
    if rank < ACE:
        return Treasure(TreasureKind.MAGIC, min(rank, KING) - JEWELLERY)
    return Treasure(TreasureKind.SPECIAL, 0)


def win_treasure(table: Table, cap: int) -> Procedure[None]:
    """§19-1, rulings 66 and 67."""
    state, prompt = table.state, Looting(cap)
    if cap < FOOD:
        return
    answer = yield from table.ask(prompt)
    if isinstance(answer, RememberMarnie):
        answer.spend(table)
        rank = number(answer.card)
    else:
        assert isinstance(answer, RollTreasure)
        rank = cast(table, _RANK, answer.faces).total
        if rank > prompt.treasure_cap:
            table.announce(NothingFound())
            return
        grades = yield from _scavenge(table, rank, prompt.treasure_cap)
        if Grade.FUMBLE in grades:
            table.announce(TreasureSpoiled())
            return
        rank = min(prompt.treasure_cap, rank + max(grades, default=Grade.FAILURE).level)
    if rank > FOOD:
        yield from take_along(table, treasure_of(rank))
        return
    for delver in state.present:
        give_meals(delver, 1)
    table.announce(FoodFound())


def _scavenge(table: Table, rank: int, cap: int) -> Procedure[list[Grade]]:
    state, grades = table.state, []
    usable = [s for s in eligible(SkillSet.SCAVENGING) if s != "butchery" or state.has(Use.KNIFE)]
    checks: dict[int, Throw] = {m.id: _scavenging_check(m, usable) for m in state.able}
    prompt = Scavenging(Term(SkillSet.SCAVENGING), checks, rank, cap)
    results = yield from gather_rolls(table, prompt)
    for delver in state.turn_order:
        if result := results.get(delver.id):
            grades.append(result.grade)
            tire(table, [delver], 1, SkillSet.SCAVENGING)
            if result.grade.succeeded:
                delver.fives[SkillSet.SCAVENGING] = tuple(usable)
    return grades


def _scavenging_check(delver: Delver, usable: list[str]) -> Throw:
    skills = {**delver.explorer.skills, POW_TIMES_THREE: 3 * delver.characteristics.POW}
    parts = made_up(delver, ("skill_set", set_chance(usable, skills)))
    return Throw(SkillSet.SCAVENGING, D100, delver.id, parts, skill_set=SkillSet.SCAVENGING)
