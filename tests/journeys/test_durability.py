"""Races and crashes, against a real server."""

import os
import resource
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count

import httpx
import pytest

from harness.server import eventually

CLIENTS = 16


def money(api, demo):
    return api.get(f"characters/{demo['players'][0]['character']}/").json()["balances"]["money"]


def give(api, demo, key, amount=1):
    character = demo["players"][0]["character"]
    gift = {"character": character, "unit": "money", "amount": amount, "reason": f"gift {key}"}
    address = f"campaigns/{demo['campaign']}/entries/"
    return api.post(address, json=gift, headers={"Idempotency-Key": str(key)})


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_200_racing_writes_each_sent_twice_apply_once(server, database, request):
    if database == "postgresql":
        server.environment["YOBIGOE_DATABASE_URL"] = request.getfixturevalue("postgres").url
    demo = request.getfixturevalue("demo")
    clients = [server.api(demo["gm"]["token"]) for _ in range(CLIENTS)]
    before = money(clients[0], demo)
    # Neighbouring clients send the same key at the same moment.
    keys = [key for key in range(200) for _retry in range(2)]
    with ThreadPoolExecutor(CLIENTS) as pool:
        replies = list(pool.map(lambda n: give(clients[n % CLIENTS], demo, keys[n]), range(400)))

    assert {reply.status_code for reply in replies} == {201}
    assert [reply.json() for reply in replies[::2]] == [reply.json() for reply in replies[1::2]]
    assert money(clients[0], demo) == before + 200
    assert server.run("audit").returncode == 0


def test_racing_clients_cannot_spend_the_same_coin(server, demo):
    api = server.api(demo["gm"]["token"])
    third = money(api, demo) // 3
    with ThreadPoolExecutor(CLIENTS) as pool:
        replies = pool.map(lambda key: give(api, demo, key, -third), range(CLIENTS))
        assert sorted(reply.status_code for reply in replies) == [201] * 3 + [409] * (CLIENTS - 3)


def write_through(server, demo, fault, times=1):
    """Four clients write while `fault` strikes; then every request is sent again."""
    api = server.api(demo["gm"]["token"])
    before, keys, sent, acknowledged = money(api, demo), count(), [], {}

    def write(stop):
        while not stop.is_set() and len(sent) < 100_000:
            sent.append(key := next(keys))
            try:
                if (reply := give(api, demo, key)).status_code == 503:
                    return
                acknowledged[key] = reply.raise_for_status().json()["id"]
            except httpx.TransportError:
                return

    for _ in range(times):
        stop, enough = threading.Event(), len(acknowledged) + 20
        with ThreadPoolExecutor(4) as pool:
            writers = [pool.submit(write, stop) for _ in range(4)]
            try:
                eventually(lambda enough=enough: len(acknowledged) >= enough)
                fault(lambda writers=writers: wait(writers, 60))
            finally:
                stop.set()
        assert [writer.exception() for writer in writers] == [None] * 4

    for key in sent:
        entry = give(api, demo, key).raise_for_status().json()["id"]
        assert acknowledged.get(key, entry) == entry
    assert money(api, demo) == before + len(sent)
    assert server.run("audit").returncode == 0


def test_every_acknowledged_write_survives_kill_9(server, demo):
    def kill(until_writes_fail):
        server.kill()
        until_writes_fail()
        server.start()

    write_through(server, demo, kill, int(os.environ.get("YOBIGOE_TEST_KILLS", "3")))


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit is Linux's")
def test_a_full_disk_refuses_writes_and_loses_none(server, demo):
    def fill(until_writes_fail):
        # No file of the server's may grow, which is how a full disk looks to it.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert not until_writes_fail().not_done
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)

    write_through(server, demo, fill)


def test_postgresql_may_crash_and_come_back(server, postgres):
    server.environment["YOBIGOE_DATABASE_URL"] = postgres.url
    demo = server.demo("--weeks", "0")
    server.start()

    def crash(until_writes_fail):
        postgres.crash()
        until_writes_fail()
        postgres.start()

    write_through(server, demo, crash)
    assert "Start PostgreSQL" in server.log.read_text()


def test_play_goes_on_while_redis_is_down(server, redis_server):
    server.environment["YOBIGOE_REDIS_URL"] = redis_server.url
    demo = server.demo("--weeks", "0")
    server.start()

    def outage(until_writes_fail):
        redis_server.kill()
        assert give(api := server.api(demo["gm"]["token"]), demo, "up", 7).status_code == 201
        redis_server.start()
        assert give(api, demo, "down", -7).status_code == 201

    write_through(server, demo, outage)
