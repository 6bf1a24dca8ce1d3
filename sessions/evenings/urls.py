from django.urls import path

from sessions.evenings import api
from sessions.evenings import pages as views

pages = [
    path("campaigns/<int:pk>/evening/", views.EveningPage.as_view(), name="evening"),
    path("campaigns/<int:pk>/evening/dates/", views.ProposeDates.as_view(), name="propose-dates"),
    path("campaigns/<int:pk>/evening/prepare/", views.Prepare.as_view(), name="prepare-evening"),
    path("campaigns/<int:pk>/evening/calendar/", views.CalendarFile.as_view(), name="evening-file"),
    path("dates/<int:pk>/answer/", views.AnswerDate.as_view(), name="answer-date"),
    path("dates/<int:pk>/choose/", views.ChooseDate.as_view(), name="choose-date"),
]

endpoints = [
    path("campaigns/<int:pk>/evening/", api.ComingEvening.as_view(), name="evening"),
    path("campaigns/<int:pk>/evening/preparation/", api.Preparations.as_view(), name="preparation"),
    path("campaigns/<int:pk>/evening/calendar/", api.CalendarFile.as_view(), name="evening-file"),
    path("expeditions/<int:pk>/evening/", api.ExpeditionsEvening.as_view(), name="dealt-evening"),
    path("dates/<int:pk>/answer/", api.AnswerDate.as_view(), name="answer-date"),
    path("dates/<int:pk>/choose/", api.ChooseDate.as_view(), name="choose-date"),
]
