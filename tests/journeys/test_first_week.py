"""From an empty server to a closed week: once in a browser, and once over REST from a wheel."""

import re
import shutil
import subprocess
import sys

import httpx
import msgspec
import pytest
from playwright.sync_api import expect

from harness.programs import ROOT
from harness.server import Server
from tests.journeys.screens import PHONE
from yobigoe.demo.party import SAMPLE_PARTY

MOST_STEPS = 5000
STEPS_BY_KEY = 10  # a whole expedition, blow by blow, would take minutes
# ロイ is exempt, ヴァルナ does duty and trains for 10L, and エスラ pays to be excused from hers.
WEEKS_COSTS = [0, 10, 30, 120, 30]


def expected_sheets(api, expedition):
    """§21, §22 and §24 worked by hand, from what happened at the table."""
    table = api.get(f"expeditions/{expedition}/").json()
    outing = api.get(f"outings/{table['outing']}/").json()
    share = max(50, sum(find["proceeds"] for find in outing["loot"]) // 5)
    for sheet, place, cost in zip(SAMPLE_PARTY, outing["party"], WEEKS_COSTS, strict=True):
        haul, hand = place["haul"], table["hands"][str(place["character"])]
        cleansing = {
            "S": haul["heads"],
            "D": haul["bones"],
            "H": haul["call_shots"],
            "C": outing["squares"] // 3,
        }.get(sheet.suit, 0)
        carried = sum(5 if card.endswith("S") else 1 for card in hand)
        call = max(0, sheet.call + haul["call_change"] + carried - cleansing)
        highest = max(sheet.skills, key=sheet.skills.get)
        yield (
            place["character"],
            {
                "money": sheet.money + share - cost,
                "call": 0 if sheet.leader else call,
                "requiem": sheet.requiem + haul["bones"] + haul["requiem_change"],
                "resonances": [highest] * (outing["resonator"] == place["character"]),
            },
        )


def enter_character(page, sheet):
    page.fill("[name=name]", sheet.name)
    page.fill("[name=player]", sheet.player)
    page.select_option("[name=suit]", sheet.suit or "")
    page.select_option("[name=cult]", sheet.cult)
    for name in ("leader", "exempt"):
        page.set_checked(f"[name={name}]", getattr(sheet, name))
    for social_class in sheet.classes:
        page.check(f"[name=classes][value={social_class}]")
    numbers = {name: getattr(sheet, name) for name in ("money", "call", "requiem")}
    for group in ("characteristics", "skills"):
        numbers |= {f"{group}.{key}": value for key, value in getattr(sheet, group).items()}
    while (folded := page.locator(".paper-skills:not([open]) > summary")).count():
        folded.first.click()
    for name, value in numbers.items():
        page.fill(f"[name='{name}']", str(value))
    page.click("main button.primary")
    expect(page.locator("h1")).to_have_text(sheet.name)


@pytest.mark.quick
def test_the_first_week_in_a_browser(server, open_browser):
    gm, player = open_browser(), open_browser(PHONE)
    gm.goto(re.search(r"http\S+/join/\S+", server.start())[0])
    for name, value in {
        "username": "gm",
        "password1": "葦と霧のランタン",
        "password2": "葦と霧のランタン",
    }.items():
        gm.fill(f"[name={name}]", value)
    gm.click("main button.primary")
    gm.wait_for_url("**/campaigns/*/")
    home = gm.url
    for sheet in SAMPLE_PARTY:
        gm.goto(f"{home}characters/new/")
        enter_character(gm, sheet)

    gm.goto(f"{home}members/")
    gm.locator("li", has_text="ヴァルナ").get_by_role("button", name="サインイン用リンク").click()
    player.goto(gm.inner_text(".credential"))
    player.click("main button.primary")
    gm.goto(f"{home}tokens/new/")
    gm.fill("[name=name]", "witness")
    gm.click("main button.primary")
    witness = server.api(gm.inner_text(".credential"))

    gm.goto(f"{home}expeditions/")
    gm.click(".setting-out button.primary")
    gm.wait_for_url("**/expeditions/*/")
    expedition, review = (
        re.search(r"expeditions/(\d+)", gm.url)[1],
        gm.locator("a[href$='/settle/']"),
    )
    gm.wait_for_load_state()
    for _ in range(STEPS_BY_KEY):
        revision = gm.get_attribute("#live", "data-revision")
        gm.wait_for_timeout(460)  # any sooner would count as a double tap
        gm.keyboard.press("a")  # the built-in player takes a step
        expect(gm.locator("#live")).not_to_have_attribute("data-revision", revision, timeout=30_000)
    table = witness.get(f"expeditions/{expedition}/").json()
    for _ in range(MOST_STEPS):
        if table["stage"] != "homecoming":
            step = witness.post(f"expeditions/{expedition}/actions/", json={"type": "autopilot"})
            table = step.raise_for_status().json()
    review.first.click()
    gm.click("main button.primary")

    player.get_by_role("link", name="今週", exact=True).click()
    player.click("#duty button")
    player.click("#training summary")
    player.locator("#training").get_by_role("group", name="泳ぎ").get_by_role("button").click()
    expect(player.locator(".so-far")).to_contain_text("泳ぎ")
    gm.get_by_role("link", name="今週", exact=True).click()
    gm.get_by_role("button", name="第1週を締める").click()
    expect(gm.locator("#whereabouts")).to_contain_text("第2週")

    for character, expected in expected_sheets(witness, expedition):
        player.goto(f"{server.url}/characters/{character}/")
        links = player.locator("[data-resonances] a").all()
        shown = {"resonances": [link.get_attribute("href").split(":")[1][:-1] for link in links]}
        for unit in ("money", "call", "requiem"):
            shown[unit] = int(re.sub(r"\D", "", player.inner_text(f"[data-unit={unit}]")))
        assert shown == expected
    assert server.run("audit").returncode == 0


@pytest.fixture
def installed(tmp_path):
    """A server run by the console script of a wheel, far from the checkout."""
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".*", "*.mo", "__pycache__"))
    pip = [sys.executable, "-m", "pip", "--quiet"]
    alone = ["--no-deps", "--no-index", "--no-build-isolation"]
    subprocess.run([*pip, "wheel", *alone, "--wheel-dir", tmp_path, source], check=True)
    shutil.rmtree(source)
    subprocess.run([*pip, "install", *alone, "--target", site, *tmp_path.glob("*.whl")], check=True)
    server = Server(tmp_path, [site / "bin" / "yobigoe"], PYTHONPATH=str(site))
    assert str(site) in server.run("shell", "-c", "import ledger; print(ledger.__file__)").stdout
    yield server
    server.stop()


@pytest.mark.slow
def test_the_first_week_over_rest_from_a_wheel(installed):
    token = installed.demo("--weeks", "0")["gm"]["token"]
    installed.start()
    founded = installed.api(token).post("campaigns/", json={"name": "Call Of <T>"}).json()
    api, campaign = installed.api(founded["token"]), f"campaigns/{founded['campaign']}"

    def post(address, body):
        reply = api.post(address, json=body)
        assert reply.is_success, reply.text
        return reply.json()

    party = [post(f"{campaign}/characters/", msgspec.to_builtins(one)) for one in SAMPLE_PARTY]
    table = post(f"{campaign}/expeditions/", {"characters": [one["id"] for one in party]})
    for _ in range(MOST_STEPS):
        if table["stage"] != "settled":
            table = post(f"expeditions/{table['id']}/actions/", {"type": "autopilot"})
    for activity in ({"type": "duty"}, {"type": "training", "skill": "泳ぎ", "points": 1}):
        post(f"characters/{party[1]['id']}/activities/", activity)
    post(f"{campaign}/close-week/", {"week": 1})

    histories = {
        one["character"]: one for one in api.get(f"{campaign}/resonances/").json()["results"]
    }
    for character, expected in expected_sheets(api, table["id"]):
        shown = api.get(f"characters/{character}/").json()["balances"]
        shown["resonances"] = [skill["key"] for skill in histories[character]["resonances"]]
        assert {name: shown[name] for name in expected} == expected
    assert installed.run("audit").returncode == 0

    # Templates, translations and static files came with the wheel.
    page = httpx.get(installed.url + founded["link"], trust_env=False).text
    assert "GMとして参加" in page
    for asset in re.findall('href="(/static/[^"]+)"', page):
        assert httpx.get(installed.url + asset, trust_env=False).status_code == 200
