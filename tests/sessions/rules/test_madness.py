"""§9's line is POW, and what crosses it is the call that homecoming would leave."""

from random import Random

import pytest

from campaign.rules.house_rules import HouseRules
from campaign.rules.sheets import SuitType
from sessions.rules.engine.game import Game
from sessions.rules.engine.viewers import GM, PUBLIC, player
from tests.sessions.rules.kit import ANN, BEN, ROY, Scene, marsh, party


def forecast(scene, character, viewer=PUBLIC):
    facts = scene.seen(viewer)["members"][character - 1]
    return facts["call_at_home"], facts["near_madness"]


def test_the_hand_counts_and_the_leader_keeps_nothing():
    scene = marsh(explorers=party(call=7), hands={ROY: "AS KS", ANN: "2S 2H", BEN: "3S"})
    assert [forecast(scene, each) for each in (ROY, ANN, BEN)] == [
        (0, False),
        (13, True),
        (12, False),
    ]


@pytest.mark.parametrize(
    ("suit", "gauge"),
    [(SuitType.SPADES, "heads"), (SuitType.DIAMONDS, "bones"), (SuitType.HEARTS, "call_shots")],
)
def test_cleansing_earned_so_far_is_taken_off(suit, gauge):
    scene = marsh(explorers=party(call=14, suit=suit))
    assert forecast(scene.do("set_number", ANN, gauge=gauge, value=2), ANN) == (12, False)


def test_a_club_is_cleansed_by_the_third_square():
    scene = marsh(explorers=party(call=13, suit=SuitType.CLUBS)).do("place_party", square="C4")
    assert forecast(scene, ANN) == (13, True)
    assert forecast(scene.do("place_party", square="C3"), ANN) == (12, False)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("put_in_hand", {"card": "2H"}),
        ("set_number", {"gauge": "call", "value": 13}),
        ("set_number", {"gauge": "pow", "value": 11}),
    ],
)
def test_the_player_is_warned_once_whatever_crosses_the_line(kind, fields):
    scene = marsh(explorers=party(call=12)).do(kind, ANN, **fields)
    scene.do("put_in_hand", ANN, card="3H")
    assert [warning["character"] for warning in scene.events("madness_nears")] == [ANN]


def test_the_forecast_gives_no_private_hand_away_and_warns_at_departure():
    scene = Scene(Game.start(party(call=12), HouseRules(), Random(0))[0])
    assert forecast(scene, ANN, player([BEN])) == (None, False)
    assert forecast(scene, ANN, player([ANN])) == (scene[ANN].burden, True)
    events = scene.game.act(GM, {"type": "depart"}, Random(0))["events"]
    assert [e["audience"] for e in events if e["code"] == "madness_nears"] == [ANN, BEN]
