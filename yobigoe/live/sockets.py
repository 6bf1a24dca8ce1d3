"""The WebSocket of live pages: bare ASGI, since a Django view would hold a thread for each page."""

import asyncio
import logging
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from typing import Any, TypeVar

import msgspec
from django.core.exceptions import BadRequest, PermissionDenied, SuspiciousOperation
from django.core.handlers.asgi import ASGIRequest
from django.db import Error, close_old_connections
from django.http import Http404

from campaign import live
from campaign.models import Campaign
from yobigoe.live.followers import Follower, admit
from yobigoe.live.updates import Report, Showing, Want, showings

T = TypeVar("T")

POLL_SECONDS = 2
HEARTBEAT_SECONDS = 14  # live.js takes a long silence for a lost connection
REPORT_SECONDS = 0.1  # the least time between a page's reports, each of which costs a drawing
LARGEST_REPORT = 64 * 1024
MOST_PER_CAMPAIGN = 2000
MOST_SOCKETS = 20_000
SPARE_FILES = 200  # for requests, the database and logs

logger = logging.getLogger(__name__)
_threads = ThreadPoolExecutor(2, "live")


class Connection:
    """One open page. A slow one skips to the newest showing, so nothing queues up for it."""

    def __init__(self, follower: Follower, changed: asyncio.Event) -> None:
        self.follower, self._changed = follower, changed
        self.report: Report | None = None
        self._digests: dict[str, str] = {}
        self._showing: Showing | None = None
        self._ended = False
        self._due = asyncio.Event()

    def show(self, showing: Showing | None) -> None:
        """With none, the connection ends."""
        self._showing, self._ended = showing, self._ended or not showing
        self._due.set()

    async def listen(self, receive: Any) -> None:
        with suppress(msgspec.DecodeError, RecursionError):
            while (event := await receive())["type"] == "websocket.receive":
                self.report = msgspec.json.decode(event.get("text") or "", type=Report)
                self._digests, self._showing = self.report.digests, None
                self._changed.set()
                await asyncio.sleep(REPORT_SECONDS)
        self.show(None)

    async def speak(self, send: Any) -> None:
        while await self._due.wait() and not self._ended:
            self._due.clear()
            if self._showing and self.report:
                text = self._showing.message(self.report.number, self._digests)
                self._digests, self._showing = self._showing.digests, None
                await send({"type": "websocket.send", "text": text})
        await send({"type": "websocket.close"})


class Room:
    """The open pages of one campaign, which are all drawn in one go."""

    def __init__(self, campaign: int) -> None:
        self.campaign, self.revision = campaign, 0
        self.connections: set[Connection] = set()
        self.changed = asyncio.Event()
        self.task = asyncio.create_task(self._keep_up())

    async def _keep_up(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.changed.wait(), HEARTBEAT_SECONDS)
            self.changed.clear()
            await self._push()

    async def _push(self) -> None:
        reports = {one: one.report for one in self.connections}
        wants = {
            one: Want(one.follower, report.language, report.opened)
            for one, report in reports.items()
            if report
        }
        try:
            found = await _in_thread(showings, self.campaign, set(wants.values()))
        except Exception:  # the pages then ask for themselves, and connect again
            logger.exception("Campaign %d could not be drawn.", self.campaign)
            found = {}
        for connection, want in wants.items():
            if showing := found.get(want):
                self.revision = max(self.revision, showing.revision)
            if connection.report is reports[connection]:  # else another push is due already
                connection.show(showing)


class Sockets:
    def __init__(self) -> None:
        self._rooms: dict[int, Room] = {}
        self._open, self._most = 0, _room_for_sockets()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await receive()
        if self._open >= self._most:
            return await _refuse(send, 429)
        self._open += 1
        try:
            if follower := await _in_thread(_follower, scope):
                return await self._serve(follower, receive, send)
            return await _refuse(send, 403)
        finally:
            self._open -= 1

    async def _serve(self, follower: Follower, receive: Any, send: Any) -> None:
        campaign = follower.campaign
        room = self._rooms[campaign] = self._rooms.get(campaign) or Room(campaign)
        if len(room.connections) >= MOST_PER_CAMPAIGN:
            return await _refuse(send, 429)
        room.connections.add(connection := Connection(follower, room.changed))
        listening = asyncio.create_task(connection.listen(receive))
        try:
            with suppress(OSError):  # the page has gone
                await send({"type": "websocket.accept"})
                await connection.speak(send)
        finally:
            listening.cancel()
            room.connections.discard(connection)
            if not room.connections:
                self._rooms.pop(campaign).task.cancel()

    def note(self, campaign: int, revision: int) -> None:
        if (room := self._rooms.get(campaign)) and revision > room.revision:
            room.revision = revision
            room.changed.set()

    async def follow_writes(self) -> None:
        """This process's writes arrive at once; a poll finds those of any other."""
        loop = asyncio.get_running_loop()

        def hear(campaign: int, revision: int) -> None:
            loop.call_soon_threadsafe(self.note, campaign, revision)

        live.listeners.append(hear)
        try:
            while True:
                await asyncio.sleep(POLL_SECONDS)
                await self.poll()
        finally:
            live.listeners.remove(hear)

    async def poll(self) -> None:
        try:
            for campaign, revision in await _in_thread(_revisions, list(self._rooms)):
                self.note(campaign, revision)
        except Error as error:
            logger.warning("Live updates wait for the database: %s", error)


async def _in_thread(work: Callable[..., T], *arguments: Any) -> T:
    def run() -> T:
        close_old_connections()
        return work(*arguments)

    return await asyncio.get_running_loop().run_in_executor(_threads, run)


async def _refuse(send: Any, status: int) -> None:
    await send({"type": "websocket.http.response.start", "status": status, "headers": []})
    await send({"type": "websocket.http.response.body", "body": b""})


def _follower(scope: Any) -> Follower | None:
    scheme = "https" if scope["scheme"] == "wss" else "http"
    try:
        return admit(ASGIRequest(scope | {"method": "GET", "scheme": scheme}, BytesIO()))
    except (BadRequest, Http404, PermissionDenied, SuspiciousOperation):
        return None


def _revisions(campaigns: list[int]) -> list[tuple[int, int]]:
    return list(Campaign.objects.filter(pk__in=campaigns).values_list("pk", "revision"))


def _room_for_sockets() -> int:
    """Each holds a file, and a process that has run out of them can serve nobody."""
    if sys.platform == "win32":
        return MOST_SOCKETS
    import resource

    files, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_SOCKETS + SPARE_FILES
    if 0 <= files < wanted:  # "no limit" is negative
        with suppress(ValueError):  # macOS may allow fewer than it says
            raised = wanted if ceiling < 0 else min(wanted, ceiling)
            resource.setrlimit(resource.RLIMIT_NOFILE, (raised, ceiling))
            files = raised
        return files - SPARE_FILES
    return MOST_SOCKETS
