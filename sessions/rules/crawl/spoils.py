"""Carrying treasure: its size, and whose back it is on (§19-1, §24-4)."""

from collections.abc import Iterator
from dataclasses import replace

from campaign.rules.dice import D20
from ledger.rules.magic_market import SIZE_ENC, Size, roll_size
from ledger.rules.outings import CharacterId, Treasure, TreasureKind
from sessions.rules.crawl.fatigue import freshest_first, warn_of_overload
from sessions.rules.engine.actions import Action, action
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event, Term
from sessions.rules.engine.refusals import Malformed, Reason
from sessions.rules.engine.rolls import roll_one
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw
from sessions.rules.engine.viewers import Role

_USUAL_ENC = {Size.ARMOUR: 15, Size.FURNITURE: 40, Size.VEHICLE: 200}  # the GM's starting point
LONGEST_NAME = 100  # as the settlement keeps it
_SIZE = Throw("item_size", D20)


class TreasureFound(Event, frozen=True):
    kind: Term
    worth: int
    enc: float


class MagicFound(Event, frozen=True):
    worth: int
    enc: float


class WonderFound(Event, frozen=True):
    enc: float


class TreasureTaken(Event, frozen=True):
    character: CharacterId
    enc: float


class TreasureLeft(Event, frozen=True):
    enc: float


class TreasureNamed(Event, frozen=True):
    name: str


@action
class Weigh(Action):
    enc: int


@action
class Shoulder(Action):
    receiver: CharacterId


@action
class Abandon(Action):
    pass


@action
class ShiftTreasure(Interlude):
    character: CharacterId
    treasure: int  # its place among those they carry, from 1

    def perform(self, table: Table) -> Procedure[None]:
        bearer = table.state.delver(self.character)
        treasure = bearer.treasures[self.treasure - 1]
        answer = yield from table.ask(Shouldering(treasure.enc))
        if treasure in bearer.treasures:
            bearer.treasures.remove(treasure)
            bearer.refresh()
            _load(table, treasure, answer)


@action
class NameTreasure(Interlude):
    treasure: int  # its place among all that the party has, from 1
    name: str = ""  # left empty, it is nameless again

    def vet(self) -> None:
        if len(self.name) > LONGEST_NAME:
            raise Malformed(Reason.BAD_TEXT, "name", most=LONGEST_NAME)

    def perform(self, table: Table) -> None:
        hoard, place = _loot(table.state)[self.treasure - 1]
        hoard[place] = replace(hoard[place], name=self.name.strip())
        if hoard[place].name:
            table.announce(TreasureNamed(hoard[place].name))


class Weighing(Prompt):
    section, rulings = "24-4", (125,)

    size: Term
    usual: int

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(Weigh, Role.GM, {"enc": Between(0, 9999, self.usual)})


class Shouldering(Prompt):
    section, rulings = "19-1", (67,)

    enc: float

    def offers(self, state: State) -> Iterator[Offer]:
        if freshest := [delver.id for delver in freshest_first(state.present)]:
            yield Offer(Shoulder, Role.PARTY, {"receiver": freshest})
        yield Offer(Abandon, Role.PARTY)


def take_along(table: Table, treasure: Treasure) -> Procedure[None]:
    """Ruling 67: its size is rolled now, and what it is waits for homecoming."""
    treasure = replace(treasure, enc=(yield from _size_up(table)))
    if treasure.kind is TreasureKind.SPECIAL:
        table.announce(WonderFound(treasure.enc))
    elif treasure.kind is TreasureKind.MAGIC:
        table.announce(MagicFound(treasure.worth, treasure.enc))
    else:
        table.announce(TreasureFound(Term(treasure.kind), treasure.worth, treasure.enc))
    if treasure.enc:
        _load(table, treasure, (yield from table.ask(Shouldering(treasure.enc))))
    else:
        table.state.treasures.append(treasure)


def _size_up(table: Table) -> Procedure[float]:
    """§24-4: a 20 is rolled again, and only a second 20 stands."""
    face = (yield from roll_one(table, _SIZE)).total
    if face == D20.sides:
        face = (yield from roll_one(table, _SIZE)).total
    size = roll_size(lambda _: face)
    if size in SIZE_ENC:
        return float(SIZE_ENC[size])
    answer = yield from table.ask(Weighing(Term(f"{size}_sized"), _USUAL_ENC[size]))
    assert isinstance(answer, Weigh)
    return float(answer.enc)


def _load(table: Table, treasure: Treasure, answer: Action) -> None:
    if not isinstance(answer, Shoulder):
        table.announce(TreasureLeft(treasure.enc))
        return
    bearer = table.state.delver(answer.receiver)
    bearer.treasures.append(treasure)
    bearer.refresh()
    table.announce(TreasureTaken(bearer.id, treasure.enc))
    warn_of_overload(table, bearer)


def _loot(state: State) -> list[tuple[list[Treasure], int]]:
    """Where each treasure is kept, coin aside."""
    hoards = [*(delver.treasures for delver in state.delvers), state.treasures]
    return [
        (hoard, place)
        for hoard in hoards
        for place, treasure in enumerate(hoard)
        if treasure.kind is not TreasureKind.CASH
    ]


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    if state.stage is Stage.MARSH and not (state.fighting or isinstance(prompt, Shouldering)):
        for delver in state.delvers:
            if delver.treasures and not delver.away:
                places = Between(1, len(delver.treasures), 1)
                yield Offer(ShiftTreasure, delver.id, {"treasure": places})
        for number, (hoard, place) in enumerate(_loot(state), 1):
            treasure, which = hoard[place], {"treasure": Between(number, number, number)}
            quote = {"loot": number, f"{treasure.kind}_loot": treasure.worth}
            yield Offer(NameTreasure, Role.PARTY, which, quote=quote)


RULES = Extension(any_time=[_offers])
