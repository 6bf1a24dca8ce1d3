"""The data folder's backups: making one, naming it, and letting the old ones go."""

from datetime import datetime, timedelta
from importlib import import_module
from pathlib import Path
from typing import Protocol

from django.conf import settings
from django.db import connection
from django.utils import timezone

KEPT = 14  # of each occasion
LONGEST_DUMP = timedelta(days=1)


class Vendor(Protocol):
    """What the `sqlite` and `postgresql` modules both offer."""

    SUFFIX: str

    def dump(self, file: Path) -> None: ...
    def check(self, file: Path) -> None: ...
    def load(self, file: Path) -> None: ...
    def last_ids(self) -> dict[str, int]: ...
    def set_last_id(self, table: str, last: int) -> None: ...


def vendor() -> Vendor:
    return import_module(f"yobigoe.backups.{connection.vendor}")


def backups_folder() -> Path:
    folder: Path = settings.DATA / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def name_for(occasion: str, moment: datetime) -> Path:
    """An occasion's names sort by time."""
    return backups_folder() / f"{occasion}-{moment:%Y%m%d-%H%M%S-%f}{vendor().SUFFIX}"


def backups_of(occasion: str) -> list[Path]:
    """Oldest first. Those that a wrong clock dated in the future must not push out real ones."""
    now = name_for(occasion, timezone.now())
    return sorted(file for file in now.parent.glob(f"{occasion}-*{now.suffix}") if file <= now)


def back_up(occasion: str) -> Path:
    backup = name_for(occasion, timezone.now())
    # Only a sound copy gets a backup's name, so no full or failing disk can push out a good one.
    draft = backup.with_suffix(".partial")
    try:
        vendor().dump(draft)
        draft.replace(backup)
    finally:
        draft.unlink(missing_ok=True)
    for old in backups_of(occasion)[:-KEPT]:
        old.unlink(missing_ok=True)
    abandoned = name_for(occasion, timezone.now() - LONGEST_DUMP)
    for left in backup.parent.glob(f"{occasion}-*.partial*"):  # by a process that was killed
        if left < abandoned:
            left.unlink(missing_ok=True)
    return backup
