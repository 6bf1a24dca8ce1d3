"""Guides, ferries, reinforcement and defence (§19-4, ruling 87)."""

from collections.abc import Iterator

from sessions.rules.crawl import piles
from sessions.rules.crawl.board import Square, neighbours
from sessions.rules.crawl.cards import SPADES, number, suit
from sessions.rules.crawl.effects import stand_in
from sessions.rules.crawl.moves import begin_the_hour, enter
from sessions.rules.crawl.scouting import report, scoutable
from sessions.rules.engine.actions import action
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event
from sessions.rules.engine.state import Phase, State
from sessions.rules.engine.table import Interlude, Procedure, Prompt, Skipped, Table
from sessions.rules.engine.viewers import Role
from sessions.rules.meetings.folk import PROFILES, Service, terms_of
from sessions.rules.meetings.paying import can_afford, cost, pay_together
from sessions.rules.meetings.state import Company, Folk


class ServiceOffered(Event, frozen=True):
    service: Service
    value: int


class ServicePriced(Event, frozen=True):
    service: Service
    value: int
    price: int


class ServiceBartered(Event, frozen=True):
    service: Service
    value: int
    meals: int


class Engaged(Event, frozen=True):
    folk: Folk
    service: Service


@action
class Hire(Interlude):
    folk: Folk
    service: Service

    def perform(self, table: Table) -> None:
        value, help_ = engage(table, self.folk, self.service), table.state.help
        if self.service is Service.DEFENCE:
            help_.defence = max(help_.defence, value)
        else:
            help_.reinforcement = max(help_.reinforcement, value)


@action
class AskTheWay(Interlude):
    """Works as 友の伝言 does, with the guides' value for the card's number."""

    folk: Folk
    square: Square

    def perform(self, table: Table) -> Procedure[None]:
        state, value = table.state, engage(table, self.folk, Service.GUIDING)
        piles.fill_from_deck(table, self.square)
        if laid := state.closed_card(self.square):
            grade = stand_in(value, laid.card)
            yield from report(table, state.turn_order[0].id, self.square, grade)


@action
class TakeFerry(Interlude):
    folk: Folk
    square: Square

    def perform(self, table: Table) -> Procedure[None]:
        table.state.help.passage = engage(table, self.folk, Service.FERRYING)
        yield from begin_the_hour(table)
        yield from _ferry(table, self.square)


@action
class FerryOn(Interlude):
    square: Square

    def perform(self, table: Table) -> Procedure[None]:
        return _ferry(table, self.square)


def name_terms(table: Table, company: Company) -> None:
    for service in PROFILES[company.folk].services:
        terms = terms_of(company, service)
        if terms.meals:
            table.announce(ServiceBartered(service, terms.value, terms.meals))
        elif terms.money:
            table.announce(ServicePriced(service, terms.value, terms.money))
        elif service is not Service.LODGING:
            table.announce(ServiceOffered(service, terms.value))


def willing(state: State, service: Service) -> Iterator[Folk]:
    """Those who do this, have done nothing else for the party, and can be paid."""
    for company in state.help.companies:
        if not company.engaged and service in PROFILES[company.folk].services:
            terms = terms_of(company, service)
            if can_afford(state, terms.money, terms.meals):
                yield company.folk


def engage(table: Table, folk: Folk, service: Service) -> int:
    """Pays for the meeting's one service, and returns its value."""
    company = table.state.help.company(folk)
    terms = terms_of(company, service)
    company.engaged = True
    table.announce(Engaged(folk, service))
    pay_together(table, terms.money, terms.meals)
    return terms.value


def hiring_offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    for service in (Service.REINFORCEMENT, Service.DEFENCE):
        for folk in willing(state, service):
            limits = {"folk": (folk,), "service": (service,)}
            yield Offer(Hire, Role.PARTY, limits, quote=_quote(state, folk, service))


def travel_offers(state: State, prompt: Prompt) -> Iterator[Offer]:
    ways = neighbours(state.party)
    for folk in willing(state, Service.GUIDING):
        if state.phase is Phase.SCOUTING and (targets := scoutable(state)):
            quote = _quote(state, folk, Service.GUIDING)
            yield Offer(AskTheWay, Role.PARTY, {"folk": (folk,), "square": targets}, quote=quote)
    for folk in willing(state, Service.FERRYING):
        quote = _quote(state, folk, Service.FERRYING)
        yield Offer(TakeFerry, Role.PARTY, {"folk": (folk,), "square": ways}, quote=quote)
    if passage := state.help.passage:
        yield Offer(FerryOn, Role.PARTY, {"square": ways}, quote={"squares": passage})


def _quote(state: State, folk: Folk, service: Service) -> dict[str, int]:
    terms = terms_of(state.help.company(folk), service)
    measure = "squares" if service is Service.FERRYING else "value"
    return {measure: terms.value, **cost(terms.money, terms.meals)}


def reinforce(table: Table) -> None:
    """Ruling 87: as one cycle gives way to the next, and wasted where there is no spade."""
    state = table.state
    value, state.help.reinforcement = state.help.reinforcement, 0
    spades = (laid for laid in state.map[state.party] if suit(laid.card) is SPADES)
    if value and (laid := next(spades, None)):
        laid.thinned = 2 if value >= number(laid.card) else 1


def _ferry(table: Table, square: Square) -> Procedure[None]:
    """§19-4: a closed or blank square ends the ride, and with it the hour."""
    state = table.state
    state.help.passage -= 1
    yield from enter(table, square)
    if piles.is_blank(state, square) or state.closed_card(square):
        yield from piles.fill(table, square)
        raise Skipped
