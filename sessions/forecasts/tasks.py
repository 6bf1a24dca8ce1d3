"""A forecast's tasks. They leave the campaign's revision alone, so no live page stirs."""

import msgspec
from django.db.models import F

from campaign.background import background_task
from campaign.models import QueuedTask
from campaign.writes import queued_transaction
from sessions.forecasts.models import Batch, Forecast
from sessions.rules.engine.records import plain
from sessions.rules.forecast.odds import findings_of
from sessions.rules.forecast.simulation import Plan, Run, play_batch

# A forecast's open tasks. Each queues a later one, so other work never waits behind them all.
LANES = 16


@background_task()
def run_batch(forecast_id: int, number: int) -> None:
    running = Forecast.objects.running().filter(pk=forecast_id)
    if not (forecast := running.first()):
        return
    plan = msgspec.convert(forecast.plan, Plan, str_keys=True)
    runs = play_batch(plan, number)
    with queued_transaction():
        if not running.select_for_update().values("pk"):
            return
        played = {"runs": msgspec.msgpack.encode(runs)}
        if forecast.batches.get_or_create(number=number, defaults=played)[1]:
            running.update(runs_done=F("runs_done") + len(runs))
            _queue(forecast, plan.batches[number + LANES :][:1])
    if running.filter(runs_done=F("runs")).exists():
        _sum_up(forecast, plan)


def begin(forecast: Forecast, plan: Plan) -> None:
    _queue(forecast, plan.batches[:LANES])


def end(forecast: Forecast, status: Forecast.Status, findings: object = None) -> None:
    """Unless it has ended already."""
    running = Forecast.objects.running().filter(pk=forecast.pk)
    with queued_transaction():
        running.update(status=status, findings=findings, plan=None)
        Batch.objects.filter(forecast=forecast).delete()
        QueuedTask.objects.filter(key__startswith=_key(forecast)).delete()


def _key(forecast: Forecast) -> str:
    return f"forecast {forecast.pk} batch "


def _queue(forecast: Forecast, numbers: range) -> None:
    for number in numbers:
        run_batch.enqueue(forecast.pk, number, key=f"{_key(forecast)}{number}")


def _sum_up(forecast: Forecast, plan: Plan) -> None:
    batches = forecast.batches.order_by("number").values_list("runs", flat=True)
    played = [msgspec.msgpack.decode(batch, type=list[tuple[Run, ...]]) for batch in batches]
    if len(played) == len(plan.batches):  # or else another worker has just finished it
        findings = findings_of([run for runs in played for run in runs])
        end(forecast, Forecast.Status.DONE, plain(findings))
