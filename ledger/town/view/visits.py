"""What a facility has for one character today."""

from dataclasses import dataclass, field
from functools import partial

from campaign.models import Member
from ledger.books.balances import lodge_balances
from ledger.town import units
from ledger.town.models import Locality, Town
from ledger.town.rules.bodies import Status
from ledger.town.rules.checks import odds
from ledger.town.rules.facilities import (
    SHOPS,
    YEARLY_BANK_FEE,
    YEARLY_DUES,
    Facility,
    haggling_chance,
    resale_price,
    treated,
)
from ledger.town.services.facilities import temple_fees
from ledger.town.services.shops import haggles_today, may_haggle, price_after, stock_of
from ledger.town.sheets import TownSheet, party_of


@dataclass(frozen=True)
class ArticleOnSale:
    article: int
    name: str
    description: str
    weight: float
    list_price: int
    price: int
    haggles: list[bool]
    may_haggle: bool
    owned: int
    left: int | None  # null if the shop never runs out


@dataclass(frozen=True)
class ArticleWanted:
    article: int
    name: str
    price: int
    owned: int


@dataclass(frozen=True)
class TemplePatient:
    character: int
    name: str


@dataclass(frozen=True)
class TempleOffer:
    condition: Status
    price: int
    patients: list[TemplePatient]


@dataclass(frozen=True)
class HospitalPatient(TemplePatient):
    hp: int
    max_hp: int
    hp_after_recovery: int


@dataclass(frozen=True)
class FacilityVisit:
    facility: Facility
    open: bool  # it is here, and lets this character in
    news: str = ""
    price: int | None = None  # of a night or a drink, or a year's dues or fee
    deposit: int | None = None
    haggling_chance: int | None = None
    stock: list[ArticleOnSale] = field(default_factory=list)
    wanted: list[ArticleWanted] = field(default_factory=list)
    cures: list[TempleOffer] = field(default_factory=list)
    wounded: list[HospitalPatient] = field(default_factory=list)


def visit(viewer: Member, sheet: TownSheet, facility: Facility) -> FacilityVisit:
    place = sheet.town.place
    if place is None or facility not in place.facilities:
        return FacilityVisit(facility, open=False)
    inside = partial(FacilityVisit, facility, True)
    match facility:
        case Facility.CASTLE if not sheet.adventurer.admitted_in.contains(place.country):
            return FacilityVisit(facility, open=False)
        case Facility.CASTLE:
            return inside(place.castle_news)
        case Facility.GUILD:
            return inside(place.guild_news, YEARLY_DUES)
        case Facility.TEMPLE:
            return inside(cures=_cures(viewer, sheet.town))
        case Facility.HOSPITAL:
            return inside(stock=_stock(sheet, place, facility), wounded=_wounded(viewer, place))
        case Facility.BANK:
            return inside(price=YEARLY_BANK_FEE, deposit=sheet.held[units.BANK(place.country.key)])
        case Facility.INN:
            return inside(price=place.inn_price)
        case Facility.TAVERN:
            return inside(place.tavern_news, place.drink_price)
    return inside(
        haggling_chance=odds(haggling_chance(sheet.current, place.haggling_multiplier)),
        stock=_stock(sheet, place, facility),
        wanted=[
            ArticleWanted(article.pk, str(article), resale_price(article.price), number)
            for article, number, worn in sheet.belongings
            if article.identified and not worn
        ],
    )


def _stock(sheet: TownSheet, place: Locality, facility: Facility) -> list[ArticleOnSale]:
    haggles = haggles_today(sheet.town) if facility in SHOPS else {}
    shelves = lodge_balances(sheet.town.campaign)
    return [
        ArticleOnSale(
            article=article.pk,
            name=str(article),
            description=article.powers,
            weight=float(article.weight),
            list_price=article.price,
            price=price_after(haggle, article),
            haggles=haggle.outcomes if haggle else [],
            may_haggle=facility in SHOPS and may_haggle(sheet, haggle),
            owned=sheet.held[units.ARTICLE(article.key)] + sheet.held[units.WORN(article.key)],
            left=shelves[units.stock(place, article)] if article.limited else None,
        )
        for article in stock_of(place, facility)
        for haggle in [haggles.get(article.pk)]
    ]


def _cures(viewer: Member, town: Town) -> list[TempleOffer]:
    party = party_of(viewer.campaign)
    return [
        TempleOffer(
            status,
            fee,
            [TemplePatient(one.pk, str(one)) for one in party if status in one.statuses],
        )
        for status, fee in temple_fees(viewer, town).items()
    ]


def _wounded(viewer: Member, place: Locality) -> list[HospitalPatient]:
    return [
        HospitalPatient(one.pk, str(one), one.body.hp, one.body.max_hp, after.hp)
        for one in party_of(viewer.campaign)
        if (after := treated(one.body, place.recovery)) != one.body
    ]
