import pytest

from ledger.rules.loads import travel_fatigue, weigh
from ledger.rules.outings import Carry, Gear, Use
from tests.sessions.rules.kit import ANN, BEN, RATIONS, ROY, explorer, marsh, party


@pytest.mark.parametrize(
    ("enc", "squares", "fatigue"),
    [(10, 8, 5), (12, 1, 0), (12.1, 1, 1), (25, 3, 3), (25.5, 3, 6), (41, 1, 3), (42, 1, 4)],
)
def test_travel_follows_the_table(enc, squares, fatigue):
    assert travel_fatigue(12, 13, enc, squares) == fatigue


def test_a_sled_and_up_to_100_enc_on_it_count_a_fifth():
    gear = [
        Gear("sled", 1, 10, Carry.PACKED, frozenset([Use.SLED])),
        Gear("stone", 1, 103, Carry.SLED),
        Gear("spear", 1, 2, Carry.WIELDED),
        Gear("leather", 1, 3.5, Carry.WORN),
    ]
    load = weigh(gear)
    assert (load.travel, load.combat, load.rest, load.unaided) == (30.5, 5.5, 3.5, 118.5)


def test_call_and_the_leaders_failures_lower_the_ceiling():
    scene = marsh(explorers=[explorer(ROY, weakening=2), explorer(ANN, call=14)])
    assert (scene[ROY].ceiling, scene[ANN].ceiling) == (22, 22)


def test_a_light_load_costs_two_fatigue_in_three_squares():
    scene, spent = marsh(turned=True), []
    for square in ("B5", "A5", "A4"):
        spent.append(scene.do("move", square=square).do("rule_on_it")[ANN].fatigue)
    assert spent == [0, 1, 2]


def test_waiting_takes_a_meal_each_shared_if_need_be_and_the_watch_costs_one():
    scene = marsh(explorers=[explorer(ROY, gear=(RATIONS,)), explorer(ANN), explorer(BEN)])
    for delver in scene.state.delvers:
        delver.fatigue = 5
    scene.do("wait").do("choose_pastime", ANN, pastime="watch").do("carry_on")
    assert [scene[each].fatigue for each in (ROY, ANN, BEN)] == [3, 5, 3]
    assert (scene[ROY].meals, scene[ROY].load.travel) == (1, 1)
    assert scene.game.outcome().hauls[0].gear_gone == {"ration": 2}


def test_without_food_nobody_recovers():
    scene = marsh().do("set_number", ANN, gauge="fatigue", value=5).do("wait").do("carry_on")
    assert scene[ANN].fatigue == 5


def test_gear_that_is_handed_over_weighs_on_the_receiver_and_is_not_lost():
    scene = marsh(explorers=party(gear=(RATIONS,)))
    scene.do("shift_gear", ANN, item="ration", receiver=BEN).do("drop_gear", ROY, item="ration")
    assert [scene[each].load.travel for each in (ROY, ANN, BEN)] == [2, 2, 6]
    assert sum(haul.gear_gone.get("ration", 0) for haul in scene.game.outcome().hauls) == 1
