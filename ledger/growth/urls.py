from django.urls import path

from ledger.growth import api
from ledger.growth.pages import EnterCircles, Growth, TakeSetChecks

pages = [
    path("campaigns/<int:pk>/growth/", Growth.as_view(), name="growth"),
    path("characters/<int:pk>/set-checks/", TakeSetChecks.as_view(), name="set-checks"),
    path("characters/<int:pk>/circles/", EnterCircles.as_view(), name="circles"),
]

endpoints = [
    path("campaigns/<int:pk>/growth/", api.PartyGrowth.as_view(), name="growth"),
    path("characters/<int:pk>/growth/", api.OwnGrowth.as_view(), name="own-growth"),
    path("characters/<int:pk>/set-checks/", api.TakeSetChecks.as_view(), name="set-checks"),
    path("characters/<int:pk>/circles/", api.EnterCircles.as_view(), name="circles"),
]
