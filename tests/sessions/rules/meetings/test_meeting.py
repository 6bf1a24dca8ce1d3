from random import Random

import pytest

from sessions.rules.engine.viewers import GM
from tests.sessions.rules.kit import ANN, BEN, RATIONS, ROY, explorer, party
from tests.sessions.rules.meetings.scenes import meals, meeting, purses
from tests.sessions.rules.obstacles.scenes import passed

TABLE = [
    ("2H", [6], "newtlings", 6, "guiding ferrying", ""),
    ("3H", [3], "fishers", 3, "ferrying", "fish"),
    ("4H", [2], "duck_ferry", 2, "ferrying", ""),
    ("5H", [6], "duck_warband", 8, "guiding reinforcement defence", ""),
    ("6H", [1], "duck_hunters", 4, "reinforcement", "draught"),
    ("7H", [8], "villagers", 8, "", ""),
    ("8H", [], "trader", 1, "", ""),
    ("9H", [1, 1], "lunar_patrol", 4, "reinforcement", ""),
    ("10H", [4, 4], "sartarite_warband", 7, "guiding reinforcement defence", ""),
    ("JH", [1, 1], "sartarite_explorers", 1, "guiding reinforcement defence ferrying", ""),
    ("QH", [3], "elves", 3, "guiding", "thorn_antidote gas_antidote fairy_dust"),
    (
        "KH",
        [3, 6, 6],
        "troll_warband",
        14,
        "reinforcement",
        "mushroom_ball mad_water mystery_meat bolgs",
    ),
]
HEARTS = [row[0] for row in TABLE]


@pytest.mark.parametrize(("card", "dice", "folk", "count", "services", "wares"), TABLE)
def test_the_meeting_table(card, dice, folk, count, services, wares):
    scene = meeting(card, *dice, explorers=party(4))
    assert scene.events("met") == [{"folk": folk, "count": count}] * bool(dice)
    told = [e["data"] for step in scene.steps for e in step["events"]]
    assert [data["service"] for data in told if "service" in data] == services.split()
    assert [data["ware"] for data in told if "ware" in data] == wares.split()


@pytest.mark.parametrize("card", HEARTS)
def test_the_gm_may_rule_on_any_meeting(card):
    assert passed(meeting(card).do("rule_on_it"))


@pytest.mark.parametrize("card", HEARTS)
def test_the_built_in_player_gets_past_any_meeting_without_spending(card):
    scene, dice = meeting(card), Random(card)
    while scene.prompt != "scouting":
        scene.steps.append(scene.game.act(GM, scene.game.suggest(), dice))
    assert passed(scene) or scene.events("fight_ended")  # it refuses a toll, and has only fists
    assert purses(scene) == [500] * 3


def test_people_with_nothing_to_sell_need_no_answer():
    assert passed(meeting("4H", 1))


def test_duck_hunters_want_100l_only_if_they_outnumber_the_party_by_two():
    assert meeting("6H", 1).prompt == "visiting"
    scene = meeting("6H", 2).do("pay_toll")
    assert (scene.prompt, sum(purses(scene))) == ("visiting", 1400)


def test_the_patrol_wants_100l_for_each_soldier_more_and_the_rich_cover_the_poor():
    explorers = [explorer(ROY, money=20), explorer(ANN, money=500), explorer(BEN, money=150)]
    assert purses(meeting("9H", 2, 2, explorers=explorers).do("pay_toll")) == [0, 360, 10]


def test_a_toll_beyond_the_partys_purses_means_a_fight():
    assert not meeting("9H", 2, 2, money=99).offers("pay_toll")


def test_trolls_take_all_the_food():
    scene = meeting("KH", 1, 1, 1, explorers=party(gear=(RATIONS,), money=5)).do("pay_toll")
    assert (meals(scene), scene.prompt) == (0, "visiting")


def test_those_who_are_fought_offer_nothing():
    scene = meeting("9H", 2, 2).do("refuse_toll").do("end_fight")
    assert passed(scene)
    assert not scene.offers("hire")


def test_fleeing_them_drives_the_party_back():
    scene = meeting("9H", 2, 2).do("refuse_toll").do("end_fight", ending="fled")
    assert (scene.state.party, scene.at("C4")) == ("C5", "9H!")
