import pytest

from ledger.rules.outings import Carry, Use
from tests.sessions.rules.kit import (
    ANN,
    BEN,
    CRITICAL,
    FAILURE,
    ROY,
    SPECIAL,
    SUCCESS,
    explorer,
    marsh,
    party,
)
from tests.sessions.rules.obstacles.scenes import asked, chance, facing, fatigue, passed, tool

ROPED = [explorer(ROY, gear=(tool(Use.ROPE),)), *party()[1:]]


def test_without_a_rope_everyone_must_jump_and_a_miss_falls_2d6():
    scene = facing("9C").do("attempt_all", dice=[SUCCESS, FAILURE, 1, 2, 12, SUCCESS])
    assert scene[BEN].wounds == {"chest": 3}
    assert not scene.offers("use_rope")
    assert passed(scene.do("attempt", BEN, skill="jump", dice=[SUCCESS]))
    assert fatigue(scene) == [0, 0, 0]


@pytest.mark.parametrize("rope", [Use.ROPE, Use.SHORT_ROPE])
def test_with_either_rope_one_jumps_and_the_rest_pay_1_fatigue(rope):
    scene = facing("9C", explorers=party(gear=(tool(rope),)))
    assert not scene.offers("use_rope")
    assert passed(scene.do("attempt", ANN, skill="jump", dice=[SUCCESS]).do("use_rope"))
    assert fatigue(scene) == [1, 0, 1]


def test_the_party_goes_on_when_the_last_to_cross_drops_out():
    scene = facing("JC").do("attempt_all", dice=[SUCCESS, SUCCESS, FAILURE])
    assert passed(scene.do("set_condition", ROY, condition="dead").do("carry_on"))


def test_once_one_has_swum_a_rope_gives_the_others_70():
    scene = facing("JC", explorers=ROPED).do("attempt", ANN, skill="swim", dice=[FAILURE])
    assert chance(scene, "attempt", BEN) == 50
    scene.do("attempt", ANN, skill="swim", dice=[SUCCESS])
    assert chance(scene, "attempt", BEN) == 120
    assert passed(scene.do("attempt_all", dice=[FAILURE, SUCCESS]))
    assert fatigue(scene) == [0, 1, 0]
    assert [delver.checks for delver in scene.state.delvers] == [["swim"], ["swim"], []]


def test_a_swimmer_loses_5_for_each_travel_enc_and_may_hand_the_load_to_another():
    gear = tool(Use.KNIFE, enc=1.5, carry=Carry.WORN), tool(enc=6)
    scene = facing("JC", explorers=party(gear=gear))
    assert chance(scene, "attempt", ANN) == 10
    assert chance(scene.do("shift_gear", ANN, item="load", receiver=BEN), "attempt", ANN) == 40


@pytest.mark.parametrize(("people", "sleds", "trips"), [(3, 0, 1), (3, 1, 2), (6, 0, 2), (6, 1, 3)])
def test_the_boat_takes_three_people_or_sleds_a_trip(people, sleds, trips):
    explorers = [explorer(ROY, gear=(tool(Use.SLED),) * sleds), *party(people)[1:]]
    assert asked(facing("QC", explorers=explorers)).needed == trips


def test_a_success_of_any_level_is_one_trip_and_a_failure_costs_nothing():
    scene = facing("QC", explorers=party(4)).do("attempt", ANN, skill="boat", dice=[CRITICAL])
    assert not scene.offers("set_course")
    assert passed(scene.do("attempt_all", dice=[FAILURE, SUCCESS]))
    assert fatigue(scene) == [0, 0, 0, 0]


def test_levels_add_up_towards_each_onward_trip_and_spare_ones_are_lost():
    scene = facing("QC", explorers=party(4)).do("set_course", onward=True)
    trips = [
        asked(scene.do("attempt", ANN, skill="boat", dice=[roll])).needed
        for roll in (SUCCESS, FAILURE, CRITICAL, SUCCESS)
    ]
    assert trips == [2, 2, 1, 1]
    assert scene.do("attempt", ROY, skill="boat", dice=[SUCCESS]).prompt == "landing"


def test_declaring_level_2_carries_the_party_to_the_next_square_in_no_time():
    scene = marsh(
        """
        .  .  6C   .  .
        .  .  QC@  .  .
        .  .  .    .  .
        """,
        phase="events",
    )
    scene.do("set_course", onward=True).do("attempt_all", dice=[SUCCESS, SPECIAL])
    scene.do("move", square="C3")
    assert (scene.state.cycle, scene.at("C4"), scene.prompt) == (1, ".", "climbing")
    assert fatigue(scene) == [0, 0, 0]
