"""Six clients that make a browser's requests and draw nothing: the server's share of a tap."""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from benchmarks.bench import Bench
from benchmarks.databases import Database
from benchmarks.onlookers import Onlookers
from benchmarks.playing import Table
from benchmarks.rows import Row, Target
from benchmarks.tapping import time_taps

STEPS = 200


def tap_to_six(bench: Bench, database: Database) -> Iterator[Row]:
    with bench.young(database) as site:
        table = Table(site)
        six = Onlookers(table)

        def tap() -> float | None:
            if not (form := six.default_form()):
                return None
            start = perf_counter()
            six.tap(form)
            return perf_counter() - start

        name = f"Tap until six plain clients have it, p95, over a bare DRF write ({database.name})"
        yield time_taps(bench, table, six.catch_up, tap, name, Target("at most", 12))


def bytes_a_step(bench: Bench, database: Database) -> Iterator[Row]:
    """Over the built-in player's steps, in Japanese."""
    with bench.young(database) as site:
        six, steps = Onlookers(table := Table(site)), []
        for _ in range(bench.many(STEPS)):
            before = [socket.bytes_heard for socket in six.sockets]
            table.step()
            if not six.catch_up():
                steps.append([s.bytes_heard - n for s, n in zip(six.sockets, before, strict=True)])
    yield from byte_rows("a step", steps)


def byte_rows(what: str, steps: list[list[int]]) -> Iterator[Row]:
    """Each step has what each socket heard, the GM's first."""
    gm, phones = [step[0] for step in steps], [size for step in steps for size in step[1:]]
    for who, sizes, most in (("a phone", phones, 8), ("the GM", gm, 16)):
        name, note = f"Median bytes {what} to {who}, uncompressed", f"at most {max(sizes):,} B"
        yield Row(name, median(sizes) / 1000, " kB", Target("at most", most), note)
