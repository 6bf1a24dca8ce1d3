"""Building a large new campaign without making the others wait.

SQLite has one write lock for all campaigns. So the campaign is built and checked in a scratch
database, and the lock is held only while its finished rows are copied across.
"""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from campaign.models import Member
from campaign.writes import queued_transaction
from yobigoe.archive.tables import Column, DatabaseTable, tables
from yobigoe.backups.sqlite import last_ids

# Scratch rows are numbered far from real ones, so no cache or live page takes one for the other.
_SCRATCH_IDS = cycle(range(100_000_000, 900_000_000, 2_000_000))


@contextmanager
def staged(build: Callable[[], Member]) -> Iterator[Callable[[], Member]]:
    """`build` makes one campaign and returns its GM. So does what this gives, but briefly."""
    if connection.vendor != "sqlite":  # PostgreSQL locks rows, and nobody wants these yet
        yield build
        return
    base = next(_SCRATCH_IDS)
    with (
        TemporaryDirectory(prefix="yobigoe-staging-") as folder,
        closing(_scratch_database(Path(folder), base)) as scratch,
    ):
        live, connections[DEFAULT_DB_ALIAS] = connections[DEFAULT_DB_ALIAS], scratch
        try:
            gm = build()
        finally:
            connections[DEFAULT_DB_ALIAS] = live
        yield partial(_copy_across, scratch, base, gm)


def _scratch_database(folder: Path, base: int) -> BaseDatabaseWrapper:
    scratch = connection.copy()
    scratch.settings_dict["NAME"] = folder / "scratch.sqlite3"
    scratch.settings_dict["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=MEMORY; PRAGMA synchronous=OFF"
    }
    with connection.cursor() as live, scratch.cursor() as new:
        live.execute("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY rowid")
        for (statement,) in live.fetchall():
            new.execute(statement)
        new.executemany(
            "INSERT INTO sqlite_sequence VALUES (%s, %s)", [(name, base) for name in tables()]
        )
    return scratch


def _copy_across(scratch: BaseDatabaseWrapper, base: int, gm: Member) -> Member:
    with queued_transaction():
        given_out = last_ids()
        shifts = {name: given_out.get(name, 0) - base for name in tables()}
        for table in tables().values():
            _copy_table(scratch.connection, connection.connection, table, shifts)
        return Member.objects.get(pk=gm.pk + shifts[Member._meta.db_table])


def _copy_table(source: Any, target: Any, table: DatabaseTable, shifts: dict[str, int]) -> None:
    """From one sqlite3 connection to the other, so that no Python runs for each row."""
    quoted, fields = connection.ops.quote_name, table.model._meta.concrete_fields
    names = [quoted(str(field.column)) for field in fields]
    values = [
        # An expression has no declared type, so it is passed on as stored and not parsed.
        f"{name} + {shifts[numbering]}" if (numbering := _numbered_by(field)) else f"+{name}"
        for name, field in zip(names, fields, strict=True)
    ]
    blanks = ", ".join("?" * len(names))
    with connection.wrap_database_errors:
        target.executemany(
            f"INSERT INTO {quoted(table.name)} ({', '.join(names)}) VALUES ({blanks})",
            source.execute(f"SELECT {', '.join(values)} FROM {quoted(table.name)}"),
        )


def _numbered_by(field: Column) -> str | None:
    """The table whose ids this column holds, if it holds any."""
    if field.is_relation:
        return _numbered_by(field.target_field)  # type: ignore[attr-defined]
    options = field.model._meta
    return options.db_table if field is options.auto_field else None
