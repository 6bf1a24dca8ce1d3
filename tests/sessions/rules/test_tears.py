import json

import pytest

from campaign.rules.house_rules import HouseRules
from sessions.rules.crawl.tear_shares import deflect_tears, share_tears
from sessions.rules.engine.viewers import PUBLIC, player
from tests.sessions.rules.kit import (
    ANN,
    BEN,
    CRITICAL,
    FAILURE,
    FUMBLE,
    ROY,
    SPECIAL,
    SUCCESS,
    explorer,
    marsh,
    party,
)


def on(card, turned=True, **more):
    return marsh(f". . @{card} . .  . . . . .", phase="events", turned=turned, **more)


def calls(scene):
    return [delver.call for delver in scene.state.delvers]


def test_eight_tears_give_five_people_2_2_2_1_1_from_the_lightest_burden_up():
    assert share_tears(8, [9, 0, 4, 12, 3]) == [1, 2, 2, 1, 2]


@pytest.mark.parametrize(
    ("levels", "shares"),
    [([1, 0, 0], [2, 4, 2]), ([3, 3, 0], [0, 0, 8]), ([1, 1, 1], [0, 0, 0])],
)
def test_what_a_requiem_roll_turns_aside_falls_on_those_who_failed(levels, shares):
    assert deflect_tears(8, [0, 1, 2], levels) == shares


def test_after_the_turning_a_diamond_is_tears_and_is_removed():
    scene = on("8D", hands={ANN: "2C"}, explorers=party(requiem=50)).do("carry_on")
    scene.do("roll", BEN, faces=[SUCCESS]).do("carry_on")
    assert (calls(scene), scene.at("C4"), scene[BEN].checks) == ([0, 2, 2], ".", [])


def test_a_house_rule_spares_the_leader():
    scene = on("8D", house_rules=HouseRules(leader_takes_tears=False))
    assert calls(scene.do("carry_on").do("carry_on")) == [0, 4, 4]


@pytest.mark.parametrize(("roll", "points"), [(CRITICAL, 7), (SPECIAL, 5), (SUCCESS, 4), (90, 3)])
def test_gathering_draws_a_share_of_pow_by_the_grade(roll, points):
    scene = on("KD", explorers=party(POW=13)).do("gather", ANN, skill="sing", faces=[roll])
    assert scene.do("carry_on").events("tears_gathered") == [{"character": ANN, "points": points}]


def test_a_beaten_spirit_is_bones_and_each_may_gather_once_from_what_is_left():
    scene = on("4D").do("gather", ANN, skill="sing", dice=[SUCCESS]).do("carry_on", dice=[1, 1, 1])
    assert (scene[ANN].bones, scene[ANN].checks) == (3, ["sing"])
    assert [offer["who"] for offer in scene.offers("gather")] == [BEN, ROY]
    scene.do("gather", BEN, skill="act", dice=[CRITICAL]).do("carry_on", dice=[1])
    assert (scene[BEN].bones, calls(scene), scene.prompt) == (1, [0, 0, 0], "scouting")


def test_ceremony_or_requiem_moves_the_points_gathered_by_up_to_its_level():
    scene = on("4D").do("gather", ANN, skill="sing", dice=[SUCCESS])
    scene.do("shape_by_ceremony", ANN, dice=[SPECIAL])
    field = scene.offers("hold_tears")[0]["fields"][-1]
    assert (field["least"], field["most"]) == (1, 4)
    assert scene.do("hold_tears", ANN, points=4, dice=[1] * 4)[ANN].bones == 4


def test_a_fumbled_gathering_takes_all_that_is_left_as_call_and_warns_of_madness():
    scene = on("KD").do("gather", ANN, skill="sing", dice=[FUMBLE])
    [warning] = [event for event in scene.steps[-1]["events"] if event["code"] == "madness_nears"]
    assert (calls(scene), warning["audience"]) == ([0, 13, 0], ANN)
    assert scene.seen(player([ANN]))["members"][1]["near_madness"]


def test_nothing_to_fear_wins_against_a_spirit_of_no_more_points_without_a_fight():
    scene = on("3D", hands={BEN: "2H 3H"}).do("gather", ANN, skill="sing", dice=[SUCCESS])
    assert scene.do("carry_on", dice=[6, 6, 6]).choices("soothe", "card") == ["3H"]
    scene.do("soothe", BEN, card="3H")
    assert (scene[ANN].bones, scene[ANN].fatigue, scene[BEN].hand) == (3, 0, ["2H"])


def test_nothing_to_fear_also_ends_a_fight_that_has_begun():
    scene = on("3D", hands={BEN: "3H"}).do("gather", ANN, skill="sing", dice=[SUCCESS])
    scene.do("carry_on", dice=[3, 3, 3]).do("carry_on").do("fight_round", ANN, faces=[99, 99])
    assert (scene.do("soothe", BEN, card="3H")[ANN].bones, scene[ANN].fatigue) == (3, 1)


def test_the_snare_turns_bones_into_the_spades_number_of_tears_and_its_player_gathers_first():
    scene = on("9D", turned=False, hands={BEN: "5S"}).do("snare_of_grudges", BEN, card="5S")
    assert ([o["who"] for o in scene.offers("gather")], scene.offers("carry_on")) == ([BEN], [])
    scene.do("gather", BEN, skill="sing", dice=[SUCCESS]).do("carry_on", dice=[1, 1, 1])
    scene.do("carry_on").do("carry_on")
    assert (scene[BEN].bones, calls(scene), scene.at("C4")) == (3, [0, 1, 1], ".")


def test_the_ace_of_diamonds_is_one_bone_of_whoever_has_least_requiem():
    explorers = [explorer(ROY, requiem=1), explorer(ANN, requiem=4), explorer(BEN, requiem=2)]
    scene = on("AD", turned=False, explorers=explorers).do("console", ANN, dice=[CRITICAL])
    assert [(m.bones, m.requiem) for m in scene.state.delvers] == [(0, 6), (1, 5), (0, 2)]


def test_laid_from_a_hand_it_is_that_characters_kin():
    scene = marsh(hands={BEN: "AD"}).do("move_on_card", BEN, square="C4", card="AD").do("carry_on")
    assert scene.do("console", ANN, dice=[SUCCESS])[BEN].requiem == 5


def test_after_the_turning_it_is_20_tears():
    scene = on("AD").do("carry_on").do("roll_all", faces=[FAILURE] * 3)
    assert (calls(scene), scene[ANN].requiem) == ([0, 7, 7], 0)


def test_own_water_weighs_2_costs_1_fatigue_a_diamond_and_halves_the_sessions_tears():
    scene = marsh(". . 9D/3D . .  . . @ . .", turned=True).do("set_option", ANN)
    scene.do("move", square="C4").do("carry_on").do("carry_on").do("carry_on").do("carry_on")
    assert (scene[ANN].load.travel, scene[ANN].fatigue, scene[BEN].fatigue) == (2, 2, 0)
    assert calls(scene) == [0, 2, 4]


def test_only_whoever_holds_their_breath_is_told_why_they_tire():
    scene = (
        marsh(". . 9D . .  . . @ . .", turned=True).do("set_option", ANN).do("move", square="C4")
    )
    tired = [e for e in scene.steps[-1]["events"] if e["data"].get("cause") == "tears"]
    assert [event["audience"] for event in tired] == [ANN]


def test_no_player_hears_of_the_water():
    scene = marsh().do("set_option", ANN)
    assert [event["audience"] for event in scene.steps[0]["events"]] == ["gm"]
    seen = json.dumps([scene.seen(viewer) for viewer in (player([ANN]), PUBLIC)])
    assert not any(word in seen for word in ("water", "guarded", "set_option"))


def test_the_offer_to_gather_has_the_chance_of_every_skill():
    scene = on("4D", explorers=party(skills={"sing": 80, "dance": 5}))
    [field] = [each for each in scene.offers("gather")[0]["fields"] if each["name"] == "skill"]
    chances = dict(zip(field["choices"], (roll["chance"] for roll in field["rolls"]), strict=True))
    assert (chances["sing"], chances["orate"], chances["dance"]) == (80, 50, 5)


def test_the_gm_may_set_how_many_tears_seep_in():
    scene = on("9D").do("carry_on").do("set_count", counter="points", value=3).do("carry_on")
    assert calls(scene) == [0, 1, 1]
    assert scene.events("call_vanished") == [{"character": ROY, "amount": 1, "cause": "tears"}]
