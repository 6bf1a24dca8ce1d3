"""The last moment at which the party can hide from what is coming (§19-1, §19-4, §20)."""

from collections.abc import Iterator

from sessions.rules.crawl.cards import Card
from sessions.rules.engine.actions import CarryOn
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.viewers import Role


class Approaching(Prompt):
    section, rulings = "19-1", (52, 68)

    card: Card
    passing: bool = False  # death's gaze is stepping over the party, and any club will do

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, Role.PARTY)


def approach(table: Table, card: Card, *, passing: bool = False) -> Procedure[None]:
    """Asks only if someone could hide. Hiding raises `Decided`."""
    yield from table.ask(Approaching(card, passing), if_needed=True)
