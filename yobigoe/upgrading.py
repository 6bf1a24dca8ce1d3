"""Bringing the database up to date."""

import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from yobigoe.backups.folder import back_up
from yobigoe.backups.restoration import finish_restoring
from yobigoe.troubles import Trouble

logger = logging.getLogger(__name__)


def is_out_of_date() -> bool:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    if newer := loader.applied_migrations.keys() - loader.disk_migrations.keys():
        raise CommandError(f"A newer Yobigoe wrote this database (it has {max(newer)[1]}).")
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))


def upgrade() -> None:
    with FileLock(settings.DATA / "upgrade.lock"):  # processes may start together
        if is_out_of_date():
            if connection.introspection.table_names():
                _back_up_first()
            with _to_the_end():
                call_command("migrate", verbosity=0)
        finish_restoring()


def _back_up_first() -> None:
    try:
        back_up("before-upgrade")
    except Trouble as trouble:
        if connection.vendor == "sqlite":
            raise
        # A host with no pg_dump here backs up where the database runs.
        logger.warning("Upgrading with no backup. %s", trouble)


@contextmanager
def _to_the_end() -> Iterator[None]:
    """Holds Ctrl-C back. It could fall between a migration and its record, or the triggers."""
    pressed = []

    def note(number: int, frame: object) -> None:
        pressed.append(number)
        if len(pressed) == 2:
            print("The database's upgrade must finish first. Please wait.", file=sys.stderr)

    usual = signal.signal(signal.SIGINT, note)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
    if pressed:
        raise KeyboardInterrupt
