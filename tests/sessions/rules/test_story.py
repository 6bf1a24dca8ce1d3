"""What the table is not asked, and what it may add in its own words."""

from random import Random

import pytest
from django.utils import translation

from campaign.rules.house_rules import HouseRules
from ledger.rules.outings import Treasure, TreasureKind
from sessions.rules.engine.refusals import Malformed
from sessions.rules.engine.throws import characteristic_check
from sessions.rules.engine.viewers import player
from sessions.rules.forecast.guesswork import imagine
from sessions.words.phrases import Names
from sessions.words.wording import Wording
from tests.sessions.rules.kit import ANN, BEN, marsh

WORDING = Wording(Names({ANN: "アン", BEN: "ベン"}))


def test_friends_raise_no_question_of_hiding_but_one_still_may():
    scene = marsh(". . @JH . .", phase="events", hands={ANN: "AC"})
    assert scene.prompt == "rolling"
    scene.do("hide_in_thorns", ANN, card="AC", by=player([ANN]))
    assert scene.at("C5") == "JH?"


def test_those_who_may_take_a_toll_do():
    assert marsh(". . @KH . .", phase="events", hands={ANN: "AC"}).prompt == "approaching"


def test_a_call_shot_takes_its_scene_and_a_lone_card_needs_no_choosing():
    scene = marsh(hands={ANN: "2H"}).do("call_shot", ANN, partner=BEN, scene=" [Hold] {on}. ")
    told = next(event for event in scene.steps[-1]["events"] if event["code"] == "scene_told")
    assert "[Hold] {on}." in WORDING.event(told)
    assert (scene.prompt, scene[BEN].hand) == ("scouting", ["2H"])


def test_loot_takes_a_name_home():
    scene = marsh(treasures=[Treasure(TreasureKind.GOODS, 90), Treasure(TreasureKind.GOODS, 90)])
    with pytest.raises(Malformed):
        scene.do("name_treasure", treasure=2, name="x" * 101)
    scene.do("name_treasure", treasure=1, name="A bell")
    scene.do("name_treasure", treasure=1)  # the offer as it stands
    scene.do("name_treasure", treasure=2, name="A duck's comb", by=player([ANN]))
    assert [one.name for one in scene.game.outcome().treasures] == ["", "A duck's comb"]


@pytest.mark.parametrize("shown", [True, False])
def test_a_players_forecast_deduces_only_if_they_see_the_odds(shown):
    def imagined(seed):
        state = marsh(house_rules=HouseRules(players_see_odds=shown)).state
        state.relic.suspects = ["6D"]
        imagine(state, (), Random(seed))
        return state.relic.card

    assert ({imagined(seed) for seed in range(10)} == {"6D"}) is shown


def test_japanese_names_what_is_rolled_and_leaves_out_what_is_empty():
    roll = characteristic_check(marsh()[ANN], "maze", "INT", 3).data()
    river = {"obstacle": "river", "needed": 5, "done": []}
    with translation.override("ja"):
        assert WORDING.chance(roll) == "36% (INT×3\N{NO-BREAK SPACE}36%)"
        aid = {"code": "rolling", "data": {"purpose": "first_aid", "skill": "first_aid"}}
        named = Wording(Names(skills={"first_aid": "応急手当"}))
        assert named.prompt(aid) == "ダイスを振ってください：〈応急手当〉"
        assert "なし" not in WORDING.prompt({"code": "traversing", "data": river})
        across = {"code": "traversing", "data": river | {"done": [BEN, ANN]}}
        assert WORDING.prompt(across).startswith("アン、ベンは向こう側")
