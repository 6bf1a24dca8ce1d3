from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.db.models import QuerySet

from campaign.interfaces.endpoints import Endpoint, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Member
from sessions.forecasts import services
from sessions.forecasts.models import Forecast
from sessions.forecasts.services import AssumeMelee
from sessions.forecasts.set_ups import SetUp
from sessions.rules.forecast.odds import Findings


@dataclass(frozen=True)
class ShownForecast:
    id: int
    asker: str
    at: datetime
    expedition: int | None
    cycle: int | None
    gm_only: bool
    status: str
    runs: int
    runs_done: int
    seed: int
    melee: AssumeMelee
    set_ups: list[SetUp]
    findings: Findings | None


def show_forecast(row: Forecast) -> ShownForecast:
    named = {"asker": row.asker.name, "expedition": row.expedition_id}
    return msgspec.convert(vars(row) | named, ShownForecast)


def show_forecasts(rows: list[Forecast], viewer: Member) -> list[ShownForecast]:
    return [show_forecast(row) for row in rows]


FORECAST = Shown(ShownForecast, show_forecasts)


class Forecasts(Endpoint):
    @lists(FORECAST, order="-id")
    def get(self, campaign: Campaign) -> QuerySet[Forecast]:
        """The forecasts that you may see, newest first."""
        return Forecast.objects.seen_by(self.actor)

    post = performs(services.forecast_departure, FORECAST, status=202)


class OneForecast(Endpoint):
    subject_type = Forecast

    @reads(FORECAST, services.may_see)
    def get(self, forecast: Forecast) -> Forecast:
        """`runs_done` shows its progress, and `findings` come when `status` is `done`."""
        return forecast


class MeleeAssumed(Endpoint):
    @reads(AssumeMelee)
    def get(self, campaign: Campaign) -> object:
        """What forecasts assume of melee."""
        return services.melee_of(campaign)

    patch = performs(services.assume_melee, AssumeMelee)


class ForecastOnward(Endpoint):
    post = performs(services.forecast_onward, FORECAST, status=202)


class CancelForecast(Endpoint):
    post = performs(services.cancel_forecast, FORECAST)
