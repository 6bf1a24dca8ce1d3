"""Static files have a digest in their address, so a browser may keep them for good."""

import hashlib
from importlib.metadata import version
from pathlib import Path

_OURS = ("yobigoe", "campaign", "ledger", "sessions")
_LIBRARIES = ("django", "django-htmx", "djangorestframework", "drf-spectacular-sidecar")


def static_url(root: Path) -> str:
    """One digest for all: a style sheet can name a picture, and nothing has to be collected."""
    digest = hashlib.sha256(" ".join(map(version, _LIBRARIES)).encode())
    for package in _OURS:
        for file in sorted((root / package / "static").rglob("*.*")):
            digest.update(file.read_bytes())
    return f"/static/{digest.hexdigest()[:12]}/"
