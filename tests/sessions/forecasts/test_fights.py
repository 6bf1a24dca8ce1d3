"""“Fight or flee?” and the heat map, through REST and the pages."""

import pytest
from django.urls import reverse

from sessions.forecasts import services
from sessions.forecasts.models import Batch, Forecast
from sessions.rules.forecast.fights import Cell, Survey
from tests.clients import Api, Browser, soup
from tests.sessions.table import take
from yobigoe.dispatcher import run_due_tasks


@pytest.fixture
def facing(gm, expedition, monkeypatch):
    monkeypatch.setattr(services, "FIGHT_RUNS", 40)
    take(gm, expedition, "start_fight", creature="zombie", count=2)
    return f"expeditions/{expedition.pk}/forecasts/fight/"


def allow(gm):
    gm.campaign.house_rule_values |= {"players_see_fight_odds": True}
    gm.campaign.save()


def test_first_figures_come_with_no_worker_and_then_sharpen(gm, party, facing):
    api = Api(gm)
    address = f"forecasts/{api.post(facing).json()['id']}/"
    first = api.get(address).json()
    assert (first["status"], first["fight"][0]["runs"], Batch.objects.count()) == ("running", 20, 0)
    run_due_tasks()
    stand, flee = api.get(address).json()["fight"]
    assert (stand["runs"], stand["win"]["value"] > 0, flee["win"]["value"]) == (40, True, 0)
    assert [one["character"] for one in stand["characters"]] == [one.pk for one in party]


def test_one_forecast_serves_a_whole_round_and_the_next_replaces_it(gm, expedition, facing):
    api = Api(gm)
    before = api.post(facing).json()
    take(gm, expedition, "begin_fight")
    first = api.post(facing).json()
    take(gm, expedition, "begin_round")
    assert api.post(facing).json()["id"] == first["id"] != before["id"]
    assert (before["set_ups"][0]["round"], first["set_ups"][0]["round"]) == (None, 1)
    assert list(Forecast.objects.running().values_list("pk", flat=True)) == [first["id"]]


def test_players_may_ask_only_if_the_gm_allows_and_never_see_the_gms(gm, party, facing):
    secret, api = Api(gm).post(facing).json(), Api(party[1].player)
    assert api.post(facing).status_code == 403
    allow(gm)
    own = api.post(facing).json()
    assert (secret["gm_only"], own["gm_only"]) == (True, False)
    assert api.get(f"forecasts/{secret['id']}/").status_code == 403
    assert "rolled afresh" in Browser(party[1].player).get(f"/forecasts/{own['id']}/").text


def test_with_no_foe_there_is_nothing_to_weigh(gm, expedition):
    assert Api(gm).post(f"expeditions/{expedition.pk}/forecasts/fight/").status_code == 409


def test_the_heat_map_sharpens_and_sets_two_parties_side_by_side(gm, party, monkeypatch):
    cells = [Cell("zombie", 1, 1), Cell("zombie", 1, 8)]
    monkeypatch.setattr(Survey, "cells", cells)
    form = {"runs": "4", "seed": "1", "other.without": [party[1].pk]}
    browser = Browser(gm)
    asked = browser.submit(reverse("heat-map", args=[gm.campaign_id]), form)
    forecast = Forecast.objects.get()
    services.tasks.run_batch.run(forecast.pk, 0)
    page = soup(browser.get(asked.url))
    assert (len(page.select(".heat tbody td")), page.progress["value"]) == (4, "1")
    run_due_tasks()
    few, many = Api(gm).get(f"forecasts/{forecast.pk}/").json()["heat_maps"][0]["cells"]
    assert (few["count"], many["count"]) == ("1D3", "20")
    assert (many["win"]["value"], many["death"]["value"]) == (0, 1)
    assert Api(party[1].player).get(f"forecasts/{forecast.pk}/").status_code == 403


def test_the_panel_is_at_the_table_for_those_who_may_ask(gm, party, expedition, facing):
    def has_it(member):
        return bool(
            soup(Browser(member).get(expedition.get_absolute_url())).select("#fight-or-flee")
        )

    assert (has_it(gm), has_it(party[1].player)) == (True, False)
    allow(gm)
    assert has_it(party[1].player)
    take(gm, expedition, "end_fight")
    assert not has_it(gm)
