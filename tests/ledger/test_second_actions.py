"""A second action that meets a first, through the pages and REST."""

import pytest
from django.urls import reverse

from ledger.audit import CHECKS
from ledger.lodge.models import Item
from tests.clients import Api, Browser, soup
from tests.ledger.downtime.town import Town, held
from tests.ledger.outings.trips import out


@pytest.fixture
def town(gm):
    yield Town(gm)
    gm.campaign.refresh_from_db()
    assert [finding for check in CHECKS for finding in check(gm.campaign)] == []


@pytest.fixture
def api(gm):
    return Api(gm)


def ware(town, price, supply="on_hand"):
    return Item.objects.create(campaign=town.campaign, name=f"{price}", price=price, supply=supply)


def buy(character, item):
    return Api(character.player).post(f"characters/{character.pk}/purchases/", {"item": item.key})


def paper_game(api, party, checks=()):
    ids = [one.pk for one in party]
    outing = api.post(f"campaigns/{party[0].campaign_id}/outings/", {"characters": ids}).json()
    return settle(api, outing["id"], party[0], checks)


def settle(api, outing, character, checks):
    hauls = [{"character": character.pk, "checks": list(checks)}]
    assert api.patch(f"outings/{outing}/", {"hauls": hauls}).status_code == 200
    assert api.post(f"outings/{outing}/settle/").status_code == 200
    return outing


def roll_all(api, campaign):
    return [
        one["subject"] for one in api.post(f"campaigns/{campaign.pk}/growth/").json()["results"]
    ]


def tick(character, skill):
    return Api(character.player).post(f"characters/{character.pk}/checks/", {"checks": [skill]})


def test_a_summary_follows_the_ledger_and_keeps_its_address(town, api):
    one = town.character(money=627)
    town.plan(one, "rest")
    closing = town.close()

    def shown():
        (week,) = api.get(f"weeks/{closing.pk}/").json()["characters"]
        sheet = api.get(f"characters/{one.pk}/?week=1").json()
        assert week["leaves"] == sheet["balances"]["money"]
        return week["money"], week["living_cost"], week["leaves"]

    assert buy(one, ware(town, 135)).status_code == 201
    town.reopen()
    assert api.get(f"campaigns/{town.campaign.pk}/weeks/").json()["results"] == []
    assert town.close().pk == closing.pk
    assert shown() == (627, 30, 597)
    change = {"character": one.pk, "unit": "money", "amount": 10, "reason": "late", "week": 1}
    api.post(f"campaigns/{town.campaign.pk}/entries/", change)
    assert shown() == (637, 30, 607)
    cost = closing.entries.get(cause="living_cost")
    api.post(f"entries/{cost.pk}/reverse/", {"reason": "a guest"})
    assert shown() == (637, 0, 637)
    assert "637 → 637" in soup(Browser(town.gm).get(closing.get_absolute_url())).text


@pytest.mark.parametrize("close", [False, True])
def test_an_unrolled_check_and_a_later_games_are_two_rolls(town, api, close):
    party = [town.character(), town.character()]
    paper_game(api, party, ["climb"])
    if close:
        town.close()
    later = paper_game(api, party, ["climb"])
    assert held(party[0], "check:climb") == 2
    for checks, left in (([], 1), (["climb"], 2)):
        api.post(f"outings/{later}/reopen/")
        settle(api, later, party[0], checks)
        assert held(party[0], "check:climb") == left
    rolls = {"rolls.0.roll": 100, "rolls.0.gain_roll": 6, "rolls.1.roll": 1}
    Browser(town.gm).submit(reverse("growth", args=[town.campaign.pk]), rolls)
    first, second = town.campaign.entry_set.filter(cause="growth_roll").order_by("id")
    assert second.details["value"] == first.details["value"] + 6


def test_a_player_ticks_a_skill_that_still_has_last_weeks_check(town, api):
    party = [town.character(), town.character()]
    paper_game(api, party, ["climb"])
    assert tick(party[0], "climb").status_code == 409
    town.close()
    assert tick(party[0], "climb").status_code == 200
    paper_game(api, party, ["climb"])
    assert roll_all(api, town.campaign) == ["climb", "climb"]


def test_a_check_ticked_rolled_and_then_recorded_is_one_roll(town, api):
    party = [town.character(), town.character()]
    tick(party[0], "climb")
    assert roll_all(api, town.campaign) == ["climb"]
    outing = paper_game(api, party, ["climb", "swim"])
    tick(party[0], "jump")
    api.post(f"outings/{outing}/reopen/")
    settle(api, outing, party[0], ["climb", "swim", "jump"])
    assert roll_all(api, town.campaign) == ["jump", "swim"]


def test_what_is_planned_is_not_free_to_spend(town):
    one = town.character(money=460)
    town.plan(one, "spirit_spell", spell="demoralize")
    market = Browser(one.player).get(reverse("market", args=[town.campaign.pk]))
    assert market.context["budget"] == 30
    assert "can spare 30L" in buy(one, ware(town, 100)).json()["detail"]
    assert buy(one, ware(town, 30)).status_code == 201
    town.close()
    assert (held(one), held(one, "spirit_spell:demoralize")) == (0, 2)


def test_work_that_paid_for_shopping_cannot_be_dropped(town):
    priest = town.character(money=150, classes=["priest"], cult="orlanth")
    worker = town.worker(money=40)
    duty, _job = town.plan(priest, "duty"), town.plan(worker, "job")
    assert (
        buy(priest, ware(town, 100)).status_code == buy(worker, ware(town, 20)).status_code == 201
    )
    refused = Browser(priest.player).submit(reverse("withdraw-activity", args=[duty.pk]))
    assert soup(refused).select_one(".notice.error").text.strip().startswith(priest.name)
    assert Api(worker.player).post(f"jobs/{worker.job_set.get().pk}/end/").status_code == 409
    town.give(priest, "money", 70)
    town.withdraw(duty)
    town.close()
    assert held(priest) == 0


def test_the_market_says_that_a_purse_is_in_the_marsh(town, gm):
    one = town.character()
    out(gm, [one, town.character()])
    assert "in the marsh" in buy(one, ware(town, 5)).json()["detail"]
    page = Browser(one.player).get(reverse("market", args=[town.campaign.pk])).text
    assert ("1,000L is in the marsh" in page, "nothing is left" in page) == (True, False)


def test_the_preview_names_the_points_that_will_lapse(town, api, party):
    paper_game(api, party)
    town.plan(party[0], "rest")
    town.plan(party[1], "research", skill="swim")
    assert [one.points for one in town.preview().lapsing] == [2, 3, 3, 3]
    page = soup(Browser(town.gm).get(reverse("week", args=[town.campaign.pk])))
    assert f"{party[1].name} 2 pt" in page.select_one(".exceptions").text


def test_cancelling_an_order_returns_its_planned_points(town, api):
    one, other = town.character(money=5000), town.character(money=5000)
    item = ware(town, 2000, "circulating")
    orders = [buy(each, item).json()["order"]["id"] for each in (one, other)]
    for each in (one, other):
        town.plan(each, "procurement", item=item.key)
    Browser(one.player).submit(reverse("cancel-order", args=[orders[0]]))
    assert [held(each, "activity_points") for each in (one, other)] == [3, 2]


def test_ending_a_job_returns_the_points_planned_for_it(town, api):
    worker = town.worker()
    town.plan(worker, "job")
    api.post(f"jobs/{worker.job_set.get().pk}/end/")
    assert held(worker, "activity_points") == 3


def test_a_settlement_that_is_too_old_to_reopen_points_to_an_adjustment(town, api):
    outing = paper_game(api, [town.character(), town.character()])
    reopen, browser = reverse("reopen-settlement", args=[outing]), Browser(town.gm)
    assert reopen in browser.get(reverse("outing", args=[outing])).text
    town.close()
    for address in (reverse("outing", args=[outing]), reopen):
        page = browser.get(address).text
        assert (f'href="{reopen}"' in page, "adjust/?week=1" in page) == (False, True)
