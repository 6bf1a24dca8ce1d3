import json
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from campaign.models import QueuedTask
from ledger.lodge.models import PackLine
from sessions.bestiary.models import Beast
from sessions.forecasts import services, tasks
from sessions.forecasts.kits import kit_items
from sessions.forecasts.models import Batch, Forecast
from sessions.forecasts.set_ups import Alternative, departures
from sessions.rules.forecast import simulation
from sessions.rules.forecast.expeditions import Departure
from tests.clients import Api, Browser, soup
from tests.factories import CharacterFactory
from tests.sessions.table import play_until, seen, start, take
from yobigoe.dispatcher import run_due_tasks


@pytest.fixture
def small_batches(monkeypatch):
    monkeypatch.setitem(simulation.BATCH, Departure, 2)


def ask(member, path=None, **question):
    path = path or f"campaigns/{member.campaign_id}/forecasts/"
    return Api(member).post(path, {"runs": 10, "seed": 1} | question)


def answer(member, path=None, **question):
    asked = ask(member, path, **question)
    assert asked.status_code == 202, asked.text
    run_due_tasks()
    return Api(member).get(f"forecasts/{asked.json()['id']}/").json()


def onward(member, expedition, **question):
    return answer(member, f"expeditions/{expedition.pk}/forecasts/", **question)


def test_a_player_forecasts_the_whole_party_by_default(party):
    forecast = answer(party[1].player)
    assert (forecast["status"], forecast["runs_done"]) == ("done", 10)
    [odds] = forecast["findings"]["odds"]
    assert [one["character"] for one in odds["characters"]] == [one.pk for one in party]
    assert odds["estimates"]["pay"]["value"] >= 50
    assert not QueuedTask.objects.filter(task=tasks.run_batch.name).exists()
    assert not Batch.objects.exists()
    assert Forecast.objects.get().plan is None


def test_during_a_briefing_it_is_the_party_that_is_being_briefed(gm, party):
    start(gm, party[:3])
    assert len(ask(gm).json()["set_ups"][0]["party"]) == 3


def test_a_second_set_up_changes_who_goes_the_sled_and_house_rules(gm, party):
    other = {
        "without": [party[1].pk],
        "joined_by": [party[4].pk],
        "sled": "one",
        "switched": ["reveal_relic_at_turning"],
        "last_cycle": 4,
    }
    forecast = answer(gm, characters=[one.pk for one in party[:3]], other=other, runs=30)
    second = forecast["set_ups"][1]
    assert [one["id"] for one in second["party"]] == [party[n].pk for n in (0, 2, 4)]
    assert second["house_rules"] == {"reveal_relic_at_turning": True}
    assert forecast["findings"]["differences"]["relic"]["high"] < 0


def test_bad_questions_name_their_field(gm, party):
    stranger, first = CharacterFactory().pk, party[0].pk
    for question, status, field in [
        ({"runs": services.MOST_RUNS + 1}, 400, "runs"),
        ({"runs": 0}, 400, "runs"),
        ({"seed": -1}, 400, "seed"),
        ({"characters": [first]}, 400, "characters"),
        ({"characters": [first, first]}, 400, "characters"),
        ({"characters": [first, stranger]}, 404, "characters"),
        ({"other": {"without": [one.pk for one in party[1:]]}}, 400, "other.without"),
        ({"other": {"armour": ["ration"]}}, 400, "other.armour"),
        ({"other": {"switched": ["nonsense"]}}, 400, "other.switched"),
    ]:
        response = ask(gm, **question)
        assert (response.status_code, field in response.text) == (status, True), question
    assert not Forecast.objects.exists()


def test_batches_in_any_order_and_run_twice_give_the_same_findings(gm, party, small_batches):
    expected, pk = answer(gm)["findings"], ask(gm).json()["id"]
    for number, done in [(4, 2), (4, 2), (0, 4), (2, 6), (3, 8), (1, 10), (1, 10)]:
        tasks.run_batch.run(pk, number)
        assert Forecast.objects.get(pk=pk).runs_done == done
    assert Forecast.objects.get(pk=pk).findings == expected
    assert not Batch.objects.exists()


def test_a_job_that_died_before_summing_up_does_so_when_it_runs_again(gm, party, monkeypatch):
    pk = ask(gm).json()["id"]
    with monkeypatch.context() as patch:
        patch.setattr(tasks, "_sum_up", lambda *given: None)
        tasks.run_batch.run(pk, 0)
    run_due_tasks()
    assert Forecast.objects.get().status == "done"


def test_open_jobs_are_limited_and_progress_stirs_no_live_page(gm, party, small_batches):
    api, waiting = Api(gm), QueuedTask.objects.filter(task=tasks.run_batch.name)
    asked = [ask(gm, runs=40).json() for _ in range(services.MOST_RUNNING)]
    assert waiting.count() == services.MOST_RUNNING * tasks.LANES
    assert ask(gm).status_code == 409
    for forecast in asked[1:]:
        assert api.post(f"forecasts/{forecast['id']}/cancel/").json()["status"] == "cancelled"
    assert waiting.count() == tasks.LANES
    gm.campaign.refresh_from_db()
    revision = gm.campaign.revision
    run_due_tasks()
    gm.campaign.refresh_from_db()
    assert gm.campaign.revision == revision
    assert list(Forecast.objects.order_by("id").values_list("runs_done", flat=True)) == [40, 0, 0]
    assert api.post(f"forecasts/{asked[0]['id']}/cancel/").json()["findings"]


def test_a_batch_that_ends_after_a_cancellation_is_dropped(gm, party, monkeypatch):
    pk = ask(gm).json()["id"]

    def cancelled_meanwhile(plan, number):
        Api(gm).post(f"forecasts/{pk}/cancel/")
        return simulation.play_batch(plan, number)

    monkeypatch.setattr(tasks, "play_batch", cancelled_meanwhile)
    run_due_tasks()
    assert (Forecast.objects.get().status, Batch.objects.count()) == ("cancelled", 0)


def test_only_the_newest_forecasts_are_kept(gm, party, monkeypatch):
    monkeypatch.setattr(services, "MOST_KEPT", 2)
    ids = [answer(gm, runs=1)["id"] for _ in range(3)]
    assert sorted(Forecast.objects.values_list("pk", flat=True)) == ids[1:]


def test_a_forecast_that_assumed_its_melees_still_opens(gm, party):
    row = Forecast.objects.get(pk=answer(gm)["id"])
    [odds] = row.findings["odds"]
    del odds["killers"]
    for key in ("death", "defeat", "wounds", "actions"):
        del odds["estimates"][key]
    for one in odds["characters"]:
        del one["death"], one["wounds"]
    row.melee, row.set_ups = (
        {"won": 80, "rounds": 5, "heads": 50},
        [{"party": row.set_ups[0]["party"]}],
    )
    row.save()
    assert Api(gm).get(f"forecasts/{row.pk}/").json()["melee"]["won"] == 80
    page = Browser(gm).get(row.get_absolute_url())
    assert ("wins 80%" in page.text, "Someone dies" in page.text) == (True, False)


def test_the_page_says_so_until_the_gm_has_confirmed_the_stat_blocks(gm, party):
    before = answer(gm, runs=1)
    Beast.objects.update(starting_value=False)
    for forecast, unconfirmed in ((before, True), (answer(gm, runs=1), False)):
        page = soup(Browser(gm).get(f"/forecasts/{forecast['id']}/"))
        assert (
            forecast["on_starting_blocks"] is bool(page.select(".starting-blocks")) is unconfirmed
        )


def test_heavier_armour_is_tried_on_without_being_owned(gm, party):
    armour = max(
        kit_items(gm.campaign_id).filter(group="armour"), key=lambda item: item.body_armour
    )
    other = Alternative(armour=[armour.key], arms=["straight-sword"], outfitted=[party[1].pk])
    (_, before), (set_up, after) = departures(gm, [], other)
    assert (set_up.kit, set_up.outfitted) == ([armour.key, "straight-sword"], [party[1].pk])
    assert after.explorers[0] == before.explorers[0]
    assert after.explorers[1].armour["chest"] == armour.body_armour
    assert after.explorers[1].weapons[0].key == "broadsword"
    assert not PackLine.objects.filter(item=armour).exists()
    found = answer(gm, other={"armour": [armour.key]})["findings"]
    assert found["differences"]["fatigue"]["value"] > 0


def test_turning_back_at_once_brings_no_relic_but_gets_home(party, expedition):
    onwards, back = onward(party[1].player, expedition, runs=20)["findings"]["odds"]
    assert onwards["estimates"]["relic"]["value"] > 0.4
    assert (back["estimates"]["relic"]["value"], back["estimates"]["home"]["value"]) == (0, 1)


def test_moving_hidden_cards_changes_the_gms_forecast_and_not_the_players(gm, party, expedition):
    def findings():
        asked = [(party[1].player, {}), (gm, {"as_players": True}), (gm, {})]
        return [onward(member, expedition, **how)["findings"] for member, how in asked]

    before = findings()
    deck = seen(gm, expedition)["secrets"]["deck"]
    for card in Random(0).sample(deck, len(deck)):
        take(gm, expedition, "put_on_pile", card=card, pile="deck")
    after = findings()
    assert before[0] == before[1] == after[0] == after[1]
    assert before[2] != after[2]


def test_a_gms_forecast_reaches_no_player(gm, party, expedition):
    secret, shared = onward(gm, expedition)["id"], onward(gm, expedition, as_players=True)["id"]
    api, browser = Api(party[1].player), Browser(party[1].player)
    listed = api.get(f"campaigns/{gm.campaign_id}/forecasts/").json()["results"]
    assert [one["id"] for one in listed] == [shared]
    for response in (
        api.get(f"forecasts/{secret}/"),
        api.post(f"forecasts/{secret}/cancel/"),
        browser.get(f"/forecasts/{secret}/"),
    ):
        assert response.status_code == 403
    for page in (f"/campaigns/{gm.campaign_id}/", f"/expeditions/{expedition.pk}/"):
        text = browser.get(f"{page}forecasts/").text
        assert (f"/forecasts/{shared}/" in text, f"/forecasts/{secret}/" in text) == (True, False)


def test_there_is_no_turning_back_outside_the_marsh(gm, party):
    expedition = start(gm, party)
    assert ask(gm, f"expeditions/{expedition.pk}/forecasts/").status_code == 409
    play_until(gm, expedition, "homecoming")
    assert ask(gm, f"expeditions/{expedition.pk}/forecasts/").status_code == 409


@pytest.mark.parametrize(("changes", "series"), [({}, 1), ({"other.sled": "none"}, 2)])
def test_the_page_shows_progress_and_then_charts(gm, party, changes, series):
    browser = Browser(party[1].player)
    asked = browser.submit(reverse("forecasts", args=[gm.campaign_id]), {"runs": "5"} | changes)
    waiting = soup(browser.get(asked.url))
    assert (waiting.progress["value"], waiting.progress["max"]) == ("0", "5")
    assert waiting.select_one("#cancel")
    assert not soup(Browser(party[2].player).get(asked.url)).select_one("#cancel")
    run_due_tasks()
    page = soup(browser.get(asked.url))
    assert not page.select("[hx-get]")
    assert len(page.select(".rate svg")) == 5 * series
    assert len(page.select(".spread svg[role=img]")) == len(page.select(".spread table")) == 3


def test_the_expedition_pages_lead_to_the_forecasts(gm, party):
    browser, before = Browser(party[1].player), reverse("forecasts", args=[gm.campaign_id])
    assert before in browser.get(reverse("expeditions", args=[gm.campaign_id])).text
    expedition = start(gm, party)
    assert before in browser.get(expedition.get_absolute_url()).text
    take(gm, expedition, "depart")
    during = reverse("forecast-onward", args=[expedition.pk])
    assert during in browser.get(expedition.get_absolute_url()).text
    asked = browser.submit(during, {"runs": "2"})
    run_due_tasks()
    assert "Turn back" in browser.get(asked.url).text


def test_the_admin_starts_the_same_forecast(gm, party):
    address = reverse("admin:campaign_campaign_forecast", args=[gm.campaign_id])
    assert Browser(gm).submit(address, {"runs": "10", "seed": "1"}).status_code == 302
    assert answer(gm)["findings"] == Forecast.objects.earliest("id").findings


def simulate(*arguments):
    printed = StringIO()
    call_command("simulate", *map(str, arguments), stdout=printed)
    return printed.getvalue()


@pytest.fixture
def migrated(monkeypatch):
    monkeypatch.setattr("yobigoe.management.base.upgrade", lambda: None)


def test_the_command_gives_the_servers_figures_on_any_number_of_cores(gm, party, migrated):
    question = (gm.campaign_id, "--runs", 110, "--seed", 1, "--json", "--processes")
    one, two = (json.loads(simulate(*question, cores)) for cores in (1, 2))
    assert one == two
    assert one["estimates"] == answer(gm, runs=110)["findings"]["odds"][0]["estimates"]
    assert one["runs"] == 110
    assert 0.5 < one["relic_rate"] < 1
    assert 0 < one["death_rate"] == one["estimates"]["death"]["value"] < 1
    assert 6 < one["mean_moves"] < 16
    assert 0 < one["mean_fights"] < one["mean_fatigue"]
    assert "Home by dusk" in simulate(gm.campaign_id, "--runs", 1)


def test_the_command_fights_one_fight_alike_on_any_number_of_cores(gm, party, migrated):
    question = (gm.campaign_id, "--runs", 110, "--seed", 1, "--json", "--fight")
    one, two = (json.loads(simulate(*question, "zombie:1", "--processes", n)) for n in (1, 2))
    assert one == two
    assert (one["runs"], one["win_rate"] > 0.8, one["mean_rounds"] > 1) == (110, True, True)
    doomed = json.loads(simulate(*question, "large_dinosaur:9"))
    assert (doomed["win_rate"], doomed["death_rate"] > 0.6) == (0, True)
    assert "Won" in simulate(gm.campaign_id, "--runs", 1, "--fight", "ゾンビ:2")
    for asked in ("zombie", "zombie:0", "zombie:100", ":3", "", "unicorn:1"):
        with pytest.raises(CommandError, match=r"--fight takes|no creature"):
            simulate(gm.campaign_id, "--fight", asked)


def test_the_command_says_what_is_wrong(gm, migrated):
    for arguments, words in [
        ([gm.campaign_id + 1], "There is no"),
        ([10**30], "There is no"),
        ([gm.campaign_id], "2 to 8 characters"),
        ([gm.campaign_id, "--runs", 0], "--runs"),
        ([gm.campaign_id, "--processes", 0], "--processes"),
    ]:
        with pytest.raises(CommandError, match=words):
            simulate(*arguments)
