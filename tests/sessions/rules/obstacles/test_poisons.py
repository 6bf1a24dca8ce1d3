import pytest

from campaign.rules.sheets import Location
from ledger.rules.outings import Carry
from sessions.rules.meetings.wares import Ware, as_gear
from tests.sessions.rules.kit import (
    ANN,
    BEN,
    CRITICAL,
    FAILURE,
    ROY,
    SPECIAL,
    SUCCESS,
    explorer,
    party,
)
from tests.sessions.rules.obstacles.scenes import asked, damage, facing, fatigue, passed, tool

UNRESISTED = 99


def doses(scene):
    return {event["character"]: event["potency"] for event in scene.events("dosed")}


def test_each_failed_con_roll_is_a_point_of_gas_and_resisting_halves_it():
    breaths = [FAILURE, FAILURE, SUCCESS, FAILURE, FAILURE, SUCCESS, SUCCESS]
    scene = facing("3C").do("roll_all", dice=[*breaths, UNRESISTED, SUCCESS])
    assert (doses(scene), damage(scene)) == ({ANN: 2, BEN: 2}, [0, 2, 1])
    assert passed(scene)


def test_one_mineral_lore_roll_lowers_the_gas_for_everyone():
    scene = facing("3C").do("attempt", ROY, skill="mineral_lore", dice=[SUCCESS])
    assert not scene.offers("attempt")
    scene.do("roll_all", dice=[FAILURE, FAILURE, SUCCESS, FAILURE, SUCCESS, SUCCESS, UNRESISTED])
    assert doses(scene) == {ANN: 1}


@pytest.mark.parametrize(("enc", "times"), [(24, 5), (25, 4), (33, 3), (99, 1)])
def test_an_overload_worsens_the_con_multiplier(enc, times):
    scene = facing("3C", explorers=party(gear=(tool(enc=enc),)))
    assert scene.offers("roll_all")[0]["rolls"][0]["parts"][0] == ["characteristic", 12 * times]


def test_real_dice_are_asked_for_again_until_all_have_breathed():
    scene = facing("3C").do("roll_all", faces=[SUCCESS, FAILURE, SUCCESS])
    scene.do("roll", BEN, faces=[SUCCESS]).do("roll", BEN, faces=[UNRESISTED])
    assert damage(scene) == [0, 0, 1]


def test_a_spare_antidote_goes_to_the_worst_dosed():
    explorers = [explorer(ROY, gear=(as_gear(Ware.GAS_ANTIDOTE, 1),)), *party()[1:]]
    breaths = [FAILURE, FAILURE, SUCCESS, SUCCESS, FAILURE, SUCCESS]
    scene = facing("3C", explorers=explorers).do("roll_all", dice=[*breaths, UNRESISTED])
    assert (damage(scene), scene[ROY].gear) == ([0, 1, 0], [])


def test_the_best_plant_lore_sets_how_deep_the_party_has_strayed():
    scene = facing("5C")
    assert not scene.offers("give_up")
    assert asked(scene.do("roll_all", dice=[FAILURE, SPECIAL, SUCCESS])).depth == 1


def test_thorns_seen_in_time_and_cleared_poison_nobody():
    scene = facing("5C").do("roll_all", dice=[CRITICAL, FAILURE, FAILURE])
    assert passed(scene.do("cut_onward", ANN).do("cut_onward", ANN).do("cut_onward", ROY))
    assert (fatigue(scene), doses(scene)) == ([1, 2, 0], {})


def test_each_step_not_cleared_is_1d3_pot_less_limb_armour_once():
    armoured = explorer(BEN, gear=(tool(carry=Carry.WORN, limb_armour=2),))
    scene = facing("5C", explorers=[*party(2), armoured]).do("roll_all", dice=[SPECIAL] * 3)
    scene.do("cut_onward", ANN).do("push_through").do("roll_all", dice=[3, 3, 3, 3, 1, 1])
    assert doses(scene) == {ANN: 6, BEN: 4, ROY: 2}
    assert passed(scene.do("roll_all", dice=[SUCCESS, UNRESISTED, SUCCESS]))
    assert damage(scene) == [1, 3, 4]


def test_going_back_through_the_thorns_scratches_too():
    scene = facing("5C").do("roll_all", dice=[SUCCESS] * 3).do("cut_back", ANN).do("push_back")
    assert (scene.state.party, scene.at("C4")) == ("C5", "5C!")
    assert scene.offers("roll")[0]["rolls"][0]["dice"] == "3D3"


def test_the_thorns_poison_waits_for_the_rest_of_the_stack():
    scene = facing("5C/6C").do("roll_all", dice=[FAILURE] * 3)
    assert scene.prompt == "climbing"
    assert scene.do("rule_on_it").offers("roll")[0]["rolls"][0]["dice"] == "3D3"


def test_only_the_right_antidote_cancels_the_thorns():
    explorers = [
        explorer(ROY, gear=(as_gear(Ware.GAS_ANTIDOTE, 1),)),
        explorer(ANN, gear=(as_gear(Ware.THORN_ANTIDOTE, 1),)),
    ]
    scene = facing("5C", explorers=explorers).do("roll_all", dice=[FAILURE] * 2)
    scene.do("roll_all", dice=[1, 1, 1, 2, 2, 2]).do("roll", ROY, dice=[UNRESISTED])
    assert damage(scene) == [6, 0]


def test_thorns_find_the_least_armoured_limb():
    armour = dict.fromkeys(Location, 5) | {Location.LEFT_LEG: 1, Location.HEAD: 0}
    scene = facing("5C", explorers=party(2, armour=armour)).do("roll_all", dice=[FAILURE] * 2)
    scene.do("roll_all", dice=[3] * 6)
    assert [dose["potency"] for dose in scene.events("dosed")] == [8, 8]
