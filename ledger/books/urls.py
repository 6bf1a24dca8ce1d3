from django.urls import path

from campaign.interfaces.variants import varying
from ledger.books import api
from ledger.books.pages import Adjust, History, OneEntry, Reverse

pages = [
    path("campaigns/<int:pk>/history/", History.as_view(), name="history"),
    path("campaigns/<int:pk>/adjust/", Adjust.as_view(), name="adjust"),
    path("entries/<int:pk>/", OneEntry.as_view(), name="entry"),
    path("entries/<int:pk>/reverse/", Reverse.as_view(), name="reverse"),
]

endpoints = [
    path("campaigns/<int:pk>/", varying(lambda rules: rules.campaign_endpoint), name="campaign"),
    path("campaigns/<int:pk>/entries/", api.Entries.as_view(), name="entries"),
    path("campaigns/<int:pk>/changes/", api.Changes.as_view(), name="changes"),
    path("entries/<int:pk>/", api.OneEntry.as_view(), name="entry"),
    path("entries/<int:pk>/reverse/", api.ReverseEntry.as_view(), name="reverse"),
]
