"""Many tables at once, on two web processes that share PostgreSQL and Redis."""

import asyncio
import json
import os
from uuid import uuid4

import httpx
from websockets.asyncio.client import connect

from harness.server import Server

TABLES = int(os.environ.get("YOBIGOE_TEST_TABLES", "50"))
ROUNDS = 3
FOUND_TABLES = f"""
from django.core.management import call_command
for table in range({TABLES}):
    call_command("demo", weeks=0, json=True)
"""


class Seat:
    """One person's client: it acts over REST, and follows a page by its socket."""

    def __init__(self, url, token, transport):
        headers = {"Authorization": f"Bearer {token}"}
        self.http = httpx.AsyncClient(
            base_url=url, headers=headers, timeout=300, transport=transport, follow_redirects=True
        )
        self.url, self.heard = url, asyncio.Queue()

    async def call(self, address, body=None):
        key = {"Idempotency-Key": str(uuid4())}
        method = "GET" if body is None else "POST"
        reply = await self.http.request(method, f"/api/v1/{address}", json=body, headers=key)
        assert reply.status_code in (200, 201, 409), reply.text
        return reply.json()

    async def sign_in(self, link):
        await self.http.get(link)
        form = {"csrfmiddlewaretoken": self.http.cookies["yobigoe_csrf"]}
        await self.http.post(link, data=form)

    async def listen(self, address):
        headers = {"Cookie": "; ".join(map("=".join, self.http.cookies.items()))}
        options = {"origin": self.url, "proxy": None, "open_timeout": 300, "ping_interval": None}
        address = f"{self.url.replace('http', 'ws')}/live/{address}"
        async with connect(address, additional_headers=headers, **options) as socket:
            await socket.send("{}")
            async for update in socket:
                self.heard.put_nowait(json.loads(update)["revision"])

    async def take_an_offer(self, expedition):
        offers = [one for one in (await self.call(expedition))["offers"] if not one["any_time"]]
        if offers:
            await self.call(f"{expedition}actions/", offers[0]["action"])


async def play_table(demo, urls):
    # The pool may close an expired connection that it has just given to a waiting request.
    transport = httpx.AsyncHTTPTransport(limits=httpx.Limits(keepalive_expiry=None))
    people = [demo["gm"], *demo["players"]]
    seats = [Seat(urls[n % 2], one["token"], transport) for n, one in enumerate(people)]
    gm, campaign = seats[0], f"campaigns/{demo['campaign']}"
    # Each table comes from an address of its own, as the proxy would say.
    for seat, person in zip(seats, people, strict=True):
        seat.http.headers["X-Forwarded-For"] = f"127.0.1.{demo['campaign']}"
        await seat.sign_in(person["link"])

    party = {"characters": [one["character"] for one in demo["players"]]}
    expedition = f"expeditions/{(await gm.call(f'{campaign}/expeditions/', party))['id']}/"
    listening = [asyncio.create_task(seat.listen(expedition)) for seat in seats]
    for _ in range(ROUNDS):
        await asyncio.gather(*(seat.take_an_offer(expedition) for seat in seats))

    latest = (await gm.call(f"{campaign}/changes/?since=999999999"))["revision"]
    async with asyncio.timeout(120):
        for seat in seats:
            while await seat.heard.get() < latest:
                pass
    for task in listening:
        task.cancel()
    steps = {(await seat.call(expedition))["revision"] for seat in seats}
    await transport.aclose()
    return steps


def test_tables_of_six_play_at_once_and_every_client_ends_on_the_latest_revision(
    server, postgres, redis_server
):
    shared = {"YOBIGOE_DATABASE_URL": postgres.url, "YOBIGOE_REDIS_URL": redis_server.url}
    server.environment |= shared
    second = Server(server.folder, **shared)
    printed = server.run("shell", "--no-imports", "-c", FOUND_TABLES).stdout
    demos = [json.loads(line) for line in printed.splitlines() if line.startswith("{")]
    assert len(demos) == TABLES

    async def play_all():
        return await asyncio.gather(*(play_table(one, [server.url, second.url]) for one in demos))

    try:
        server.start()
        second.start()
        tables = asyncio.run(play_all())
    finally:
        second.stop()
    assert all(len(steps) == 1 and min(steps) > ROUNDS for steps in tables)
    assert server.run("audit").returncode == 0
