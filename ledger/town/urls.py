from typing import Any

from django.urls import path

from ledger.town import api, catalogue_api, deed_api
from ledger.town.pages import catalogues, deeds, places
from ledger.town.pages.calendar import Calendar
from ledger.town.pages.figures import DerivedFigure

_action_pages = [
    path("characters/<int:pk>/town/damage/", deeds.DealDamage.as_view(), name="town-damage"),
    path("characters/<int:pk>/town/heal/", deeds.HealWounds.as_view(), name="town-heal"),
    path("characters/<int:pk>/town/inflict/", deeds.InflictStatus.as_view(), name="town-inflict"),
    path("characters/<int:pk>/town/cure/", deeds.CureStatus.as_view(), name="town-cure"),
    path("characters/<int:pk>/town/spend-mp/", deeds.SpendMp.as_view(), name="town-spend-mp"),
    path("characters/<int:pk>/town/lash-out/", deeds.LashOut.as_view(), name="town-lash-out"),
    path("campaigns/<int:pk>/town/turn/", deeds.StartTurn.as_view(), name="town-turn"),
    path("campaigns/<int:pk>/town/ambush/", deeds.SpringAmbush.as_view(), name="town-ambush"),
    path("campaigns/<int:pk>/town/end-fight/", deeds.EndFight.as_view(), name="town-end-fight"),
    path("campaigns/<int:pk>/town/pass-time/", deeds.PassTime.as_view(), name="town-pass-time"),
    path("characters/<int:pk>/town/old-age/", deeds.SettleOldAge.as_view(), name="town-old-age"),
    path("campaigns/<int:pk>/town/travel/", deeds.Travel.as_view(), name="town-travel"),
    path("characters/<int:pk>/town/equip/", deeds.Equip.as_view(), name="town-equip"),
    path("characters/<int:pk>/town/stow/", deeds.Stow.as_view(), name="town-stow"),
    path("characters/<int:pk>/town/use/", deeds.UseArticle.as_view(), name="town-use"),
    path("characters/<int:pk>/town/give/", deeds.HandOver.as_view(), name="town-give"),
    path("characters/<int:pk>/town/drop/", deeds.Drop.as_view(), name="town-drop"),
    path("characters/<int:pk>/town/buy/", deeds.BuyArticle.as_view(), name="town-buy"),
    path("campaigns/<int:pk>/town/restock/", deeds.Restock.as_view(), name="town-restock"),
    path("characters/<int:pk>/town/sell/", deeds.SellArticle.as_view(), name="town-sell"),
    path("characters/<int:pk>/town/haggle/", deeds.HaggleOver.as_view(), name="town-haggle"),
    path("characters/<int:pk>/town/temple/", deeds.BuyCure.as_view(), name="town-temple"),
    path("characters/<int:pk>/town/hospital/", deeds.BuyTreatment.as_view(), name="town-hospital"),
    path("characters/<int:pk>/town/deposit/", deeds.DepositGold.as_view(), name="town-deposit"),
    path("characters/<int:pk>/town/withdraw/", deeds.WithdrawGold.as_view(), name="town-withdraw"),
    path("characters/<int:pk>/town/inn/", deeds.StayAtInn.as_view(), name="town-inn"),
    path("characters/<int:pk>/town/camp/", deeds.Camp.as_view(), name="town-camp"),
    path("characters/<int:pk>/town/drink/", deeds.BuyDrinks.as_view(), name="town-drink"),
    path("characters/<int:pk>/town/pay-dues/", deeds.PayArrears.as_view(), name="town-pay-dues"),
    path("characters/<int:pk>/town/lift-curse/", deeds.LiftCurse.as_view(), name="town-lift-curse"),
    path("characters/<int:pk>/town/appraise/", deeds.Appraise.as_view(), name="town-appraise"),
    path("characters/<int:pk>/town/scout/", deeds.ScoutAhead.as_view(), name="town-scout"),
    path("characters/<int:pk>/town/find-traps/", deeds.FindTraps.as_view(), name="town-find-traps"),
    path("characters/<int:pk>/town/disarm/", deeds.DisarmFixture.as_view(), name="town-disarm"),
    path("characters/<int:pk>/town/open/", deeds.OpenFixture.as_view(), name="town-open"),
    path("characters/<int:pk>/town/take/", deeds.TakeFrom.as_view(), name="town-take"),
    path("campaigns/<int:pk>/town/unlock/", deeds.CastUnlock.as_view(), name="town-unlock"),
    path(
        "characters/<int:pk>/town/change-class/",
        deeds.ChangeClass.as_view(),
        name="town-change-class",
    ),
    path(
        "campaigns/<int:pk>/town/experience/",
        deeds.AwardExperience.as_view(),
        name="town-experience",
    ),
    path(
        "characters/<int:pk>/town/propose/", deeds.ProposeTechnique.as_view(), name="town-propose"
    ),
    path("town/techniques/<int:pk>/period/", deeds.SetPeriod.as_view(), name="town-period"),
    path("town/techniques/<int:pk>/give-up/", deeds.DropTechnique.as_view(), name="town-give-up"),
    path(
        "campaigns/<int:pk>/town/new-character/",
        deeds.CreateAdventurer.as_view(),
        name="town-new-character",
    ),
    path("characters/<int:pk>/town/profile/", deeds.EditAdventurer.as_view(), name="town-profile"),
    path("characters/<int:pk>/town/correct/", deeds.CorrectFigures.as_view(), name="town-correct"),
]
# The admin shows them too, under the same names.
ACTION_PAGES: dict[str, Any] = {
    str(route.name): route.callback.view_class  # type: ignore[attr-defined]
    for route in _action_pages
}

pages = [
    path("campaigns/<int:pk>/town/", places.Streets.as_view(), name="town"),
    path("campaigns/<int:pk>/town/explore/", places.Explore.as_view(), name="town-explore"),
    path("campaigns/<int:pk>/town/time/", Calendar.as_view(), name="town-time"),
    path("campaigns/<int:pk>/town/tables/", catalogues.Catalogues.as_view(), name="town-tables"),
    path(
        "characters/<int:pk>/town/at/<slug:facility>/",
        places.FacilityPage.as_view(),
        name="town-facility",
    ),
    path(
        "characters/<int:pk>/town/figures/<slug:figure>/",
        DerivedFigure.as_view(),
        name="town-figure",
    ),
    *_action_pages,
    path(
        "campaigns/<int:pk>/town/articles/new/",
        catalogues.NewArticle.as_view(),
        name="town-articles-new",
    ),
    path("town/articles/<int:pk>/", catalogues.EditArticle.as_view(), name="town-articles-edit"),
    path(
        "campaigns/<int:pk>/town/fixtures/new/",
        catalogues.NewFixture.as_view(),
        name="town-fixtures-new",
    ),
    path("town/fixtures/<int:pk>/", catalogues.EditFixture.as_view(), name="town-fixtures-edit"),
    path(
        "campaigns/<int:pk>/town/places/new/",
        catalogues.NewLocality.as_view(),
        name="town-places-new",
    ),
    path("town/places/<int:pk>/", catalogues.EditLocality.as_view(), name="town-places-edit"),
    path(
        "campaigns/<int:pk>/town/countries/new/",
        catalogues.NewCountry.as_view(),
        name="town-countries-new",
    ),
    path("town/countries/<int:pk>/", catalogues.EditCountry.as_view(), name="town-countries-edit"),
    path(
        "campaigns/<int:pk>/town/classes/new/",
        catalogues.NewCharacterClass.as_view(),
        name="town-classes-new",
    ),
    path(
        "town/classes/<int:pk>/", catalogues.EditCharacterClass.as_view(), name="town-classes-edit"
    ),
    path(
        "campaigns/<int:pk>/town/alignments/new/",
        catalogues.NewAlignment.as_view(),
        name="town-alignments-new",
    ),
    path(
        "town/alignments/<int:pk>/", catalogues.EditAlignment.as_view(), name="town-alignments-edit"
    ),
    path(
        "campaigns/<int:pk>/town/traits/new/", catalogues.NewTrait.as_view(), name="town-traits-new"
    ),
    path("town/traits/<int:pk>/", catalogues.EditTrait.as_view(), name="town-traits-edit"),
]

endpoints = [
    path("rules/haggle/", api.HaggleCalculator.as_view(), name="haggle"),
    path(
        "campaigns/<int:pk>/town/surroundings/",
        api.Surroundings.as_view(),
        name="town-surroundings",
    ),
    path("campaigns/<int:pk>/town/forecast/", api.TimeAhead.as_view(), name="town-forecast"),
    path("characters/<int:pk>/town/at/<slug:facility>/", api.Visit.as_view(), name="town-facility"),
    path("characters/<int:pk>/town/correct/", api.CorrectFigures.as_view(), name="town-correct"),
    path("characters/<int:pk>/town/damage/", deed_api.DealDamage.as_view(), name="town-damage"),
    path("characters/<int:pk>/town/heal/", deed_api.HealWounds.as_view(), name="town-heal"),
    path(
        "characters/<int:pk>/town/inflict/", deed_api.InflictStatus.as_view(), name="town-inflict"
    ),
    path("characters/<int:pk>/town/cure/", deed_api.CureStatus.as_view(), name="town-cure"),
    path("characters/<int:pk>/town/spend-mp/", deed_api.SpendMp.as_view(), name="town-spend-mp"),
    path("characters/<int:pk>/town/lash-out/", deed_api.LashOut.as_view(), name="town-lash-out"),
    path("campaigns/<int:pk>/town/turn/", deed_api.StartTurn.as_view(), name="town-turn"),
    path("campaigns/<int:pk>/town/ambush/", deed_api.SpringAmbush.as_view(), name="town-ambush"),
    path("campaigns/<int:pk>/town/end-fight/", deed_api.EndFight.as_view(), name="town-end-fight"),
    path("campaigns/<int:pk>/town/pass-time/", deed_api.PassTime.as_view(), name="town-pass-time"),
    path("characters/<int:pk>/town/old-age/", deed_api.SettleOldAge.as_view(), name="town-old-age"),
    path("campaigns/<int:pk>/town/travel/", deed_api.Travel.as_view(), name="town-travel"),
    path("characters/<int:pk>/town/equip/", deed_api.Equip.as_view(), name="town-equip"),
    path("characters/<int:pk>/town/stow/", deed_api.Stow.as_view(), name="town-stow"),
    path("characters/<int:pk>/town/use/", deed_api.UseArticle.as_view(), name="town-use"),
    path("characters/<int:pk>/town/give/", deed_api.HandOver.as_view(), name="town-give"),
    path("characters/<int:pk>/town/drop/", deed_api.Drop.as_view(), name="town-drop"),
    path("characters/<int:pk>/town/buy/", deed_api.BuyArticle.as_view(), name="town-buy"),
    path("campaigns/<int:pk>/town/restock/", deed_api.Restock.as_view(), name="town-restock"),
    path("characters/<int:pk>/town/sell/", deed_api.SellArticle.as_view(), name="town-sell"),
    path("characters/<int:pk>/town/haggle/", deed_api.HaggleOver.as_view(), name="town-haggle"),
    path("characters/<int:pk>/town/temple/", deed_api.BuyCure.as_view(), name="town-temple"),
    path(
        "characters/<int:pk>/town/hospital/", deed_api.BuyTreatment.as_view(), name="town-hospital"
    ),
    path("characters/<int:pk>/town/deposit/", deed_api.DepositGold.as_view(), name="town-deposit"),
    path(
        "characters/<int:pk>/town/withdraw/", deed_api.WithdrawGold.as_view(), name="town-withdraw"
    ),
    path("characters/<int:pk>/town/inn/", deed_api.StayAtInn.as_view(), name="town-inn"),
    path("characters/<int:pk>/town/camp/", deed_api.Camp.as_view(), name="town-camp"),
    path("characters/<int:pk>/town/drink/", deed_api.BuyDrinks.as_view(), name="town-drink"),
    path("characters/<int:pk>/town/pay-dues/", deed_api.PayArrears.as_view(), name="town-pay-dues"),
    path(
        "characters/<int:pk>/town/lift-curse/", deed_api.LiftCurse.as_view(), name="town-lift-curse"
    ),
    path("characters/<int:pk>/town/appraise/", deed_api.Appraise.as_view(), name="town-appraise"),
    path("characters/<int:pk>/town/scout/", deed_api.ScoutAhead.as_view(), name="town-scout"),
    path(
        "characters/<int:pk>/town/find-traps/", deed_api.FindTraps.as_view(), name="town-find-traps"
    ),
    path("characters/<int:pk>/town/disarm/", deed_api.DisarmFixture.as_view(), name="town-disarm"),
    path("characters/<int:pk>/town/open/", deed_api.OpenFixture.as_view(), name="town-open"),
    path("characters/<int:pk>/town/take/", deed_api.TakeFrom.as_view(), name="town-take"),
    path("campaigns/<int:pk>/town/unlock/", deed_api.CastUnlock.as_view(), name="town-unlock"),
    path(
        "characters/<int:pk>/town/change-class/",
        deed_api.ChangeClass.as_view(),
        name="town-change-class",
    ),
    path(
        "campaigns/<int:pk>/town/experience/",
        deed_api.AwardExperience.as_view(),
        name="town-experience",
    ),
    path(
        "characters/<int:pk>/town/propose/",
        deed_api.ProposeTechnique.as_view(),
        name="town-propose",
    ),
    path("town/techniques/<int:pk>/period/", deed_api.SetPeriod.as_view(), name="town-period"),
    path(
        "town/techniques/<int:pk>/give-up/", deed_api.DropTechnique.as_view(), name="town-give-up"
    ),
    path(
        "campaigns/<int:pk>/town/articles/", catalogue_api.Articles.as_view(), name="town/articles"
    ),
    path(
        "town/articles/<int:pk>/", catalogue_api.OneArticle.as_view(), name="town/articles-detail"
    ),
    path(
        "campaigns/<int:pk>/town/fixtures/", catalogue_api.Fixtures.as_view(), name="town/fixtures"
    ),
    path(
        "town/fixtures/<int:pk>/", catalogue_api.OneFixture.as_view(), name="town/fixtures-detail"
    ),
    path("campaigns/<int:pk>/town/places/", catalogue_api.Places.as_view(), name="town/places"),
    path("town/places/<int:pk>/", catalogue_api.OneLocality.as_view(), name="town/places-detail"),
    path(
        "campaigns/<int:pk>/town/countries/",
        catalogue_api.Countries.as_view(),
        name="town/countries",
    ),
    path(
        "town/countries/<int:pk>/", catalogue_api.OneCountry.as_view(), name="town/countries-detail"
    ),
    path("campaigns/<int:pk>/town/classes/", catalogue_api.Classes.as_view(), name="town/classes"),
    path(
        "town/classes/<int:pk>/",
        catalogue_api.OneCharacterClass.as_view(),
        name="town/classes-detail",
    ),
    path(
        "campaigns/<int:pk>/town/alignments/",
        catalogue_api.Alignments.as_view(),
        name="town/alignments",
    ),
    path(
        "town/alignments/<int:pk>/",
        catalogue_api.OneAlignment.as_view(),
        name="town/alignments-detail",
    ),
    path("campaigns/<int:pk>/town/traits/", catalogue_api.Traits.as_view(), name="town/traits"),
    path("town/traits/<int:pk>/", catalogue_api.OneTrait.as_view(), name="town/traits-detail"),
]
