"""One table's postings and reads, while another campaign does something long."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import sleep

from django.urls import reverse

from benchmarks import campaigns
from benchmarks.bench import Bench, Sample
from benchmarks.cast import Cast
from benchmarks.databases import Database
from benchmarks.groups.odds import wait_for_forecast
from benchmarks.rows import Row, Target, ms
from benchmarks.sampling import p95
from benchmarks.visitor import Visitor
from campaign.rulesets import RulesetName

UNDISTURBED = Target("at most", 1.5)
BETWEEN_TAPS_SECONDS = 0.02
QUIET_SECONDS = 3
FORECAST_RUNS = 500


def measure(bench: Bench, database: Database) -> Iterator[Row]:
    [archive] = bench.archives([Sample(bench.long)])
    with bench.site(database, [Sample(bench.long), Sample(1, RulesetName.TOWN)]) as site:
        table, long = Cast(site, RulesetName.TOWN), site.inside(campaigns.admit)
        neighbour = site.api(long.token)
        chores: dict[str, Callable[[], object]] = {
            "a download of the history as xlsx": partial(
                neighbour.get, reverse("api:export-history-xlsx", args=[long.campaign])
            ),
            "an archive's import": partial(
                neighbour.post, reverse("api:import-campaign"), files={"file": archive.read_bytes()}
            ),
            "a forecast": partial(_forecast, neighbour, long.campaign, bench.many(FORECAST_RUNS)),
            "`yobigoe demo`": partial(site.server.demo, f"--weeks={bench.short}"),
        }
        for name, chore in chores.items():
            quiet = _taps_during(table, partial(sleep, 0.5 if bench.quick else QUIET_SECONDS))
            busy = _taps_during(table, chore)
            note = f"{ms(p95(busy))} and {ms(p95(quiet))}; the slowest took {ms(max(busy))}"
            title = f"Another table's p95 during {name}, over its usual ({database.name})"
            yield Row(title, p95(busy) / p95(quiet), "×", UNDISTURBED, note, detail=True)


def _forecast(api: Visitor, campaign: int, runs: int) -> None:
    asked = api.post(reverse("api:forecasts", args=[campaign]), json={"runs": runs, "seed": 1})
    wait_for_forecast(partial(api.get, reverse("api:forecast", args=[asked.json["id"]])))


def _taps_during(cast: Cast, chore: Callable[[], object]) -> list[float]:
    gm, gift = cast.gm, cast.gift(1)
    sheet, seconds = reverse("api:character", args=[cast.character]), list[float]()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(chore)
        while not running.done() or len(seconds) < 2:
            posted = gm.rest.write("adjust", cast.campaign, **gift)
            seconds.append(posted + gm.api.get(sheet).seconds)
            sleep(BETWEEN_TAPS_SECONDS)
        running.result()
    return seconds
