"""The window that `serve` runs in: its words, its browser, and its being closed."""

import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import segno
from django.conf import settings
from django.utils import translation
from django_stubs_ext import StrOrPromise

CTRL_CLOSE_EVENT = 2  # Windows; the higher events are signing out and shutting down


def in_both_languages(words: StrOrPromise) -> str:
    """A terminal does not say which its reader prefers."""
    lines = []
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            lines.append(str(words))
    return "\n".join(lines)


def print_qr_code(address: str) -> None:
    # The compact form is drawn with half blocks, which cp932 lacks.
    segno.make(address, micro=False).terminal(sys.stdout, compact=sys.stdout.encoding == "utf-8")


def open_in_browser(address: str) -> None:
    # With no desktop, a text browser would take over the terminal.
    if sys.platform != "linux" or {"BROWSER", "DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


@contextmanager
def until_stopped() -> Iterator[None]:
    """SIGTERM and closing the window act as Ctrl-C does, so that what is inside can tidy up."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with _closing_terminates(), suppress(KeyboardInterrupt):
        yield


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.DWORD)
    def _on_console_event(event: int) -> bool:
        if event < CTRL_CLOSE_EVENT:
            return False
        signal.raise_signal(signal.SIGTERM)
        _tidied.wait()  # Windows ends the process when this returns, or after five seconds
        return True

    _tidied = threading.Event()

    @contextmanager
    def _closing_terminates() -> Iterator[None]:
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_on_console_event, True)
        try:
            yield
        finally:
            _tidied.set()
            ctypes.windll.kernel32.SetConsoleCtrlHandler(_on_console_event, False)

else:

    @contextmanager
    def _closing_terminates() -> Iterator[None]:
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup asks it to carry on
            signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
        yield
