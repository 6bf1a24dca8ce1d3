"""Contagion: a shock passes cards or call from one character to another (§10)."""

from collections.abc import Iterator

from campaign.rules.checks import Grade
from campaign.rules.dice import D100
from ledger.rules.outings import CharacterId
from sessions.rules.crawl import piles
from sessions.rules.crawl.calls import draw_card, raise_call
from sessions.rules.crawl.cards import Card, number, points
from sessions.rules.engine.actions import Action, CarryOn, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import roll_one
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Extension, Interlude, Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw, made_up
from sessions.rules.engine.viewers import Role


class Shaken(Event, frozen=True):
    character: CharacterId
    receiver: CharacterId


class CardPassed(Event, frozen=True):
    character: CharacterId
    card: Card
    receiver: CharacterId


class CallPassed(Event, frozen=True):
    character: CharacterId
    receiver: CharacterId


@action
class PassCard(Action):
    character: CharacterId
    card: Card


@action
class PassCall(Action):
    character: CharacterId


@action
class Shake(Interlude):
    """For a shock that only the table saw."""

    character: CharacterId
    receiver: CharacterId | None = None

    def perform(self, table: Table) -> Procedure[None]:
        return spread(table, table.state.delver(self.character), self.receiver)


class Spreading(Prompt):
    section, rulings = "10", (53, 54)

    character: CharacterId
    receiver: CharacterId
    left: int
    cards_only: bool

    def offers(self, state: State) -> Iterator[Offer]:
        """Ruling 53: the sufferer chooses what to give, but must give all that they can."""
        delver = state.delver(self.character)
        if cards := self.cards(state):
            yield Offer(PassCard, delver.id, {"card": cards})
        if calls := delver.call and not self.cards_only:
            yield Offer(PassCall, delver.id)
        if not (cards or calls) or state.edition == 1:
            yield Offer(CarryOn, delver.id)

    def cards(self, state: State) -> list[Card]:
        hand = state.delver(self.character).hand
        return sorted((card for card in hand if points(card) <= self.left), key=number)


def spread(
    table: Table, sufferer: Delver, receiver: CharacterId | None = None, *, at_once: bool = False
) -> Procedure[None]:
    """§10, rulings 53 and 54. With no other named, the lightest burden receives it."""
    others = [delver for delver in table.state.present if delver is not sufferer]
    if not others or not sufferer.present:
        return
    lightest = min(others, key=lambda delver: delver.burden)
    taker = next((delver for delver in others if delver.id == receiver), lightest)
    table.announce(Shaken(sufferer.id, taker.id))
    parts = made_up(sufferer, ("burden", sufferer.burden), fighting=table.state.fighting)
    check = Throw("contagion", D100, sufferer.id, parts)
    grade = (yield from roll_one(table, check, at_once=at_once)).grade
    if grade is Grade.FUMBLE:
        draw_card(table, sufferer)
        return
    prompt = Spreading(sufferer.id, taker.id, max(1, grade.level), not grade.succeeded)
    while prompt.left:
        answer = yield from table.ask(prompt, if_needed=len(prompt.cards(table.state)) < 2)
        if isinstance(answer, PassCard):
            pass_card(table, sufferer, answer.card, taker)
        elif isinstance(answer, PassCall):
            sufferer.call -= 1
            table.announce(CallPassed(sufferer.id, taker.id))
            raise_call(table, taker, 1, "contagion")
        else:
            return
        prompt.left -= 1


def pass_card(table: Table, giver: Delver, card: Card, taker: Delver) -> None:
    piles.give(table, taker, card)
    table.announce(CardPassed(giver.id, card, taker.id))


def _offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    present = [delver.id for delver in state.present]
    if state.stage is Stage.MARSH and len(present) > 1 and not isinstance(prompt, Spreading):
        yield Offer(Shake, Role.GM, {"character": present, "receiver": present})


RULES = Extension(any_time=[_offers])
