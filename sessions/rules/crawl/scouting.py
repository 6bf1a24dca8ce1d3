"""Scouting (§16), offered beside the move or wait that ends it (§17)."""

from collections.abc import Iterator

from campaign.rules.checks import Grade
from campaign.rules.sheets import SuitType
from campaign.rules.skill_sets import SkillSet, Spell
from ledger.rules.outings import CharacterId
from sessions.rules.crawl import piles
from sessions.rules.crawl.board import Square, neighbours
from sessions.rules.crawl.cards import Card, suit
from sessions.rules.crawl.fatigue import tire
from sessions.rules.crawl.moves import begin_the_hour, walk
from sessions.rules.crawl.rest import wait
from sessions.rules.engine.actions import Action, CarryOn, Faces, action
from sessions.rules.engine.offers import Offer, Several
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import cast
from sessions.rules.engine.state import Phase, Stage, State
from sessions.rules.engine.table import Extension, Interlude, Procedure, Prompt, Table
from sessions.rules.engine.throws import set_check
from sessions.rules.engine.viewers import Role

ALL_OUT_BONUS = 20


class Scouted(Event, frozen=True):
    character: CharacterId
    square: Square


class SuitLearned(Event, frozen=True):
    square: Square
    suit: SuitType


class Blundered(Event, frozen=True):
    character: CharacterId
    square: Square


class SpellsKept(Event, frozen=True):
    character: CharacterId
    spells: tuple[Spell, ...]


@action
class Scout(Action):
    character: CharacterId
    square: Square
    all_out: bool = False
    faces: Faces = ()


@action
class Move(Action):
    square: Square


@action
class MoveOnCard(Action):
    """Ruling 15: moves to a blank square, laying a card from the hand on it."""

    character: CharacterId
    square: Square
    card: Card


@action
class Wait(Action):
    pass


@action
class Glimpse(Action):
    character: CharacterId
    square: Square
    card: Card | None = None


@action
class KeepSpells(Interlude):
    character: CharacterId
    spells: tuple[Spell, ...] = ()

    def perform(self, table: Table) -> None:
        table.state.delver(self.character).spells = self.spells
        table.announce(SpellsKept(self.character, self.spells))


class Scouting(Prompt):
    section, rulings = "16", (3, 12, 15, 17, 25, 41, 43)

    acted: list[CharacterId] = []

    def offers(self, state: State) -> Iterator[Offer]:
        ways, able = neighbours(state.party), state.able
        yield Offer(Wait, Role.PARTY)
        yield Offer(Move, Role.PARTY, {"square": ways})
        if state.phase is Phase.SCOUTING and (targets := scoutable(state)):
            for delver in able:
                if delver.id not in self.acted:
                    check = set_check(delver, SkillSet.SCOUTING)
                    yield Offer(Scout, delver.id, {"square": targets}, (check,))
        if blanks := [square for square in ways if piles.is_blank(state, square)]:
            for delver in able:
                if delver.hand:
                    yield Offer(MoveOnCard, delver.id, {"square": blanks, "card": delver.hand})


class Glimpsing(Prompt):
    section, rulings = "16", (42,)

    character: CharacterId
    square: Square

    def offers(self, state: State) -> Iterator[Offer]:
        squares = [square for square in neighbours(self.square) if is_unscouted(state, square)]
        blanks = [square for square in squares if piles.is_blank(state, square)]
        if closed := [square for square in squares if square not in blanks]:
            yield Offer(Glimpse, self.character, {"square": closed})
        if blanks:
            hand = state.delver(self.character).hand
            yield Offer(Glimpse, self.character, {"square": blanks, "card": hand})
        yield Offer(CarryOn, self.character)


def is_unscouted(state: State, square: Square) -> bool:
    """Ruling 41."""
    laid = state.closed_card(square)
    return not laid.scouted if laid else piles.is_blank(state, square)


def scoutable(state: State) -> list[Square]:
    return [at for at in (*neighbours(state.party), state.party) if is_unscouted(state, at)]


def find_the_way(table: Table) -> Procedure[None]:
    """§16, §17: anyone may scout once, until the party moves or waits."""
    prompt = Scouting()
    while isinstance(answer := (yield from table.ask(prompt)), Scout):
        prompt.acted.append(answer.character)
        if (yield from _scout(table, answer)) is Grade.FUMBLE:
            yield from _blunder(table, answer)
            return
    yield from begin_the_hour(table, waiting=isinstance(answer, Wait))
    if isinstance(answer, Move | MoveOnCard):
        yield from walk(table, answer.square)
        if isinstance(answer, MoveOnCard):
            piles.fill_from_hand(table, answer.square, answer.character, answer.card)
        piles.fill_from_deck(table, answer.square)
    else:
        yield from wait(table)


def report(table: Table, scout: CharacterId, square: Square, grade: Grade) -> Procedure[None]:
    """§16's table, for a roll or for whatever stands in for one."""
    if grade is Grade.SUCCESS:
        _learn_suit(table, square)
    elif grade > Grade.SUCCESS and (laid := table.state.closed_card(square)):
        piles.turn_up(table, square, laid)
    if grade is Grade.CRITICAL:
        answer = yield from table.ask(Glimpsing(scout, square), if_needed=True)
        if isinstance(answer, Glimpse):
            if answer.card:
                piles.fill_from_hand(table, answer.square, scout, answer.card)
            piles.fill_from_deck(table, answer.square)
            _learn_suit(table, answer.square)


def _scout(table: Table, order: Scout) -> Procedure[Grade]:
    delver = table.state.delver(order.character)
    table.announce(Scouted(delver.id, order.square))
    piles.fill_from_deck(table, order.square)
    # The roll is the one that was offered: its own cost tells on the next.
    check = set_check(delver, SkillSet.SCOUTING, ("all_out", ALL_OUT_BONUS * order.all_out))
    grade = cast(table, check, order.faces).grade
    tire(table, [delver], 2 if order.all_out else 1, SkillSet.SCOUTING)
    yield from report(table, delver.id, order.square, grade)
    return grade


def _learn_suit(table: Table, square: Square) -> None:
    if laid := table.state.closed_card(square):
        laid.scouted = table.revealed = True
        table.announce(SuitLearned(square, suit(laid.card)))


def _blunder(table: Table, order: Scout) -> Procedure[None]:
    """Ruling 43: the fumble is this cycle's move, or on the party's own square its wait."""
    table.announce(Blundered(order.character, order.square))
    staying = order.square == table.state.party
    yield from begin_the_hour(table, waiting=staying)
    yield from wait(table) if staying else walk(table, order.square)


def _spell_offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    if state.stage is Stage.MARSH:
        spells = list(Spell)
        for delver in state.able:
            yield Offer(KeepSpells, delver.id, {"spells": Several(spells, delver.spells)})


RULES = Extension(any_time=[_spell_offers])
