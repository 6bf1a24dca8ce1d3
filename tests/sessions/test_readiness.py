"""Who moves the party on, and what else the players can say at the table."""

import pytest
from django.urls import reverse

from campaign.models import Campaign, Character
from sessions.services.play import play
from tests.clients import Api, Browser, soup
from tests.sessions.table import depart, offer, seen, take
from tests.sessions.test_pages import panel_button, pressing


@pytest.fixture
def leader(party):
    return next(one for one in party if one.leader).player


@pytest.fixture
def others(party):
    return [one.player for one in party if not one.leader]


def send(member, expedition, kind, **fields):
    return Api(member).post(f"expeditions/{expedition.pk}/actions/", {"type": kind, **fields})


def kinds(member, expedition):
    return [one["type"] for one in seen(member, expedition)["offers"] if not one["any_time"]]


def lit(member, expedition):
    page = soup(Browser(member).get(expedition.get_absolute_url()))
    return [button.span.text for button in page.select(".prompt button.primary")]


def test_only_the_gm_or_the_leaders_player_moves_the_party(leader, others, expedition):
    assert not {"move", "wait", "move_on_card"} & set(kinds(others[0], expedition))
    assert send(others[0], expedition, "move", square="C4").status_code == 403
    assert send(others[0], expedition, "wait").status_code == 403
    assert send(leader, expedition, "move", square="C4").json()["party"] == "C4"
    assert send(others[0], expedition, "carry_on").status_code == 403


def test_a_stored_campaign_keeps_its_old_ways(gm, party, others):
    Campaign.objects.update(house_rule_values={})
    gm.campaign.refresh_from_db()
    expedition = depart(gm, party)
    picture = seen(others[0], expedition)
    assert picture["candidates"]
    assert picture["readiness"] == []
    assert send(others[0], expedition, "ready").status_code == 409
    assert send(others[0], expedition, "move", square="C4").json()["party"] == "C4"


def test_the_party_moves_once_all_are_ready_and_point_one_way(gm, leader, others, expedition):
    steps = expedition.steps.count()
    send(leader, expedition, "ready")
    for member, square in zip(others, ["C4", "C4", "C4", "B5"], strict=True):
        picture = send(member, expedition, "point", square=square).json()
    assert (picture["party"], expedition.steps.count()) == ("C5", steps)
    assert [one["square"] for one in picture["readiness"]].count("C4") == 3
    page = soup(Browser(gm).get(expedition.get_absolute_url()))
    assert page.select_one("[data-square=C4] .pointers").text == "3"

    picture = send(others[-1], expedition, "point", square="C4").json()
    assert picture["party"] == "C4"
    assert not any(one["ready"] for one in picture["readiness"])
    play(gm, expedition, {"type": "undo"})
    assert not any(one["ready"] for one in seen(gm, expedition)["readiness"])


def test_a_players_own_roll_is_lit_and_then_ready(gm, leader, others, expedition):
    take(gm, expedition, "move", square="C4")
    assert lit(others[0], expedition)[0].startswith("Resonate")
    assert lit(gm, expedition) == ["Carry on"]
    take(others[0], expedition, "resonate", faces=[94])
    assert lit(others[0], expedition) == ["Ready"]
    for member in others:
        take(member, expedition, "ready")
    assert lit(others[0], expedition) == []
    take(others[0], expedition, "not_ready")
    take(leader, expedition, "ready")
    assert seen(gm, expedition)["cycle"] == 1
    take(others[0], expedition, "ready")
    assert seen(gm, expedition)["cycle"] == 2


def test_nobody_waits_for_the_gms_characters_and_one_tap_speaks_for_two(gm, party, others):
    Character.objects.filter(pk=party[0].pk).update(player=gm)
    Character.objects.filter(pk=party[1].pk).update(player=None)
    Character.objects.filter(pk__in=[one.pk for one in party[2:]]).update(player=others[-1])
    expedition = depart(gm, party)
    assert send(others[-1], expedition, "point", square="C5").json()["prompt"]["code"] == "resting"


def test_readiness_never_misses_the_boat(gm, others, expedition):
    take(gm, expedition, "wait")
    take(gm, expedition, "carry_on")
    assert "leave" in kinds(gm, expedition)
    assert send(others[0], expedition, "ready").status_code == 409


def test_a_late_or_impossible_mark_is_refused(gm, others, expedition):
    late = offer(seen(others[0], expedition), "ready")["action"]
    assert send(others[0], expedition, "point", square="A1").status_code == 409
    take(gm, expedition, "move", square="C4")
    assert send(others[0], expedition, "ready", prompt=late["prompt"]).status_code == 409
    assert not any(one["ready"] for one in seen(gm, expedition)["readiness"])


def test_an_offered_card_is_laid_when_the_party_goes_there(gm, leader, others, expedition):
    for laid in seen(gm, expedition)["map"]["C4"]:
        play(gm, expedition, {"type": "put_on_pile", "card": laid["card"]})
    card = offer(seen(others[0], expedition), "offer_card")["action"]["card"]
    take(others[0], expedition, "offer_card", square="C4")
    take(leader, expedition, "move", square="C4")
    assert seen(gm, expedition)["map"]["C4"][0]["card"] == card


def test_players_get_the_clues_but_not_the_odds(gm, others, expedition):
    take(gm, expedition, "move", square="C4")
    take(others[0], expedition, "resonate", area="B3-C4", faces=[5])
    while seen(gm, expedition)["prompt"]["code"] == "widening":
        take(gm, expedition, "widen", area="B3-C4")
    picture = Api(others[0]).get(f"expeditions/{expedition.pk}/").json()
    assert picture["candidates"] == {}
    assert picture["clues"]["answered"] + picture["clues"]["unanswered"] == ["B3-C4"]
    for address in (expedition.get_absolute_url(), reverse("chronicle", args=[expedition.pk])):
        assert not soup(Browser(others[0]).get(address)).select(".odds, .chip small")
        assert soup(Browser(gm).get(address)).select(".odds")
    take(gm, expedition, "reveal_relic")
    square = seen(gm, expedition)["secrets"]["relic_square"]
    assert seen(others[0], expedition)["candidates"] == {square: 1}


def test_a_line_of_story_is_in_everyones_log_unless_it_is_the_gms_own(gm, others, expedition):
    address = expedition.get_absolute_url()
    assert Browser(others[0]).post(address, {"story": "<b>Fog</b> rolls in."}).status_code == 302
    assert Browser(others[0]).post(address, {"story": " "}).status_code == 400
    Api(gm).post(f"expeditions/{expedition.pk}/notes/", {"text": "A duck lies.", "gm_only": True})
    page = soup(Browser(others[1]).get(address))
    assert "<b>Fog</b> rolls in." in page.select_one("#latest").text
    assert "A duck lies." not in str(page)
    assert len(soup(Browser(gm).get(address)).select(".log .told")) == 2


def test_buttons_keep_the_order_of_the_seats(gm, party, expedition):
    page = soup(Browser(gm).get(expedition.get_absolute_url()))
    names = [one.name for one in party]
    assert [one.text for one in page.select(".seat h3")] == names
    assert [one.text for one in page.select("[id^=scout] .acts span")] == names


def test_experience_checks_are_grouped_by_category(gm, expedition):
    page = soup(Browser(gm).get(expedition.get_absolute_url(), {"open": "overrides"}))
    groups = {one.b.text: one.text for one in page.select("[id^=mark_checks] .group")}
    assert "Swim" in groups["Agility"]
    assert "Listen" in groups["Perception"]
    fields = offer(seen(gm, expedition), "mark_checks")["fields"]
    skills = next(one["choices"] for one in fields if one["name"] == "skills")
    assert len(page.select("[id^=mark_checks] .group input")) == len(skills)


def test_a_call_shot_takes_its_scene_through_the_page(gm, party, expedition):
    browser, address = Browser(party[1].player), expedition.get_absolute_url()
    sent = pressing(panel_button(browser, address, "call_shot"), scene="Do you hear it too?")
    assert browser.post(address, sent).status_code == 302
    log = Api(gm).get(f"expeditions/{expedition.pk}/log/").json()["results"][0]["lines"]
    assert any("Do you hear it too?" in line["text"] for line in log)
