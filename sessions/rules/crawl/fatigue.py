"""Spending and regaining long-term fatigue (§12)."""

from collections.abc import Iterable

from campaign.rules.skill_sets import SkillSet
from ledger.rules.loads import TABLED_OVERLOAD, overload, travel_fatigue
from ledger.rules.outings import CharacterId
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.records import Event, Term
from sessions.rules.engine.table import Table
from sessions.rules.engine.viewers import Audience, Role


class Tired(Event, frozen=True):
    characters: tuple[CharacterId, ...]
    amount: int
    cause: Term


class Recovered(Event, frozen=True):
    character: CharacterId
    amount: int


class Overloaded(Event, frozen=True):
    character: CharacterId
    enc: float


def tire(
    table: Table, delvers: Iterable[Delver], amount: int, cause: str, told: Audience = Role.PUBLIC
) -> None:
    tired = []
    for delver in delvers:
        delver.fatigue += amount
        delver.exertion += amount
        delver.efforts += isinstance(cause, SkillSet)
        tired.append(delver.id)
    if tired and amount:
        table.record(Tired(tuple(tired), amount, Term(cause)), told)


def wind(table: Table, delvers: Iterable[Delver]) -> None:
    """§12, ruling 24: falling below 0 fatigue points costs 1 at once, and once in a fight."""
    fresh = [delver for delver in delvers if not delver.winded]
    for delver in fresh:
        delver.winded = True
    tire(table, fresh, 1, "winded")


def recover(table: Table, delver: Delver, amount: int) -> None:
    amount = min(amount, delver.fatigue)
    delver.fatigue -= amount
    table.announce(Recovered(delver.id, amount))


def freshest_first(delvers: Iterable[Delver]) -> list[Delver]:
    return sorted(delvers, key=lambda delver: -delver.fatigue_points(delver.load.travel))


def pay_for_a_square(table: Table) -> None:
    """§12, ruling 21: a light load's thirds carry over from square to square."""
    by_cost: dict[int, list[Delver]] = {}
    for delver in table.state.present:
        body, steps = delver.characteristics, delver.light_steps
        load = (body.STR, body.CON, delver.load.travel)
        cost = travel_fatigue(*load, steps + 1) - travel_fatigue(*load, steps)
        delver.light_steps += delver.load.travel <= body.STR
        by_cost.setdefault(cost, []).append(delver)
    for cost, delvers in sorted(by_cost.items()):
        tire(table, delvers, cost, "travel")


def warn_of_overload(table: Table, delver: Delver) -> None:
    """Ruling 22."""
    body = delver.characteristics
    if overload(body.STR, body.CON, delver.load.travel) > TABLED_OVERLOAD:
        table.announce(Overloaded(delver.id, delver.load.travel))
