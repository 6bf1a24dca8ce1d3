from django.urls import path

from ledger.weeks import api
from ledger.weeks import pages as views

pages = [
    path("campaigns/<int:pk>/week/", views.WeekPage.as_view(), name="week"),
    path("weeks/<int:pk>/", views.ClosedWeek.as_view(), name="closed-week"),
    path("campaigns/<int:pk>/close-week/", views.CloseWeek.as_view(), name="close-week"),
    path("campaigns/<int:pk>/reopen-week/", views.ReopenWeek.as_view(), name="reopen-week"),
]

endpoints = [
    path("campaigns/<int:pk>/week/", api.OpenWeek.as_view(), name="week"),
    path("campaigns/<int:pk>/weeks/", api.ClosedWeeks.as_view(), name="closed-weeks"),
    path("weeks/<int:pk>/", api.OneClosedWeek.as_view(), name="closed-week"),
    path("campaigns/<int:pk>/close-week/", api.CloseWeek.as_view(), name="close-week"),
    path("campaigns/<int:pk>/reopen-week/", api.ReopenWeek.as_view(), name="reopen-week"),
]
