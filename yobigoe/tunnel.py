"""A Cloudflare quick tunnel: a public HTTPS address for as long as `cloudflared` runs."""

import logging
import os
import re
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from yobigoe.console import in_both_languages
from yobigoe.troubles import Trouble

ADDRESS_SECONDS = 45  # cloudflared itself gives up asking for one after 15
CONNECTION_SECONDS = 30
STOP_SECONDS = 1  # asked nicely, it would wait half a minute for open pages to close
# When it cannot get an address, it names the service that it asked: api.trycloudflare.com.
ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
CONNECTED = "Registered tunnel connection"

MISSING = _("Playing online needs Cloudflare's free cloudflared. Install it, then start again.")
HOW_TO_INSTALL = """\
  Windows: winget install --id Cloudflare.cloudflared
  macOS:   brew install cloudflared
  https://github.com/cloudflare/cloudflared/releases/latest"""
NO_ADDRESS = _("cloudflared got no address. Check the internet connection, then start again.")
NOT_CONNECTED = _(
    "cloudflared has not connected yet, so the address may not open. "
    "This network may be blocking port 7844."
)
DIED = _(
    "The tunnel has stopped, so only this computer can connect. Nothing is lost. "
    "Start Yobigoe again for a new address."
)

logger = logging.getLogger(__name__)


@contextmanager
def tunnel_to(origin: str, on_death: Callable[[], None]) -> Iterator[str]:
    """Gives the public address."""
    if not (program := shutil.which("cloudflared")):
        raise Trouble(f"{in_both_languages(MISSING)}\n{HOW_TO_INSTALL}")
    tunnel = _Tunnel(program, origin, on_death)
    try:
        yield tunnel.address()
    finally:
        tunnel.stop()


class _Tunnel:
    def __init__(self, program: str, origin: str, on_death: Callable[[], None]) -> None:
        self._process = subprocess.Popen(
            [
                *(program, "tunnel", "--url", origin, "--no-autoupdate"),
                *("--config", os.devnull),  # the user's own could send the address elsewhere
                *("--protocol", "auto"),  # older versions otherwise try nothing but UDP
            ],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            # Ctrl-C is for the server, which ends the tunnel once it has answered everyone.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._on_death, self._last_line, self._is_wanted = on_death, "", True
        self._addresses: SimpleQueue[str | None] = SimpleQueue()
        self._impatience = threading.Timer(CONNECTION_SECONDS, self._report, [NOT_CONNECTED])
        threading.Thread(target=self._read, daemon=True).start()

    def address(self) -> str:
        with suppress(Empty):
            if address := self._addresses.get(timeout=ADDRESS_SECONDS):
                return address
        raise Trouble(self._explained(NO_ADDRESS))

    def stop(self) -> None:
        self._is_wanted = False
        self._impatience.cancel()
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(STOP_SECONDS)
        self._process.kill()
        self._process.wait()

    def _read(self) -> None:
        """To the end, since a full pipe would stall the tunnel."""
        address = None
        for line in self._process.stdout or ():
            self._last_line = line.strip() or self._last_line
            if not address and (address := ADDRESS.search(line)):
                self._impatience.start()  # it prints the address before it connects
                self._addresses.put(address[0])
            if CONNECTED in line:
                self._impatience.cancel()
        self._impatience.cancel()
        self._addresses.put(None)
        if address and self._is_wanted:
            self._on_death()
            self._report(DIED)

    def _report(self, words: StrOrPromise) -> None:
        logger.error(self._explained(words))

    def _explained(self, words: StrOrPromise) -> str:
        return f"{in_both_languages(words)}\n  cloudflared: {self._last_line}"
