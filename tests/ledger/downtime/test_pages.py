import json

import pytest
from django.urls import reverse

from ledger.downtime.jobs import ProposeJob, propose_job
from tests.clients import Api, Browser, soup
from tests.ledger.downtime.town import TRADE, after, held


def page(name, row, *more):
    return reverse(name, args=[row.pk, *more])


def press(browser, address, selector, **extra):
    """Sends the form of the first button that matches, as a browser would."""
    button = soup(browser.get(address)).select_one(selector)
    form = button.find_parent("form")
    values = {box["name"]: box["value"] for box in form.select("input[type=hidden]")}
    if button.has_attr("name"):
        values[button["name"]] = button["value"]
    return browser.post(form.get("action", address), values | extra, follow=True)


def words(response, selector="main"):
    return " ".join(soup(response).select_one(selector).text.split())


def test_a_player_lands_on_their_living_characters_plan(town):
    town.character(player="Ann", status="dead")
    character = town.character(player="Ann")
    landing = Browser(character.player).get(page("week", town.campaign))
    assert landing.url == page("plan", character)


def test_an_offer_shows_its_cost_and_outcome_and_one_tap_plans_it(town):
    character = town.character(money=115, skills={"swim": 43})
    town.give(character, "training:swim", 30)
    browser, address = Browser(character.player), page("plan", character)
    assert words(browser.get(address), "#training button") == "1 pt ○ 3/5 → 4/5 20Lleaves 65L"
    planned = press(browser, address, "#training button", fixed="on")
    assert "Training: Swim" in words(planned, ".so-far")
    assert character.plan_set.get().action == {"skill": "swim", "points": 1, "fixed": True}
    assert "Training: Swim" not in words(press(browser, address, ".so-far button"), ".so-far")


def test_only_what_is_possible_is_offered(town):
    character = town.character(money=0, classes=["priest"], cult="ernalda")
    character.cult.skills.clear()  # which would be taught for nothing
    browser, address = Browser(character.player), page("plan", character)

    def menus(response):
        return {menu["id"] for menu in soup(response).select(".menu")}

    assert menus(browser.get(address)) == {"duty", "rest"}
    on_duty = menus(press(browser, address, "#duty button"))
    assert "research" in on_duty
    assert not on_duty & {"duty", "rest", "training"}


@pytest.mark.parametrize(
    "posted",
    [
        {"week": "9", "offer": '{"type": "rest"}'},
        {"week": "1", "offer": "[1"},
        {"week": "1", "offer": "7"},
        {"week": "1", "offer": '{"type": "research"}'},
    ],
)
def test_a_stale_or_broken_tap_is_explained_and_plans_nothing(town, posted):
    character = town.character()
    reply = Browser(character.player).post(page("plan", character), posted, follow=True)
    assert soup(reply).select(".notice.error")
    assert not character.plan_set.exists()


def test_the_gm_closes_with_one_click_and_a_player_repeats_with_one_tap(town):
    character, _away = town.worker(), town.character(name="Wanderer")
    town.plan(character, "job")
    gm, week = Browser(town.gm), page("week", town.campaign)
    assert "Treated as absent" in words(gm.get(week), ".exceptions")
    assert "Wanderer no cost, no gain" in words(gm.get(week), ".exceptions")
    assert "1,000 → 1,025L Job 2 pt Earned 25L" in words(press(gm, week, "button.primary"))
    press(Browser(character.player), page("plan", character), ".repeat")
    assert held(character, "activity_points") == 1
    gm.submit(page("reopen-week", town.campaign))
    assert held(character) == 1000


def test_a_request_goes_from_the_players_form_to_the_gms_batch_and_back(town):
    character, other = town.character(), town.character()
    player, gm = Browser(character.player), Browser(town.gm)
    player.submit(page("plan-activity", character, "request"), {"text": "Visit my aunt"})
    player.submit(page("propose-job", character), {"name": "Porter", "skills": TRADE})
    plan, job = character.plan_set.get(), character.job_set.get()
    batch = page("requests", town.campaign)
    assert "Visit my aunt" in words(gm.get(batch))
    answers = gm.form(batch) | {
        f"activities.{plan.pk}.verdict": "decline",
        f"activities.{plan.pk}.reply": "She is away",
        f"jobs.{job.pk}.verdict": "approve",
    }
    late = propose_job(other.player, other, ProposeJob(name="Late", skills=TRADE))
    assert gm.post(batch, answers).status_code == 302
    assert [after(row).status for row in (plan, job, late)] == ["declined", "approved", "asked"]
    assert "She is away" in words(player.get(page("plan", character)))
    summary = Browser(other.player).get(town.close().get_absolute_url())
    assert "aunt" not in summary.text
    assert "She is away" not in summary.text


def test_page_admin_and_rest_leave_the_same_entry(town):
    first, second, third = (town.character() for _each in range(3))
    gm, body = Browser(town.gm), {"type": "research", "skill": "swim", "points": 2}
    gm.post(page("plan", first), {"week": 1, "offer": json.dumps(body)})
    admin = page("admin:campaign_character_plan-activity", second) + "?type=research"
    gm.submit(admin, {"skill": "swim", "points": 2})
    Api(town.gm).post(f"characters/{third.pk}/activities/", body)
    details = [entry.details for entry in town.campaign.entry_set.filter(cause="planned")]
    assert details == [details[0]] * 3
    gm.submit(page("admin:campaign_campaign_close-week", town.campaign))
    assert [held(one) for one in (first, second, third)] == [970] * 3


def test_the_plan_reads_in_japanese(town):
    character = town.character(money=20)
    town.plan(character, "rest")
    shown = words(Browser(character.player, "ja").get(page("plan", character)))
    assert "完全休息" in shown
    assert "生活費30Lを支払えません" in shown


def test_the_cost_of_a_week_does_not_grow_with_history(town, count_queries):
    character = town.worker()
    gm = Browser(town.gm)

    def a_week():
        town.plan(character, "job")
        town.plan(character, "research", skill="climb")
        addresses = [page("plan", character), page("week", town.campaign)]
        return [count_queries(lambda one=one: gm.get(one)) for one in addresses]

    counts = []
    for _week in range(6):
        counts.append(a_week())
        town.close()
    assert counts[1] == counts[-1]
