import pytest

from campaign.rules.house_rules import HouseRules
from sessions.rules.engine.viewers import player
from tests.sessions.rules.kit import (
    ANN,
    BEN,
    CRITICAL,
    FAILURE,
    FUMBLE,
    ROY,
    SPECIAL,
    SUCCESS,
    marsh,
)

AHEAD = """
    .  .  9C  .  .
    .  .  5S  .  .
    .  .  @   .  .
"""


@pytest.mark.parametrize(("roll", "seen"), [(SPECIAL, "5S!"), (SUCCESS, "5S?"), (FAILURE, "5S")])
def test_scouting_costs_one_fatigue_and_shows_the_card_its_suit_or_nothing(roll, seen):
    scene = marsh(AHEAD).do("scout", ANN, square="C4", dice=[roll])
    assert (scene.at("C4"), scene[ANN].fatigue) == (seen, 1)
    assert ("C4" in scene.choices("scout", "square")) == (roll == FAILURE)
    assert bool(scene.game.outcome().hauls[1].set_checks) == (roll != FAILURE)
    assert [offer["who"] for offer in scene.offers("scout")] == [BEN, ROY]


def test_a_critical_also_shows_the_suit_of_a_neighbour():
    scene = marsh(AHEAD).do("scout", ANN, square="C4", dice=[CRITICAL])
    assert scene.do("glimpse", ANN, square="C3").at("C3") == "9C?"


def test_the_scout_may_decline_the_neighbour():
    scene = marsh(AHEAD).do("scout", ANN, square="C4", dice=[CRITICAL])
    assert scene.do("carry_on", by=player([ANN])).prompt == "scouting"


def test_a_critical_may_set_the_scouts_own_card_on_a_blank_neighbour():
    scene = marsh(AHEAD, hands={ANN: "QH"}).do("scout", ANN, square="C4", dice=[CRITICAL])
    assert scene.do("glimpse", ANN, square="B4", card="QH").at("B4") == "QH?"


def test_a_fumble_is_the_whole_partys_move():
    scene = marsh(AHEAD).do("scout", ANN, square="C4", dice=[FUMBLE])
    assert (scene.state.party, scene.prompt) == ("C4", "cycle_end")


def test_a_fumble_on_the_partys_own_square_is_a_wait():
    scene = marsh(". . @ . .  . . . . .").do("scout", ANN, square="C4", dice=[FUMBLE])
    assert scene.prompt == "resting"


def test_all_out_scouting_and_spells_add_up():
    scene = marsh(deck="7H").do("keep_spells", ANN, spells=["second_sight", "soul_sight"])
    scene.do("scout", ANN, square="C4", all_out=True, faces=[95])
    assert (scene.events("checked")[0]["chance"], scene[ANN].fatigue) == (100, 2)
    assert scene.at("C4") == "7H?"


@pytest.mark.parametrize(("refill", "behind"), [(True, "2H"), (False, ".")])
def test_the_square_left_behind_is_refilled(refill, behind):
    rules = HouseRules(refill_when_moving=refill)
    scene = marsh(". . @ . .  . . . . .", deck="2H", hands={ANN: "QH"}, house_rules=rules)
    scene.do("move_on_card", ANN, square="C3", card="QH")
    assert (scene.at("C4"), scene.at("C3")) == (behind, "QH")


def test_the_gate_takes_no_card():
    scene = marsh(". . @ . .  . . . . .")
    assert "C5" not in scene.choices("scout", "square")
    assert scene.do("move", square="C5").at("C5") == "."


@pytest.mark.parametrize(("discards", "dealt"), [(["2H"], "2H"), ([], ".")])
def test_an_empty_deck_is_remade_from_the_discards_if_there_are_any(discards, dealt):
    scene = marsh()
    scene.state.deck, scene.state.discards = [], discards
    assert scene.do("move", square="C4").at("C4") == dealt


def test_being_driven_back_stops_the_stack_and_refills_the_square_behind():
    scene = marsh(". . @9C/5S . .  . . . . .  . . . . .", phase="events", came_from="C4", deck="2H")
    scene.do("rule_on_it", verdict="driven_back")
    assert (scene.state.party, scene.at("C3"), scene.at("C4")) == ("C4", "9C!/5S", "2H")


def test_the_gm_may_add_a_bonus_for_a_spell_or_talent_that_the_rules_do_not_list():
    scene = marsh().do("set_number", ANN, gauge="scouting_bonus", value=15)
    [roll] = next(offer["rolls"] for offer in scene.offers("scout") if offer["who"] == ANN)
    assert roll["parts"] == [["skill_set", 50], ["granted", 15]]
