"""Copying an SQLite database while it is in use, and putting a copy back."""

import shutil
import sqlite3
from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path

from django.db import connection

from yobigoe.troubles import DAMAGED, Damaged, Trouble

SUFFIX = ".sqlite3"


def dump(file: Path) -> None:
    try:
        with _open_database() as live, closing(sqlite3.connect(file)) as copy:
            copy.execute("PRAGMA fullfsync=ON")
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # one file, to carry anywhere
            _require_sound(copy)
    except sqlite3.OperationalError:
        raise  # the disk is full, or the file is busy
    except sqlite3.DatabaseError as error:
        raise Damaged(f"No backup was made. {DAMAGED}") from error


def check(file: Path) -> None:
    try:
        with _open_backup(file) as source:
            source.execute("SELECT 1 FROM ledger_entry LIMIT 1")
            _require_sound(source)
    except sqlite3.DatabaseError as error:
        raise Trouble(f"{file} was not restored, as it is no sound backup: {error}") from error


def load(file: Path) -> None:
    with _open_backup(file) as source, _open_database() as live:
        source.backup(live)


def move_to(file: Path) -> None:
    """SQLite can neither copy nor overwrite a damaged file, but something may yet be read in it."""
    for ending in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            shutil.move(f"{_database()}{ending}", f"{file}{ending}")


def last_ids() -> dict[str, int]:
    with connection.cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence")
        return dict(cursor.fetchall())


def set_last_id(table: str, last: int) -> None:
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
        cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])


def _require_sound(database: sqlite3.Connection) -> None:
    if (verdict := database.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict)


def _database() -> str:
    return str(connection.settings_dict["NAME"])


def _open_database() -> AbstractContextManager[sqlite3.Connection]:
    return closing(sqlite3.connect(_database(), timeout=30))


def _open_backup(file: Path) -> AbstractContextManager[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True))
