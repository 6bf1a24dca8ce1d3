"""Putting a backup in the database's place."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone
from filelock import ReadWriteLock, Timeout

from yobigoe.backups import sqlite
from yobigoe.backups.folder import back_up, backups_folder, name_for, vendor
from yobigoe.backups.standing import RECORD, Standing, decode, encode, present_standing, uphold
from yobigoe.data_folder import write_whole
from yobigoe.troubles import Damaged, Trouble


@contextmanager
def database_in_use() -> Iterator[None]:
    """Any number of processes may hold this, and while one does, nothing is restored."""
    with _lock().read_lock():
        yield


def restore(backup: Path) -> Path:
    """Returns a copy of what it replaced. `finish_restoring` must follow, once it is migrated."""
    try:
        with _lock().write_lock(blocking=False):
            return _replace_with(backup)
    except Timeout as error:
        raise Trouble("Nothing was restored. Stop the server and its workers first.") from error


def finish_restoring() -> None:
    """Every start calls it, so a restore that was cut short still lets nobody back in."""
    if (file := _unfinished()).exists():
        uphold(decode(file))
        file.unlink()


def _replace_with(backup: Path) -> Path:
    vendor().check(backup)
    if not _unfinished().exists():
        write_whole(_unfinished(), encode(_last_known_standing(backup)))
    connection.close()
    try:
        replaced = back_up("before-restore")
    except Damaged:
        sqlite.move_to(replaced := name_for("damaged", timezone.now()))
    vendor().load(backup)
    return replaced


def _last_known_standing(backup: Path) -> Standing | None:
    with suppress(DatabaseError):
        if standing := present_standing():
            return standing
    records = [folder / RECORD for folder in (backups_folder(), backup.parent)]
    return next((decode(record) for record in records if record.exists()), None)


def _lock() -> ReadWriteLock:
    return ReadWriteLock(settings.DATA / "in-use.lock")


def _unfinished() -> Path:
    return Path(settings.DATA, "restoring.json")
