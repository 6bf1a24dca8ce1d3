import pytest

from campaign.rules.house_rules import HouseRules
from ledger.rules.outings import Carry, Gear
from tests.sessions.rules.kit import ANN, BEN, FAILURE, FUMBLE, ROY, marsh, party
from tests.sessions.rules.test_encounters import met
from tests.sessions.rules.test_relic import at_the_relic


def shaken(roll, hand="KS 3H 4C", **more):
    """Ann's burden is 50 with this hand."""
    scene = marsh(explorers=party(call=43), hands={ANN: hand, ROY: "2C"}, **more)
    return scene.do("shake", ANN).do("roll", ANN, faces=[roll])


def test_a_critical_passes_3_points_of_cards_or_call_to_the_lightest_burden():
    scene = shaken(3)
    assert scene.choices("pass_card", "card") == ["3H", "4C"]  # a spade never fits
    scene.do("pass_card", ANN, card="4C").do("pass_call", ANN).do("pass_call", ANN)
    assert (scene[BEN].hand, scene[BEN].call, scene[ANN].call) == (["4C"], 45, 41)
    assert scene.prompt == "scouting"


def test_the_sufferer_must_give_all_that_they_can():
    assert not shaken(3).offers("carry_on")
    scene = shaken(FAILURE, hand="KS 3H")
    assert (scene[BEN].hand, scene.prompt) == (["3H"], "scouting")


def test_a_failure_passes_only_a_card_and_with_none_that_fits_nothing():
    assert not shaken(FAILURE).offers("pass_call")
    assert shaken(FAILURE, hand="KS").prompt == "scouting"


def test_a_fumble_draws_a_card():
    assert shaken(FUMBLE, hand="KS", deck="QS")[ANN].hand == ["KS", "QS"]


def test_a_wound_as_deep_as_the_location_reaches_whoever_first_heals_it():
    scene = marsh().do("wound", ANN, amount=2, location="head")
    scene.do("wound", ANN, amount=2, location="head")
    scene.do("heal", ANN, amount=1, location="head", healer=ROY).do("roll", ANN, faces=[FAILURE])
    scene.do("heal", ANN, amount=1, location="head", healer=BEN)
    assert scene.events("shaken") == [{"character": ANN, "receiver": ROY}]


@pytest.mark.parametrize(("damage", "healer"), [(3, ROY), (4, ANN), (4, None)])
def test_a_lesser_wound_or_no_companion_tending_it_moves_nothing(damage, healer):
    scene = marsh().do("wound", ANN, amount=damage, location="head")
    assert not scene.do("heal", ANN, amount=1, healer=healer).events("shaken")


def test_the_first_blow_of_an_ambush_reaches_the_nearest():
    scene = met(faces=(6, 1, 1)).do("engage").do("strike_first", BEN, nearest=ROY)
    assert scene.events("shaken") == [{"character": BEN, "receiver": ROY}]


def test_the_first_blow_is_part_of_the_fight_so_the_packs_do_not_tell_and_nobody_calls_a_shot():
    laden = party(call=40, gear=(Gear("load", 1, 30, Carry.PACKED),))
    scene = met(faces=(6, 1, 1), explorers=laden).do("engage")
    assert not scene.offers("call_shot")
    assert scene.do("strike_first", BEN).offers("roll")[0]["rolls"][0]["chance"] == 40


def test_a_spirit_whose_chance_reaches_50_shakes_its_victim_once():
    scene = at_the_relic().do("roll_all", faces=[5, 5, 4])
    assert not scene.events("shaken")
    scene.do("fight_on", ROY, dice=[96, 5, 3, FAILURE, *[96, 5, 3] * 3])
    assert scene.events("shaken") == [{"character": ROY, "receiver": ANN}]


def test_in_a_call_shot_the_larger_hand_gives_a_card_whoever_called():
    scene = marsh(hands={ANN: "3H", BEN: "KS 4C"}).do("call_shot", ANN, partner=BEN)
    scene.do("pass_card", BEN, card="KS")
    assert (scene[ANN].hand, scene[BEN].hand) == (["3H", "KS"], ["4C"])
    assert [offer["who"] for offer in scene.offers("call_shot")] == [BEN, ROY]


def test_equal_hands_swap_a_card():
    scene = marsh(hands={ANN: "2H 3H", BEN: "2S KS"}).do("call_shot", ANN, partner=BEN)
    scene.do("pass_card", BEN, card="KS").do("pass_card", ANN, card="3H")
    assert (scene[ANN].hand, scene[BEN].hand) == (["2H", "KS"], ["2S", "3H"])


@pytest.mark.parametrize(("both", "counts"), [(True, [0, 1, 1]), (False, [0, 1, 0])])
def test_a_house_rule_says_whether_the_one_called_is_cleansed_too(both, counts):
    scene = marsh(house_rules=HouseRules(call_shot_cleanses_target=both))
    hauls = scene.do("call_shot", ANN, partner=BEN).game.outcome().hauls
    assert [haul.call_shots for haul in hauls] == counts


def test_there_are_no_call_shots_in_combat():
    assert met().offers("call_shot")
    assert not met().do("engage").offers("call_shot")
