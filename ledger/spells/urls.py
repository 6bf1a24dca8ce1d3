from django.urls import path

from ledger.spells import api
from ledger.spells.pages import EditSpell, NewSpell, Spells

pages = [
    path("campaigns/<int:pk>/spells/", Spells.as_view(), name="spells"),
    path("campaigns/<int:pk>/spells/new/", NewSpell.as_view(), name="new-spell"),
    path("spells/<int:pk>/", EditSpell.as_view(), name="edit-spell"),
]

endpoints = [
    path("campaigns/<int:pk>/spells/", api.Spells.as_view(), name="spells"),
    path("spells/<int:pk>/", api.OneSpell.as_view(), name="spells-detail"),
]
