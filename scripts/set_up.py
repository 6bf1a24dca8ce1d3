"""Makes .venv and installs Yobigoe into it, with `requirements/NAME.txt`. Usage: set_up.py NAME

It runs before anything is installed, so it uses the standard library alone.
"""

import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

INSTALLING = f"""\
準備しています。初回は数分かかります。
Installing into {VENV} ..."""
FAILED = """\
準備できませんでした。インターネット接続を確かめて、もう一度起動してください。
The set-up failed, as told above. Check the internet connection, then start again."""


def set_up(lock: str) -> None:
    requirements, stamp = ROOT / "requirements" / f"{lock}.txt", VENV / f"{lock}.installed"
    # Installing also compiles the translations, and records where this folder is.
    sources = [requirements, ROOT / "pyproject.toml", *sorted(ROOT.glob("yobigoe/locale/*/*/*.po"))]
    wanted = hashlib.sha256(b"".join([bytes(ROOT), *map(Path.read_bytes, sources)])).digest()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(INSTALLING, file=sys.stderr)
    if not PYTHON.exists():  # there is none yet, or the Python that it came from is gone
        _run(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV)
    if subprocess.run([PYTHON, "-c", "import pip"], capture_output=True, check=False).returncode:
        _run(sys.executable, "-m", "venv", VENV)
    install = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    _run(*install, "--require-hashes", "-r", requirements)
    _run(*install, "--no-deps", "--no-build-isolation", "--editable", ROOT)
    stamp.write_bytes(wanted)


def _run(*command: str | Path) -> None:
    if subprocess.call(command, stdout=sys.stderr):
        sys.exit(FAILED)


if __name__ == "__main__":
    set_up(sys.argv[1])
