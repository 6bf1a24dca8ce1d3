from sessions.forecasts.services import ForecastDeparture, forecast_departure
from sessions.forecasts.set_ups import Alternative, Sledding
from sessions.forecasts.tasks import run_batch
from tests.routes.stated import GM, MEMBER, OWNER

RULES = {
    "forecasts": MEMBER,
    "heat-map": GM,
    "forecast-fight": GM,
    "forecast-onward": MEMBER,
    "forecast": MEMBER,
    "cancel-forecast": OWNER,
    "api:forecasts": MEMBER,
    "api:heat-map": GM,
    "api:forecast-fight": GM,
    "api:forecast-onward": MEMBER,
    "api:forecast": MEMBER,
    "api:cancel-forecast": OWNER,
}


def populate(world):
    question = ForecastDeparture(runs=3, other=Alternative(sled=Sledding.ONE))
    forecast = forecast_departure(world.character.player, world.campaign, question)
    run_batch.run(forecast.pk, 0)
    world.add(forecast)
