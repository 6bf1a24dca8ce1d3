import json
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.clients import Api
from yobigoe.dispatcher import run_due_tasks

ADDRESS = "https://discord.com/api/webhooks/123/hook-secret"


class Discord(BaseHTTPRequestHandler):
    """Enforces Discord's limits, and gives any `answers` that a test has queued first."""

    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        within_limits = (
            self.path == "/webhooks/123/hook-secret?wait=true"
            and re.fullmatch(r"DiscordBot \(http\S+, [\d.]+\)", self.headers["User-Agent"])
            and message["allowed_mentions"] == {"parse": []}
            and 0 < len(message["content"].encode("utf-16-le")) // 2 <= 2000
        )
        status = (
            self.server.answers.pop(0) if self.server.answers else 200 if within_limits else 400
        )
        if status == 200:
            self.server.posts.append(message["content"])
        self.send_response(status)
        headers, body = self.server.slow_down if status == 429 else ({}, b"{}")
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args):
        pass


@pytest.fixture
def discord(settings, gm, campaign, monkeypatch):
    """A mock on loopback, connected to the campaign, with its greeting already read."""
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Discord) as mock:
        mock.posts, mock.answers = [], []
        mock.slow_down = {}, b'{"retry_after": 42.5}'
        threading.Thread(target=mock.serve_forever, args=[0.01]).start()
        settings.DISCORD_API = f"http://127.0.0.1:{mock.server_port}"
        connect = {"address": ADDRESS, "language": "en"}
        try:
            Api(gm).post(f"campaigns/{campaign.pk}/connect-discord/", connect)
            run_due_tasks()
            assert "will appear here" in mock.posts.pop()
            yield mock
        finally:
            mock.shutdown()
