from typing import Any

from django.core.management import BaseCommand

from yobigoe.backups.restoration import database_in_use
from yobigoe.dispatcher import run_due_tasks


class Command(BaseCommand):
    help = "Runs the background tasks that are due, then exits. `serve` calls it when it must."
    requires_system_checks: list[str] = []

    @database_in_use()
    def handle(self, **options: Any) -> None:
        run_due_tasks()
