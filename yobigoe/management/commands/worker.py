import os
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from yobigoe.backups.restoration import database_in_use
from yobigoe.celery import app


class Command(BaseCommand):
    help = "Runs a Celery worker, which takes background tasks through YOBIGOE_REDIS_URL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--concurrency", type=int, default=1, help="tasks at once (default 1)")

    @database_in_use()
    def handle(self, concurrency: int, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("Set YOBIGOE_REDIS_URL. Without Redis, `serve` runs tasks itself.")
        app.worker_main(
            [
                *("--quiet", "worker", "--without-mingle", "--without-gossip"),
                *("--pool", "prefork" if concurrency > 1 else "solo"),
                *("--concurrency", str(concurrency), "--hostname", f"{os.getpid()}@%h"),
            ]
        )
