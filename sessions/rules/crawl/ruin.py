"""The ace of clubs: the ruin shows itself to a party that has given up all hope (§20)."""

from collections.abc import Iterator
from dataclasses import replace

from ledger.rules.outings import CharacterId
from sessions.rules.crawl import piles
from sessions.rules.crawl.briefing import fix_skill_sets
from sessions.rules.crawl.calls import raise_call, requiem_check
from sessions.rules.crawl.cards import Card, points
from sessions.rules.crawl.homecoming import come_home, halt
from sessions.rules.crawl.verdicts import Verdict
from sessions.rules.engine.actions import Action, Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import cast
from sessions.rules.engine.state import Phase, Stage, State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.viewers import Role
from sessions.rules.obstacles.attempts import GiveUp


class CardsLetGo(Event, frozen=True):
    character: CharacterId
    cards: tuple[Card, ...]


class CardTornAway(Event, frozen=True):
    character: CharacterId
    card: Card


class Suspended(Event, frozen=True):
    pass


class Resumed(Event, frozen=True):
    pass


@action
class Despair(Action):
    character: CharacterId
    partner: CharacterId
    faces: Faces = ()


@action
class EnterRuin(Action):
    pass


@action
class Resume(Action):
    needs_books = posts = True


@action
class GoHome(Action):
    needs_books = posts = True


class Despairing(Prompt):
    section, rulings = "20", (97,)

    spent: list[Card] = []  # for now: they stay in their hands unless the party goes in

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(GiveUp, Role.PARTY)
        holders = [m.id for m in state.present if self.unspent(m) and not m.explorer.leader]
        if not holders:
            yield Offer(EnterRuin, Role.PARTY)
        for delver in state.able:
            if partners := [holder for holder in holders if holder != delver.id]:
                check = requiem_check(delver, "despair")
                yield Offer(Despair, delver.id, {"partner": partners}, (check,))

    def unspent(self, delver: Delver) -> list[Card]:
        return [card for card in delver.hand if card not in self.spent]


class InTheRuin(Prompt):
    section, rulings = "20", (97,)

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(Resume, Role.GM)
        yield Offer(GoHome, Role.GM)


def seek_the_ruin(table: Table, ace: Card) -> Procedure[Verdict]:
    """§20, ruling 97: every hand but the leader's must be spent. To refuse is to give up."""
    state, prompt = table.state, Despairing()
    while isinstance(answer := (yield from table.ask(prompt)), Despair):
        _despair(table, prompt, answer)
    for card in [card for m in state.delvers for card in m.hand if card in prompt.spent]:
        piles.discard(state, card)
    piles.discard(state, ace)
    table.announce(Suspended())
    halt(state, Stage.SUSPENDED)


def explore_the_ruin(table: Table) -> Procedure[None]:
    """Ruling 97: the books roll the checks earned so far, and return the grown characters."""
    state = table.state
    answer = yield from table.ask(InTheRuin())
    grown = {explorer.id: explorer for explorer in table.books.explorers} if table.books else {}
    for delver in state.delvers:
        delver.checks, delver.set_checks, delver.pow_check = [], [], False
        delver.has_called = False  # §20: the ruin ends the session, and §10 gives one to each
        if now := grown.get(delver.id):
            skilled = {w.key: {"attack": w.attack, "parry": w.parry} for w in now.weapons}
            weapons = tuple(replace(w, **skilled.get(w.key, {})) for w in delver.weapons)  # type: ignore[arg-type]
            delver.re_equip(skills=now.skills, characteristics=now.characteristics, weapons=weapons)
            delver.refresh()
            fix_skill_sets(delver, delver.fives)
    if isinstance(answer, GoHome):
        come_home(table)
    state.stage, state.phase = Stage.MARSH, Phase.SCOUTING
    table.announce(Resumed())


def _despair(table: Table, prompt: Despairing, order: Despair) -> None:
    """§26: the leader's failure falls on the other."""
    delver, partner = table.state.delver(order.character), table.state.delver(order.partner)
    level = cast(table, requiem_check(delver, "despair"), order.faces).grade.level
    cards = table.luck.shuffled(prompt.unspent(partner))
    if level:
        prompt.spent += cards[:level]
        table.announce(CardsLetGo(partner.id, tuple(cards[:level])))
    else:
        piles.discard(table.state, cards[0])
        table.announce(CardTornAway(partner.id, cards[0]))
        sufferer = partner if delver.explorer.leader else delver
        raise_call(table, sufferer, points(cards[0]), "despair")
