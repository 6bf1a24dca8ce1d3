"""A table action over HTTP, committed."""

from collections.abc import Iterator
from statistics import mean, median
from tempfile import mkdtemp
from uuid import uuid4

from benchmarks.bare.writing import bare_write
from benchmarks.bench import Bench
from benchmarks.databases import Database
from benchmarks.peers.boardgame import boardgame_io
from benchmarks.playing import Table
from benchmarks.rows import Row, Target, ms
from benchmarks.sampling import Sampler, in_turn, medians, p95

WARM_UP, ROUNDS = 50, 200  # an expedition is about 70 actions


def beside_a_bare_write(bench: Bench, database: Database) -> Iterator[Row]:
    with bench.young(database) as site:
        table = Table(site)
        write = bare_write(site, table.api)

        def bare() -> float:
            table.choice()  # so that it too finds the server just woken, and its caches cold
            return write()

        samplers: list[Sampler] = [
            lambda: table.step().seconds,
            bare,
            lambda: table.step(headers={"Idempotency-Key": uuid4().hex}).seconds,
        ]
        in_turn(samplers, bench.many(WARM_UP))
        actions, writes, keyed = in_turn(samplers, bench.many(ROUNDS))
    least = median(writes)
    for name, samples, target in (
        ("Table action", actions, Target("at most", 2)),
        ("Table action with an idempotency key", keyed, None),
    ):
        note = f"{ms(median(samples))} and {ms(least)}; mean {ms(mean(samples))}, "
        note += f"p95 {ms(p95(samples))}"
        name += f", over a bare DRF write ({database.name})"
        yield Row(name, median(samples) / least, "×", target, note, detail=not target)


def beside_boardgame_io(bench: Bench, database: Database) -> Iterator[Row]:
    with boardgame_io("table", mkdtemp(dir=bench.scratch)) as move, bench.young(database) as site:
        table = Table(site)
        samplers: list[Sampler] = [lambda: table.step().seconds, lambda: move(1)]
        in_turn(samplers, bench.many(WARM_UP))
        ours, theirs = medians(samplers, bench.many(ROUNDS))
    name = f"Table action, over a move on boardgame.io's server ({database.name})"
    note = f"{ms(ours)} and {ms(theirs)}; it tells six clients, and writes its file afterwards"
    yield Row(name, ours / theirs, "×", note=note)
