"""What the party pays together: tolls and fees, in money or food (§19-4)."""

from campaign.rules.sheets import divide_up
from ledger.rules.outings import CharacterId
from sessions.rules.crawl.gear import take_meal
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Table


class Paid(Event, frozen=True):
    character: CharacterId
    amount: int


class FoodGiven(Event, frozen=True):
    meals: int


def larder(state: State) -> int:
    return sum(delver.meals for delver in state.present)


def can_afford(state: State, money: int, meals: int = 0) -> bool:
    return sum(delver.money for delver in state.present) >= money and larder(state) >= meals


def cost(money: int, meals: int = 0) -> dict[str, int]:
    """As an offer quotes it."""
    return {"meals": meals} if meals else {"price": money} if money else {"free": 0}


def pay(table: Table, delver: Delver, amount: int) -> None:
    if amount:
        delver.money -= amount
        # A share that falls short would tell the others what is in the purse.
        table.record(Paid(delver.id, amount), delver.id)


def pay_together(table: Table, money: int, meals: int = 0) -> None:
    """Ruling 86: equal shares, with the richer making up what the poorer lack."""
    state = table.state
    poorest_first = sorted(state.present, key=lambda delver: delver.money)
    for place, delver in enumerate(poorest_first):
        share = min(delver.money, divide_up(money, len(poorest_first) - place))
        pay(table, delver, share)
        money -= share
    for _ in range(meals):
        take_meal(state, max(state.present, key=lambda delver: delver.meals))
    if meals:
        table.announce(FoodGiven(meals))
