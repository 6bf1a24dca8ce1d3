"""A real `yobigoe serve` process with its own data folder."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import httpx

from harness.programs import ROOT

T = TypeVar("T")

CHECKOUT = (sys.executable, str(ROOT / "manage.py"))


def eventually(condition: Callable[[], T | None], seconds: float = 60) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return result


class Server:
    def __init__(self, folder: Path, command: Sequence[str] = CHECKOUT, **environment: str) -> None:
        self.folder, self.command, self.port = folder, command, 0
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("YOBIGOE_", "DJANGO_"))
        }
        self.environment = inherited | {"YOBIGOE_DATA": str(folder / "data")} | environment
        self.log = folder / "server.log"
        self.process: subprocess.Popen[str] | None = None
        self.workers: list[subprocess.Popen[str]] = []

    def run(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Runs another command on the same data folder."""
        command = [*self.command, *arguments]
        return subprocess.run(command, capture_output=True, check=False, **self._options)

    def demo(self, *arguments: str) -> Any:
        result = self.run("demo", "--json", *arguments)
        assert result.returncode == 0, result.stderr
        return json.loads(result.stdout)

    def start(self, *arguments: str) -> str:
        """Returns what it printed. A restart keeps the port."""
        command = [*self.command, "serve", "--port", str(self.port), *arguments]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=log, **self._options
            )
        printed = ""
        for line in self.process.stdout or ():
            printed += line
            if serving := re.match(r"Serving (http://127.0.0.1:(\d+))", line):
                self.url, self.port = serving[1], int(serving[2])
                assert httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False).is_success
                return printed
        raise AssertionError(self.log.read_text())

    def kill(self) -> None:
        """As `kill -9`."""
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def shut_down(self, how: int = signal.SIGTERM) -> None:
        """As Ctrl-C, or a service manager."""
        assert self.process
        self.process.send_signal(how)
        self.process.communicate()
        self.process = None

    def start_worker(self) -> subprocess.Popen[str]:
        command = [*self.command, "worker"]
        with self.log.open("a") as log:
            self.workers.append(subprocess.Popen(command, stdout=log, stderr=log, **self._options))
        return self.workers[-1]

    def stop(self) -> None:
        self.kill()
        for worker in self.workers:
            worker.kill()
            worker.wait()

    def api(self, token: str) -> httpx.Client:
        headers = {"Authorization": f"Bearer {token}"}
        return httpx.Client(
            base_url=f"{self.url}/api/v1/", headers=headers, timeout=60, trust_env=False
        )

    @property
    def _options(self) -> dict[str, Any]:
        return {"env": self.environment, "cwd": self.folder, "encoding": "utf-8"}
