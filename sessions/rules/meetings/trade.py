"""Buying goods and spells, first aid, and selling loot (§19-4, ruling 89)."""

from collections.abc import Iterator

from campaign.rules.dice import D3, D100
from campaign.rules.sheets import Location
from ledger.rules.outings import CharacterId, Treasure, TreasureKind
from sessions.rules.combat.harm import heal
from sessions.rules.crawl.fatigue import warn_of_overload
from sessions.rules.crawl.gear import stow
from sessions.rules.engine.actions import Faces, action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.offers import Between, Limit, Offer
from sessions.rules.engine.records import Event, SkillKey
from sessions.rules.engine.rolls import cast, roll_one
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Interlude, Procedure, Table
from sessions.rules.engine.throws import Throw
from sessions.rules.engine.viewers import Role
from sessions.rules.meetings.folk import PROFILES
from sessions.rules.meetings.paying import pay
from sessions.rules.meetings.state import Company
from sessions.rules.meetings.wares import PRICES, Ware, as_gear

PRICE_PER_MAGIC_POINT = 10
TRADERS_DIVISOR = 4
MOST_AT_ONCE = 99
DEAREST_SALVAGE = 999_999


class PriceNamed(Event, frozen=True):
    ware: Ware
    price: int


class Bought(Event, frozen=True):
    character: CharacterId
    ware: Ware
    count: int


class Repaired(Event, frozen=True):
    character: CharacterId
    amount: int
    note: str


class Sold(Event, frozen=True):
    worth: int
    price: int


@action
class Buy(Interlude):
    character: CharacterId
    ware: Ware
    quantity: int

    def perform(self, table: Table) -> None:
        buyer = table.state.delver(self.character)
        table.announce(Bought(buyer.id, self.ware, self.quantity))
        pay(table, buyer, PRICES[self.ware] * self.quantity)
        stow(buyer, as_gear(self.ware, self.quantity))
        warn_of_overload(table, buyer)


@action
class BuyHealing(Interlude):
    character: CharacterId
    patient: CharacterId
    amount: int
    location: Location | None = None

    def perform(self, table: Table) -> Procedure[None] | None:
        _buy_magic(table, self.character, self.amount)
        return heal(table, table.state.delver(self.patient), self.amount, self.location)


@action
class BuyRepair(Interlude):
    """Weapons' armour points are kept at the table, so the log says what was mended."""

    character: CharacterId
    amount: int
    note: str = ""

    def perform(self, table: Table) -> None:
        _buy_magic(table, self.character, self.amount)
        table.announce(Repaired(self.character, self.amount, self.note))


@action
class TakeFirstAid(Interlude):
    """RQ3: one try at each wound, which heals 1D3."""

    character: CharacterId
    wound: Location
    faces: Faces = ()

    def perform(self, table: Table) -> Procedure[None]:
        company, patient = _host(table.state), table.state.delver(self.character)
        company.tended.append(f"{patient.id}:{self.wound}")
        if cast(table, _first_aid(company), self.faces).grade.succeeded:
            cure = yield from roll_one(table, Throw("tending", D3), at_once=not self.faces)
            yield from heal(table, patient, cure.total, self.wound) or ()


@action
class SellLoot(Interlude):
    """Sells the heaviest ordinary goods that the character carries."""

    character: CharacterId

    def perform(self, table: Table) -> None:
        seller = table.state.delver(self.character)
        loot = _heaviest_goods(seller, _host(table.state))
        assert loot
        seller.treasures.remove(loot)
        seller.refresh()
        _sell(table, loot.worth, loot.enc)


@action
class SellSalvage(Interlude):
    """Goods that the engine does not know of, as the GM values them."""

    worth: int
    enc: int

    def perform(self, table: Table) -> None:
        _sell(table, self.worth, self.enc)


def name_prices(table: Table, company: Company) -> None:
    for ware in PROFILES[company.folk].wares:
        table.announce(PriceNamed(ware, PRICES[ware]))


def trade_offers(state: State) -> Iterator[Offer]:
    company = _host(state)
    profile = PROFILES[company.folk]
    for delver in state.present:
        for ware in profile.wares:
            if most := min(MOST_AT_ONCE, delver.money // PRICES[ware]):
                wanted: dict[str, Limit] = {"ware": (ware,), "quantity": Between(1, most, 1)}
                yield Offer(Buy, delver.id, wanted, quote={"each": PRICES[ware]})
        yield from _spell_offers(state, company, delver)
        untended = [at for at in Location if f"{delver.id}:{at}" not in company.tended]
        if profile.first_aid and (wounds := [at for at in untended if delver.wounds.get(at)]):
            yield Offer(TakeFirstAid, delver.id, {"wound": wounds}, (_first_aid(company),))
        if profile.buys and (loot := _heaviest_goods(delver, company)):
            yield Offer(SellLoot, delver.id, quote={"proceeds": loot.worth // TRADERS_DIVISOR})
    if profile.buys:
        limits = {
            "worth": Between(TRADERS_DIVISOR, DEAREST_SALVAGE, 100),
            "enc": Between(0, int(company.room), 0),
        }
        yield Offer(SellSalvage, Role.GM, limits)


def _spell_offers(state: State, company: Company, buyer: Delver) -> Iterator[Offer]:
    profile = PROFILES[company.folk]
    points = min(company.magic_points, buyer.money // PRICE_PER_MAGIC_POINT)
    hurt = [m.id for m in state.present if m.hit_points < m.characteristics.hit_points]
    if hurt and (most := min(points, profile.healing)):
        hurt.sort(key=lambda patient: patient != buyer.id)
        yield Offer(BuyHealing, buyer.id, {"patient": hurt, "amount": Between(1, most, 1)})
    if profile.repairs and points:
        yield Offer(BuyRepair, buyer.id, {"amount": Between(1, points, 1)})


def _host(state: State) -> Company:
    return state.help.companies[-1]


def _first_aid(company: Company) -> Throw:
    parts = (("skill", PROFILES[company.folk].first_aid),)
    return Throw("tending", D100, parts=parts, skill=SkillKey("first_aid"))


def _buy_magic(table: Table, buyer: CharacterId, points: int) -> None:
    _host(table.state).magic_points -= points
    pay(table, table.state.delver(buyer), PRICE_PER_MAGIC_POINT * points)


def _heaviest_goods(delver: Delver, company: Company) -> Treasure | None:
    goods = (t for t in delver.treasures if t.kind is TreasureKind.GOODS and t.enc <= company.room)
    return max(goods, key=lambda treasure: treasure.enc, default=None)


def _sell(table: Table, worth: int, enc: float) -> None:
    """Ruling 89: a quarter of the price, paid on return."""
    _host(table.state).room -= enc
    table.state.treasures.append(Treasure(TreasureKind.CASH, worth // TRADERS_DIVISOR))
    table.announce(Sold(worth, worth // TRADERS_DIVISOR))
