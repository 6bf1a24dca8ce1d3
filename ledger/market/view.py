"""The market, as pages and REST show it. Nothing here is secret."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from campaign.models import Campaign, Member
from campaign.permissions import owner_or_gm
from campaign.words import label
from ledger.downtime.models import Plan
from ledger.lodge.fund import steward
from ledger.market import magic_market
from ledger.market.activities import Procuring
from ledger.market.models import Appraisal, Consignment, Deal, Order, Ware
from ledger.rules.magic_market import Size, Store, Trait


@dataclass(frozen=True)
class ShownDeal:
    id: int
    character: int | None  # None for the lodge
    holder: str
    item: str
    item_id: int
    name: str
    week: int
    status: str
    ended: int | None
    may_cancel: bool


@dataclass(frozen=True)
class ShownOrder(ShownDeal):
    count: int
    paid: int
    points: int
    gathered: int  # in closed weeks
    planned: int  # in the open week
    due_this_week: bool

    @property
    def lacking(self) -> int:
        return max(0, self.points - self.gathered - self.planned)


@dataclass(frozen=True)
class ShownAppraisal(ShownDeal):
    answer: str  # only for unusual magic; anything else is then appraised outright


@dataclass(frozen=True)
class ShownConsignment(ShownDeal):
    count: int
    price: int


def _deal_fields(deals: Iterable[Any], viewer: Member) -> list[tuple[Any, dict[str, Any]]]:
    deals = list(deals)
    runs_lodge = any(not deal.character_id for deal in deals) and steward(viewer, viewer.campaign)
    return [
        (
            deal,
            {
                "id": deal.pk,
                "character": deal.character_id,
                "holder": str(deal.character or _("The lodge")),
                "item": deal.item.key,
                "item_id": deal.item_id,
                "name": str(deal.item),
                "week": deal.week,
                "status": str(deal.status),
                "ended": deal.ended,
                "may_cancel": deal.status == Deal.Status.OPEN
                and (owner_or_gm(viewer, deal) if deal.character_id else runs_lodge),
            },
        )
        for deal in deals
    ]


def show_appraisals(rows: Iterable[Appraisal], viewer: Member) -> list[ShownAppraisal]:
    return [
        ShownAppraisal(**values, answer=row.answer) for row, values in _deal_fields(rows, viewer)
    ]


def show_consignments(rows: Iterable[Consignment], viewer: Member) -> list[ShownConsignment]:
    return [
        ShownConsignment(**values, count=row.count, price=row.price)
        for row, values in _deal_fields(rows, viewer)
    ]


def show_orders(rows: Iterable[Order], viewer: Member) -> list[ShownOrder]:
    if not (rows := list(rows)):
        return []
    campaign, planned = viewer.campaign, Counter[tuple[int | None, str]]()
    plans = campaign.plan_set.filter(week=campaign.week, type=Procuring.code, status__in=Plan.OPEN)
    for plan in plans:
        buyer = None if plan.action["for_lodge"] else plan.character_id
        planned[buyer, plan.action["item"]] += plan.points
    return [
        ShownOrder(
            **values,
            count=order.count,
            paid=order.paid,
            points=order.points,
            gathered=order.gathered,
            due_this_week=order.ended is None and order.due == campaign.week,
            planned=planned[order.character_id, order.item.key] if order.ended is None else 0,
        )
        for order, values in _deal_fields(rows, viewer)
    ]


@dataclass(frozen=True)
class ShownFeature:
    trait: Trait
    words: str
    percent_off: int
    power: int


@dataclass(frozen=True)
class ShownWare:
    id: int
    number: int
    name: str
    kind: Store
    size: Size
    enc: float | None
    magic_points: int | None
    special_price: int | None
    features: list[ShownFeature]
    description: str
    faces: dict[str, list[int]]
    price: int | None  # None until the GM has entered what the tables leave open
    buyer: str | None


def show_wares(wares: Iterable[Ware], viewer: Member) -> list[ShownWare]:
    campaign = viewer.campaign
    buyers = {n: plan.character.name for n, plan in magic_market.claims(campaign).items()}
    return [
        ShownWare(
            id=ware.pk,
            number=ware.number,
            name=str(ware),
            kind=Store(ware.store),
            size=Size(ware.size),
            enc=None if ware.enc is None else float(ware.enc),
            magic_points=ware.magic_points,
            special_price=ware.special_price,
            features=[
                ShownFeature(one.trait, str(label(one.trait)), one.percent_off, one.power)
                for one in ware.features
            ],
            description=ware.description,
            faces=ware.faces,
            price=ware.price,
            buyer=buyers.get(ware.number) if ware.market.week == campaign.week else None,
        )
        for ware in wares
    ]


@dataclass(frozen=True)
class ShownMagicMarket:
    week: int
    chance: int
    roll: int | None  # None until it is rolled
    typed: bool
    wares: list[ShownWare]


def show_magic_market(campaign: Campaign, viewer: Member) -> ShownMagicMarket:
    if (market := magic_market.market_of(campaign)) is None:
        return ShownMagicMarket(campaign.week, magic_market.chance_for(campaign), None, False, [])
    wares = show_wares(market.wares.all(), viewer)
    return ShownMagicMarket(market.week, market.chance, market.roll, market.typed, wares)
