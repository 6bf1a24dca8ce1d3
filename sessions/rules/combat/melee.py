"""Melee is fought at the table. The GM records what came of it (§12, §19-1)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum

from ledger.rules.outings import CharacterId
from sessions.rules.combat.bestiary import creature_keys
from sessions.rules.crawl.contagion import spread
from sessions.rules.crawl.experience import WITHOUT_CHECK_BOX, MarkChecks
from sessions.rules.crawl.fatigue import tire
from sessions.rules.crawl.gear import drop_packs
from sessions.rules.engine.actions import Action, CarryOn, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Offer, Several
from sessions.rules.engine.records import CreatureKey, Event
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Moment, Procedure, Prompt, Table
from sessions.rules.engine.viewers import Role

MOST_FOES = 99
UNNAMED_FOE = CreatureKey("unnamed_foe")


class Ending(StrEnum):
    WON = "won"
    FLED = "fled"  # without the packs
    WITHDREW = "withdrew"  # with them


class FightEnded(Event, frozen=True):
    foe: CreatureKey
    ending: Ending


class KillsCounted(Event, frozen=True):
    character: CharacterId
    undead: int
    heads: int


@action
class EndFight(Action):
    ending: Ending = Ending.WON
    winded: tuple[CharacterId, ...] = ()  # whose fatigue points fell below 0 during it


@action
class CountKills(Interlude):
    character: CharacterId
    undead: int
    heads: int

    def perform(self, table: Table) -> None:
        delver = table.state.delver(self.character)
        delver.undead_slain += self.undead
        delver.heads += self.heads
        table.announce(KillsCounted(delver.id, self.undead, self.heads))


@action
class StartFight(Interlude):
    """For a fight that no card brings: by night, with the possessed, or with a personage."""

    creature: CreatureKey
    count: int

    def perform(self, table: Table) -> Procedure[None]:
        yield from fight(table, self.creature, self.count)


@action
class StrikeFirst(Action):
    character: CharacterId
    nearest: CharacterId | None = None


class Ambush(Prompt):
    section, rulings = "10", (53, 54)

    def offers(self, state: State) -> Iterator[Offer]:
        if present := [delver.id for delver in state.present]:
            yield Offer(StrikeFirst, Role.GM, {"character": present, "nearest": present})
        yield Offer(CarryOn, Role.GM)


class Fighting(Prompt):
    section, rulings = "19-1", (24, 61, 100)

    foe: CreatureKey
    count: int

    def offers(self, state: State) -> Iterator[Offer]:
        present = [delver.id for delver in state.present]
        yield Offer(EndFight, Role.GM, {"winded": Several(present)})
        if present:
            kills = Between(0, MOST_FOES, 1)
            yield Offer(
                CountKills, Role.GM, {"character": present, "undead": kills, "heads": kills}
            )


def fight(table: Table, foe: str, count: int, *, ambushed: bool = False) -> Procedure[bool]:
    """§19-1: whether the party won. If not, the caller drives it back."""
    state = table.state
    with in_combat(state):
        winded = enter_fight(table, state.present)
        if ambushed and isinstance(blow := (yield from table.ask(Ambush())), StrikeFirst):
            yield from spread(table, state.delver(blow.character), blow.nearest)
        answer = yield from table.ask(Fighting(CreatureKey(foe), count))
    assert isinstance(answer, EndFight)
    table.announce(FightEnded(CreatureKey(foe), answer.ending))
    tire(
        table, [m for m in state.present if m.id in answer.winded and m not in winded], 1, "winded"
    )
    tire(table, state.present, 1, "fight")
    if answer.ending is Ending.FLED:
        drop_packs(table)
    yield from table.reach(Moment.FIGHT_OVER)
    return answer.ending is Ending.WON


@contextmanager
def in_combat(state: State) -> Iterator[None]:
    before, state.fighting = state.fighting, True
    state.fights += 1
    try:
        yield
    finally:
        state.fighting = before


def enter_fight(table: Table, fighters: Sequence[Delver]) -> list[Delver]:
    """Ruling 24: those who begin below 0 fatigue points pay for it at once."""
    winded = [delver for delver in fighters if delver.fatigue_points(delver.load.combat) < 0]
    tire(table, winded, 1, "winded")
    return winded


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    if state.stage not in (Stage.MARSH, Stage.HOMECOMING):
        return
    skills = Several([skill for skill in state.skills if skill not in WITHOUT_CHECK_BOX])
    if isinstance(prompt, Fighting):
        for delver in state.present:
            yield Offer(MarkChecks, delver.id, {"skills": skills})
    else:
        characters = [delver.id for delver in state.delvers]
        yield Offer(MarkChecks, Role.GM, {"character": characters, "skills": skills})
    if state.stage is Stage.MARSH and not state.fighting:
        foes = [UNNAMED_FOE, *creature_keys(state.bestiary)]
        yield Offer(StartFight, Role.GM, {"creature": foes, "count": Between(1, MOST_FOES, 1)})


RULES = Extension(any_time=[_offers])
