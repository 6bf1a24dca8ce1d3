"""One throwaway installation: a database, a process that works inside it, and a server."""

import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import ParamSpec, TypeVar

from django.conf import settings

from benchmarks.processes import SETTINGS, process, set_up_django
from benchmarks.visitor import Visitor
from harness.programs import ROOT, Missing
from harness.server import Server
from harness.sockets import LiveSocket

P = ParamSpec("P")
R = TypeVar("R")


class Site(ExitStack):
    def __init__(self, folder: Path, database_url: str, redis_url: str = "") -> None:
        super().__init__()
        self.database_url = database_url
        self._environment = {
            "YOBIGOE_DATA": str(folder),
            "YOBIGOE_DATABASE_URL": database_url,
            "YOBIGOE_REDIS_URL": redis_url,
        }
        # Yobigoe's own entry point would insist on its own settings.
        self.server = Server(
            folder,
            (sys.executable, "-m", "django"),
            DJANGO_SETTINGS_MODULE=SETTINGS,
            PYTHONPATH=str(ROOT),
            **self._environment,
        )
        self.callback(self.server.stop)
        self._process = self.enter_context(process(set_up_django, self._environment))

    def inside(self, work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        """Calls a module's function in the process that is connected to this database."""
        return self.begin(work, *args, **kwargs).result()

    def begin(self, work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> Future[R]:
        return self._process.submit(_plainly, partial(work, *args, **kwargs))

    def afresh(self, work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        """As `inside`, in a process that does nothing else."""
        with process(set_up_django, self._environment) as fresh:
            return fresh.submit(_plainly, partial(work, *args, **kwargs)).result()

    def api(self, token: str = "") -> Visitor:
        """The first visitor starts the server."""
        if not self.server.process:
            self.server.start()
        visitor = Visitor(self.server.port, token)
        self.callback(visitor.connection.close)
        return visitor

    def browser(self, link: str) -> Visitor:
        visitor = self.api()
        visitor.get(link)
        visitor.post(link, data={"csrfmiddlewaretoken": visitor.cookies[settings.CSRF_COOKIE_NAME]})
        return visitor

    def follow(self, visitor: Visitor, page: str) -> LiveSocket:
        cookies = dict(visitor.cookies)
        return self.enter_context(LiveSocket(visitor.origin, f"/live{page}", cookies))


def _plainly(work: Callable[[], R]) -> R:
    try:
        return work()
    except Missing:
        raise
    except Exception as error:  # a refusal does not survive pickling, and would be lost
        raise RuntimeError(repr(error)) from error
