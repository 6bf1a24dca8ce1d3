from django.urls import path

from ledger.magic import api, catalogue_pages
from ledger.magic.pages import (
    CastSpell,
    EnterMagic,
    GrimoirePage,
    LeaveDeposit,
    ReleaseSpirit,
    TakeDepositBack,
)

pages = [
    path("campaigns/<int:pk>/spirits/", catalogue_pages.Spirits.as_view(), name="spirits"),
    path("campaigns/<int:pk>/spirits/new/", catalogue_pages.NewSpirit.as_view(), name="new-spirit"),
    path("spirits/<int:pk>/", catalogue_pages.EditSpirit.as_view(), name="edit-spirit"),
    path(
        "campaigns/<int:pk>/magic-prices/",
        catalogue_pages.EditMagicPrices.as_view(),
        name="magic-prices",
    ),
    path("campaigns/<int:pk>/magic/", GrimoirePage.as_view(), name="grimoire"),
    path("characters/<int:pk>/magic/", EnterMagic.as_view(), name="enter-magic"),
    path("characters/<int:pk>/cast/", CastSpell.as_view(), name="cast"),
    path("characters/<int:pk>/release-spirit/", ReleaseSpirit.as_view(), name="release-spirit"),
    path("characters/<int:pk>/deposit/", LeaveDeposit.as_view(), name="leave-deposit"),
    path("deposits/<int:pk>/take-back/", TakeDepositBack.as_view(), name="take-deposit-back"),
]

endpoints = [
    path("campaigns/<int:pk>/spirits/", api.Spirits.as_view(), name="spirits"),
    path("spirits/<int:pk>/", api.OneSpirit.as_view(), name="spirits-detail"),
    path("campaigns/<int:pk>/magic-prices/", api.MagicPrices.as_view(), name="magic-prices"),
    path("campaigns/<int:pk>/holy-days/", api.HolyDays.as_view(), name="holy-days"),
    path("campaigns/<int:pk>/deposits/", api.Deposits.as_view(), name="deposits"),
    path("campaigns/<int:pk>/resurrections/", api.Resurrections.as_view(), name="resurrections"),
    path("characters/<int:pk>/magic/", api.CharacterMagic.as_view(), name="magic"),
    path("characters/<int:pk>/cast/", api.CastSpell.as_view(), name="cast"),
    path("characters/<int:pk>/release-spirit/", api.ReleaseSpirit.as_view(), name="release-spirit"),
    path("characters/<int:pk>/deposit/", api.LeaveDeposit.as_view(), name="leave-deposit"),
    path("deposits/<int:pk>/take-back/", api.TakeDepositBack.as_view(), name="take-deposit-back"),
]
