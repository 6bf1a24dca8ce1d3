"""A stay in the hidden village (§19-4, ruling 88)."""

from collections.abc import Iterator

from campaign.rules.dice import D10, Dice
from ledger.rules.loads import Pastime
from sessions.rules.combat.melee import ambush, fight
from sessions.rules.crawl.cycle import pass_an_hour
from sessions.rules.crawl.moves import fall_back
from sessions.rules.crawl.rest import at_mealtime, take_rest
from sessions.rules.engine.actions import Action, CarryOn, action
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event, Term
from sessions.rules.engine.rolls import roll
from sessions.rules.engine.state import DAWN, Phase, State
from sessions.rules.engine.table import Interlude, Procedure, Prompt, Skipped, Table
from sessions.rules.engine.throws import Throw
from sessions.rules.engine.viewers import Role
from sessions.rules.meetings.folk import Service
from sessions.rules.meetings.paying import larder
from sessions.rules.meetings.services import engage, willing
from sessions.rules.meetings.state import Folk

_FALSE_HOSTS = {7: Folk.VILLAGERS, 8: "robber_hosts", 9: "zombie_hosts", 10: "ghoul_hosts"}
_SECRET_ROLLS = (Throw("hosts", D10, secret=True), Throw("hours_of_peace", Dice(2, 6), secret=True))


class Lodged(Event, frozen=True):
    hours: int


class AttackDue(Event, frozen=True):
    foe: Term
    hours: int


class NoAttackDue(Event, frozen=True):
    pass


class HostsTurned(Event, frozen=True):
    foe: Term


@action
class StayOver(Interlude):
    hours: int

    def perform(self, table: Table) -> Procedure[None]:
        yield from _lodge(table, self.hours)
        raise Skipped  # the stay was this cycle's wait


@action
class KeepThePeace(Action):
    """Calls off any attack, as when the GM has something else in mind for a 7."""


class Hosting(Prompt):
    """Asked at every stay and always alike, so that the asking tells the players nothing."""

    section, rulings = "19-4", (88,)

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, Role.GM)
        yield Offer(KeepThePeace, Role.GM)


def lodging_offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    if any(willing(state, Service.LODGING)):
        yield Offer(StayOver, Role.PARTY, {"hours": Between(1, max(1, DAWN - state.cycle), 1)})


def _lodge(table: Table, hours: int) -> Procedure[None]:
    """No card is laid under the party, so the hours bring no event."""
    state, count = table.state, table.state.help.company(Folk.VILLAGERS).count
    engage(table, Folk.VILLAGERS, Service.LODGING)
    state.phase, state.waited, state.watchers, state.sleepers = Phase.MOVING, True, [], []
    # Both are always rolled: a second roll would give bad hosts away.
    hosts, peace = (result.total for result in (yield from roll(table, _SECRET_ROLLS)))
    foe = _FALSE_HOSTS.get(hosts) if peace <= hours else None
    table.record(AttackDue(Term(foe), peace) if foe else NoAttackDue())
    if isinstance((yield from table.ask(Hosting())), KeepThePeace) or not foe:
        _sleep(table, hours)
        return
    _sleep(table, peace)
    table.announce(HostsTurned(Term(foe)))
    if not (yield from fight(table, foe, count, ambush(state))):
        yield from fall_back(table)


def _sleep(table: Table, hours: int) -> None:
    for hour in range(hours):
        if hour:
            pass_an_hour(table)
        for delver in at_mealtime(table.state):
            if not hour or larder(table.state):  # hunger is worth saying once
                take_rest(table, delver, Pastime.SLEEP)
    table.announce(Lodged(hours))
