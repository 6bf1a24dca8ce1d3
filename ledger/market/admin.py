from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm
from campaign.interfaces.admin import ScopedAdmin
from campaign.interfaces.admin_batches import batch
from campaign.interfaces.admin_site import Shelf
from ledger.market import deal_pages
from ledger.market.appraisals import cancel_appraisal
from ledger.market.models import Appraisal, Consignment, Order, Ware
from ledger.market.purchases import cancel_order
from ledger.market.sales import cancel_sale

ScopedAdmin.add_actions(
    {
        "buy": deal_pages.Buy,
        "sell": deal_pages.Sell,
        "appraise": deal_pages.Appraise,
        "buy-for-lodge": deal_pages.BuyForLodge,
        "sell-for-lodge": deal_pages.SellForLodge,
        "appraise-for-lodge": deal_pages.AppraiseForLodge,
        "cancel-order": deal_pages.CancelOrder,
        "cancel-sale": deal_pages.CancelSale,
        "find-buyer": deal_pages.FindBuyer,
        "cancel-appraisal": deal_pages.CancelAppraisal,
        "roll-market": deal_pages.RollMarket,
        "price": deal_pages.PriceWare,
    }
)


class DealAdmin(ScopedAdmin):
    shelf = Shelf.TRADE
    search_fields = ["item__name", "item__english_name", "character__name"]
    list_select_related = ["item", "character"]
    list_filter = ["campaign", "status"]


@admin.register(Order)
class OrderAdmin(DealAdmin):
    actions = [batch("cancel", deal_pages.CancelOrder.title, cancel_order, Confirm())]
    list_display = ["__str__", "count", "paid", "points", "week", "status"]
    exclude = ["delivery"]


@admin.register(Consignment)
class ConsignmentAdmin(DealAdmin):
    actions = [batch("cancel", deal_pages.CancelSale.title, cancel_sale, Confirm())]
    list_display = ["__str__", "count", "price", "week", "status"]


@admin.register(Appraisal)
class AppraisalAdmin(DealAdmin):
    actions = [batch("cancel", deal_pages.CancelAppraisal.title, cancel_appraisal, Confirm())]
    list_display = ["__str__", "week", "status"]


@admin.register(Ware)
class WareAdmin(ScopedAdmin):
    shelf = Shelf.TRADE
    add_page = "roll-market"
    list_display = ["__str__", "week", "number", "size", "enc"]
    list_select_related = ["market"]
    list_filter = ["campaign", "store"]
    exclude = ["market"]
    ordering = ["-id"]

    @admin.display(description=_("week"), ordering="market__week")
    def week(self, ware: Ware) -> int:
        return ware.market.week
