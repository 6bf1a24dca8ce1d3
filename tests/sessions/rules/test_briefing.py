from collections import Counter
from random import Random

import pytest

from campaign.rules.house_rules import HouseRules
from sessions.rules.crawl.board import INITIAL_MAP
from sessions.rules.crawl.briefing import target_skill
from sessions.rules.engine.game import Game
from sessions.rules.engine.refusals import Illegal
from sessions.rules.engine.table import Books
from sessions.rules.engine.viewers import PUBLIC, player
from tests.sessions.rules.kit import ANN, BEN, RATIONS, ROY, Scene, explorer, party


def briefing(explorers):
    return Scene(Game.start(explorers, HouseRules(), Random(1))[0])


@pytest.mark.parametrize(
    ("size", "hands"), [(5, [5] * 5), (6, [5, 4, 4, 4, 4, 4]), (4, [7, 6, 6, 6])]
)
def test_25_cards_are_dealt_round_the_table(size, hands):
    assert [len(delver.hand) for delver in briefing(party(size)).state.delvers] == hands


@pytest.mark.parametrize("size", [1, 9])
def test_a_party_has_two_to_eight_members(size):
    with pytest.raises(Illegal):
        briefing(party(size))


def test_the_highest_pow_is_dealt_first_and_hands_in_first():
    scene = briefing([explorer(ROY), explorer(ANN, POW=17), explorer(BEN)])
    assert len(scene[ANN].hand) == 9
    assert Counter(scene.game.question[0].owing) == {ANN: 3, ROY: 2, BEN: 2}


def test_hands_are_private_until_departure():
    scene = briefing(party())
    hands = scene.seen(player([ANN]))["hands"]
    assert (hands["2"], set(hands["1"])) == (scene[ANN].hand, {None})
    assert scene.do("depart").seen(PUBLIC)["hands"]["1"] == scene[ROY].hand


def test_seven_cards_from_the_hands_and_six_from_the_deck_make_the_map():
    scene = briefing(party(5))
    card = scene[ANN].hand[0]
    state = scene.do("submit_card", ANN, card=card).do("depart").state
    assert {square for square, stack in state.map.items() if stack} == set(INITIAL_MAP)
    assert state.map_card(card)
    assert (len(state.deck), sum(len(delver.hand) for delver in state.delvers)) == (20, 18)


def test_the_resonator_is_whoever_has_been_it_least_with_their_best_unused_skill():
    twice, skills = ("jump", "hide"), {"swim": 90, "sing": 80}
    ann = explorer(ANN, resonances=("swim",), skills=skills)
    state = briefing([explorer(ROY, resonances=twice), ann]).state
    assert (state.resonator, state.target_skill) == (ANN, "sing")


def test_once_every_skill_has_been_the_target_the_least_used_comes_round():
    used = (*explorer(ANN).skills, "swim")
    assert target_skill(explorer(ANN, resonances=used, skills={"swim": 90, "sing": 80})) == "sing"


def test_departure_takes_the_packs_and_house_rules_as_they_stand_and_keeps_a_chosen_five():
    five = ["hide", "sneak", "scan", "track", "plant_lore"]
    scene = briefing(party()).do("choose_five", ANN, skill_set="scouting", skills=five)
    scene.do("depart", books=Books(tuple(party(gear=(RATIONS,))), HouseRules(last_cycle=13)))
    assert (scene[ANN].meals, scene.state.house_rules.last_cycle) == (4, 13)
    assert scene[ANN].fives["scouting"] == tuple(five)
    assert scene.steps[-1]["posts"]


def test_a_five_needs_a_skill_from_each_group():
    five = ["climb", "swim", "jump", "hide", "sneak"]
    with pytest.raises(Illegal, match="illegal_five"):
        briefing(party()).do("choose_five", ANN, skill_set="scouting", skills=five)
