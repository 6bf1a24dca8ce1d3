"""An HTTP client that times each request."""

from dataclasses import dataclass
from functools import cached_property
from http.client import HTTPConnection
from time import perf_counter
from typing import Any

import httpx
from bs4 import BeautifulSoup

PATIENCE_SECONDS = 120
IDLE_SECONDS = 100  # the server closes a connection a little later


@dataclass(frozen=True)
class Reply:
    response: httpx.Response
    seconds: float

    @cached_property
    def json(self) -> Any:
        return self.response.json()

    @cached_property
    def page(self) -> BeautifulSoup:
        return BeautifulSoup(self.response.text, "html.parser")


class Visitor:
    """Keeps its cookies and one connection.

    httpx builds the request and reads the reply, outside the timing. Left to send it too, it
    would add half a millisecond to both sides of every ratio.
    """

    def __init__(self, port: int, token: str = "") -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        self.origin, self.cookies = f"http://127.0.0.1:{port}", httpx.Cookies()
        self.headers, self._last_used = {"Accept-Encoding": "gzip"}, perf_counter()
        if token:
            self.headers["Authorization"] = f"Bearer {token}"

    def send(self, method: str, path: str, **options: Any) -> Reply:
        options["headers"] = self.headers | options.get("headers", {})
        request = httpx.Request(method, self.origin + path, cookies=self.cookies, **options)
        target, body, headers = request.url.raw_path.decode(), request.read(), dict(request.headers)
        if perf_counter() - self._last_used > IDLE_SECONDS:
            self.connection.close()
            self.connection.connect()
        start = self._last_used = perf_counter()
        self.connection.request(method, target, body, headers)
        answer = self.connection.getresponse()
        content = answer.read()
        seconds = perf_counter() - start
        response = httpx.Response(
            answer.status, headers=answer.getheaders(), content=content, request=request
        )
        self.cookies.extract_cookies(response)
        return Reply(response, seconds)

    def get(self, path: str, **options: Any) -> Reply:
        return _accepted(self.send("GET", path, **options))

    def post(self, path: str, **options: Any) -> Reply:
        return _accepted(self.send("POST", path, **options))

    def patch(self, path: str, **options: Any) -> Reply:
        return _accepted(self.send("PATCH", path, **options))


def _accepted(reply: Reply) -> Reply:
    """A refusal is quick, and must never be counted as the work."""
    if (response := reply.response).is_error:
        faults = [fault.get_text(" ") for fault in reply.page.select(".errorlist, [role=alert]")]
        raise RuntimeError(f"{response.url} {response}: {faults or response.text[:500]}")
    return reply
