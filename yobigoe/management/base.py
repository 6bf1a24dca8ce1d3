from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from yobigoe.backups.restoration import database_in_use
from yobigoe.upgrading import upgrade

DEFAULT_PORT = 8000


class MigratingCommand(BaseCommand):
    """Works on an empty data folder, and after an upgrade."""

    def execute(self, *args: Any, **options: Any) -> Any:
        with database_in_use():
            upgrade()
            return super().execute(*args, **options)


def origin(host: str = "127.0.0.1", port: int = DEFAULT_PORT) -> str:
    return str(settings.PUBLIC_URL or f"http://{host}:{port}")
