"""拾うものなし: the dead who lie beyond an obstacle, and what they left (§19-3)."""

from collections.abc import Iterator
from contextlib import suppress

from sessions.rules.crawl.cards import DIAMONDS, Card, number
from sessions.rules.crawl.effects import Effect, effect_offers
from sessions.rules.crawl.tears import walk_among_the_dead
from sessions.rules.crawl.treasure import win_treasure
from sessions.rules.crawl.verdicts import Verdict, play_out
from sessions.rules.engine.actions import CarryOn, action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Skipped, Table
from sessions.rules.engine.viewers import Role


@action
class FindTheUnclaimed(Effect):
    def perform(self, table: Table) -> Procedure[None]:
        square = table.state.party
        self.spend(table)
        yield from play_out(table, self.card, self._search(table))
        if table.state.party != square:
            raise Skipped  # the GM has moved the party meanwhile

    def _search(self, table: Table) -> Procedure[Verdict]:
        """Ruling 84: the diamond's number is the treasure's cap."""
        before = table.state.bones
        yield from walk_among_the_dead(table, self.card, self.character)
        if table.state.bones > before:
            yield from win_treasure(table, number(self.card))
        return Verdict.CLEARED


class Gleaning(Prompt):
    section, rulings = "19-3", (84,)

    card: Card

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, Role.PARTY)
        yield from effect_offers(state, FindTheUnclaimed, DIAMONDS, most=number(self.card))


def glean(table: Table, club: Card) -> Procedure[None]:
    """§19-3. Asks only if someone holds a diamond that fits."""
    with suppress(Skipped):  # the obstacle is passed all the same
        yield from table.ask(Gleaning(club), if_needed=True)
