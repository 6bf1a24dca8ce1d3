"""Ten times the characters and ten times the notes: every read, and the party as a workbook."""

import re
from collections.abc import Iterator
from contextlib import ExitStack

from benchmarks import atlas, campaigns
from benchmarks.bench import Bench
from benchmarks.cast import Caller, Cast
from benchmarks.databases import Database
from benchmarks.furnishing import crowd
from benchmarks.reading import Reader, compare
from benchmarks.rows import LINEAR, STEADY, Row, ms, surviving, worst_of
from benchmarks.site import Site
from campaign.rulesets import RulesetName

SIZES, QUICK_SIZES = [(8, 100), (80, 1000)], [(6, 2), (7, 20)]  # characters, and notes
SHOWS_NOTES = ("chronicle", "api:expedition-notes", "admin:marsh_note_changelist")


def measure(bench: Bench, database: Database) -> Iterator[Row]:
    (few, short), (many, long) = sizes = QUICK_SIZES if bench.quick else SIZES
    with ExitStack() as cleanup:
        sites = [cleanup.enter_context(bench.young(database)) for _ in sizes]
        readers = [
            _reader(site, *size, bench.seed) for site, size in zip(sites, sizes, strict=True)
        ]
        about, rows = f"{many} characters and {long:,} notes over {few} and {short}", list[Row]()
        for route in filter(re.compile(bench.only).search, readers[0].addresses):
            name, target = f"GET `{route}`, {about}", STEADY if route in SHOWS_NOTES else LINEAR
            rows += surviving(name, compare(name, route, readers, target))
        yield from rows
        yield from worst_of(rows, LINEAR, f"reads, at {about}")
        yield from worst_of(rows, STEADY, f"reads of notes, at {about}")
        size = len(readers[1].ask("chronicle").response.content)
        yield Row(f"A chronicle with {long:,} notes, uncompressed", size / 1000, " kB")
        workbooks = [one.ask("api:export-party-xlsx").response.content for one in readers]
        for way, interface in enumerate(readers[0].caller.interfaces):
            _import(sites[0], way, workbooks[0])  # to warm up
            small, large = (_import(sites[0], way, workbook) for workbook in workbooks)
            name = f"Importing a workbook of {many} characters over one of {few} ({interface.name})"
            yield Row(name, large / small, "×", LINEAR, f"{ms(large)} and {ms(small)}")


def _reader(site: Site, characters: int, notes: int, seed: int) -> Reader:
    site.inside(crowd, characters, notes, seed)
    ruleset = RulesetName.CALL_OF_T.value
    return Reader(Cast(site, ruleset).gm, site.inside(atlas.in_town, ruleset))


def _import(site: Site, way: int, workbook: bytes) -> float:
    """Into a new campaign."""
    party = site.inside(campaigns.found_empty)
    return Caller(site, party).interfaces[way].import_characters(party.campaign, workbook)
