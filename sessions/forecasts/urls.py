from django.urls import path

from sessions.forecasts import api
from sessions.forecasts.pages import (
    BeforeDeparture,
    CancelForecast,
    DrawHeatMap,
    FightOrFlee,
    OneForecast,
    Onward,
)

pages = [
    path("campaigns/<int:pk>/forecasts/", BeforeDeparture.as_view(), name="forecasts"),
    path("campaigns/<int:pk>/forecasts/heat-map/", DrawHeatMap.as_view(), name="heat-map"),
    path("expeditions/<int:pk>/forecasts/fight/", FightOrFlee.as_view(), name="forecast-fight"),
    path("expeditions/<int:pk>/forecasts/", Onward.as_view(), name="forecast-onward"),
    path("forecasts/<int:pk>/", OneForecast.as_view(), name="forecast"),
    path("forecasts/<int:pk>/cancel/", CancelForecast.as_view(), name="cancel-forecast"),
]

endpoints = [
    path("campaigns/<int:pk>/forecasts/", api.Forecasts.as_view(), name="forecasts"),
    path("campaigns/<int:pk>/forecasts/heat-map/", api.HeatMaps.as_view(), name="heat-map"),
    path(
        "expeditions/<int:pk>/forecasts/fight/", api.ForecastFight.as_view(), name="forecast-fight"
    ),
    path("expeditions/<int:pk>/forecasts/", api.ForecastOnward.as_view(), name="forecast-onward"),
    path("forecasts/<int:pk>/", api.OneForecast.as_view(), name="forecast"),
    path("forecasts/<int:pk>/cancel/", api.CancelForecast.as_view(), name="cancel-forecast"),
]
