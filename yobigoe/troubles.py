"""Faults of the machine and not of Yobigoe, each told in one line that says what to do."""

import errno
import sqlite3
from collections.abc import Iterator

from django import db

FULL = "The disk is full. Free some space, then try again."
READ_ONLY = "Cannot write to {}. Make it writable, or set YOBIGOE_DATA to another folder."
DAMAGED = (
    "The database is damaged. Stop the server and run `yobigoe restore FILE` "
    "with the newest file in the data folder's backups."
)
_SQLITE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: "The disk is full or failing. Free some space, then try again.",
    sqlite3.SQLITE_READONLY: READ_ONLY.format("the database"),
    sqlite3.SQLITE_CANTOPEN: READ_ONLY.format("the data folder"),
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
    sqlite3.SQLITE_BUSY: "Another program is holding the database. Close it, then try again.",
}
_SQLITE_FAMILY = 0xFF  # the rest of a result code only adds detail


class Trouble(Exception):
    """Its message is the line."""


class Damaged(Trouble):
    """The database itself is."""


def advice_on(error: BaseException | None) -> str | None:
    """None for anything else, which is a bug and needs its traceback."""
    return next(filter(None, map(_advice, _causes(error))), None)


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__


def _advice(error: BaseException) -> str | None:
    match error:
        case Trouble():
            return str(error)
        case sqlite3.Error(sqlite_errorcode=code):
            return _SQLITE.get(code & _SQLITE_FAMILY)
        case OSError(errno=errno.ENOSPC | errno.EDQUOT | errno.EFBIG):
            return FULL
        case OSError(errno=errno.EROFS | errno.EACCES | errno.EPERM | errno.ENOTDIR):
            return READ_ONLY.format(error.filename or "the data folder")
        case db.OperationalError() | db.InterfaceError() if db.connection.vendor == "postgresql":
            reason = str(error).partition("\n")[0]
            return f"Start PostgreSQL, or check YOBIGOE_DATABASE_URL: {reason}"
    return None
