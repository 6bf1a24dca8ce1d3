"""The main writes, through each interface, on the short campaigns and on the long ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from statistics import median

from benchmarks.bench import Bench
from benchmarks.cast import Cast
from benchmarks.databases import Database
from benchmarks.rows import Row, ms, surviving
from benchmarks.stories import STORIES, Story
from campaign.rulesets import RulesetName

ROUNDS = 3


def measure(bench: Bench, database: Database) -> Iterator[Row]:
    rows = list[Row]()
    with ExitStack() as cleanup:
        sites = bench.small_and_large(database, cleanup)
        casts = {ruleset: [Cast(site, ruleset) for site in sites] for ruleset in RulesetName.values}
        for story in STORIES:
            title = f"Writes by {story.role} in `{story.tell.__name__}` ({database.name})"
            rows += surviving(title, _rows(story, casts[story.ruleset], bench, database))
    yield from rows
    times = {row.name: row.measured for row in rows if row.measured}
    slowest = max(times, key=times.__getitem__)
    note = f"the slowest is {slowest}, {times[slowest]:,.0f} ms"
    name = f"Median of {len(times)} kinds of write, at {bench.long} weeks ({database.name})"
    yield Row(name, median(times.values()), " ms", note=note)


def _rows(story: Story, casts: Sequence[Cast], bench: Bench, database: Database) -> Iterator[Row]:
    samples = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))
    for _ in range(1 if bench.quick else ROUNDS):
        for ways in zip(*(cast.caller(story.role).interfaces for cast in casts), strict=True):
            about = f"{story.role}, {ways[0].name}, {story.ruleset}, {database.name}"
            for pair in zip(*map(story.tell, casts, ways), strict=True):  # step by step, in turn
                for size, (write, seconds) in enumerate(pair):
                    if seconds is not None:
                        samples[f"{write} ({about})"][size].append(seconds)
    for name, (small, large) in samples.items():
        note = f"at {bench.long} weeks; {ms(median(small))} at {bench.short}"
        yield Row(name, median(large) * 1000, " ms", note=note, detail=True)
