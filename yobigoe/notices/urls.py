from django.urls import path

from yobigoe.notices import api
from yobigoe.notices import pages as views

pages = [
    path("campaigns/<int:pk>/notices/", views.Notices.as_view(), name="notices"),
    path(
        "campaigns/<int:pk>/connect-discord/",
        views.ConnectDiscord.as_view(),
        name="connect-discord",
    ),
    path(
        "campaigns/<int:pk>/disconnect-discord/",
        views.DisconnectDiscord.as_view(),
        name="disconnect-discord",
    ),
    path("campaigns/<int:pk>/send-reminder/", views.SendReminder.as_view(), name="send-reminder"),
    path("campaigns/<int:pk>/deadline/", views.SetDeadline.as_view(), name="deadline"),
]

endpoints = [
    path("campaigns/<int:pk>/notices/", api.Notices.as_view(), name="notices"),
    path(
        "campaigns/<int:pk>/connect-discord/", api.ConnectDiscord.as_view(), name="connect-discord"
    ),
    path(
        "campaigns/<int:pk>/disconnect-discord/",
        api.DisconnectDiscord.as_view(),
        name="disconnect-discord",
    ),
    path("campaigns/<int:pk>/send-reminder/", api.SendReminder.as_view(), name="send-reminder"),
    path("campaigns/<int:pk>/deadline/", api.SetDeadline.as_view(), name="deadline"),
]
