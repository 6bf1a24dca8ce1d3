import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from harness.server import eventually
from tests.journeys.screens import PHONE, scrolls_sideways

QUESTION = {"runs": 450, "seed": 5}


def ask(api, demo):
    return api.post(f"campaigns/{demo['campaign']}/forecasts/", json=QUESTION).json()["id"]


def estimates(api, pk):
    findings = eventually(lambda: api.get(f"forecasts/{pk}/").json()["findings"], seconds=100)
    return findings["odds"][0]["estimates"]


def by_command(server, demo):
    options = [f"--{name}={value}" for name, value in QUESTION.items()]
    printed = server.run("simulate", str(demo["campaign"]), *options, "--json")
    return json.loads(printed.stdout)["estimates"]


def sql(server, statement):
    path = server.folder / "data" / "yobigoe.sqlite3"
    with closing(sqlite3.connect(path, timeout=30)) as database, database:
        return database.execute(statement).fetchall()


def test_with_no_redis_the_server_finishes_a_forecast_by_itself(server):
    demo = server.demo("--weeks", "0")
    expected = by_command(server, demo)
    server.start()
    with server.api(demo["players"][1]["token"]) as api:
        assert estimates(api, ask(api, demo)) == expected


def test_two_workers_give_the_same_forecast_though_a_third_is_killed_mid_job(server, redis_server):
    server.environment["YOBIGOE_REDIS_URL"] = redis_server.url
    demo = server.demo("--weeks", "0")
    expected, claimed = by_command(server, demo), "task LIKE '%run_batch' AND attempts > 0"
    server.start()
    with server.api(demo["gm"]["token"]) as api:
        pk, doomed = ask(api, demo), server.start_worker()
        eventually(lambda: sql(server, f"SELECT id FROM campaign_queuedtask WHERE {claimed}"))
        doomed.kill()
        doomed.wait()
        assert api.get(f"forecasts/{pk}/").json()["status"] == "running"
        # The lease runs out.
        sql(server, f"UPDATE campaign_queuedtask SET due_at = datetime('now') WHERE {claimed}")
        server.start_worker()
        server.start_worker()
        assert estimates(api, pk) == expected


def test_a_player_cancels_one_forecast_and_watches_another_finish(server, demo, open_browser):
    page = open_browser(PHONE)
    page.goto(server.url + demo["players"][1]["link"])
    page.click("button.primary")

    def run(runs):
        page.goto(f"{server.url}/campaigns/{demo['campaign']}/forecasts/")
        for fold in page.locator("form > details > summary").all():
            fold.click()
        page.select_option("[name='other.sled']", "one")
        page.fill("[name=runs]", str(runs))
        page.click("button.primary")

    run(20_000)
    expect(page.locator("progress")).not_to_have_attribute("value", "0", timeout=60_000)
    page.click("#cancel button")
    expect(page.locator(".empty")).to_contain_text("中止されました")
    run(100)
    expect(page.locator(".spread")).to_have_count(3, timeout=60_000)
    assert not scrolls_sideways(page)


def test_the_gm_weighs_a_fight_round_by_round_without_leaving_the_table(server, demo, open_browser):
    with server.api(demo["gm"]["token"]) as api:
        party = {"characters": [one["character"] for one in demo["players"]]}
        pk = api.post(f"campaigns/{demo['campaign']}/expeditions/", json=party).json()["id"]

        def act(kind, **fields):
            return api.post(f"expeditions/{pk}/actions/", json={"type": kind, **fields}).json()

        while act("autopilot")["stage"] != "marsh":
            pass
        act("start_fight", creature="zombie", count=4, contact=2)
        page = open_browser(PHONE)
        page.goto(server.url + demo["gm"]["link"])
        page.click("button.primary")
        page.goto(f"{server.url}/expeditions/{pk}/")
        page.click("#fight-or-flee summary")
        odds = page.locator(".fight-odds")
        expect(odds).to_contain_text("勝率", timeout=30_000)
        expect(odds).to_contain_text("400回", timeout=90_000)
        act("begin_fight")
        act("begin_round", pace="all_play")
        expect(odds).to_contain_text("第2ラウンド", timeout=30_000)
        assert not scrolls_sideways(page)
