"""Measures Yobigoe against its targets. docs/performance.md gives the method of each row."""

import secrets
import traceback
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.bench import Bench, say
from benchmarks.databases import Database
from benchmarks.parts import GROUPS, Part
from benchmarks.rows import FAILED, Row, as_json, as_markdown, surviving


def main() -> int:
    """Exits with 1 if a benchmark broke or was interrupted. A missed target is a result."""
    options, rows = _options(), list[Row]()
    with ExitStack() as cleanup:
        scratch = Path(cleanup.enter_context(TemporaryDirectory(prefix="yobigoe-bench-")))
        kept = (options.keep or scratch).resolve()
        seed = _seed(kept, options.seed)
        say(f"Seed {seed}")
        bench = Bench(seed, kept, scratch, cleanup, quick=options.quick, only=options.routes)
        try:
            for part, database in _chosen(options, bench):
                rows += _measure(part, bench, database)
                (kept / "all-rows.md").write_text(as_markdown(rows, everything=True), "utf-8")
        except KeyboardInterrupt:
            rows.append(Row("The rest, which was interrupted", None, note=FAILED))
            traceback.print_exc()
        print(as_json(rows) if options.json else as_markdown(rows, everything=options.all))
    return any(row.note == FAILED for row in rows)


def _chosen(options: Namespace, bench: Bench) -> list[tuple[Part, Database]]:
    return [
        (part, database)
        for name in options.groups or GROUPS
        for part in GROUPS[name]
        for database in (bench.sqlite, bench.postgresql)
        if database.name in part.databases and options.database in (None, database.name.lower())
    ]


def _options() -> Namespace:
    parser = ArgumentParser(prog="scripts/bench", description=__doc__)
    add = parser.add_argument
    add("groups", nargs="*", metavar="GROUP", help=f"default: {' '.join(GROUPS)}")
    add("--json", action="store_true", help="print every row as JSON")
    add("--all", action="store_true", help="list every row, not only headlines and misses")
    add("--seed", type=int, help="repeat a run's campaigns")
    add("--keep", type=Path, metavar="FOLDER", help="keep the campaigns and all rows there")
    add("--database", choices=["sqlite", "postgresql"], help="default: both")
    add("--routes", default="", metavar="REGEX", help="read only the routes with such a name")
    add("--quick", action="store_true", help="tiny sizes, only to see that it all runs")
    options = parser.parse_args()
    if unknown := set(options.groups) - GROUPS.keys():
        parser.error(f"there is no group {min(unknown)}; choose from {', '.join(GROUPS)}")
    return options


def _seed(kept: Path, given: int | None) -> int:
    """A fresh one, unless it is given or the kept campaigns have one."""
    note = kept / "seed"
    if given is None:
        given = int(note.read_text()) if note.exists() else secrets.randbelow(1_000_000)
    kept.mkdir(parents=True, exist_ok=True)
    note.write_text(str(given))
    return given


def _measure(part: Part, bench: Bench, database: Database) -> Iterator[Row]:
    title, start = f"{part.title} ({database.name})", perf_counter()
    say(title)
    yield from surviving(title, part.measure(bench, database))
    say(f"  took {perf_counter() - start:.0f} s")
