"""Programs that a machine may lack."""

import os
import shutil
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHROMIUM = ("chromium", "chromium-browser", "google-chrome")
FIREFOX = ("firefox-esr", "firefox")
REDIS = ("redis-server", "valkey-server")


class Missing(Exception):
    """This machine lacks something, which the message names."""


def find(*names: str) -> str:
    """The first of these on PATH, or where Debian keeps PostgreSQL."""
    debians = map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))
    folders = os.pathsep.join([os.environ["PATH"], *debians])
    for name in names:
        if path := shutil.which(name, path=folders):
            return path
    raise Missing(f"{names[0]} is not installed")
