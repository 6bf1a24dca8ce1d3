"""A GM and two phones, from the proposed date to the posted report, in Japanese.

The server runs in this process, so that its posts go to the mock. Its pages poll.
"""

from contextlib import contextmanager
from datetime import timedelta
from threading import Lock

import pytest
from django.db import connections
from django.test.testcases import LiveServerThread
from django.utils import timezone
from playwright.sync_api import expect

from campaign.services.members import new_link
from sessions.models import Expedition
from tests.journeys.screens import PHONE, scrolls_sideways
from tests.journeys.test_table import Person, button
from tests.notices import conftest as notices
from tests.sessions.table import play_until
from yobigoe.dispatcher import run_due_tasks

discord = notices.discord

SECRET = "船頭は嘘をついている"


@pytest.fixture
def site(db, settings, monkeypatch):
    """Serves the test's own transaction. Whoever uses the database takes a `turn`."""
    database, lock = connections["default"], Lock()
    if database.vendor != "sqlite":
        pytest.skip("Only an in-memory database stays open between requests.")
    monkeypatch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")  # Playwright keeps an event loop running
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "127.0.0.1"]

    @contextmanager
    def turn():
        with lock:
            connections["default"] = database  # under that loop, Django would open another
            yield

    def in_turn(application):
        def answer(environ, start_response):
            with lock:
                return application(environ, start_response)

        return answer

    database.inc_thread_sharing()
    site = LiveServerThread("127.0.0.1", in_turn, {"default": database})
    site.start()
    site.is_ready.wait()
    site.url, site.turn = f"http://127.0.0.1:{site.port}", turn
    yield site
    site.terminate()
    database.dec_thread_sharing()


def press(person, name):
    person.page.get_by_role("button", name=name).first.click()


def follow(person, name):
    person.page.get_by_role("link", name=name).first.click()


def test_from_the_date_to_the_posted_report(site, gm, campaign, party, discord, open_browser):
    with site.turn():
        links = [new_link(member).path for member in (gm, party[1].player, party[2].player)]
    home = site.url + campaign.get_absolute_url()
    master = Person(open_browser(), site.url + links[0])
    ann, bo = (Person(open_browser(PHONE), site.url + link) for link in links[1:])

    def posted():
        with site.turn():
            run_due_tasks()
        return "\n".join(discord.posts)

    # Before: a date, the answers and the GM's preparation.
    follow(master, "候補日")
    day = timezone.localtime() + timedelta(days=3)
    master.page.fill("[name='dates.0']", f"{day:%Y-%m-%d}T21:00")
    master.page.click("button.primary")
    follow(master, "準備")
    master.page.fill("[name=title]", "霧の中の鐘")
    master.page.fill("[name=dream]", "水の底で鐘が鳴っている。")
    master.page.fill("[name=notes]", SECRET)
    master.page.click("button.primary")
    assert "21:00" in posted()
    for player in (ann, bo):
        player.page.click("#evening button[value=yes]")
        expect(player.page.locator("#evening [value=yes]")).to_have_attribute(
            "aria-pressed", "true"
        )

    master.page.click(".dates summary")
    master.act(f"form:has([name=member][value='{party[3].player_id}']) [value=no]")
    expect(master.page.locator(".dates [value=no][aria-pressed=true]")).to_be_visible()

    # At the table: the answers have chosen the party.
    master.page.goto(home)
    follow(master, "探索行を始める")
    press(master, "カードを配る")
    master.page.wait_for_selector(".table")
    with site.turn():
        expedition = Expedition.objects.get()
        assert expedition.outing.party() == party[:3]
    for player in (ann, bo):
        follow(player, "卓へ")
    ann.act(button("submit_card"))
    master.act(button("depart"))
    bo.sees_the_party_on("C5")
    bo.page.goto(f"{site.url}/expeditions/{expedition.pk}/chronicle/")
    bo.page.fill("#new-note", "遠くで鐘が聞こえた。")
    press(bo, "メモを残す")
    expect(bo.page.locator(".note")).to_contain_text("鐘が聞こえた")
    for person in (master, ann, bo):
        assert person is master or SECRET not in person.page.content()
        person.page.goto("about:blank")
    with site.turn():
        expedition.refresh_from_db()
        play_until(gm, expedition, "homecoming")

    # After: the settlement is edited in place, and the report before it goes out.
    master.page.goto(home)
    follow(master, "探索行を精算する")
    assert master.page.locator(".settlement details").count() == 0
    master.page.locator(".reveal input").nth(1).check()
    master.page.fill("[name='hauls.1.bones']", "7")
    press(master, "精算する")
    follow(master, "探索行の報告")
    assert "遠くで鐘" not in posted()
    follow(master, "報告を編集")
    master.page.fill("[name=foreword]", "全員、よく生きて帰った。")
    master.page.click("button.primary")
    press(master, "報告をDiscordに投稿")
    expect(master.page.get_by_role("button", name="もう一度投稿")).to_be_visible()

    for words in (
        "# 霧の中の鐘",
        "よく生きて帰った",
        "水の底で鐘",
        "遠くで鐘",
        "Bones gathered 7",
        "①C5",
    ):
        assert words in posted()
    assert SECRET not in posted()
    for player in (ann, bo):
        player.page.goto(master.page.url)
        expect(player.page.locator(".tale")).to_contain_text("よく生きて帰った")
        assert SECRET not in player.page.content()
        assert not scrolls_sideways(player.page)
    assert ann.barriers() == []
