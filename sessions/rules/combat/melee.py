"""A fight from first to last, played here or on paper, and what it costs (§12, §19-1)."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sessions.rules.combat.bestiary import MOST_FOES, UNNAMED_FOE, creature_keys
from sessions.rules.combat.endings import Called, Ending, end_offer
from sessions.rules.combat.harm import face_death, is_doomed
from sessions.rules.combat.muster import FACE_TO_FACE, THE_POSSESSED, Opening
from sessions.rules.combat.paper import first_blow_offers, paper_offers
from sessions.rules.combat.record_phase import take_poison
from sessions.rules.combat.rounds import fight_it_out
from sessions.rules.combat.state import Side
from sessions.rules.crawl.experience import WITHOUT_CHECK_BOX, MarkChecks
from sessions.rules.crawl.fatigue import tire, wind
from sessions.rules.crawl.gear import drop_packs
from sessions.rules.engine.actions import Action, CarryOn, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Offer, Several
from sessions.rules.engine.records import CreatureKey, Event
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Moment, Procedure, Prompt, Table
from sessions.rules.engine.viewers import Role

MOST_ROUNDS_TO_CONTACT = 10


class FightStarted(Event, frozen=True):
    """One that no card brought."""

    creature: CreatureKey
    count: int


class FightEnded(Event, frozen=True):
    foe: CreatureKey
    ending: Ending


@action
class BeginFight(Action):
    """Rolls the foes, and plays the fight here."""

    needs_books = True


@action
class StartFight(Interlude):
    """For a fight that no card brings: by night, with the possessed, or with a personage."""

    creature: CreatureKey
    count: int
    contact: int = 0
    surprised: Side | None = None

    def perform(self, table: Table) -> Procedure[None]:
        opening = Opening(self.contact, self.surprised, tuple(table.state.sleepers))
        table.announce(FightStarted(self.creature, self.count))
        yield from fight(table, self.creature, self.count, opening)


class Ambush(Prompt):
    """Asked only in a cycle that began under the first edition."""

    section, rulings = "10", (53, 54)

    ambushed: bool = True

    def offers(self, state: State) -> Iterator[Offer]:
        if self.ambushed:
            yield from first_blow_offers(state)
        yield Offer(CarryOn, Role.GM)


class Fighting(Prompt):
    section, rulings = "19-1", (24, 61, 100)

    foe: CreatureKey
    count: int
    ambushed: bool = False  # and the first blow has yet to fall

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(BeginFight, Role.GM)
        yield end_offer(state)
        if self.ambushed:
            yield from first_blow_offers(state)
        yield from paper_offers(state)


def fight(table: Table, foe: str, count: int, opening: Opening = FACE_TO_FACE) -> Procedure[bool]:
    """§19-1: whether the party won. If not, the caller drives it back."""
    state, creature = table.state, CreatureKey(foe)
    with in_combat(state):
        enter_fight(table, state.present)
        call = yield from _play(table, Fighting(creature, count), opening)
        assert call.ending
        table.announce(FightEnded(creature, call.ending))
        wind(table, [delver for delver in state.present if delver.id in call.winded])
    tire(table, state.present, 1, "fight")
    if call.ending is Ending.FLED:
        drop_packs(table)
    for delver in state.present:
        yield from take_poison(table, delver, all_now=True)
        if is_doomed(state, delver):
            yield from face_death(table, delver)
    yield from table.reach(Moment.FIGHT_OVER)
    return call.ending is Ending.WON


def ambush(state: State) -> Opening:
    """For a trap or false hosts, which the first edition did not count as a surprise."""
    return Opening(surprised=Side.PARTY) if state.edition > 1 else FACE_TO_FACE


def _play(table: Table, prompt: Fighting, opening: Opening) -> Procedure[Called]:
    ambushed = opening.surprised is Side.PARTY
    if ambushed and table.state.edition < 2:
        yield from table.ask(Ambush(), if_needed=True)
    else:
        prompt.ambushed = ambushed
    while True:
        try:
            yield from table.ask(prompt)
            return Called((yield from fight_it_out(table, prompt.foe, prompt.count, opening)))
        except Called as call:
            if call.ending:
                return call
        prompt, opening = Fighting(prompt.foe, prompt.count), FACE_TO_FACE


@contextmanager
def in_combat(state: State) -> Iterator[None]:
    before, state.fighting = state.fighting, True
    state.fights += 1
    for delver in state.delvers:
        delver.embattled = True
    try:
        yield
    finally:
        state.fighting = before
        for delver in state.delvers:
            delver.embattled, delver.winded = before, before and delver.winded


def enter_fight(table: Table, fighters: Sequence[Delver]) -> None:
    """Ruling 24: those who begin below 0 fatigue points pay for it at once."""
    wind(table, [delver for delver in fighters if delver.stamina < 0])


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
        possessed = [THE_POSSESSED] * any(delver.possessed for delver in state.present)
        foes = [UNNAMED_FOE, *possessed, *creature_keys(state.bestiary)]
        numbers = {
            "count": Between(1, MOST_FOES, 1),
            "contact": Between(0, MOST_ROUNDS_TO_CONTACT, 0),
        }
        yield Offer(StartFight, Role.GM, {"creature": foes, **numbers})


RULES = Extension(any_time=[_offers])
