from django.urls import path

from ledger.outings import api, calculators
from ledger.outings import pages as views
from ledger.outings.settlement_page import SaveDraft, Settle

pages = [
    path("campaigns/<int:pk>/outings/", views.Outings.as_view(), name="outings"),
    path("campaigns/<int:pk>/outings/new/", views.RecordPaperOuting.as_view(), name="paper-outing"),
    path("outings/<int:pk>/", views.OneOuting.as_view(), name="outing"),
    path("outings/<int:pk>/settle/", Settle.as_view(), name="settle"),
    path("outings/<int:pk>/draft/", SaveDraft.as_view(), name="save-draft"),
    path("characters/<int:pk>/resonances/", views.EnterResonances.as_view(), name="resonances"),
    path("outings/<int:pk>/reopen/", views.ReopenSettlement.as_view(), name="reopen-settlement"),
    path("outings/<int:pk>/cancel/", views.CancelOuting.as_view(), name="cancel-outing"),
    path("characters/<int:pk>/checks/", views.TickChecks.as_view(), name="tick-checks"),
    path("characters/<int:pk>/status/", views.SetStatus.as_view(), name="set-status"),
]

endpoints = [
    path("campaigns/<int:pk>/outings/", api.Outings.as_view(), name="outings"),
    path("campaigns/<int:pk>/resonances/", api.Resonances.as_view(), name="resonances"),
    path("outings/<int:pk>/", api.OneOuting.as_view(), name="outing"),
    path("outings/<int:pk>/settle/", api.Settle.as_view(), name="settle"),
    path("characters/<int:pk>/resonances/", api.OwnResonances.as_view(), name="own-resonances"),
    path(
        "rules/homecoming/", calculators.HomecomingCallCalculator.as_view(), name="rules-homecoming"
    ),
    path("rules/reward/", calculators.RewardSharesCalculator.as_view(), name="rules-reward"),
    path("outings/<int:pk>/reopen/", api.ReopenSettlement.as_view(), name="reopen-settlement"),
    path("outings/<int:pk>/cancel/", api.CancelOuting.as_view(), name="cancel-outing"),
    path("characters/<int:pk>/checks/", api.TickChecks.as_view(), name="tick-checks"),
    path("characters/<int:pk>/status/", api.SetStatus.as_view(), name="set-status"),
]
