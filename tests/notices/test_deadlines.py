from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from campaign.actions import Confirm
from campaign.models import Member
from campaign.services.members import MemberDetails, edit_member, invite
from sessions.services.play import StartExpedition, autopilot, start_expedition
from tests.clients import Api, Browser
from yobigoe.dispatcher import run_due_tasks
from yobigoe.notices.deadlines import keep_deadline
from yobigoe.notices.models import Deadline

FRIDAY = datetime(2027, 1, 8, 21, tzinfo=ZoneInfo("Asia/Tokyo"))


@pytest.fixture
def reach(monkeypatch, gm, campaign):
    """Sets a closing deadline on Fridays at 21:00, three days ahead, and moves the clock."""

    def reach(moment):
        monkeypatch.setattr("django.utils.timezone.now", lambda: moment)
        keep_deadline.enqueue(campaign.pk)  # a job may always run once more than it should
        run_due_tasks()
        campaign.refresh_from_db()

    reach(FRIDAY - timedelta(days=3))
    form = {"weekday": "4", "hour": "21", "closes_week": "on"}
    Browser(gm).submit(f"/campaigns/{campaign.pk}/deadline/", form)
    return reach


@pytest.fixture
def played(gm, campaign, party):
    who = StartExpedition(characters=[one.pk for one in party[:3]])
    expedition = start_expedition(gm, campaign, who)
    while not expedition.is_over:
        autopilot(gm, expedition, Confirm())


def plan(character, activity):
    reply = Api(character.player).post(f"characters/{character.pk}/activities/", activity)
    assert reply.status_code == 201, reply.text


def test_a_reminder_names_the_unplanned_once_then_the_week_closes_once(
    campaign, party, played, discord, reach
):
    plan(party[1], {"type": "duty"})
    reach(FRIDAY - timedelta(hours=25))
    assert discord.posts == []
    for hours in (24, 23):
        reach(FRIDAY - timedelta(hours=hours))
    assert discord.posts == ["# Your plan for week 1 is missing\n- ロイ / P1\n- クワック / P3"]
    for seconds in (0, 1):
        reach(FRIDAY + timedelta(seconds=seconds))
    assert (campaign.week, campaign.deadline.next_at) == (2, FRIDAY + timedelta(weeks=1))


def test_a_week_with_no_game_does_not_pass(campaign, party, reach):
    reach(FRIDAY)
    assert (campaign.week, campaign.deadline.next_at) == (1, FRIDAY + timedelta(weeks=1))


def test_a_deadline_that_the_server_slept_through_closes_nothing(campaign, played, reach):
    reach(FRIDAY + timedelta(days=1))
    assert campaign.week == 1


def test_a_waiting_request_keeps_the_week_open(campaign, party, played, reach):
    plan(party[1], {"type": "request", "text": "A horse, please"})
    reach(FRIDAY)
    assert campaign.week == 1


def test_a_deadline_that_was_taken_away_does_nothing(gm, campaign, played, reach):
    reply = Api(gm).post(f"campaigns/{campaign.pk}/deadline/", {"weekday": None})
    reach(FRIDAY)
    assert (reply.json()["next_deadline"], campaign.week) == (None, 1)


def test_a_demoted_gms_deadline_is_shown_as_not_closing_until_another_takes_it_over(
    gm, campaign, played, reach
):
    heir = invite(gm, campaign, MemberDetails(name="Heir", role=Member.Role.GM)).member
    edit_member(heir, gm, MemberDetails(name=gm.name))
    api, address = Api(heir), f"campaigns/{campaign.pk}"
    assert not api.get(f"{address}/notices/").json()["deadline"]["closes_week"]
    api.post(f"{address}/deadline/", {"closes_week": True})
    reach(FRIDAY)
    assert campaign.week == 2


def test_a_week_whose_game_is_still_in_its_briefing_does_not_pass(gm, campaign, party, reach):
    start_expedition(gm, campaign, StartExpedition(characters=[one.pk for one in party]))
    reach(FRIDAY)
    assert campaign.week == 1


def test_a_deadline_that_a_wrong_clock_put_off_for_a_year_comes_back(reach):
    reach(FRIDAY + timedelta(days=365))
    reach(FRIDAY - timedelta(days=2))
    assert Deadline.objects.get().next_at == FRIDAY
