from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.db.models import QuerySet

from campaign.interfaces.endpoints import Endpoint, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Member
from sessions.forecasts import services
from sessions.forecasts.models import Forecast
from sessions.forecasts.set_ups import SetUp
from sessions.forecasts.tasks import with_first_figures
from sessions.rules.forecast.fight_odds import FightOdds, HeatMap
from sessions.rules.forecast.odds import Findings

_FINDINGS = {
    Forecast.Kind.EXPEDITION: "findings",
    Forecast.Kind.FIGHT: "fight",
    Forecast.Kind.HEAT_MAP: "heat_maps",
}


@dataclass(frozen=True)
class AssumedMelee:
    won: int
    rounds: int
    heads: int


@dataclass(frozen=True)
class ShownForecast:
    """Of `findings`, `fight` (standing, then fleeing) and `heat_maps`, its `kind` has one."""

    id: int
    kind: str
    asker: str
    at: datetime
    expedition: int | None
    cycle: int | None
    gm_only: bool
    status: str
    runs: int
    runs_done: int
    seed: int
    melee: AssumedMelee | None
    on_starting_blocks: bool
    set_ups: list[SetUp]
    findings: Findings | None
    fight: list[FightOdds] | None
    heat_maps: list[HeatMap] | None


def show_forecast(row: Forecast) -> ShownForecast:
    named = {"asker": row.asker.name, "expedition": row.expedition_id}
    found = dict.fromkeys(_FINDINGS.values()) | {_FINDINGS[Forecast.Kind(row.kind)]: row.findings}
    return msgspec.convert(vars(row) | named | found, ShownForecast)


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
        """`runs_done` shows its progress. `findings` come at the end, and the others sharpen."""
        return with_first_figures(forecast)


class HeatMaps(Endpoint):
    post = performs(services.draw_heat_map, FORECAST, status=202)


class ForecastFight(Endpoint):
    post = performs(services.forecast_fight, FORECAST, status=202)


class ForecastOnward(Endpoint):
    post = performs(services.forecast_onward, FORECAST, status=202)


class CancelForecast(Endpoint):
    post = performs(services.cancel_forecast, FORECAST)
