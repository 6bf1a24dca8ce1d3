from django.urls import path

from ledger.market import api
from ledger.market import deal_pages as deals
from ledger.market.pages import Market

pages = [
    path("campaigns/<int:pk>/market/", Market.as_view(), name="market"),
    path("campaigns/<int:pk>/magic-market/", deals.RollMarket.as_view(), name="roll-market"),
    path("wares/<int:pk>/", deals.PriceWare.as_view(), name="price-ware"),
    path("items/<int:pk>/nature/", deals.DescribeItem.as_view(), name="describe-item"),
    path("characters/<int:pk>/purchases/", deals.Buy.as_view(), name="buy"),
    path("characters/<int:pk>/sales/", deals.Sell.as_view(), name="sell"),
    path("characters/<int:pk>/appraisals/", deals.Appraise.as_view(), name="appraise"),
    path("campaigns/<int:pk>/lodge/purchases/", deals.BuyForLodge.as_view(), name="buy-for-lodge"),
    path("campaigns/<int:pk>/lodge/sales/", deals.SellForLodge.as_view(), name="sell-for-lodge"),
    path(
        "campaigns/<int:pk>/lodge/appraisals/",
        deals.AppraiseForLodge.as_view(),
        name="appraise-for-lodge",
    ),
    path("orders/<int:pk>/cancel/", deals.CancelOrder.as_view(), name="cancel-order"),
    path("consignments/<int:pk>/cancel/", deals.CancelSale.as_view(), name="cancel-sale"),
    path("consignments/<int:pk>/sell/", deals.FindBuyer.as_view(), name="find-buyer"),
    path("appraisals/<int:pk>/cancel/", deals.CancelAppraisal.as_view(), name="cancel-appraisal"),
]

endpoints = [
    path("campaigns/<int:pk>/orders/", api.Orders.as_view(), name="orders"),
    path("campaigns/<int:pk>/consignments/", api.Consignments.as_view(), name="consignments"),
    path("campaigns/<int:pk>/appraisals/", api.Appraisals.as_view(), name="appraisals"),
    path("campaigns/<int:pk>/magic-market/", api.ThisWeeksMarket.as_view(), name="magic-market"),
    path("wares/<int:pk>/", api.OneWare.as_view(), name="ware"),
    path("characters/<int:pk>/purchases/", api.Buy.as_view(), name="buy"),
    path("characters/<int:pk>/sales/", api.Sell.as_view(), name="sell"),
    path("characters/<int:pk>/appraisals/", api.Appraise.as_view(), name="appraise"),
    path("campaigns/<int:pk>/lodge/purchases/", api.BuyForLodge.as_view(), name="buy-for-lodge"),
    path("campaigns/<int:pk>/lodge/sales/", api.SellForLodge.as_view(), name="sell-for-lodge"),
    path(
        "campaigns/<int:pk>/lodge/appraisals/",
        api.AppraiseForLodge.as_view(),
        name="appraise-for-lodge",
    ),
    path("orders/<int:pk>/cancel/", api.CancelOrder.as_view(), name="cancel-order"),
    path("consignments/<int:pk>/cancel/", api.CancelSale.as_view(), name="cancel-sale"),
    path("consignments/<int:pk>/sell/", api.FindBuyer.as_view(), name="find-buyer"),
    path("appraisals/<int:pk>/cancel/", api.CancelAppraisal.as_view(), name="cancel-appraisal"),
]
