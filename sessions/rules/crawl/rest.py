"""An hour's wait: watch, rest or sleep (§17-2)."""

from collections.abc import Iterator

from ledger.rules.loads import Pastime, recovery
from ledger.rules.outings import CharacterId
from sessions.rules.crawl.fatigue import recover, tire
from sessions.rules.crawl.gear import take_meal
from sessions.rules.engine.actions import Action, CarryOn, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.viewers import Role


class Waited(Event, frozen=True):
    watchers: tuple[CharacterId, ...]
    sleepers: tuple[CharacterId, ...]


class WentHungry(Event, frozen=True):
    character: CharacterId


@action
class ChoosePastime(Action):
    character: CharacterId
    pastime: Pastime = Pastime.REST
    eat: bool = True


class Resting(Prompt):
    """Whoever does not choose rests, and eats if that would do them good."""

    section, rulings = "17-2", (27, 28)

    watchers: list[CharacterId] = []
    sleepers: list[CharacterId] = []
    fasting: list[CharacterId] = []

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, Role.PARTY)
        for delver in state.present:
            pastimes = list(Pastime) if delver.able else [Pastime.REST, Pastime.SLEEP]
            yield Offer(ChoosePastime, delver.id, {"pastime": pastimes})

    def note(self, choice: ChoosePastime) -> None:
        for group, joins in (
            (self.watchers, choice.pastime is Pastime.WATCH),
            (self.sleepers, choice.pastime is Pastime.SLEEP),
            (self.fasting, not choice.eat),
        ):
            group[:] = [other for other in group if other != choice.character]
            if joins:
                group.append(choice.character)

    def pastime(self, character: CharacterId) -> Pastime:
        if character in self.watchers:
            return Pastime.WATCH
        return Pastime.SLEEP if character in self.sleepers else Pastime.REST


def wait(table: Table) -> Procedure[None]:
    """§17-2."""
    state, plan = table.state, Resting()
    while isinstance(answer := (yield from table.ask(plan)), ChoosePastime):
        plan.note(answer)
    state.watchers, state.sleepers = plan.watchers, plan.sleepers
    table.announce(Waited(tuple(plan.watchers), tuple(plan.sleepers)))
    for delver in at_mealtime(state):
        if delver.id not in plan.fasting:
            take_rest(table, delver, plan.pastime(delver.id))
    tire(table, [delver for delver in state.present if delver.id in plan.watchers], 1, "watch")


def at_mealtime(state: State) -> list[Delver]:
    """Those with food eat before any of it is shared."""
    return sorted(state.present, key=lambda delver: not delver.meals)


def take_rest(table: Table, delver: Delver, pastime: Pastime) -> None:
    """Ruling 28: a meal buys an hour's recovery. None is eaten for nothing."""
    body, load = delver.characteristics, delver.load
    amount = recovery(body.STR, body.CON, load.rest, load.light_armour, pastime)
    if amount and delver.fatigue:
        if take_meal(table.state, delver):
            recover(table, delver, amount)
        else:
            table.announce(WentHungry(delver.id))
