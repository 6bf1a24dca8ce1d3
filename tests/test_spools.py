import asyncio
import json
import sqlite3

import pytest
from a2wsgi import WSGIMiddleware

from yobigoe import spools
from yobigoe.spools import Spools, answering_with


def exchange(application, *pieces, pause=0.0):
    """Sends a body in pieces, and returns the status and the body of the reply."""
    scope = {"type": "http", "method": "POST", "path": "/api/", "query_string": b""}
    scope |= {"http_version": "1.1", "headers": [(b"content-type", b"multipart/form-data")]}
    waiting, sent = list(pieces), []

    async def receive():
        await asyncio.sleep(pause)
        return {"type": "http.request", "body": waiting.pop(0), "more_body": bool(waiting)}

    async def send(message):
        sent.append(message)

    async def run():
        await Spools(answering_with(WSGIMiddleware(application)))(scope, receive, send)

    asyncio.run(run())
    return sent[0]["status"], b"".join(message["body"] for message in sent[1:])


def echo(environ, start_response):
    start_response("200 OK", [])
    return [environ["wsgi.input"].read(int(environ["CONTENT_LENGTH"]))]


@pytest.mark.parametrize("size", [0, 1, spools.CHUNK, spools.IN_MEMORY + 1])
def test_a_body_of_any_size_passes_whole_both_ways(size):
    assert exchange(echo, b"a" * size, b"b" * size) == (200, b"a" * size + b"b" * size)


@pytest.mark.parametrize("pause", [0.02, 5], ids=["trickling", "silent"])
def test_a_body_that_does_not_come_in_time_is_refused(monkeypatch, pause):
    monkeypatch.setattr(spools, "PATIENCE_SECONDS", 0.1)
    status, body = exchange(echo, *[b"a"] * 50, pause=pause)
    assert (status, json.loads(body)["status"]) == (408, 408)


def test_uploads_cannot_fill_the_disk(monkeypatch):
    monkeypatch.setattr(spools, "MOST_BYTES_WAITING", 2 * spools.IN_MEMORY)
    assert exchange(echo, *[bytes(spools.IN_MEMORY)] * 3)[0] == 429


def test_a_download_that_fails_part_way_is_an_error_and_not_a_short_file():
    def failing(environ, start_response):
        start_response("200 OK", [])
        yield b"the first rows"
        raise sqlite3.OperationalError

    assert exchange(failing, b"")[0] == 503
