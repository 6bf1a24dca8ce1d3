from django.urls import path

from ledger.creation import api, table_pages
from ledger.creation import pages as views

pages = [
    path("campaigns/<int:pk>/drafts/", views.Drafts.as_view(), name="drafts"),
    path("campaigns/<int:pk>/drafts/new/", views.BeginDraft.as_view(), name="begin-draft"),
    path("campaigns/<int:pk>/drafts/paper/", views.CopySheet.as_view(), name="copy-sheet"),
    path("drafts/<int:pk>/", views.DraftPage.as_view(), name="draft"),
    path("drafts/<int:pk>/steps/", views.Decide.as_view(), name="decide"),
    path("drafts/<int:pk>/paper/", views.CorrectCopy.as_view(), name="correct-copy"),
    path("drafts/<int:pk>/add-die/", views.AddDie.as_view(), name="add-die"),
    path("drafts/<int:pk>/complete/", views.CompleteDraft.as_view(), name="complete-draft"),
    path("drafts/<int:pk>/another/", views.RollAnother.as_view(), name="roll-another"),
    path("drafts/<int:pk>/discard/", views.DiscardDraft.as_view(), name="discard-draft"),
    path("drafts/<int:pk>/submit/", views.SubmitDraft.as_view(), name="submit-draft"),
    path("drafts/<int:pk>/reopen/", views.ReopenDraft.as_view(), name="reopen-draft"),
    path("drafts/<int:pk>/send-back/", views.SendBack.as_view(), name="send-back"),
    path("drafts/<int:pk>/keep/", views.KeepReady.as_view(), name="keep-ready"),
    path("drafts/<int:pk>/take/", views.TakeDraft.as_view(), name="take-draft"),
    path("drafts/<int:pk>/approve/", views.ApproveDraft.as_view(), name="approve-draft"),
    path(
        "campaigns/<int:pk>/creation-rules/", table_pages.RulesPage.as_view(), name="creation-rules"
    ),
    path("creation-rules/<int:pk>/", table_pages.EditRules.as_view(), name="edit-creation-rules"),
    path("campaigns/<int:pk>/name-lists/new/", table_pages.NewNames.as_view(), name="new-names"),
    path("name-lists/<int:pk>/", table_pages.EditNames.as_view(), name="edit-names"),
    path("campaigns/<int:pk>/cultures/", table_pages.Cultures.as_view(), name="cultures"),
    path("campaigns/<int:pk>/cultures/new/", table_pages.NewCulture.as_view(), name="new-culture"),
    path("cultures/<int:pk>/", table_pages.EditCulture.as_view(), name="edit-culture"),
    path("campaigns/<int:pk>/occupations/", table_pages.Occupations.as_view(), name="occupations"),
    path(
        "campaigns/<int:pk>/occupations/new/",
        table_pages.NewOccupation.as_view(),
        name="new-occupation",
    ),
    path("occupations/<int:pk>/", table_pages.EditOccupation.as_view(), name="edit-occupation"),
]

endpoints = [
    path("campaigns/<int:pk>/drafts/", api.Drafts.as_view(), name="drafts"),
    path("campaigns/<int:pk>/drafts/paper/", api.CopySheet.as_view(), name="copy-sheet"),
    path("drafts/<int:pk>/", api.OneDraft.as_view(), name="draft"),
    path("drafts/<int:pk>/paper/", api.CorrectCopy.as_view(), name="correct-copy"),
    path("drafts/<int:pk>/add-die/", api.AddDie.as_view(), name="add-die"),
    path("drafts/<int:pk>/complete/", api.CompleteDraft.as_view(), name="complete-draft"),
    path("drafts/<int:pk>/another/", api.RollAnother.as_view(), name="roll-another"),
    path("drafts/<int:pk>/discard/", api.DiscardDraft.as_view(), name="discard-draft"),
    path("drafts/<int:pk>/submit/", api.SubmitDraft.as_view(), name="submit-draft"),
    path("drafts/<int:pk>/reopen/", api.ReopenDraft.as_view(), name="reopen-draft"),
    path("drafts/<int:pk>/send-back/", api.SendBack.as_view(), name="send-back"),
    path("drafts/<int:pk>/keep/", api.KeepReady.as_view(), name="keep-ready"),
    path("drafts/<int:pk>/take/", api.TakeDraft.as_view(), name="take-draft"),
    path("drafts/<int:pk>/approve/", api.ApproveDraft.as_view(), name="approve-draft"),
    path(
        "campaigns/<int:pk>/creation-rules/", api.OneCreationRules.as_view(), name="creation-rules"
    ),
    path("campaigns/<int:pk>/name-lists/", api.NameLists.as_view(), name="name-lists"),
    path("name-lists/<int:pk>/", api.OneNameList.as_view(), name="name-lists-detail"),
    path("campaigns/<int:pk>/cultures/", api.Cultures.as_view(), name="cultures"),
    path("cultures/<int:pk>/", api.OneCulture.as_view(), name="cultures-detail"),
    path("campaigns/<int:pk>/occupations/", api.Occupations.as_view(), name="occupations"),
    path("occupations/<int:pk>/", api.OneOccupation.as_view(), name="occupations-detail"),
]
