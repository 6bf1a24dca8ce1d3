"""What is carried: eaten, handed over, dropped (§12, §25)."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ledger.rules.outings import Carry, CharacterId, Gear, Use
from sessions.rules.crawl.fatigue import warn_of_overload
from sessions.rules.engine.actions import action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event, ItemKey
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Prompt, Table

FOUND = "marsh:"  # starts the key of anything that the books do not know; the rest is a term
MEAL = FOUND + "meal"
MEAL_ENC = 1.0  # §25: half a ration


class GearShifted(Event, frozen=True):
    character: CharacterId
    item: ItemKey
    receiver: CharacterId
    carry: Carry


class GearDropped(Event, frozen=True):
    character: CharacterId
    item: ItemKey


class PacksDropped(Event, frozen=True):
    pass


@action
class ShiftGear(Interlude):
    character: CharacterId
    item: ItemKey
    receiver: CharacterId
    carry: Carry = Carry.PACKED

    def perform(self, table: Table) -> None:
        giver, receiver = table.state.delver(self.character), table.state.delver(self.receiver)
        lines = [line for line in giver.gear if line.item == self.item]
        line = next((line for line in lines if line.carry is not self.carry), lines[0])
        stow(receiver, replace(_take_one(giver, line), carry=self.carry))
        table.announce(GearShifted(giver.id, self.item, receiver.id, self.carry))
        warn_of_overload(table, receiver)


@action
class DropGear(Interlude):
    character: CharacterId
    item: ItemKey

    def perform(self, table: Table) -> None:
        use_up(table.state.delver(self.character), self.item)
        table.announce(GearDropped(self.character, self.item))


def stow(delver: Delver, gear: Gear) -> None:
    for place, line in enumerate(delver.gear):
        if replace(line, count=gear.count) == gear:
            delver.gear[place] = replace(line, count=line.count + gear.count)
            break
    else:
        delver.gear.append(gear)
    delver.refresh()


def give_meals(delver: Delver, count: int) -> None:
    stow(delver, Gear(MEAL, count, MEAL_ENC, Carry.PACKED, meals=1))


def use_up(delver: Delver, item: str) -> Gear:
    return _take_one(delver, next(line for line in delver.gear if line.item == item))


def take_meal(state: State, eater: Delver) -> bool:
    """Ruling 28: one meal, their own or else from whoever has most. Opened food goes first."""
    owner = eater if eater.meals else max(state.present, key=lambda delver: delver.meals)
    if not owner.meals:
        return False
    food = _take_one(owner, min((g for g in owner.gear if g.meals), key=lambda g: g.meals))
    if food.meals > 1:
        stow(owner, Gear(MEAL, food.meals - 1, food.enc / food.meals, food.carry, meals=1))
    return True


def drop_packs(table: Table) -> None:
    """§12, ruling 61: those who flee keep only what counts in their combat ENC."""
    for delver in table.state.delvers:
        if not delver.away:
            on_the_body = (
                line for line in delver.gear if line.carry in (Carry.WORN, Carry.WIELDED)
            )
            delver.gear = [line for line in on_the_body if Use.SLED not in line.uses]
            delver.treasures = []
            delver.refresh()
    table.announce(PacksDropped())


def gear_gone(state: State) -> dict[CharacterId, dict[str, int]]:
    """What each set out with and nobody brings back. Things handed over go back to their owner."""
    missing = {m.id: _count(m.explorer.gear) - _count(m.gear) for m in state.delvers}
    held_for_others: Counter[str] = Counter()
    for delver in state.delvers:
        held_for_others += _count(delver.gear) - _count(delver.explorer.gear)
    gone = {}
    for character, items in missing.items():
        gone[character] = dict(items - held_for_others)
        held_for_others -= items
    return gone


def _count(gear: Iterable[Gear]) -> Counter[str]:
    return Counter(line.item for line in gear for _ in range(line.count))


def _take_one(delver: Delver, line: Gear) -> Gear:
    place = delver.gear.index(line)
    delver.gear[place : place + 1] = [replace(line, count=line.count - 1)] * (line.count > 1)
    delver.refresh()
    return replace(line, count=1)


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    if state.stage is not Stage.MARSH or not (bearers := [m.id for m in state.present]):
        return
    for delver in state.delvers:
        if delver.gear and not delver.away:
            items = list(dict.fromkeys(line.item for line in delver.gear))
            yield Offer(ShiftGear, delver.id, {"item": items, "receiver": bearers})
            yield Offer(DropGear, delver.id, {"item": items})


RULES = Extension(any_time=[_offers])
