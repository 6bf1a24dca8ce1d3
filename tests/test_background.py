"""The server's own loops outlive whatever goes wrong inside them."""

import asyncio
import sys
from types import SimpleNamespace

import pytest
from celery import current_app
from django.db import InterfaceError

from campaign import background
from campaign.models import QueuedTask
from yobigoe import dispatcher, server
from yobigoe.live import relay, sockets
from yobigoe.tasks import forget_expired


def failing_once(then=lambda: None):
    calls = []

    def call(*args, **kwargs):
        calls.append(args)
        if len(calls) == 1:
            raise InterfaceError("connection already closed")
        then()

    return call


def test_the_dispatcher_outlives_a_database_that_is_down_as_it_starts(db, monkeypatch):
    monkeypatch.setattr(dispatcher, "POLL_SECONDS", 0)
    monkeypatch.setattr(dispatcher, "close_old_connections", lambda: None)
    monkeypatch.setattr(background.BackgroundTask, "enqueue", failing_once())
    monkeypatch.setattr(dispatcher.Dispatcher, "dispatch", failing_once(sys.exit))
    with pytest.raises(SystemExit):
        dispatcher.Dispatcher().run()


def test_a_child_that_fails_is_not_started_again_every_second(db, monkeypatch):
    started = []
    failed = SimpleNamespace(poll=lambda: 1, returncode=1)
    monkeypatch.setattr("subprocess.Popen", lambda *args, **kwargs: started.append(1) or failed)
    forget_expired.enqueue()
    running = dispatcher.Dispatcher()
    for _ in range(3):
        running.dispatch()
    assert (len(started), QueuedTask.objects.count()) == (1, 1)


def test_live_updates_outlive_a_broken_connection(monkeypatch):
    monkeypatch.setattr(sockets, "close_old_connections", failing_once())
    assert asyncio.run(sockets.Sockets().poll()) is None


def test_servers_on_two_databases_of_one_redis_do_not_hear_each_other(settings):
    channels = set()
    for settings.REDIS_URL in ("redis://127.0.0.1/0", "redis://127.0.0.1/1"):
        channels.add(relay.channel())
    assert len(channels) == 2


def test_the_home_networks_address_comes_before_a_containers_or_a_vpns(monkeypatch):
    found = ["127.0.0.1", "172.17.0.1", "100.101.1.2", "10.8.0.2", "192.168.1.20", "169.254.1.1"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=one, is_IPv4=True) for one in found])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    assert server.lan_addresses() == ["192.168.1.20", "10.8.0.2", "172.17.0.1", "100.101.1.2"]


def test_a_due_task_is_handed_to_the_broker_once(db):
    forget_expired.enqueue()
    with current_app.connection_for_read() as broker, broker.SimpleQueue("celery") as waiting:
        for _ in range(2):
            assert dispatcher.Dispatcher()._send(dispatcher.due_tasks())
        assert waiting.clear() == 1


@pytest.mark.parametrize(("files", "per_campaign"), [(2, 99), (99, 2)])
def test_a_page_too_many_gets_429_until_another_leaves(monkeypatch, files, per_campaign):
    limit = sockets.SPARE_FILES + files
    monkeypatch.setattr("resource.getrlimit", lambda which: (limit, limit))
    monkeypatch.setattr("resource.setrlimit", lambda which, limits: None)
    monkeypatch.setattr(sockets, "MOST_PER_CAMPAIGN", per_campaign)
    monkeypatch.setattr(sockets, "close_old_connections", lambda: None)
    monkeypatch.setattr(sockets, "_follower", lambda scope: SimpleNamespace(campaign=1))
    application, pages = sockets.Sockets(), []

    async def connect():
        heard, said = asyncio.Queue(), asyncio.Queue()
        heard.put_nowait({"type": "websocket.connect"})
        pages.append(asyncio.create_task(application({}, heard.get, said.put)))
        return (await said.get()).get("status", 101)

    async def crowd():
        statuses = [await connect() for _page in range(3)]
        pages[0].cancel()
        await asyncio.wait(pages[:1])
        return [*statuses, await connect(), await connect()]

    assert asyncio.run(crowd()) == [101, 101, 429, 101, 429]
