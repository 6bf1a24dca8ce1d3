"""The address at which players reach the server, and the settings that follow from it."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings

from campaign.reach import LOOPBACK_HOSTS
from yobigoe.data_folder import write_whole
from yobigoe.troubles import Trouble

DEFAULT_PORT = 8000
YEAR_SECONDS = 365 * 24 * 60 * 60


def settings_for(url: str, other_hosts: Sequence[str] = ()) -> dict[str, Any]:
    url = url.rstrip("/")
    if url and not re.fullmatch(r"https?://([\w.-]+|\[[\da-fA-F:]+\])(:\d+)?", url):
        raise Trouble("--url and YOBIGOE_URL must be like https://example.org, with no path.")
    is_secure = url.startswith("https://")
    return {
        "PUBLIC_URL": url,
        "ALLOWED_HOSTS": [*LOOPBACK_HOSTS, *other_hosts, *filter(None, [urlsplit(url).hostname])],
        "CSRF_TRUSTED_ORIGINS": [url] if url else [],
        "SESSION_COOKIE_SECURE": is_secure,
        "CSRF_COOKIE_SECURE": is_secure,
        "SECURE_HSTS_SECONDS": YEAR_SECONDS if is_secure else 0,
    }


def adopt(url: str, other_hosts: Sequence[str] = ()) -> None:
    """For `serve`, which learns its address after the settings are loaded."""
    for name, value in settings_for(url, other_hosts).items():
        setattr(settings, name, value)
    os.environ["YOBIGOE_URL"] = url  # for its children


def origin_at(host: str = "127.0.0.1", port: int = DEFAULT_PORT) -> str:
    return f"http://{host}:{port}"


def record_origin(origin: str) -> None:
    write_whole(_record(), origin.encode())


def last_origin() -> str:
    """For a command that prints a link: where this data folder was last served."""
    recorded = _record().read_text("utf-8") if _record().exists() else ""
    return str(settings.PUBLIC_URL or recorded or origin_at())


def _record() -> Path:
    return Path(settings.DATA, "address")
