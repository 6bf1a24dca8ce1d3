"""The folder that holds the database and the secret key."""

import os
import secrets
from pathlib import Path

from filelock import FileLock

from yobigoe.troubles import Trouble


def secret_key(folder: Path) -> str:
    """The folder's key, made on first use and readable by its owner alone."""
    path = folder / "secret-key"
    if not path.exists():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / "secret-key.lock"):  # processes that start together must agree
            if not path.exists():
                write_whole(path, secrets.token_urlsafe(50).encode())
    if not (key := path.read_text("utf-8")).strip():
        raise Trouble(f"{path} is empty. Put a copy back, or delete it and all will sign in anew.")
    return key


def write_whole(path: Path, content: bytes) -> None:
    """A reader finds the old content or the new, even after a power cut."""
    draft = path.with_suffix(f".{secrets.token_hex(4)}.partial")
    try:
        draft.touch(mode=0o600, exist_ok=False)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
