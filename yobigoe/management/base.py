from typing import Any

from django.core.management import BaseCommand

from yobigoe.backups.restoration import database_in_use
from yobigoe.upgrading import upgrade


class MigratingCommand(BaseCommand):
    """Works on an empty data folder, and after an upgrade."""

    def execute(self, *args: Any, **options: Any) -> Any:
        with database_in_use():
            upgrade()
            return super().execute(*args, **options)
