"""The crawl's engine beside boardgame.io's reducer, which plays a far simpler game."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count
from random import Random

from benchmarks.bench import Bench
from benchmarks.campaigns import gm_of
from benchmarks.databases import Database
from benchmarks.peers.boardgame import boardgame_io
from benchmarks.rows import Row, Target
from benchmarks.sampling import timed, warm_medians
from sessions.forecasts.set_ups import departures
from sessions.rules.engine.actions import Action
from sessions.rules.engine.game import Game
from sessions.rules.engine.viewers import GM
from sessions.rules.forecast.expeditions import Departure

EXPEDITIONS, MOVES, ROUNDS = 12, 2000, 15

Way = Callable[[Departure, Random, list[Action]], Game]


def measure(bench: Bench, database: Database) -> Iterator[Row]:
    with boardgame_io("reducer") as move, bench.young(database) as site:

        def sampler(way: Way) -> Callable[[], float]:
            seeds, games = count(bench.seed), bench.many(EXPEDITIONS)
            return lambda: site.inside(time_inputs, way, next(seeds), games)

        ways = (headless, by_the_built_in_player, recorded)
        samplers = [*map(sampler, ways), lambda: move(MOVES)]
        ours, chosen, stored, theirs = warm_medians(samplers, bench.many(ROUNDS))
    name = "Engine inputs a second, headless with offers, over boardgame.io's reducer"
    note = f"{1 / ours:,.0f} and {1 / theirs:,.0f}, in a different game"
    yield Row(name, theirs / ours, "×", Target("at least", 2), note)
    yield Row("Engine inputs, each chosen by the built-in player", 1 / chosen, "/s")
    name = "Engine inputs, each recorded for storage, over boardgame.io's reducer"
    yield Row(name, theirs / stored, "×", Target("at least", 1), f"{1 / stored:,.0f} a second")


def time_inputs(way: Way, seed: int, games: int) -> float:
    """The mean seconds of an input, over whole expeditions from the deal to the settlement."""
    seconds = inputs = 0.0
    for number in range(games):
        script, end = _script(luck := f"{seed} {number}")
        seconds += timed(partial(_play, way, luck, script, end))
        inputs += len(script)
    return seconds / inputs


def headless(departure: Departure, chance: Random, script: list[Action]) -> Game:
    """Each input is checked against the offers and played, and the next offers are made."""
    game, actions = departure.begin(chance), iter(script)

    def checked(game: Game) -> Action:
        game._admit(GM, action := next(actions), None)  # as `act` does
        return action

    game.play_out(checked, chance)
    return game


def by_the_built_in_player(departure: Departure, chance: Random, script: list[Action]) -> Game:
    game = departure.begin(chance)
    game.play_out(Game.suggest, chance)
    return game


def recorded(departure: Departure, chance: Random, script: list[Action]) -> Game:
    game, _step = Game.start(departure.explorers, departure.house_rules, chance)
    for action in script:
        game.act(GM, action, chance)
    return game


def _play(way: Way, luck: str, script: list[Action], end: int) -> None:
    game = way(_departure(), Random(luck), script)
    assert (game.question, game.state.moves) == (None, end), "It played another game."


@cache
def _departure() -> Departure:
    [(_set_up, departure)] = departures(gm_of(), [], None)
    return Departure(departure.explorers, departure.house_rules)


@cache
def _script(luck: str) -> tuple[list[Action], int]:
    """What the built-in player does with this luck, and how many moves it makes."""
    script: list[Action] = []

    def noted(game: Game) -> Action:
        script.append(game.suggest())
        return script[-1]

    game = _departure().begin(chance := Random(luck))
    game.play_out(noted, chance)
    return script, game.state.moves
