"""Answers a long request in a process of its own, since threads share one core with every table.

A view calls `step_aside` once it knows that the request is allowed and will take long. The server
then gives the same request to a child process, where that call does nothing.
"""

import asyncio
import pickle
from http import HTTPStatus
from typing import IO, Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from campaign.models import Campaign
from yobigoe.cli import child_command, child_environment
from yobigoe.pages.errors import BUSY, error_response
from yobigoe.spools import Answerer, Scope, Unanswered

MOST_WAITING = 8
LONG_HISTORY = 500  # entries; fewer are written out sooner than a process starts
# `serve` changes these as it starts, so a child cannot read them from the environment.
SERVED_SETTINGS = ("ALLOWED_HOSTS", "CSRF_TRUSTED_ORIGINS", "PUBLIC_URL")

_MOVED = "x-sideline"


class _Long(Exception):
    pass


def step_aside(request: HttpRequest) -> None:
    """Call it before anything is written."""
    if _waiting(request) is not None:
        raise _Long


def step_aside_for_history(request: HttpRequest, campaign: Campaign) -> None:
    """For a request that reads all of a campaign's history."""
    if campaign.entry_set.order_by()[LONG_HISTORY:].exists():
        step_aside(request)


def _waiting(request: HttpRequest) -> int | None:
    scope: Scope = request.META.get("asgi.scope", {})
    return scope.get("sideline")


class SidelineMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, _Long):
            return None
        if (_waiting(request) or 0) >= MOST_WAITING:
            response = error_response(request, 429, str(BUSY))
            response["Retry-After"] = 60
            return response
        return HttpResponse(headers={_MOVED: "yes"})


class Sideline:
    def __init__(self, answer: Answerer) -> None:
        self._answer = answer
        self._turn = asyncio.Lock()  # one child at a time leaves the other cores to play
        self._waiting = 0

    async def __call__(self, scope: Scope, body: IO[bytes], reply: IO[bytes]) -> dict[str, Any]:
        head = await self._answer(scope | {"sideline": self._waiting}, body, reply)
        if _MOVED.encode() not in dict(head["headers"]):
            return head
        self._waiting += 1
        try:
            async with self._turn:
                body.seek(0)
                head, content = await _in_a_child(scope, body.read())
        finally:
            self._waiting -= 1
        reply.write(content)
        return head


async def _in_a_child(scope: Scope, body: bytes) -> tuple[dict[str, Any], bytes]:
    """The `answer_request` command is the other end."""
    served = {name: getattr(settings, name) for name in SERVED_SETTINGS}
    child = await asyncio.create_subprocess_exec(
        *child_command("answer_request"),
        env=child_environment(),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    answer, _errors = await child.communicate(pickle.dumps((served, scope, body)))
    if child.returncode:  # it has logged why
        raise Unanswered(HTTPStatus.SERVICE_UNAVAILABLE)
    head, content = pickle.loads(answer)
    return head, content
