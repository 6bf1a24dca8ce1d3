"""What it costs that forecasts fight: a whole expedition, and "Fight or flee?" at the table."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from random import Random

from benchmarks.bench import Bench
from benchmarks.campaigns import gm_of
from benchmarks.databases import Database
from benchmarks.rows import Row, Target, ms
from benchmarks.sampling import timed, warm_medians
from sessions.forecasts.set_ups import departures
from sessions.rules.combat.endings import EndFight
from sessions.rules.combat.melee import Fighting
from sessions.rules.engine.actions import Action
from sessions.rules.engine.game import Game

EXPEDITIONS, ROUNDS = 200, 5


def an_expedition(bench: Bench, database: Database) -> Iterator[Row]:
    with bench.young(database) as site:

        def sampler(fought: bool) -> Callable[[], float]:
            seeds, games = count(bench.seed), bench.many(EXPEDITIONS)
            return lambda: site.inside(_time_expeditions, fought, next(seeds), games)

        fought, assumed = warm_medians([sampler(True), sampler(False)], bench.many(ROUNDS))
    name = "A forecast's expedition with its fights, over one whose fights are called won"
    yield Row(name, fought / assumed, "×", Target("at most", 3), f"{ms(fought)} and {ms(assumed)}")


def _time_expeditions(fought: bool, seed: int, games: int) -> float:
    [(_set_up, departure)] = departures(gm_of(), [], None)

    def called_won(chance: Random) -> None:
        departure.begin(chance).play_out(_without_fighting, chance)

    play: Callable[[Random], object] = departure.play if fought else called_won
    return sum(timed(partial(play, Random(f"{seed} {n}"))) for n in range(games)) / games


def _without_fighting(game: Game) -> Action:
    assert game.question
    return EndFight() if isinstance(game.question[0], Fighting) else game.suggest()
