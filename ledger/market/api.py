from dataclasses import dataclass

from django.db.models import QuerySet

from campaign.interfaces.endpoints import Endpoint, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Member
from ledger.books.history import ShownEntry, show_entries
from ledger.lodge.models import Item
from ledger.market import view
from ledger.market.appraisals import appraise, appraise_for_lodge, cancel_appraisal
from ledger.market.magic_market import price_ware, roll_market
from ledger.market.models import Appraisal, Consignment, Order, Ware, with_progress
from ledger.market.purchases import Bought, buy, buy_for_lodge, cancel_order
from ledger.market.sales import Sold, cancel_sale, find_buyer, sell, sell_for_lodge


@dataclass(frozen=True)
class ShownPurchase:
    entry: ShownEntry
    order: view.ShownOrder | None


@dataclass(frozen=True)
class ShownSale:
    entry: ShownEntry | None
    consignment: view.ShownConsignment | None


def _show_purchases(purchases: list[Bought], viewer: Member) -> list[ShownPurchase]:
    return [
        ShownPurchase(
            show_entries([one.entry], viewer)[0],
            view.show_orders([one.order], viewer)[0] if one.order else None,
        )
        for one in purchases
    ]


def _show_sales(sales: list[Sold], viewer: Member) -> list[ShownSale]:
    return [
        ShownSale(
            show_entries([one.entry], viewer)[0] if one.entry else None,
            view.show_consignments([one.consignment], viewer)[0] if one.consignment else None,
        )
        for one in sales
    ]


PURCHASE = Shown(ShownPurchase, _show_purchases)
SALE = Shown(ShownSale, _show_sales)
ORDER = Shown(view.ShownOrder, view.show_orders)
CONSIGNMENT = Shown(view.ShownConsignment, view.show_consignments)
APPRAISAL = Shown(view.ShownAppraisal, view.show_appraisals)
WARE = Shown(view.ShownWare, view.show_wares)
MAGIC_MARKET = Shown.each(
    view.ShownMagicMarket, lambda row, viewer: view.show_magic_market(viewer.campaign, viewer)
)


class Orders(Endpoint):
    @lists(ORDER, size=20)
    def get(self, campaign: Campaign) -> QuerySet[Order]:
        # Whole items and characters cost more to read than the orders do.
        own = [field.name for field in Order._meta.fields]
        named = [f"item__{name}" for name in Item.NAMING]
        orders = campaign.order_set.only(*own, *named, "character__name", "character__player")
        return with_progress(orders)


class Consignments(Endpoint):
    @lists(CONSIGNMENT, size=20)
    def get(self, campaign: Campaign) -> QuerySet[Consignment]:
        """Sales that wait, or waited, for a buyer."""
        return campaign.consignment_set.select_related("item", "character")


class Appraisals(Endpoint):
    @lists(APPRAISAL, size=20)
    def get(self, campaign: Campaign) -> QuerySet[Appraisal]:
        return campaign.appraisal_set.select_related("item", "character")


class ThisWeeksMarket(Endpoint):
    @reads(MAGIC_MARKET)
    def get(self, campaign: Campaign) -> Campaign:
        """Buy a ware with the activity `{"type": "magic_item", "number": 1}`."""
        return campaign

    post = performs(roll_market, MAGIC_MARKET, status=201)


class OneWare(Endpoint):
    subject_type = Ware

    @reads(WARE)
    def get(self, ware: Ware) -> Ware:
        return ware

    patch = performs(price_ware, WARE)


class Buy(Endpoint):
    post = performs(buy, PURCHASE, status=201)


class Sell(Endpoint):
    post = performs(sell, SALE, status=201)


class Appraise(Endpoint):
    post = performs(appraise, APPRAISAL, status=201)


class BuyForLodge(Endpoint):
    post = performs(buy_for_lodge, PURCHASE, status=201)


class SellForLodge(Endpoint):
    post = performs(sell_for_lodge, SALE, status=201)


class AppraiseForLodge(Endpoint):
    post = performs(appraise_for_lodge, APPRAISAL, status=201)


class CancelOrder(Endpoint):
    post = performs(cancel_order, ORDER)


class CancelSale(Endpoint):
    post = performs(cancel_sale, CONSIGNMENT)


class FindBuyer(Endpoint):
    post = performs(find_buyer, CONSIGNMENT)


class CancelAppraisal(Endpoint):
    post = performs(cancel_appraisal, APPRAISAL)
