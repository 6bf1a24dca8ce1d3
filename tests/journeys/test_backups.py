import gzip
import re
import shutil
import sqlite3
from contextlib import closing

import httpx
import pytest

from harness.programs import ROOT
from harness.server import eventually
from tests.journeys.test_durability import give, money
from tests.outside import program


def sql(server, statement):
    path = server.folder / "data" / "yobigoe.sqlite3"
    with closing(sqlite3.connect(path, timeout=30)) as database, database:
        return database.execute(statement).fetchall()


def backups(server, occasion):
    files = (server.folder / "data" / "backups").glob(f"{occasion}-*")
    return sorted(file for file in files if file.suffix != ".partial")


def browser_of(server, link):
    browser = httpx.Client(base_url=server.url, trust_env=False)
    browser.get(link)
    browser.post(link, data={"csrfmiddlewaretoken": browser.cookies["yobigoe_csrf"]})
    return browser


@pytest.fixture(params=["sqlite", "postgresql"])
def either_demo(server, request):
    if request.param == "postgresql":
        program("pg_dump")
        server.environment["YOBIGOE_DATABASE_URL"] = request.getfixturevalue("postgres").url
    return request.getfixturevalue("demo")


def test_serve_makes_the_daily_backup_itself_keeps_fourteen_and_one_restores(server):
    server.demo("--weeks", "0")
    (server.folder / "data" / "backups").mkdir()
    for day in range(10, 30):
        (server.folder / "data" / "backups" / f"daily-200001{day}-040000.sqlite3").touch()
    server.start()
    eventually(lambda: sql(server, "SELECT 1 FROM campaign_queuedtask WHERE task LIKE '%back_up%'"))
    sql(server, "UPDATE campaign_queuedtask SET due_at = '2000-01-01'")
    eventually(lambda: len(backups(server, "daily")) == 14)
    server.kill()

    server.demo("--weeks", "0")
    assert server.run("restore", backups(server, "daily")[-1]).returncode == 0
    assert "Campaigns: 1," in server.run("audit").stdout
    assert server.run("restore", *backups(server, "before-restore")).returncode == 0
    assert "Campaigns: 2," in server.run("audit").stdout


def test_a_damaged_backup_is_refused_and_nothing_is_lost(server):
    server.demo("--weeks", "0")
    server.run("backup")
    (backup,) = backups(server, "manual")
    backup.write_bytes(backup.read_bytes()[:50_000])
    for bad in (backup, server.folder / "absent.sqlite3"):
        assert "was not restored" in server.run("restore", bad).stderr
    assert "Campaigns: 1," in server.run("audit").stdout


@pytest.mark.first_start
def test_an_upgrade_backs_up_first_and_a_newer_database_is_left_alone(server):
    server.run("migrate", "campaign")
    server.demo("--weeks", "0")
    assert len(backups(server, "before-upgrade")) == 1
    sql(server, "INSERT INTO django_migrations VALUES (999, 'ledger', '9999_later', '2099-01-01')")
    assert "A newer Yobigoe" in server.run("serve").stderr


def test_the_deployment_check_is_clean_behind_https(server):
    server.environment["YOBIGOE_URL"] = "https://yobigoe.example"
    assert server.run("check", "--deploy", "--fail-level", "WARNING").returncode == 0
    shown = server.run("diffsettings").stdout
    assert re.findall(r"SECURE_HSTS_\w+", shown) == ["SECURE_HSTS_SECONDS"]


def test_a_damaged_database_makes_no_backup_and_is_replaced_by_a_sound_one(server):
    server.demo("--weeks", "0")
    server.run("backup")
    database = server.folder / "data" / "yobigoe.sqlite3"
    sound = database.read_bytes()
    database.write_bytes(sound[:-8192] + bytes(8192))
    assert "No backup was made" in server.run("backup").stderr
    database.write_bytes(b"ruined" + sound)
    assert server.run("restore", *backups(server, "manual")).returncode == 0
    assert "Campaigns: 1," in server.run("audit").stdout
    assert backups(server, "damaged")[0].read_bytes().startswith(b"ruined")


def test_a_public_address_that_cannot_work_is_refused_by_name(server):
    server.environment["YOBIGOE_URL"] = "https://club.example/yobigoe"
    assert "YOBIGOE_URL" in server.run("check").stderr


def test_a_restore_lets_nobody_back_in_and_gives_no_number_out_twice(server, either_demo):
    demo, home = either_demo, f"/campaigns/{either_demo['campaign']}/"
    api, bots = server.api(demo["gm"]["token"]), [server.api(p["token"]) for p in demo["players"]]
    lost, kept = [browser_of(server, player["link"]) for player in demo["players"][:2]]
    before = money(api, demo)
    backup = server.run("backup").stdout.strip()

    member = bots[0].get("me/").json()["id"]
    [device] = api.get(f"members/{member}/devices/").json()["results"]
    api.post(f"devices/{device['id']}/sign-out/", json={}).raise_for_status()
    [token] = bots[0].get(f"campaigns/{demo['campaign']}/tokens/").json()["results"]
    api.post(f"tokens/{token['id']}/revoke/", json={}).raise_for_status()
    browser_of(server, demo["players"][2]["link"])
    undone = give(api, demo, "undone", 7).json()["id"]
    feed = api.get(f"campaigns/{demo['campaign']}/changes/?since={undone}").json()
    assert "Stop the server" in server.run("restore", backup).stderr

    server.kill()
    restored = server.run("restore", backup)
    assert restored.returncode == 0, restored.stderr
    server.start()
    assert money(api, demo) == before
    assert [bot.get("me/").status_code for bot in bots[:2]] == [401, 200]
    assert [phone.get(home).status_code for phone in (lost, kept)] == [404, 200]
    links = [player["link"] for player in demo["players"][2:4]]
    assert [lost.get(link).status_code for link in links] == [410, 200]

    later = give(api, demo, "later", 500).json()["id"]
    assert api.post(f"entries/{undone}/reverse/", json={"reason": "old form"}).status_code == 404
    news = api.get(f"campaigns/{demo['campaign']}/changes/?since={feed['cursor']}").json()
    assert [entry["id"] for entry in news["results"]] == [later]
    assert news["revision"] > feed["revision"]
    assert server.run("audit").returncode == 0


def test_a_revoking_outlives_the_database_and_a_move_to_another_machine(server, demo):
    api, bot = server.api(demo["gm"]["token"]), server.api(demo["players"][0]["token"])
    server.run("backup")
    api.post(f"members/{bot.get('me/').json()['id']}/shut-out/", json={}).raise_for_status()
    server.shut_down()
    carried = shutil.move(server.folder / "data" / "backups", server.folder / "carried")
    shutil.rmtree(server.folder / "data")
    assert server.run("restore", *carried.glob("manual-*")).returncode == 0
    server.start()
    assert [one.get("me/").status_code for one in (api, bot)] == [200, 401]


def test_a_closed_week_and_a_stopped_server_each_leave_a_backup(server, either_demo):
    demo, api = either_demo, server.api(either_demo["gm"]["token"])
    api.post(f"campaigns/{demo['campaign']}/close-week/", json={"week": 1}).raise_for_status()
    eventually(lambda: backups(server, "play"))
    give(api, demo, "last", 7)
    evening = money(api, demo)
    server.shut_down()
    assert server.run("restore", *backups(server, "stop")).returncode == 0
    server.start()
    assert money(api, demo) == evening
    server.shut_down()
    assert len(backups(server, "stop")) == 1  # nothing was played this time


def test_backups_resume_when_a_clock_that_ran_ahead_is_put_right(server, demo):
    eventually(lambda: sql(server, "SELECT 1 FROM campaign_queuedtask WHERE task LIKE '%daily'"))
    ahead = [server.folder / f"data/backups/daily-299901{day}-04.sqlite3" for day in range(10, 30)]
    eventually(ahead[0].parent.exists)
    for file in ahead:
        file.touch()
    sql(server, "UPDATE campaign_queuedtask SET due_at = '2999-02-01'")
    eventually(lambda: not sql(server, "SELECT 1 FROM campaign_queuedtask WHERE due_at > '2999-'"))
    eventually(lambda: set(backups(server, "daily")) - set(ahead))


@pytest.mark.first_start
def test_the_first_releases_backup_is_restored_over_its_database(server):
    stored = ROOT / "tests" / "stored" / "format-1"
    (data := server.folder / "data").mkdir()
    for file in (data / "yobigoe.sqlite3", backup := server.folder / "old.sqlite3"):
        file.write_bytes(gzip.decompress((stored / "yobigoe.sqlite3.gz").read_bytes()))
    sql(server, "DELETE FROM campaign_token WHERE campaign_id = 2")
    assert server.run("restore", backup).stderr == ""
    assert sql(server, "SELECT DISTINCT campaign_id FROM campaign_token") == [(1,)]
    assert server.run("audit").returncode == 0
