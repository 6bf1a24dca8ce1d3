from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.chance import rolling_with
from ledger.weeks.closing import CloseWeek, close_week
from sessions.evenings.services import Prepare, prepare_evening
from sessions.models import Note
from sessions.services.notes import WriteNote, write_note
from sessions.view.chapters import NOTES_A_PAGE
from tests.clients import Api, Browser, soup
from tests.sessions.table import depart, play_until, take
from yobigoe.dispatcher import run_due_tasks
from yobigoe.reports.models import Report


@pytest.fixture
def departed(gm, campaign, party):
    plans = Prepare(title="Fog", dream="A bell", whose_bones="The ferryman", notes="SECRET")
    prepare_evening(gm, campaign, plans)
    with rolling_with(Random(1)):
        yield depart(gm, party)


@pytest.fixture
def settled(gm, departed):
    write_note(gm, departed, WriteNote(text="for all"))
    write_note(gm, departed, WriteNote(text="SECRET", gm_only=True))
    return play_until(gm, departed, "settled")


def address(expedition):
    return f"outings/{expedition.outing_id}/report/"


def test_the_report_is_one_page_and_the_same_for_the_gm_and_a_player(gm, party, settled):
    report = Api(gm).get(address(settled)).json()
    assert report == Api(party[1].player).get(address(settled)).json()
    assert (report["title"], report["dream"]) == ("Fog", "A bell")
    assert report["map"]["trail"][0] == "C5"
    assert [note["text"] for note in report["notes"]] == ["for all"]
    assert 0 < len(report["turning_points"]) <= settled.pictures["public"]["cycle"]

    wiki = Api(gm).get(f"outings/{settled.outing_id}/export/atwiki/").text
    page, log = wiki.split("#region(close,")
    assert len([line for line in page.splitlines() if line]) < 50 < len(log.splitlines())
    assert "|５|" in page
    assert log.endswith("#endregion\n")
    assert "SECRET" not in wiki + Browser(gm).get(f"/{address(settled)}").text


def test_in_the_marsh_it_gives_nothing_away_and_cannot_be_edited(gm, departed):
    told = Api(gm).get(address(departed)).text + Browser(gm).get(f"/{address(departed)}").text
    assert "ferryman" not in told
    assert "The relic lies here" not in told
    assert Api(gm).patch(address(departed), {"title": "Early"}).status_code == 409
    assert Api(gm).post(f"{address(departed)}post/").status_code == 409


def test_a_fight_started_by_hand_is_in_the_chronicle_and_the_report(gm, departed):
    take(gm, departed, "start_fight", creature="ghoul", count=3)
    take(gm, departed, "end_fight")
    (point,) = Api(gm).get(address(departed)).json()["turning_points"]
    assert point == "Cycle 1: The party fights ghoul×3, and wins."
    assert "A fight breaks out" in Browser(gm).get(f"/expeditions/{departed.pk}/chronicle/").text


def test_a_death_is_told_after_the_fight_that_it_came_in(gm, party, departed):
    take(gm, departed, "start_fight", creature="ghoul", count=1)
    take(gm, departed, "set_condition", character=party[1].pk, condition="dead")
    take(gm, departed, "end_fight")
    (point,) = Api(gm).get(address(departed)).json()["turning_points"]
    assert point == f"Cycle 1: The party fights ghoul, and wins. {party[1]} dies."


def test_only_what_the_gm_changes_is_stored_and_emptying_it_brings_the_record_back(gm, settled):
    api, usual = Api(gm), Api(gm).get(address(settled)).json()["turning_points"]
    Browser(gm).submit(f"/{address(settled)}edit/", {"foreword": "Thank you"})
    stored = Report.objects.values_list("title", "foreword", "turning_points").get()
    assert stored == ("", "Thank you", "")

    edited = api.patch(address(settled), {"turning_points": "We ran.\n\n We hid."}).json()
    assert (edited["turning_points"], edited["foreword"]) == (["We ran.", "We hid."], "Thank you")
    assert api.patch(address(settled), {"turning_points": ""}).json()["turning_points"] == usual


def test_discord_gets_it_when_the_gm_posts_it_and_not_again_as_the_week_closes(
    gm, campaign, discord, settled
):
    run_due_tasks()
    discord.posts[:] = [post for post in discord.posts if "Fog" in post]
    assert discord.posts == []
    assert "The report has not been posted yet" in Browser(gm).get(campaign.get_absolute_url()).text

    Api(gm).patch(address(settled), {"title": "The bell", "turning_points": "We ran."})
    assert Api(gm).post(f"{address(settled)}post/").json()["posted_at"]
    campaign.refresh_from_db()
    close_week(gm, campaign, CloseWeek(week=1))
    run_due_tasks()
    text = "\n".join(discord.posts)
    assert (text.count("# The bell"), text.count("- We ran.")) == (1, 1)
    assert "SECRET" not in text
    assert "Cycle" not in text  # the log stays behind


def test_a_thousand_notes_cost_no_more_than_a_page_of_them_and_none_is_lost(gm, campaign, departed):
    browser, chronicle = Browser(gm), f"/expeditions/{departed.pk}/chronicle/"

    def cost_with(numbers):
        where = {"campaign": campaign, "expedition": departed, "author": gm}
        Note.objects.bulk_create(Note(**where, text=f"note {number:04}") for number in numbers)
        with CaptureQueriesContext(connection) as statements:
            size = sum(len(browser.get(at).content) for at in (chronicle, f"/{address(departed)}"))
        return len(statements), size

    few, many = cost_with(range(100)), cost_with(range(100, 1000))
    assert many[0] <= few[0]
    assert many[1] < few[1] * 1.02
    earlier = soup(browser.get(chronicle)).find("a", string="Earlier notes")["href"]
    assert f"note {999 - NOTES_A_PAGE:04}" in browser.get(chronicle + earlier.split("#")[0]).text
    assert (
        Api(gm).get(f"outings/{departed.outing_id}/export/markdown/").text.count("note 0") == 1000
    )
