"""The groups that the command line names, each of a few parts that stand or fall alone."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from benchmarks.bench import Bench
from benchmarks.cast import A_PLAYER, THE_GM
from benchmarks.databases import Database, PostgreSQL, SQLite
from benchmarks.groups import (
    browsers,
    bulk,
    commands,
    crowds,
    engine,
    fights,
    followers,
    forecast,
    imports,
    neighbours,
    odds,
    postings,
    reads,
    table,
    writes,
)
from benchmarks.rows import Row


@dataclass(frozen=True)
class Part:
    title: str
    measure: Callable[[Bench, Database], Iterator[Row]]
    databases: tuple[str, ...] = (SQLite.name, PostgreSQL.name)


GROUPS = {
    "postings": [Part("Postings and balances", postings.measure, (PostgreSQL.name,))],
    "engine": [Part("Engine", engine.measure, (SQLite.name,))],
    "table": [
        Part("Table action", table.beside_a_bare_write),
        Part("Table action beside boardgame.io", table.beside_boardgame_io, (SQLite.name,)),
    ],
    "live": [
        Part("Tap to six browsers", browsers.tap_to_six, (SQLite.name,)),
        Part("Tap to six plain clients", followers.tap_to_six),
        Part("Bytes a step", followers.bytes_a_step, (SQLite.name,)),
    ],
    "fight": [
        Part("A blow in a large fight", fights.time_a_blow),
        Part("Bytes a blow", fights.bytes_a_blow, (SQLite.name,)),
    ],
    "weight": [Part("First load", browsers.first_load, (SQLite.name,))],
    "crowds": [
        Part("Open pages", crowds.memory, (SQLite.name,)),
        Part("Tables on one process", crowds.tables),
    ],
    "forecast": [Part("Forecast on two workers", forecast.measure, (PostgreSQL.name,))],
    "odds": [
        Part("An expedition with its fights", odds.an_expedition, (SQLite.name,)),
        Part("Fight or flee?", odds.fight_or_flee, (SQLite.name,)),
    ],
    "neighbours": [Part("A table beside long work", neighbours.measure)],
    "reads": [
        Part("Reads by the GM", partial(reads.measure, THE_GM)),
        Part("Reads by a player", partial(reads.measure, A_PLAYER), (SQLite.name,)),
    ],
    "bulk": [Part("A large party and many notes", bulk.measure, (SQLite.name,))],
    "writes": [Part("Writes", writes.measure)],
    "imports": [Part("Reading a file", imports.measure, (SQLite.name,))],
    "commands": [
        Part("Import, audit and export", commands.over_history),
        Part("Other commands", commands.others),
    ],
}
