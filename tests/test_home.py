import pytest

from campaign.actions import Confirm
from ledger.books.corrections import Adjust, adjust
from ledger.downtime.activities.study import Research
from ledger.downtime.jobs import ProposeJob, propose_job
from ledger.downtime.plans import plan_activity
from ledger.lodge.pack_edits import pack_starter
from ledger.weeks.closing import CloseWeek, close_week
from sessions.services.play import StartExpedition, autopilot, start_expedition
from tests.clients import Browser, soup
from tests.factories import CharacterFactory

FIVE_SKILLS = ["swim", "climb", "jump", "listen", "scan"]


def home(member):
    return soup(Browser(member).get(member.campaign.get_absolute_url()))


def next_step(member):
    return home(member).select_one("#next-step .primary").text


def test_one_button_leads_a_new_gm_round_the_first_week(gm, campaign):
    assert next_step(gm) == "Import characters"
    party = [CharacterFactory(campaign=campaign, leader=True)]
    assert next_step(gm) == "Import characters"
    party.append(CharacterFactory(campaign=campaign))
    assert next_step(gm) == "Start an expedition"

    expedition = start_expedition(
        gm, campaign, StartExpedition(characters=[one.pk for one in party])
    )
    assert next_step(gm) == next_step(party[1].player) == "To the table"
    while not expedition.is_over:
        autopilot(gm, expedition, Confirm())
    assert next_step(gm) == "Make the experience rolls"
    assert home(gm).select_one(".phases [aria-current]").text == "Growth"
    assert "Preview and close" in home(gm).select_one("#waiting").text

    close_week(gm, campaign, CloseWeek(week=1))
    assert "Start an expedition" in home(gm).text


def test_a_player_is_asked_to_pack_then_to_plan_and_then_left_in_peace(campaign):
    hero = CharacterFactory(campaign=campaign, money=500)
    assert next_step(hero.player) == "Open the pack"
    pack_starter(hero.player, hero, Confirm())
    assert next_step(hero.player) == "Plan the week"
    plan_activity(hero.player, hero, Research(skill="swim", points=3))
    page = home(hero.player)
    assert page.select_one("#next-step h2").text == "Nothing waits for you"
    assert "Swim" in page.select_one(".own").text


def test_a_request_comes_before_the_next_expedition_for_the_gm_alone(gm, party):
    player = party[1].player
    propose_job(player, party[1], ProposeJob(name="Ferry", skills=FIVE_SKILLS))
    assert next_step(gm) == "Answer the requests"
    assert "Answer the requests" not in home(player).text


def test_the_home_warns_of_madness_and_names_the_next_target_skill(gm, campaign):
    CharacterFactory(campaign=campaign, name="Ann", call=11, skills={"swim": 90})
    page = home(gm)
    assert (
        "Ann is past the madness line: call 11 against POW 10" in page.select("#warnings")[0].text
    )
    assert [part.text for part in page.select("#resonators li > *")] == ["Ann", "Swim"]


def test_the_fund_is_charted_as_each_week_ended(gm, campaign, party):
    for week, amount in enumerate([100, -250], 1):
        adjust(gm, campaign, Adjust(unit="fund", amount=amount, reason="boat"))
        close_week(gm, campaign, CloseWeek(week=week))
    rows = home(gm).select("#lodge-weeks tbody tr")
    assert [row.td.text for row in rows] == ["-150", "-150", "100"]


@pytest.mark.parametrize("who", ["gm", "player"])
def test_the_home_costs_the_same_few_queries_as_party_and_history_grow(
    gm, campaign, count_queries, who
):
    hero, _other = CharacterFactory.create_batch(2, campaign=campaign, money=5000)
    browser = Browser(gm if who == "gm" else hero.player)

    def cost():
        for character in campaign.character_set.all():
            plan_activity(gm, character, Research(skill="swim", points=1))
        return count_queries(lambda: browser.get(campaign.get_absolute_url()))

    few = cost()
    CharacterFactory.create_batch(5, campaign=campaign, money=5000)
    for week in (1, 2):
        close_week(gm, campaign, CloseWeek(week=week))
    assert cost() == few <= 36
