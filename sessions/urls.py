from django.urls import path

from sessions.api import calculators
from sessions.api import expeditions as api
from sessions.api.blows import BlowCalculator
from sessions.bestiary import urls as bestiary
from sessions.evenings import urls as evenings
from sessions.forecasts import urls as forecasts
from sessions.pages import chronicle, expeditions, table
from sessions.reference.api import RulesReference
from sessions.reference.pages import ReferencePage

pages = [
    path("campaigns/<int:pk>/expeditions/", expeditions.Expeditions.as_view(), name="expeditions"),
    path(
        "campaigns/<int:pk>/expeditions/new/",
        expeditions.StartExpedition.as_view(),
        name="start-expedition",
    ),
    path("campaigns/<int:pk>/screen/", expeditions.IssueScreenLink.as_view(), name="screen-link"),
    path(
        "campaigns/<int:pk>/screen/revoke/",
        expeditions.RevokeScreenLink.as_view(),
        name="revoke-screen-link",
    ),
    path("screen/<slug:secret>/", table.ScreenPage.as_view(), name="screen"),
    path("expeditions/<int:pk>/", table.TablePage.as_view(), name="table"),
    path("expeditions/<int:pk>/restart/", expeditions.RestartCycle.as_view(), name="restart-cycle"),
    path(
        "expeditions/<int:pk>/cancel/",
        expeditions.CancelExpedition.as_view(),
        name="cancel-expedition",
    ),
    path("expeditions/<int:pk>/chronicle/", chronicle.Chronicle.as_view(), name="chronicle"),
    path("expeditions/<int:pk>/notes/", chronicle.WriteNote.as_view(), name="write-note"),
    path("notes/<int:pk>/", chronicle.EditNote.as_view(), name="edit-note"),
    path("notes/<int:pk>/delete/", chronicle.DeleteNote.as_view(), name="delete-note"),
    path("campaigns/<int:pk>/rules/", ReferencePage.as_view(), name="reference"),
    *bestiary.pages,
    *evenings.pages,
    *forecasts.pages,
]

endpoints = [
    *bestiary.endpoints,
    *forecasts.endpoints,
    path("campaigns/<int:pk>/expeditions/", api.Expeditions.as_view(), name="expeditions"),
    path("campaigns/<int:pk>/screen/", api.Screen.as_view(), name="screen"),
    path("expeditions/<int:pk>/", api.OneExpedition.as_view(), name="expedition"),
    path("expeditions/<int:pk>/actions/", api.Actions.as_view(), name="expedition-actions"),
    path("expeditions/<int:pk>/log/", api.Log.as_view(), name="expedition-log"),
    path("expeditions/<int:pk>/notes/", api.Notes.as_view(), name="expedition-notes"),
    path("notes/<int:pk>/", api.OneNote.as_view(), name="note"),
    path("campaigns/<int:pk>/rules/", RulesReference.as_view(), name="reference"),
    path("rules/check/", calculators.CheckResultCalculator.as_view(), name="rules-check"),
    path("rules/skill-set/", calculators.SkillSetChance.as_view(), name="rules-skill-set"),
    path(
        "rules/encounter/", calculators.EncounterRanksCalculator.as_view(), name="rules-encounter"
    ),
    path("rules/travel/", calculators.TravelCostCalculator.as_view(), name="rules-travel"),
    path("rules/rest/", calculators.RestRecoveryCalculator.as_view(), name="rules-rest"),
    path("rules/blow/", BlowCalculator.as_view(), name="rules-blow"),
    path("rules/tears/", calculators.TearSharesCalculator.as_view(), name="rules-tears"),
    *evenings.endpoints,
]
