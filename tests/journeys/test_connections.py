"""Clients that drop, stall or ask for something long, against a real server."""

import json
import socket
from contextlib import ExitStack

import pytest

from tests.journeys.test_durability import give, money


def part_sent(server, demo, body, share):
    """An open connection on which a PATCH of the first character has begun."""
    client = socket.create_connection(("127.0.0.1", server.port))
    head = (
        f"PATCH /api/v1/characters/{demo['players'][0]['character']}/ HTTP/1.1\r\n"
        f"Host: 127.0.0.1\r\nAuthorization: Bearer {demo['gm']['token']}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    client.sendall(head.encode() + body[: int(len(body) * share)])
    return client


def test_half_sent_requests_change_nothing_and_hold_nobody_up(server, demo):
    api, sheet = server.api(demo["gm"]["token"]), f"characters/{demo['players'][0]['character']}/"
    before = api.get(sheet).json()
    # The first half is a sound request by itself, as that of a form is.
    body = json.dumps({"notes": "cut short"}).encode().ljust(1000)
    with ExitStack() as stalled:
        for _ in range(20):
            stalled.enter_context(part_sent(server, demo, body, 0.5))
        assert api.get(sheet).json() == before
    assert api.get("me/").is_success
    assert api.get(sheet).json() == before
    with part_sent(server, demo, body, 1) as whole:
        assert whole.recv(12) == b"HTTP/1.1 200"
    assert api.get(sheet).json()["notes"] == "cut short"


def test_a_chunked_body_is_read_and_an_endless_one_is_refused(server, demo):
    api, sheet = server.api(demo["gm"]["token"]), f"characters/{demo['players'][0]['character']}/"
    as_json = {"Content-Type": "application/json"}
    reply = api.patch(sheet, content=iter([b'{"notes": ', b'"in two"}']), headers=as_json)
    assert reply.json()["notes"] == "in two"
    with part_sent(server, demo, bytes(2_000_000), 0) as huge:
        assert huge.recv(12) == b"HTTP/1.1 413"


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_long_history_goes_out_and_comes_in_through_a_child_process(server, database, request):
    if database == "postgresql":
        server.environment["YOBIGOE_DATABASE_URL"] = request.getfixturevalue("postgres").url
    demo = request.getfixturevalue("demo")
    api, campaign = server.api(demo["gm"]["token"]), f"campaigns/{demo['campaign']}"
    for key in range(500):
        give(api, demo, key)
    assert "gift 499" in api.get(f"{campaign}/entries/export/csv/").text
    archive = api.get(f"{campaign}/archive/").content
    copy = api.post("campaigns/import/", files={"file": archive}).raise_for_status().json()
    there = server.api(copy["token"])
    [sheet, *_others] = there.get(f"campaigns/{copy['campaign']}/characters/").json()["results"]
    assert sheet["balances"]["money"] == money(api, demo)
    assert api.post("campaigns/import/", files={"file": b"x"}).status_code == 400
    assert server.run("audit").returncode == 0
