"""A live page's socket, followed without a browser."""

from collections.abc import Iterable, Mapping
from contextlib import ExitStack

import msgspec
from websockets.sync.client import connect
from websockets.typing import Origin

PATIENCE_SECONDS = 120


class Update(msgspec.Struct):
    revision: int
    regions: list[tuple[str, str, str]] = []


class LiveSocket(ExitStack):
    """Opens as a page does, and keeps the HTML of each region that it is sent."""

    def __init__(self, url: str, path: str, cookies: Mapping[str, str], origin: str = "") -> None:
        super().__init__()
        opening = connect(
            url.replace("http", "ws", 1) + path,
            origin=Origin(origin or url),
            additional_headers={"Cookie": "; ".join(map("=".join, cookies.items()))},
            proxy=None,
            open_timeout=PATIENCE_SECONDS,
            ping_interval=None,
            max_queue=None,
        )
        self.connection = self.enter_context(opening)
        self.revision, self.bytes_heard = -1, 0
        self.regions: dict[str, str] = {}
        self.digests: dict[str, str] = {}
        self.report()

    def report(self, opened: Iterable[str] = ()) -> Update:
        self.connection.send(
            msgspec.json.encode({"digests": self.digests, "opened": list(opened)}), text=True
        )
        return self.hear()

    def hear(self) -> Update:
        message = self.connection.recv(PATIENCE_SECONDS, decode=False)
        update = msgspec.json.decode(message, type=Update)
        self.revision, self.bytes_heard = update.revision, self.bytes_heard + len(message)
        for name, digest, html in update.regions:
            self.digests[name], self.regions[name] = digest, html
        return update

    def wait_for(self, revision: int) -> None:
        while self.revision < revision:
            self.hear()
