"""How a card ends, and the GM's standing right to say so."""

from collections.abc import Iterator
from enum import StrEnum

from sessions.rules.crawl.cards import Card
from sessions.rules.engine.actions import action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Extension, Interlude, Procedure, Prompt, Skipped, Table
from sessions.rules.engine.viewers import Role


class Verdict(StrEnum):
    CLEARED = "cleared"  # the card is discarded
    STAYS = "stays"
    DRIVEN_BACK = "driven_back"  # it stays, and the party returns whence it came


class Decided(Exception):
    """Cuts the innermost card's procedure short."""

    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


class Ruled(Event, frozen=True):
    card: Card
    verdict: Verdict
    note: str


@action
class RuleOnIt(Interlude):
    verdict: Verdict = Verdict.CLEARED
    note: str = ""

    def perform(self, table: Table) -> None:
        table.announce(Ruled(table.state.resolving[-1], self.verdict, self.note))
        raise Decided(self.verdict)


class Ruling(Prompt):
    section, rulings = "20", (98,)

    card: Card

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(RuleOnIt, Role.GM)


def leave_to_the_gm(table: Table, card: Card) -> Procedure[Verdict]:
    while True:
        yield from table.ask(Ruling(card))  # its one answer raises Decided


def play_out(table: Table, card: Card, procedure: Procedure[Verdict]) -> Procedure[Verdict]:
    """Runs a card's procedure, which the GM or a card effect may cut short."""
    resolving = table.state.resolving
    resolving.append(card)
    try:
        return (yield from procedure)
    except Decided as decided:
        return decided.verdict
    except Skipped:
        return Verdict.STAYS
    finally:
        resolving.pop()


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    if state.resolving and not isinstance(prompt, Ruling):
        yield Offer(RuleOnIt, Role.GM)


RULES = Extension(any_time=[_offers])
