import os
import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

from harness.programs import CHROMIUM, FIREFOX, REDIS
from harness.server import Server
from harness.services import Postgres, Redis
from tests.journeys.screens import DESKTOP
from tests.outside import program

LOST_CONNECTION = (
    "net::ERR_|WebSocket connection to|connection to (the server at )?ws://"
    "|htmx:(sendError|sendAbort|afterRequest)"
)
REFUSAL = "responded with a status of (400|409)"


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """A data folder with no campaign. Copying it spares each test the seconds of migrating."""
    server = Server(tmp_path_factory.mktemp("migrated"))
    server.run("migrate").check_returncode()
    return server.folder / "data"


@pytest.fixture
def server(request, tmp_path):
    if not request.node.get_closest_marker("first_start"):
        shutil.copytree(request.getfixturevalue("migrated"), tmp_path / "data")
    server = Server(tmp_path)
    yield server
    server.stop()
    assert "Traceback" not in (server.log.read_text() if server.log.exists() else "")


@pytest.fixture
def demo(server):
    """A running server with the sample party, before its first week."""
    demo = server.demo("--weeks", "0")
    server.start()
    return demo


@pytest.fixture
def postgres():
    program("initdb")
    postgres = Postgres()
    yield postgres
    postgres.remove()


@pytest.fixture
def redis_server():
    program(*REDIS)
    redis_server = Redis()
    yield redis_server
    redis_server.kill()


def launch(playwright):
    if os.environ.get("YOBIGOE_TEST_BROWSER") == "firefox":
        # This channel drives a stock Firefox, through WebDriver BiDi.
        return playwright.firefox.launch(channel="moz-firefox", executable_path=program(*FIREFOX))
    return playwright.chromium.launch(executable_path=program(*CHROMIUM))


@pytest.fixture
def open_browser():
    """Opens a page for a new person, and fails the test on any error in its console."""
    errors = []
    with sync_playwright() as playwright:
        browser = launch(playwright)

        def open_page(viewport=DESKTOP, locale="ja", **options):
            page = browser.new_context(viewport=viewport, locale=locale, **options).new_page()
            page.on("pageerror", lambda error: errors.append(error))
            page.on("console", lambda said: said.type == "error" and errors.append(said.text))
            return page

        yield open_page
        browser.close()
    # A test may cut the connection or be refused on purpose, or leave a page in mid-fetch.
    expected = f"{LOST_CONNECTION}|{REFUSAL}"
    assert [text for text in map(str, errors) if not re.search(expected, text)] == []
