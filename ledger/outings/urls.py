from django.urls import path

from campaign.interfaces.doors import Doors
from campaign.interfaces.endpoints import action_endpoint, calculator
from ledger.growth.api import GROWTH
from ledger.outings import api, calculators
from ledger.outings import pages as views
from ledger.outings.settlement_page import SaveDraft, Settle
from ledger.outings.settlements import settle
from ledger.sheets.api import CHARACTER

_doors = Doors()
_doors.add("outings/<int:pk>/reopen/", "reopen-settlement", views.ReopenSettlement, api.OUTING)
_doors.add("outings/<int:pk>/cancel/", "cancel-outing", views.CancelOuting, api.OUTING)
_doors.add("characters/<int:pk>/checks/", "tick-checks", views.TickChecks, GROWTH)
_doors.add("characters/<int:pk>/status/", "set-status", views.SetStatus, CHARACTER)

pages = [
    path("campaigns/<int:pk>/outings/", views.Outings.as_view(), name="outings"),
    path("campaigns/<int:pk>/outings/new/", views.RecordPaperOuting.as_view(), name="paper-outing"),
    path("outings/<int:pk>/", views.OneOuting.as_view(), name="outing"),
    path("outings/<int:pk>/settle/", Settle.as_view(), name="settle"),
    path("outings/<int:pk>/draft/", SaveDraft.as_view(), name="save-draft"),
    path("characters/<int:pk>/resonances/", views.EnterResonances.as_view(), name="resonances"),
    *_doors.pages,
]

endpoints = [
    path("campaigns/<int:pk>/outings/", api.Outings.as_view(), name="outings"),
    path("campaigns/<int:pk>/resonances/", api.Resonances.as_view(), name="resonances"),
    path("outings/<int:pk>/", api.OneOuting.as_view(), name="outing"),
    path("outings/<int:pk>/settle/", action_endpoint(settle, api.OUTING), name="settle"),
    path("characters/<int:pk>/resonances/", api.OwnResonances.as_view(), name="own-resonances"),
    path("rules/homecoming/", calculator(calculators.homecoming_call), name="rules-homecoming"),
    path("rules/reward/", calculator(calculators.reward_shares), name="rules-reward"),
    *_doors.endpoints,
]
