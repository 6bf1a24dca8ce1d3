from django.urls import path

from yobigoe.sheet import api, pads
from yobigoe.sheet.pages import EditPortrait

pages = [
    path("characters/<int:pk>/roll/", pads.RollCheck.as_view(), name="roll-check"),
    path("characters/<int:pk>/dice/", pads.RollDice.as_view(), name="roll-dice"),
    path("characters/<int:pk>/mark/", pads.Mark.as_view(), name="mark-sheet"),
    path("characters/<int:pk>/portrait/", EditPortrait.as_view(), name="portrait"),
]

endpoints = [
    path("characters/<int:pk>/roll/", api.RollCheck.as_view(), name="roll-check"),
    path("characters/<int:pk>/dice/", api.RollDice.as_view(), name="roll-dice"),
    path("characters/<int:pk>/mark/", api.Mark.as_view(), name="mark-sheet"),
    path("characters/<int:pk>/portrait/", api.Portrait.as_view(), name="portrait"),
]
