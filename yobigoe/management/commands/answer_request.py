import asyncio
import pickle
import sys
from contextlib import redirect_stdout
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from yobigoe.server import django_answerer


class Command(BaseCommand):
    help = "Answers one long request, from standard input. `serve` calls it when it must."
    requires_system_checks: list[str] = []

    def handle(self, **options: Any) -> None:
        served, scope, body = pickle.load(sys.stdin.buffer)
        for name, value in served.items():
            setattr(settings, name, value)

        async def answer() -> tuple[dict[str, Any], bytes]:
            head = await django_answerer()(scope, BytesIO(body), reply := BytesIO())
            return head, reply.getvalue()

        with redirect_stdout(sys.stderr):
            answered = asyncio.run(answer())
        pickle.dump(answered, sys.stdout.buffer)
