from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from yobigoe.backups.restoration import restore
from yobigoe.backups.standing import record_standing
from yobigoe.upgrading import upgrade


class Command(BaseCommand):
    help = "Replaces the database with a backup. Whatever has been revoked since stays revoked."
    requires_system_checks: list[str] = []  # the database may be past opening

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("backup", type=Path)

    def handle(self, backup: Path, **options: Any) -> None:
        self.stdout.write(f"Restored. What it replaced is in {restore(backup)}")
        upgrade()
        record_standing()
