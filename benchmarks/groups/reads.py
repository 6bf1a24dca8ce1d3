"""Every GET route, at ten times the history and among a hundred other campaigns."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

from benchmarks import atlas
from benchmarks.bench import Bench
from benchmarks.cast import THE_GM, Cast
from benchmarks.databases import Database
from benchmarks.reading import Reader, compare
from benchmarks.rows import LINEAR, STEADY, Row, surviving, worst_of
from benchmarks.site import Site
from campaign.rulesets import RulesetName

# A download of the whole history is an export, and cannot help growing.
WHOLE_HISTORY = re.compile("export-history-|download-archive|api:archive")


def measure(role: str, bench: Bench, database: Database) -> Iterator[Row]:
    rows = list[Row]()
    with ExitStack() as cleanup:
        for scene, readers in _scenes(bench.small_and_large(database, cleanup), role, bench.seed):
            for route in filter(re.compile(bench.only).search, readers[0].addresses):
                name = f"GET `{route}` ({role}, {scene}, {database.name})"
                target = LINEAR if WHOLE_HISTORY.search(route) else STEADY
                if role == THE_GM or (target is STEADY and not route.startswith("admin:")):
                    rows += (found := list(surviving(name, compare(name, route, readers, target))))
                    yield from found
    about = f"reads by {role}, at {bench.long} weeks over {bench.short} ({database.name})"
    yield from worst_of(rows, STEADY, about)


def _scenes(sites: Sequence[Site], role: str, seed: int) -> Iterator[tuple[str, list[Reader]]]:
    callers = {
        ruleset: [Cast(site, ruleset).caller(role) for site in sites]
        for ruleset in RulesetName.values
    }
    for ruleset, pair in callers.items():
        yield ruleset, list(map(Reader, pair, [s.inside(atlas.in_town, ruleset) for s in sites]))
    pair = callers[RulesetName.CALL_OF_T]
    yield "under way", list(map(Reader, pair, [s.inside(atlas.in_the_marsh, seed) for s in sites]))
    yield "in a fight", list(map(Reader, pair, [s.inside(atlas.in_a_fight, seed) for s in sites]))
    yield "homecoming", list(map(Reader, pair, [s.inside(atlas.at_the_homecoming) for s in sites]))
