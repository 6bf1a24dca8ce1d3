"""〈呼び声〉 as it rises during the crawl, and the line beyond which lies madness (§9)."""

from collections.abc import Collection

from campaign.rules.dice import D100
from ledger.rules.outings import CharacterId
from sessions.rules.crawl import piles
from sessions.rules.crawl.cards import Card
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.records import Event, Term
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Table
from sessions.rules.engine.throws import Throw, made_up


class CallRose(Event, frozen=True):
    character: CharacterId
    amount: int
    cause: Term


class CallVanished(Event, frozen=True):
    character: CharacterId
    amount: int
    cause: Term


class MadnessNears(Event, frozen=True):
    character: CharacterId
    call: int
    power: int


class CardDrawn(Event, frozen=True):
    character: CharacterId
    card: Card


def raise_call(table: Table, delver: Delver, amount: int, cause: str) -> None:
    """§26, ruling 90: the leader keeps no call, so their share vanishes at once."""
    if amount and delver.explorer.leader and table.state.edition > 1:
        table.announce(CallVanished(delver.id, amount, Term(cause)))
    elif amount:
        delver.call += amount
        table.announce(CallRose(delver.id, amount, Term(cause)))


def nearing_madness(state: State) -> list[CharacterId]:
    """Nobody counts before departure, while cards are still to be handed in."""
    delvers = state.delvers if state.stage is not Stage.BRIEFING else ()
    return [delver.id for delver in delvers if state.near_madness(delver)]


def warn_of_madness(table: Table, warned: Collection[CharacterId]) -> list[CharacterId]:
    """Ruling 56: tells those who have just crossed the line, and gives all who are beyond it."""
    state, beyond = table.state, nearing_madness(table.state)
    for delver in map(state.delver, beyond):
        if delver.id not in warned:
            call, power = state.call_at_home(delver), delver.characteristics.POW
            table.record(MadnessNears(delver.id, call, power), delver.id)
    return beyond


def draw_card(table: Table, delver: Delver) -> None:
    if card := piles.top_card(table):
        piles.give(table, delver, card)
        table.announce(CardDrawn(delver.id, card))


def requiem_check(delver: Delver, purpose: str) -> Throw:
    """Ruling 35: it earns no experience."""
    return Throw(purpose, D100, delver.id, made_up(delver, ("requiem", delver.requiem)))
