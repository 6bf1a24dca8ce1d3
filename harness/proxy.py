"""A throwaway Caddy, with the Caddyfile that is shipped, on one port of loopback."""

import json
import os
import ssl
import subprocess
from pathlib import Path

from harness.programs import ROOT, find
from harness.server import eventually
from harness.services import free_port

# Left to itself, Caddy would take port 80 and install a root certificate on the machine.
CONFINED = """
    admin off
    auto_https off
    skip_install_trust
    servers {
        protocols h1 h2
    }
"""


class Caddy:
    def __init__(self, folder: Path) -> None:
        self.folder, self.log = folder, folder / "caddy.log"
        self.address = f"127.0.0.1:{free_port()}"
        self.url = f"https://{self.address}"
        self.process: subprocess.Popen[bytes] | None = None
        self._run(
            *(find("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1"),
            *("-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", "key.pem", "-out", "certificate.pem"),
        )
        self.trust = ssl.create_default_context(cafile=folder / "certificate.pem")

    def start(self, *ports: int) -> None:
        shipped = (ROOT / "Caddyfile").read_text("utf-8")
        site = f"{self.url} {{\nbind 127.0.0.1\ntls certificate.pem key.pem"
        (self.folder / "Caddyfile").write_text(
            shipped.replace("\n{\n", f"\n{{{CONFINED}")
            .replace("{$DOMAIN} {", site)
            .replace("{$UPSTREAMS}", " ".join(f"127.0.0.1:{port}" for port in ports))
        )
        self._require_confined()
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [find("caddy"), "run"], cwd=self.folder, env=self._environment, stderr=log
            )
        eventually(lambda: "serving initial configuration" in self.log.read_text())

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.wait()

    def _require_confined(self) -> None:
        """An edit to the Caddyfile could keep the lines above from being put in."""
        config = json.loads(self._run(find("caddy"), "adapt"))
        [server] = config["apps"]["http"]["servers"].values()
        assert config["admin"]["disabled"]
        assert server["automatic_https"]["disable"]
        assert server["listen"] == [self.address]

    def _run(self, *command: str) -> bytes:
        return subprocess.run(
            command, cwd=self.folder, env=self._environment, capture_output=True, check=True
        ).stdout

    @property
    def _environment(self) -> dict[str, str]:
        homes = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
        return os.environ | dict.fromkeys(homes, str(self.folder))
