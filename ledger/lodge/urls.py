from django.urls import path

from ledger.lodge import api, item_pages, pack_pages
from ledger.lodge.pages import EnterBelonging, Give, HandOut, Lodge, OneItem, Restock

pages = [
    path("campaigns/<int:pk>/lodge/", Lodge.as_view(), name="lodge"),
    path("items/<int:pk>/", OneItem.as_view(), name="item"),
    path("items/<int:pk>/edit/", item_pages.EditItem.as_view(), name="edit-item"),
    path("campaigns/<int:pk>/items/", item_pages.Items.as_view(), name="items"),
    path("campaigns/<int:pk>/items/new/", item_pages.NewItem.as_view(), name="new-item"),
    path("campaigns/<int:pk>/armour/", item_pages.Armour.as_view(), name="armour"),
    path("characters/<int:pk>/pack/", pack_pages.PackPage.as_view(), name="pack"),
    path("characters/<int:pk>/pack/item/", pack_pages.PackItem.as_view(), name="pack-item"),
    path("characters/<int:pk>/gifts/", Give.as_view(), name="give"),
    path("campaigns/<int:pk>/belongings/", EnterBelonging.as_view(), name="enter-belonging"),
    path("campaigns/<int:pk>/lodge/hand-out/", HandOut.as_view(), name="hand-out"),
    path("campaigns/<int:pk>/lodge/restock/", Restock.as_view(), name="restock"),
    path(
        "characters/<int:pk>/pack/carry/",
        pack_pages.CarryOtherwise.as_view(),
        name="carry-otherwise",
    ),
    path(
        "characters/<int:pk>/pack/starter/", pack_pages.PackStarter.as_view(), name="pack-starter"
    ),
    path("characters/<int:pk>/pack/empty/", pack_pages.EmptyPack.as_view(), name="empty-pack"),
]

endpoints = [
    path("campaigns/<int:pk>/items/", api.Items.as_view(), name="items"),
    path("items/<int:pk>/", api.OneItem.as_view(), name="items-detail"),
    path("campaigns/<int:pk>/lodge/", api.Lodge.as_view(), name="lodge"),
    path("characters/<int:pk>/pack/", api.Pack.as_view(), name="pack"),
    path("characters/<int:pk>/gifts/", api.Give.as_view(), name="give"),
    path("campaigns/<int:pk>/belongings/", api.EnterBelonging.as_view(), name="enter-belonging"),
    path("campaigns/<int:pk>/lodge/hand-out/", api.HandOut.as_view(), name="hand-out"),
    path("campaigns/<int:pk>/lodge/restock/", api.Restock.as_view(), name="restock"),
    path("characters/<int:pk>/pack/carry/", api.CarryOtherwise.as_view(), name="carry-otherwise"),
    path("characters/<int:pk>/pack/starter/", api.PackStarter.as_view(), name="pack-starter"),
    path("characters/<int:pk>/pack/empty/", api.EmptyPack.as_view(), name="empty-pack"),
]
