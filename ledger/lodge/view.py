"""The lodge and a pack, as pages and REST show them. Nothing here is secret."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from campaign.models import Campaign, Character
from campaign.rules.sheets import Characteristics
from ledger.books.balances import lodge_balances
from ledger.books.posting import LODGE, Holder
from ledger.books.units import FUND
from ledger.lodge.fund import cost_of, gaps
from ledger.lodge.models import Item
from ledger.lodge.packs import Packs
from ledger.rules import loads
from ledger.rules.outings import Carry, Gear, Use
from ledger.sheets.sheet import Sheet, sheets_of

SQUARES_SHOWN = 3  # the lightest load costs two points in three squares


@dataclass(frozen=True)
class Named:
    id: int
    item: str  # the key
    name: str
    enc: float

    @staticmethod
    def fields_of(item: Item) -> tuple[int, str, str, float]:
        return item.pk, item.key, str(item), float(item.enc)


@dataclass(frozen=True)
class Possession(Named):
    count: int
    appraised: bool
    lent_by: str


def possessions(counts: Mapping[str, int], items: Iterable[Item]) -> list[Possession]:
    return [
        Possession(*Named.fields_of(item), counts[item.key], item.appraised, item.lent_by)
        for item in items
        if counts.get(item.key)
    ]


@dataclass(frozen=True)
class ShownPackLine(Named):
    carry: Carry
    count: int
    own: int
    borrowed: int
    short: int  # wanted, but neither owned nor on the shelf


@dataclass(frozen=True)
class ShownLoad:
    travel: float
    combat: float
    rest: float
    fatigue: int  # for every `squares` squares
    squares: int
    room: float  # ENC that can be added before the march costs more
    off_the_table: bool  # heavier than §12's table goes; its steps simply continue (ruling 22)
    sleep_recovery: int
    best_recovery: int
    meals: int
    has_sled: bool


def show_load(gear: tuple[Gear, ...], scores: Characteristics) -> ShownLoad:
    load, body = loads.weigh(gear), (scores.STR, scores.CON)
    fatigue = loads.travel_fatigue(*body, load.travel, SQUARES_SHOWN)
    squares = SQUARES_SHOWN if fatigue % SQUARES_SHOWN else 1
    return ShownLoad(
        travel=load.travel,
        combat=load.combat,
        rest=load.rest,
        fatigue=loads.travel_fatigue(*body, load.travel, squares),
        squares=squares,
        room=round(loads.band_limit(*body, load.travel) - load.travel, 1),
        off_the_table=loads.overload(*body, load.travel) > loads.TABLED_OVERLOAD,
        sleep_recovery=loads.recovery(*body, load.rest, load.light_armour, loads.Pastime.SLEEP),
        best_recovery=loads.recovery(*body, 0, True, loads.Pastime.SLEEP),
        meals=sum(line.count * line.meals for line in gear),
        has_sled=any(Use.SLED in line.uses for line in gear),
    )


@dataclass(frozen=True)
class ShownPack:
    character: int
    name: str
    in_marsh: bool
    load: ShownLoad
    lines: list[ShownPackLine]
    belongings: list[Possession]  # all that they own, packed or not


def show_packs(characters: list[Character], packs: Packs | None = None) -> list[ShownPack]:
    return packs_of(sheets_of(characters), packs)


def packs_of(sheets: list[Sheet], packs: Packs | None = None) -> list[ShownPack]:
    if not sheets:
        return []
    packs = packs or Packs(sheets[0].character.campaign_id)
    items = list(packs.holdings.items())
    shown = []
    for sheet in sheets:
        who, siz = sheet.character.pk, sheet.characteristics.SIZ
        lines = [
            ShownPackLine(
                *Named.fields_of(one.line.item)[:-1],
                one.line.item.enc_for(siz),
                Carry(one.line.carry),
                one.line.count,
                one.allotment.own,
                one.allotment.borrowed,
                one.allotment.short,
            )
            for one in sorted(packs.by_character[who], key=lambda one: one.line.item_id)
        ]
        owned = packs.holdings.owned[Holder(who)] + packs.holdings.owned[Holder(who, True)]
        load = show_load(packs.gear(who, siz), sheet.characteristics)
        name, away = sheet.character.name, packs.is_away(who)
        shown.append(ShownPack(who, name, away, load, lines, possessions(owned, items)))
    return shown


@dataclass(frozen=True)
class Borrower:
    character: int
    name: str
    count: int
    in_marsh: bool


@dataclass(frozen=True)
class Shelf(Named):
    stock: int  # with what is out on loan
    spare: int
    missing: int
    appraised: bool
    borrowers: list[Borrower]


@dataclass(frozen=True)
class Fixture(Named):
    count: int
    character: int | None
    owner: str  # empty for what the party shares


@dataclass(frozen=True)
class ShownLodge:
    fund: int
    restocking_cost: int
    shelves: list[Shelf]
    fixtures: list[Fixture]
    packs: list[ShownPack]


def show_lodge(campaign: Campaign) -> ShownLodge:
    packs = Packs(campaign.pk)
    holdings, characters = packs.holdings, campaign.character_set.in_bulk()
    missing, items = gaps(campaign, holdings), list(holdings.items())
    stock: Counter[str] = holdings.owned[LODGE] + holdings.lent()
    shelves = [
        Shelf(
            *Named.fields_of(item),
            stock[item.key],
            packs.spare[item.key],
            missing.get(item, 0),
            item.appraised,
            [
                Borrower(one.pk, one.name, count, packs.is_away(one.pk))
                for one, count in packs.borrowers(item).items()
            ],
        )
        for item in items
        if not item.fixture and (stock[item.key] or item in missing)
    ]
    fixtures = [
        Fixture(
            *Named.fields_of(item),
            held[item.key],
            who,
            characters[who].name if who else item.lent_by,
        )
        for item in items
        for (who, _in_marsh), held in holdings.owned.items()
        if item.fixture and held[item.key]
    ]
    active = [one for one in characters.values() if one.is_active]
    fund = lodge_balances(campaign)[FUND]
    return ShownLodge(fund, cost_of(missing), shelves, fixtures, show_packs(active, packs))
