from django.urls import path

from sessions.bestiary import api
from sessions.bestiary.pages import Bestiary, EditCreature, NewCreature

pages = [
    path("campaigns/<int:pk>/bestiary/", Bestiary.as_view(), name="bestiary"),
    path("campaigns/<int:pk>/bestiary/new/", NewCreature.as_view(), name="new-creature"),
    path("creatures/<int:pk>/", EditCreature.as_view(), name="edit-creature"),
]

endpoints = [
    path("campaigns/<int:pk>/creatures/", api.Creatures.as_view(), name="creatures"),
    path("creatures/<int:pk>/", api.OneCreature.as_view(), name="creatures-detail"),
]
