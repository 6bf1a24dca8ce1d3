"""One server process under many open pages, and under many tables at play."""

import resource
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random
from time import perf_counter, sleep

from benchmarks.bench import Bench
from benchmarks.databases import Database
from benchmarks.onlookers import Onlookers
from benchmarks.playing import Table
from benchmarks.processes import megabytes
from benchmarks.rows import Row, Target, ms
from benchmarks.sampling import p95
from harness.services import Redis

PAGES, STEPS = 1000, 20
TABLES = (25, 50, 75, 100)
TAP_SECONDS, TAPS, PATIENCE_SECONDS = 3, 6, 1
AUTOPILOT = '{"type": "autopilot"}'


def memory(bench: Bench, database: Database) -> Iterator[Row]:
    count = bench.many(PAGES)
    _allow_files(2 * count)
    with bench.young(database) as site:
        six = Onlookers(table := Table(site))

        def megabytes_after_some_steps() -> float:
            for _ in range(bench.many(STEPS)):
                six.tap({"action": AUTOPILOT})
            assert site.server.process
            return megabytes(site.server.process.pid, "VmRSS")

        before = megabytes_after_some_steps()
        six.sockets += [site.follow(six.browsers[n % 6], table.page) for n in range(count)]
        after = megabytes_after_some_steps()
    note = f"{before:.0f} MB with six, and {after:.0f} MB with {count:,} more"
    each = (after - before) * 1000 / count
    yield Row("Server memory for each open live page", each, " kB", Target("at most", 100), note)


def tables(bench: Bench, database: Database) -> Iterator[Row]:
    """More tables join until they are too many. The built-in player chooses each GM's tap."""
    _allow_files(20 * max(TABLES))
    chance, served, size, notes = Random(bench.seed), 0, None, []
    with ExitStack() as cleanup:
        redis_url = ""
        if database is bench.postgresql:  # as in compose.yaml
            cleanup.callback((redis := Redis()).kill)
            redis_url = redis.url
        site = cleanup.enter_context(bench.site(database, bench.club, redis_url))
        threads = cleanup.enter_context(ThreadPoolExecutor(max(TABLES)))
        playing: list[Onlookers] = []
        for count in sorted({bench.many(count) for count in TABLES}):
            playing += [Onlookers(Table(site, nth)) for nth in range(len(playing), count)]
            starts = [perf_counter() + chance.uniform(0, TAP_SECONDS) for _ in playing]
            rounds = threads.map(_play, playing, starts, [bench.many(TAPS)] * count)
            slow = p95([seconds for taps in rounds for seconds in taps])
            notes.append(f"{ms(slow)} with {count}")
            if slow >= PATIENCE_SECONDS:
                break
            assert site.server.process
            served, size = count, megabytes(site.server.process.pid, "VmRSS")
    name = "Tables on one process, a tap every 3 s each, p95 under 1 s"
    name += f" ({database.name})"
    yield Row(name, served or None, "", Target("at least", 100), f"p95: {', '.join(notes)}")
    if size:
        name = f"Memory of one process with {served} tables ({database.name})"
        yield Row(name, size, " MB", detail=True)


def _play(six: Onlookers, start: float, taps: int) -> list[float]:
    """A tap is timed from when it was due, so a server that falls behind is not let off."""
    seconds = []
    for due in (start + tap * TAP_SECONDS for tap in range(taps)):
        sleep(max(0, due - perf_counter()))
        six.tap({"action": AUTOPILOT})
        seconds.append(perf_counter() - due)
        if six.is_over:
            six.table.set_out()
            six.catch_up()
    return seconds


def _allow_files(count: int) -> None:
    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, count), most))
