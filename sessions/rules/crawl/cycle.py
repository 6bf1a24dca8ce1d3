"""One cycle, which is about an hour (§3, §18), and the night that follows the last."""

from collections.abc import Iterator
from contextlib import suppress

from ledger.rules.outings import CharacterId
from sessions.rules.crawl.board import GATE
from sessions.rules.crawl.event_phase import end_events, face_events
from sessions.rules.crawl.homecoming import EndExpedition, come_home
from sessions.rules.crawl.pursuit import pursue
from sessions.rules.crawl.resonance import Resonate, ResonateAll, resonance_offers, resonate
from sessions.rules.crawl.scouting import find_the_way
from sessions.rules.engine.actions import Action, CarryOn, action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import DAWN, Phase, State
from sessions.rules.engine.table import Procedure, Prompt, Skipped, Table
from sessions.rules.engine.viewers import Role

GIVEN_UP_FOR_LOST = DAWN + 12  # from here the GM's default is to call the expedition off
_NEXT_PHASE = dict(zip(Phase, [*list(Phase)[1:], Phase.EVENTS], strict=True))


class CycleBegan(Event, frozen=True):
    cycle: int


class DuskNears(Event, frozen=True):
    cycle: int


class NightFell(Event, frozen=True):
    cycle: int


class DayBroke(Event, frozen=True):
    pass


@action
class Leave(Action):
    pass


class CycleEnd(Prompt):
    section, rulings = "18", (29, 30, 31, 32, 33, 34, 39)

    tried: list[CharacterId] = []

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, Role.PARTY)
        if state.party == GATE and not state.night:
            yield Offer(Leave, Role.PARTY)
        yield from resonance_offers(state, self.tried)


class Benighted(Prompt):
    section, rulings = "6", (4, 5)

    def offers(self, state: State) -> list[Offer]:
        offers = [Offer(CarryOn, Role.GM), Offer(EndExpedition, Role.GM)]
        return offers[::-1] if state.cycle >= GIVEN_UP_FOR_LOST else offers


def play_cycle(table: Table) -> Procedure[None]:
    """§3. Back from the ruin, it picks up as the event phase ends."""
    state = table.state
    if state.phase is Phase.EVENTS:
        pass_an_hour(table)
        if _asks_whether_to_go_on(state):
            with suppress(Skipped):
                yield from table.ask(Benighted())
    elif state.phase is Phase.SCOUTING:
        with suppress(Skipped):
            yield from end_events(table)
    while True:
        if not state.present:
            come_home(table)
        with suppress(Skipped):
            yield from table.reach(state.phase)
            yield from _play_phase(table)
        state.phase = _NEXT_PHASE[state.phase]
        if state.phase is Phase.EVENTS:
            return


def _asks_whether_to_go_on(state: State) -> bool:
    """Ruling 5. In the hours between, the GM can still end the expedition at any time."""
    hours_late = state.cycle - state.house_rules.last_cycle
    if hours_late < 1:
        return False
    return hours_late == 1 or state.cycle >= GIVEN_UP_FOR_LOST or state.edition == 1


def pass_an_hour(table: Table) -> None:
    """Rulings 4 and 5."""
    state, last = table.state, table.state.house_rules.last_cycle
    state.cycle += 1
    table.announce(CycleBegan(state.cycle))
    if state.cycle == last - 1:
        table.announce(DuskNears(last))
    elif state.cycle == last + 1 and state.night:
        table.announce(NightFell(DAWN))
    elif state.cycle == DAWN:
        table.announce(DayBroke())
        for delver in state.delvers:
            delver.boosts = {}
            delver.refresh()


def _play_phase(table: Table) -> Procedure[None]:
    match table.state.phase:
        case Phase.EVENTS:
            yield from face_events(table)
        case Phase.SCOUTING | Phase.MOVING:
            yield from find_the_way(table)
        case Phase.PURSUIT:
            yield from pursue(table)
        case Phase.CYCLE_END:
            yield from _end_cycle(table)


def _end_cycle(table: Table) -> Procedure[None]:
    """§18. With nothing to choose but to carry on, nobody is asked."""
    state, prompt = table.state, CycleEnd()
    while True:
        answer = yield from table.ask(prompt, if_needed=True)
        if isinstance(answer, Leave):
            state.home = state.cycle <= state.house_rules.last_cycle
            come_home(table)
        if not isinstance(answer, Resonate | ResonateAll):
            return
        yield from resonate(table, answer, prompt.tried)
