"""Meetings (§19-4): who is there, their toll, and then their trade."""

from collections.abc import Iterator
from typing import ClassVar

from sessions.rules.combat.melee import fight
from sessions.rules.crawl.approach import approach
from sessions.rules.crawl.cards import Card, number
from sessions.rules.crawl.verdicts import Verdict
from sessions.rules.engine.actions import Action, CarryOn, action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.rolls import roll
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Prompt, Table
from sessions.rules.engine.throws import Throw
from sessions.rules.engine.viewers import Role
from sessions.rules.meetings.folk import FOLK_BY_NUMBER, HEAD_COUNT, MENACING, PROFILES, toll_of
from sessions.rules.meetings.paying import can_afford, cost, larder, pay_together
from sessions.rules.meetings.services import hiring_offers, name_terms
from sessions.rules.meetings.state import Company, Folk
from sessions.rules.meetings.trade import name_prices, trade_offers


class Met(Event, frozen=True):
    folk: Folk
    count: int


class TollPaid(Event, frozen=True):
    folk: Folk


@action
class PayToll(Action):
    pass


@action
class RefuseToll(Action):
    pass


class Parleying(Prompt):
    section, rulings = "19-4", (86,)

    adjustable: ClassVar[tuple[str, ...]] = ("toll",)

    folk: Folk
    toll: int

    def offers(self, state: State) -> Iterator[Offer]:
        if can_afford(state, self.toll):
            yield Offer(PayToll, Role.PARTY, quote=cost(self.toll, self.meals(state)))
        yield Offer(RefuseToll, Role.PARTY)

    def meals(self, state: State) -> int:
        return 0


class Ransacking(Parleying):
    """The toll is all the food."""

    adjustable = ()

    def meals(self, state: State) -> int:
        return larder(state)


class Visiting(Prompt):
    section, rulings = "19-4", (85, 87, 89)

    folk: Folk

    def offers(self, state: State) -> Iterator[Offer]:
        yield Offer(CarryOn, Role.PARTY)
        yield from trade_offers(state)
        yield from hiring_offers(state, self)


def meet(table: Table, card: Card) -> Procedure[Verdict]:
    """§19-4. The caller moves the card and the party."""
    state, folk = table.state, FOLK_BY_NUMBER[number(card)]
    if folk in MENACING or state.edition == 1:  # from the rest, hiding is beside the head count
        yield from approach(table, card)
    heads = yield from roll(table, [Throw(HEAD_COUNT, dice) for dice in PROFILES[folk].heads])
    company = Company(folk, max(1, sum(result.total for result in heads)))
    table.announce(Met(company.folk, company.count))
    if not (yield from _parley(table, company)):
        won = yield from fight(table, company.folk, company.count)
        return Verdict.CLEARED if won else Verdict.DRIVEN_BACK
    others = [each for each in state.help.companies if each.folk is not company.folk]
    state.help.companies = [*others, company]
    name_terms(table, company)
    name_prices(table, company)
    # Services can also be taken beside the move, so most meetings need no further answer.
    if PROFILES[company.folk].trades or len(state.map[state.party]) > 1:
        yield from table.ask(Visiting(company.folk), if_needed=True)
    return Verdict.CLEARED


def _parley(table: Table, company: Company) -> Procedure[bool]:
    """Ruling 86: whether the peace was kept."""
    state = table.state
    toll, hungry = toll_of(company, len(state.present)), company.folk is Folk.TROLL_WARBAND
    if not (larder(state) if hungry else toll):
        return True
    demand = (Ransacking if hungry else Parleying)(company.folk, toll)
    if isinstance((yield from table.ask(demand)), RefuseToll):
        return False
    table.announce(TollPaid(company.folk))
    pay_together(table, demand.toll, demand.meals(state))
    return True
