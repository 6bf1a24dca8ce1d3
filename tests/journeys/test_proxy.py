"""The layout of compose.yaml, without containers: Caddy, two web processes and a worker."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from harness.programs import ROOT
from harness.proxy import Caddy
from harness.server import Server, eventually
from tests.journeys.test_table import Person, button
from tests.outside import program


@pytest.fixture
def caddy(tmp_path):
    program("caddy")
    caddy = Caddy(tmp_path)
    yield caddy
    caddy.stop()


@pytest.fixture
def webs(server, caddy, postgres, redis_server):
    shared = {
        "YOBIGOE_URL": caddy.url,
        "YOBIGOE_DATABASE_URL": postgres.url,
        "YOBIGOE_REDIS_URL": redis_server.url,
        "PATH": f"{postgres.programs}:{server.environment['PATH']}",
    }
    server.environment |= shared
    webs = [server, Server(server.folder, **shared)]
    yield webs
    for web in webs:
        web.stop()


def test_a_club_plays_through_caddy_loses_a_process_and_restores_a_dump(webs, caddy, open_browser):
    first, second = webs
    demo = first.demo("--weeks", "0")
    for web in webs:
        web.start()
    first.start_worker()
    caddy.start(first.port, second.port)
    bearer = {"Authorization": f"Bearer {demo['gm']['token']}"}
    api = httpx.Client(
        base_url=caddy.url, headers=bearer, verify=caddy.trust, trust_env=False, timeout=60
    )
    campaign, lord = f"/api/v1/campaigns/{demo['campaign']}", demo["players"][1]

    def money():
        return api.get(f"/api/v1/characters/{lord['character']}/").json()["balances"]["money"]

    def tip():
        gift = {"character": lord["character"], "unit": "money", "amount": 1, "reason": "A tip"}
        return api.post(f"{campaign}/entries/", json=gift).status_code

    gm, player = (
        Person(open_browser(locale="en", ignore_https_errors=True), caddy.url + one["link"])
        for one in (demo["gm"], lord)
    )

    # In town, where the worker backs up the closed week.
    for person in (gm, player):
        person.page.get_by_role("link", name="This week", exact=True).click()
    player.page.click("#duty button")
    expect(player.page.locator(".so-far .step")).to_have_count(1)
    api.post(f"{campaign}/close-week/", json={"week": 1}).raise_for_status()
    expect(gm.page.locator("#whereabouts")).to_contain_text("Week 2")
    eventually(lambda: list(first.folder.glob("data/backups/play-*.dump")))

    gm.page.goto(f"{caddy.url}/admin/campaign/campaign/{demo['campaign']}/invite/")
    gm.page.fill("[name=name]", "A guest")
    gm.page.get_by_role("button", name="Make a link").click()
    unused = gm.page.inner_text(".credential")
    assert unused.startswith(f"{caddy.url}/join/")

    gm.page.goto(f"{caddy.url}/campaigns/{demo['campaign']}/")
    gm.page.get_by_role("link", name="Marsh", exact=True).click()
    gm.page.get_by_role("button", name="Deal the cards").click()
    gm.page.wait_for_selector(".table")
    player.page.goto(gm.page.url)
    player.act(button("submit_card"))

    second.kill()
    [before] = {money() for _ in range(20)}  # reads are retried from the first moment
    eventually(lambda: re.search(f"health_checker.*:{second.port}", caddy.log.read_text()))
    assert [tip() for _ in range(20)] == [201] * 20
    assert money() == before + 20
    expect(player.page.locator(".seat .card.back")).not_to_have_count(0)
    latest = api.get(f"{campaign}/changes/?since=999999999").json()["revision"]
    expect(gm.page.locator("#live")).to_have_attribute("data-revision", str(latest))
    gm.act(button("depart"))
    expect(player.page.locator(".seat .card.back")).to_have_count(0)

    dump, dumped = first.run("backup").stdout.strip(), money()
    assert tip() == 201
    for person in (gm, player):
        person.page.goto("about:blank")
    first.stop()
    assert api.get(unused, headers={"Referer": unused}).status_code in (502, 503)
    logged = caddy.log.read_text() + first.log.read_text()
    assert set(re.findall(r"/join/([\w-]+)", logged)) == {"hidden"}

    assert first.run("restore", dump).returncode == 0
    second.start()
    assert money() == dumped
    assert api.get(unused).status_code == 200
    assert first.run("audit").returncode == 0


def test_the_images_pg_dump_is_that_of_composes_server():
    client = re.search(r"postgresql-client-(\d+)", (ROOT / "Dockerfile").read_text())[1]
    assert f"image: postgres:{client}\n" in (ROOT / "compose.yaml").read_text()
