from django.urls import path

from ledger.arms import api
from ledger.arms.pages import EditWeapon, NewWeapon, Weapons

pages = [
    path("campaigns/<int:pk>/weapons/", Weapons.as_view(), name="weapons"),
    path("campaigns/<int:pk>/weapons/new/", NewWeapon.as_view(), name="new-weapon"),
    path("weapons/<int:pk>/", EditWeapon.as_view(), name="edit-weapon"),
]

endpoints = [
    path("campaigns/<int:pk>/weapons/", api.Weapons.as_view(), name="weapons"),
    path("weapons/<int:pk>/", api.OneWeapon.as_view(), name="weapons-detail"),
]
