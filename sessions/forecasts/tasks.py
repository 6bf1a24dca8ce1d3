"""A forecast's tasks. They leave the campaign's revision alone, so no live page stirs."""

from datetime import timedelta
from functools import lru_cache

import msgspec
from django.db.models import F
from django.utils import timezone

from campaign.background import background_task
from campaign.models import QueuedTask
from campaign.writes import queued_transaction
from sessions.forecasts.models import Batch, Forecast
from sessions.rules.engine.checkpoints import load
from sessions.rules.engine.records import plain
from sessions.rules.forecast.fights import Standoff
from sessions.rules.forecast.findings import sum_up
from sessions.rules.forecast.simulation import Plan, Played, play_batch

# A forecast's open tasks. Each queues a later one, so other work never waits behind them all.
LANES = 16
HEAD_START = timedelta(minutes=1)  # in the queue, for a fight: a table is waiting for it
MOST_FOES_AT_ONCE = 20  # more would hold a web thread for seconds


@background_task()
def run_batch(forecast_id: int, number: int) -> None:
    running = Forecast.objects.running().filter(pk=forecast_id)
    if not (forecast := running.first()):
        return
    plan: Plan = load(forecast.plan, Plan)
    runs = play_batch(plan, number)
    with queued_transaction():
        if not running.select_for_update().values("pk"):
            return
        played = {"runs": msgspec.msgpack.encode(runs)}
        if forecast.batches.get_or_create(number=number, defaults=played)[1]:
            running.update(runs_done=F("runs_done") + len(runs))
            _queue(forecast, plan.batches[number + LANES :][:1])
    sharpens = forecast.kind != Forecast.Kind.EXPEDITION
    if sharpens or running.filter(runs_done=F("runs")).exists():
        _sum_up(forecast, plan)


def begin(forecast: Forecast, plan: Plan) -> None:
    _queue(forecast, plan.batches[:LANES])


def with_first_figures(forecast: Forecast) -> Forecast:
    """A worker may take seconds to start, so a fight's reader plays its first batch unstored."""
    if forecast.kind == Forecast.Kind.FIGHT and forecast.is_running and not forecast.findings:
        forecast.findings = _first_figures(msgspec.json.encode(forecast.plan))
    return forecast


@lru_cache(maxsize=16)
def _first_figures(stored: bytes) -> object:
    plan = msgspec.json.decode(stored, type=Plan)
    standoff = plan.ventures[0]
    assert isinstance(standoff, Standoff)
    return plain(sum_up(plan, play_batch(plan, 0))) if standoff.foes <= MOST_FOES_AT_ONCE else None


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
    at = timezone.now() - HEAD_START if forecast.kind == Forecast.Kind.FIGHT else None
    for number in numbers:
        run_batch.enqueue(forecast.pk, number, at=at, key=f"{_key(forecast)}{number}")


def _sum_up(forecast: Forecast, plan: Plan) -> None:
    batches = forecast.batches.order_by("number").values_list("runs", flat=True)
    kind = list[tuple[Played, ...]]
    runs = [run for batch in batches for run in msgspec.msgpack.decode(batch, type=kind)]
    if not runs:  # another worker has just finished it
        return
    findings = plain(sum_up(plan, runs))
    if len(runs) == plan.runs:
        end(forecast, Forecast.Status.DONE, findings)
        return
    with queued_transaction():  # unless another worker has got further meanwhile
        unchanged = Forecast.objects.running().filter(pk=forecast.pk, runs_done=len(runs))
        unchanged.update(findings=findings)
