"""A player who arrives late (ruling 19)."""

from collections.abc import Iterable, Iterator

from ledger.rules.briefing import LARGEST_PARTY
from ledger.rules.outings import CharacterId
from sessions.rules.crawl.briefing import CARDS_DEALT, CARDS_SUBMITTED, seat
from sessions.rules.crawl.calls import draw_card
from sessions.rules.crawl.cycle import CycleEnd
from sessions.rules.crawl.fatigue import warn_of_overload
from sessions.rules.crawl.scouting import Scouting
from sessions.rules.engine.actions import action
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Interlude, Prompt, Table
from sessions.rules.engine.viewers import Role

MOST_CARDS = 13


class Joined(Event, frozen=True):
    character: CharacterId


@action
class Join(Interlude):
    needs_books = posts = True

    character: CharacterId
    draws: int

    def perform(self, table: Table) -> None:
        assert table.books
        delver = seat(next(each for each in table.books.explorers if each.id == self.character))
        delver.first_step = len(table.state.trail) - 1
        table.state.delvers.append(delver)
        table.announce(Joined(delver.id))
        warn_of_overload(table, delver)
        for _ in range(self.draws):
            draw_card(table, delver)


def join_offers(state: State, prompt: Prompt, known: Iterable[CharacterId]) -> Iterator[Offer]:
    """Between events, for those of the characters `known` to the books who are not seated."""
    seated = [delver.id for delver in state.delvers]
    newcomers = [character for character in known if character not in seated]
    if newcomers and len(seated) < LARGEST_PARTY and isinstance(prompt, Scouting | CycleEnd):
        usual = (CARDS_DEALT - CARDS_SUBMITTED) // (len(seated) + 1)
        yield Offer(Join, Role.GM, {"character": newcomers, "draws": Between(0, MOST_CARDS, usual)})
