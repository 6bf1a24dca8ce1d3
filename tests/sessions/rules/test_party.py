from random import Random

import pytest

from campaign.rules.house_rules import HouseRules
from sessions.rules.engine.game import Game
from sessions.rules.engine.gauges import Gauge
from sessions.rules.engine.refusals import Illegal
from sessions.rules.engine.table import Books
from sessions.rules.engine.viewers import GM, player
from tests.sessions.rules.kit import ANN, BEN, RATIONS, ROY, marsh, party

FOUR = Books(tuple(party(4)))


@pytest.mark.parametrize("size", range(2, 9))
def test_a_party_of_any_size_from_2_to_8_plays_to_the_end(size):
    game, _step = Game.start(party(size), HouseRules(), chance := Random(size))
    game.play_out(Game.suggest, chance)
    assert (game.stage, len(game.outcome().hauls)) == ("settled", size)


def test_a_late_arrival_draws_from_the_deck_and_counts_only_the_squares_they_walked():
    scene = marsh(". . @ . .  . . . . .", deck="2H 3H")
    assert [o["type"] for o in scene.seen(GM, [ANN, 4])["offers"]].count("join") == 1
    scene.do("join", 4, draws=2, books=FOUR)
    assert (scene[4].hand, scene.steps[-1]["posts"]) == (["2H", "3H"], True)
    assert scene.offers("scout", player([4]))
    assert [haul.squares for haul in scene.game.outcome().hauls] == [None, None, None, 1]


def test_a_game_with_a_late_arrival_can_be_reloaded():
    scene = marsh(phase="cycle_end").do("carry_on").do("join", 4, draws=1, books=FOUR)
    restored = Game.restore(scene.steps[0]["checkpoint"], scene.steps[1:])
    assert restored.state == scene.state


@pytest.mark.parametrize(("size", "character"), [(3, ANN), (3, 10), (8, 9)])
def test_nobody_joins_twice_without_books_or_as_a_ninth(size, character):
    with pytest.raises(Illegal):
        marsh(explorers=party(size)).do("join", character, draws=0, books=Books(tuple(party(9))))


def test_one_who_leaves_early_does_and_pays_nothing_more_but_takes_their_hand_home():
    scene = marsh(explorers=party(STR=3, gear=(RATIONS,)), hands={BEN: "KS"})
    scene.do("set_condition", BEN, condition="away")
    assert not scene.offers("scout", player([BEN]))
    haul = scene.do("move", square="C4").game.outcome().hauls[2]
    assert (scene[ROY].fatigue, scene[BEN].fatigue, haul.hand, haul.squares) == (1, 0, ("KS",), 1)


def test_with_no_deck_and_no_discards_a_square_stays_blank():
    scene = marsh(hands={ANN: "3D"})
    scene.state.aside, scene.state.deck = scene.state.deck, []
    assert scene.do("move", square="C4").at("C4") == "."


@pytest.mark.parametrize("gauge", Gauge)
@pytest.mark.parametrize("value", [1, 17])
def test_the_gm_can_set_any_number(gauge, value):
    scene = marsh(explorers=party(gear=(RATIONS,)))
    for _ in range(2):
        scene.do("set_number", ANN, gauge=gauge, value=value)
    assert scene.events("number_set")[-1]["before"] == value


def test_the_gm_can_set_what_a_step_is_counting():
    scene = marsh(". . @8D . .  . . . . .", phase="events").do("set_count", counter="left", value=1)
    assert (scene.do("console", ANN, dice=[1])[ANN].bones, scene.prompt) == (1, "scouting")
