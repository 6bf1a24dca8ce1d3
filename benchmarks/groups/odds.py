"""What it costs that forecasts fight: a whole expedition, and "Fight or flee?" at the table."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random
from statistics import median
from time import sleep

from django.urls import reverse

from benchmarks.bare.writing import bare_write
from benchmarks.bench import Bench
from benchmarks.campaigns import gm_of
from benchmarks.databases import Database
from benchmarks.playing import Table
from benchmarks.rows import Row, Target, ms
from benchmarks.sampling import timed, warm_medians
from benchmarks.visitor import Reply
from sessions.forecasts.set_ups import departures
from sessions.rules.combat.endings import EndFight
from sessions.rules.combat.melee import Fighting
from sessions.rules.engine.actions import Action
from sessions.rules.engine.game import Game

EXPEDITIONS, ROUNDS, WRITES = 200, 5, 50
PATIENCE_SECONDS = 300
FOES = {"creature": "zombie", "count": 8}


def an_expedition(bench: Bench, database: Database) -> Iterator[Row]:
    with bench.young(database) as site:

        def sampler(fought: bool) -> Callable[[], float]:
            seeds, games = count(bench.seed), bench.many(EXPEDITIONS)
            return lambda: site.inside(_time_expeditions, fought, next(seeds), games)

        fought, assumed = warm_medians([sampler(True), sampler(False)], bench.many(ROUNDS))
    name = "A forecast's expedition with its fights, over one whose fights are called won"
    yield Row(name, fought / assumed, "×", Target("at most", 3), f"{ms(fought)} and {ms(assumed)}")


def fight_or_flee(bench: Bench, database: Database) -> Iterator[Row]:
    """Each sample asks about a new fight, once the last has sharpened."""
    firsts, lasts, writes = list[float](), list[float](), list[float]()
    with bench.young(database) as site:
        table = Table(site)
        write = bare_write(site, table.api)
        while table.step().json["stage"] != "marsh":
            pass
        for _ in range(bench.many(ROUNDS)):
            writes += [write() for _ in range(bench.many(WRITES))]
            table.act({"type": "start_fight", **FOES})
            asked = table.api.post(reverse("api:forecast-fight", args=[table.expedition]), json={})
            read = partial(table.api.get, reverse("api:forecast", args=[asked.json["id"]]))
            answer = read()
            assert answer.json["fight"]
            firsts.append(asked.seconds + answer.seconds)
            lasts.append(firsts[-1] + timed(partial(wait_for_forecast, read)))
            table.act({"type": "end_fight"})
    first, least = median(firsts), median(writes)
    name = "First figures of “Fight or flee?”, five against eight, over a bare DRF write"
    note = f"{ms(first)} and {ms(least)}; sharp after {median(lasts):.1f} s"
    yield Row(name, first / least, "×", Target("at most", 300), note)


def wait_for_forecast(read: Callable[[], Reply]) -> None:
    """It asks once a second, as the forecast's page does."""
    for _ in range(PATIENCE_SECONDS):
        if read().json["status"] == "done":
            return
        sleep(1)
    raise TimeoutError("The forecast did not finish.")


def _time_expeditions(fought: bool, seed: int, games: int) -> float:
    [(_set_up, departure)] = departures(gm_of(), [], None)

    def called_won(chance: Random) -> None:
        departure.begin(chance).play_out(_without_fighting, chance)

    play: Callable[[Random], object] = departure.play if fought else called_won
    return sum(timed(partial(play, Random(f"{seed} {n}"))) for n in range(games)) / games


def _without_fighting(game: Game) -> Action:
    assert game.question
    return EndFight() if isinstance(game.question[0], Fighting) else game.suggest()
