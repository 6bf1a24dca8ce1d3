from django.urls import path

from campaign.interfaces.variants import varying
from ledger.sheets import api
from ledger.sheets.figure_pages import Derivation, FigureHistory
from ledger.sheets.pages import CorrectSheet, CreateCharacter

pages = [
    path("campaigns/<int:pk>/characters/new/", CreateCharacter.as_view(), name="new-character"),
    path("characters/<int:pk>/", varying(lambda rules: rules.sheet_page), name="sheet"),
    path("characters/<int:pk>/correct/", CorrectSheet.as_view(), name="correct-sheet"),
    path("characters/<int:pk>/history/<str:unit>/", FigureHistory.as_view(), name="figure"),
    path("characters/<int:pk>/derived/<slug:number>/", Derivation.as_view(), name="derivation"),
]

endpoints = [
    path("characters/<int:pk>/story/", api.EditStory.as_view(), name="edit-story"),
    path(
        "campaigns/<int:pk>/characters/",
        varying(lambda rules: rules.characters_endpoint),
        name="characters",
    ),
    path("characters/<int:pk>/", varying(lambda rules: rules.character_endpoint), name="character"),
    path("characters/<int:pk>/correct/", api.CorrectSheet.as_view(), name="correct-sheet"),
]
