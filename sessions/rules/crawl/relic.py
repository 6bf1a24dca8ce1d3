"""The relic's spirit (§19-5)."""

from collections.abc import Iterator

from ledger.rules.outings import CharacterId
from sessions.rules.combat.spirits import fight_spirit, find_bones, gathered, roll_spirit
from sessions.rules.crawl.gathering import shape
from sessions.rules.crawl.resonance import narrow
from sessions.rules.engine.actions import Action, CarryOn, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.viewers import Role


class RelicFound(Event, frozen=True):
    pass


class RelicRecovered(Event, frozen=True):
    character: CharacterId


@action
class Challenge(Action):
    character: CharacterId


class Challenging(Prompt):
    section, rulings = "19-5", (38, 95)

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, Role.PARTY)
        for delver in state.able:
            if delver.magic_points:
                yield Offer(Challenge, delver.id)


def seek_relic(table: Table) -> Procedure[None]:
    """§19-5, rulings 38 and 95: it falls on whoever woke it; after that, anyone may try."""
    state, relic = table.state, table.state.relic
    if not state.turned or relic.recovered or not narrow(table, frozenset([state.party])):
        return
    table.announce(RelicFound())
    relic.rising = state.edition > 1  # in the first edition it came within the event phase
    try:
        yield from _face_the_spirit(table)
    finally:
        relic.rising = False


def _face_the_spirit(table: Table) -> Procedure[None]:
    state, relic = table.state, table.state.relic
    while delver := (yield from _champion(table)):
        if relic.spirit_pow is None:
            sized_by = state.delver(relic.waker) if relic.waker is not None else delver
            relic.spirit_points = gathered(sized_by, relic.waking)
            if state.edition > 1:
                relic.spirit_points = yield from shape(table, delver, relic.spirit_points, least=1)
            relic.spirit_pow = yield from roll_spirit(table, relic.spirit_points)
        relic.waker = None
        if (yield from fight_spirit(table, delver, relic.spirit_points, relic.spirit_pow)):
            relic.recovered = True
            table.announce(RelicRecovered(delver.id))
            if table.state.house_rules.relic_yields_bones:
                find_bones(table, delver, relic.spirit_points)
            return


def _champion(table: Table) -> Procedure[Delver | None]:
    state = table.state
    if state.relic.waker is not None and (waker := state.delver(state.relic.waker)).able:
        return waker
    answer = yield from table.ask(Challenging(), if_needed=True)
    return state.delver(answer.character) if isinstance(answer, Challenge) else None
