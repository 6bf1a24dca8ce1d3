"""The GM may set any number: a character's, or one that the open prompt is counting."""

from collections.abc import Iterator
from enum import StrEnum

from ledger.rules.outings import CharacterId
from sessions.rules.crawl.gear import give_meals, take_meal
from sessions.rules.engine.actions import action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Offer
from sessions.rules.engine.records import Event, Term
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Prompt, Table
from sessions.rules.engine.viewers import Role

_AMOUNTS, _SUMS = Between(0, 999, 0), Between(0, 9_999_999, 0)
LARGEST_COUNT = 99


class Gauge(StrEnum):
    """Each is the attribute of that name, of `Delver` or of its characteristics."""

    FATIGUE = "fatigue"
    CALL = "call"
    REQUIEM = "requiem"
    MAGIC_POINTS = "magic_points"
    MEALS = "meals"
    EXTRA_ENC = "extra_enc"
    SCOUTING_BONUS = "scouting_bonus"
    CONSOLATION_BONUS = "consolation_bonus"
    BONES = "bones"
    HEADS = "heads"
    UNDEAD_SLAIN = "undead_slain"
    CALL_SHOTS = "call_shots"
    POW = "pow"
    STR = "str"
    CON = "con"
    SIZ = "siz"
    INT = "int"
    DEX = "dex"
    APP = "app"
    MONEY = "money"


class NumberSet(Event, frozen=True):
    character: CharacterId
    gauge: Gauge
    before: int
    value: int


class CountSet(Event, frozen=True):
    counter: Term
    before: int
    value: int


class OptionSet(Event, frozen=True):
    character: CharacterId
    enabled: bool


@action
class SetNumber(Interlude):
    character: CharacterId
    gauge: Gauge
    value: int

    def perform(self, table: Table) -> None:
        delver = table.state.delver(self.character)
        before = _set(table.state, delver, self.gauge, self.value)
        delver.refresh()
        # A purse is its owner's business.
        audience = delver.id if self.gauge is Gauge.MONEY else Role.PUBLIC
        table.record(NumberSet(delver.id, self.gauge, before, self.value), audience)


@action
class SetCount(Interlude):
    counter: Term
    value: int

    def perform(self, table: Table) -> None:
        table.announce(CountSet(self.counter, getattr(table.asking, self.counter), self.value))
        setattr(table.asking, self.counter, self.value)


@action
class SetOption(Interlude):
    """Ruling 127. Its name gives nothing away, since players can read the API's schema."""

    character: CharacterId
    enabled: bool = True

    def perform(self, table: Table) -> None:
        delver = table.state.delver(self.character)
        delver.guarded = self.enabled
        delver.refresh()
        table.record(OptionSet(delver.id, self.enabled))


def _set(state: State, delver: Delver, gauge: Gauge, value: int) -> int:
    """Gives the old value. Of the characteristics, only POW outlasts the expedition."""
    if hasattr(delver.characteristics, gauge.name):
        before = int(getattr(delver.characteristics, gauge.name))
        change = max(1, value) - getattr(delver.explorer.characteristics, gauge.name)
        if gauge is Gauge.POW:
            delver.pow_change = change
        else:
            delver.boosts[gauge.name] = change
        return before
    before = int(getattr(delver, gauge))
    if gauge is not Gauge.MEALS:
        setattr(delver, gauge, value)
    elif value > before:
        give_meals(delver, value - before)
    else:
        for _ in range(before - value):
            take_meal(state, delver)
    return before


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    characters = [delver.id for delver in state.delvers]
    if state.stage in (Stage.BRIEFING, Stage.MARSH):
        yield Offer(SetOption, Role.GM, {"character": characters})
    if state.stage is Stage.BRIEFING:
        return  # until departure the numbers are still the books'
    small = [gauge for gauge in Gauge if gauge is not Gauge.MONEY]
    for gauges, values in ((small, _AMOUNTS), ([Gauge.MONEY], _SUMS)):
        yield Offer(SetNumber, Role.GM, {"character": characters, "gauge": gauges, "value": values})
    for counter in prompt.adjustable:
        now = max(1, getattr(prompt, counter))
        values = Between(1, max(LARGEST_COUNT, now), now)
        yield Offer(SetCount, Role.GM, {"counter": [counter], "value": values})


RULES = Extension(any_time=[_offers])
