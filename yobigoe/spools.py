"""Whole requests in and whole replies out, so that Django's threads never wait on a network.

Left alone, a2wsgi takes a dropped connection for the end of a body, and holds a thread for as long
as a client takes to send or to read.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.core.handlers.asgi import ASGIRequest
from django.utils import translation
from django.utils.translation import gettext_lazy as _

from yobigoe.middleware import largest_body
from yobigoe.pages.errors import BUSY, UNAVAILABLE, error_response

Scope = dict[str, Any]
Application = Callable[[Any, Any, Any], Awaitable[None]]
# Reads a request's body from one file, writes the reply's to another, and returns the reply's head.
Answerer = Callable[[Scope, IO[bytes], IO[bytes]], Awaitable[dict[str, Any]]]

IN_MEMORY = 1024 * 1024
CHUNK = 64 * 1024
PATIENCE_SECONDS = 30
SLOWEST_BYTES_A_SECOND = 5_000
MOST_BYTES_WAITING = 1024 * 1024 * 1024

_REFUSALS = {
    HTTPStatus.REQUEST_TIMEOUT: _("The request did not arrive whole, so nothing was changed."),
    HTTPStatus.TOO_MANY_REQUESTS: BUSY,
    HTTPStatus.SERVICE_UNAVAILABLE: UNAVAILABLE,
}
logger = logging.getLogger(__name__)


class Unanswered(Exception):
    """The request did not reach Django, or no whole reply came back."""

    def __init__(self, status: HTTPStatus) -> None:
        self.status = status


class Spools:
    def __init__(self, answer: Answerer) -> None:
        self._answer = answer
        self._bodies: dict[IO[bytes], int] = {}  # of the requests under way, with their sizes

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        with self._new_body() as body, SpooledTemporaryFile(IN_MEMORY) as reply:
            try:
                length = await self._receive(scope, receive, body)
                head = await self._answer(_of_length(scope, length), body, reply)
            except Unanswered as failure:
                await _refuse(scope, send, failure.status)
            except Exception:  # a full disk, or a download that failed part way
                logger.exception("No reply to %s", scope["path"])
                await _refuse(scope, send, HTTPStatus.SERVICE_UNAVAILABLE)
            else:
                await send(head)
                for message in _messages("http.response.body", reply):
                    await send(message)

    @contextmanager
    def _new_body(self) -> Iterator[IO[bytes]]:
        with SpooledTemporaryFile(IN_MEMORY) as body:
            self._bodies[body] = 0
            try:
                yield body
            finally:
                del self._bodies[body]

    async def _receive(self, scope: Scope, receive: Any, body: IO[bytes]) -> int:
        """Returns its length. One that is too long is left unread, for Django to refuse."""
        headers = dict(scope["headers"])
        largest = largest_body(headers.get(b"content-type", b"").decode("latin-1"))
        if (stated := int(headers.get(b"content-length", 0))) > largest:
            return stated
        now = asyncio.get_running_loop().time
        began, more = now(), True
        while more and body.tell() <= largest:
            earned = began + body.tell() / SLOWEST_BYTES_A_SECOND
            try:
                async with asyncio.timeout_at(min(now(), earned) + PATIENCE_SECONDS):
                    message = await receive()
            except TimeoutError:
                raise Unanswered(HTTPStatus.REQUEST_TIMEOUT) from None
            if message["type"] == "http.disconnect":
                raise Unanswered(HTTPStatus.REQUEST_TIMEOUT)
            self._bodies[body] += body.write(message.get("body", b""))
            if body.tell() > IN_MEMORY and sum(self._bodies.values()) > MOST_BYTES_WAITING:
                raise Unanswered(HTTPStatus.TOO_MANY_REQUESTS)
            more = message.get("more_body", False)
        return body.tell()


def answering_with(application: Application) -> Answerer:
    async def answer(scope: Scope, body: IO[bytes], reply: IO[bytes]) -> dict[str, Any]:
        request, head = _messages("http.request", body), {}
        failures: list[OSError] = []

        async def receive() -> dict[str, Any]:
            return next(request)

        async def send(message: dict[str, Any]) -> None:
            if message["type"] == "http.response.start":
                head.update(message)
                return
            try:
                reply.write(message["body"])
            except OSError as error:  # raised here, it would leave a2wsgi's thread waiting for ever
                failures.append(error)

        await application(scope, receive, send)
        if failures:
            raise failures[0]
        return head

    return answer


def _of_length(scope: Scope, length: int) -> Scope:
    """A chunked body has a length by now, without which Django would read it as empty."""
    framing = (b"content-length", b"transfer-encoding")
    headers = [header for header in scope["headers"] if header[0] not in framing]
    return scope | {"headers": [*headers, (b"content-length", b"%d" % length)]}


def _messages(kind: str, file: IO[bytes]) -> Iterator[dict[str, Any]]:
    file.seek(0)
    more = True
    while more:
        chunk = file.read(CHUNK)
        more = len(chunk) == CHUNK
        yield {"type": kind, "body": chunk, "more_body": more}


async def _refuse(scope: Scope, send: Any, status: HTTPStatus) -> None:
    request = ASGIRequest(scope, BytesIO())
    with translation.override(translation.get_language_from_request(request)):
        response = error_response(request, status, str(_REFUSALS[status]))
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    headers.append((b"connection", b"close"))
    await send({"type": "http.response.start", "status": status.value, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})
