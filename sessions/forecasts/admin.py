from django.contrib import admin

from campaign.interfaces.admin import ScopedAdmin
from campaign.interfaces.admin_site import Shelf
from sessions.forecasts import pages
from sessions.forecasts.models import Forecast

ScopedAdmin.add_actions(
    {
        "forecast": pages.BeforeDeparture,
        "forecast-onward": pages.Onward,
        "heat-map": pages.DrawHeatMap,
        "forecast-fight": pages.FightOrFlee,
        "cancel": pages.CancelForecast,
    }
)


@admin.register(Forecast)
class ForecastAdmin(ScopedAdmin):
    shelf = Shelf.MARSH
    add_page = "forecast"
    list_display = ["__str__", "campaign", "asker", "status", "runs_done", "runs", "at"]
    list_filter = ["campaign", "kind", "status", "gm_only"]
    list_select_related = ["campaign", "asker"]
    fields = ["campaign", "expedition", "asker", "at", "gm_only", "status", "runs", "seed"]
