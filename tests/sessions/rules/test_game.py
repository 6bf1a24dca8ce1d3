from random import Random

import pytest

from sessions.rules.engine.game import Game
from sessions.rules.engine.records import as_json
from sessions.rules.engine.refusals import Diverged, Illegal, Malformed, NotYours, Stale
from sessions.rules.engine.state import EDITION
from sessions.rules.engine.viewers import GM, PUBLIC, player
from tests.sessions.rules.kit import ANN, BEN, ROY, SUCCESS, Scene, marsh

SCOUT = {"type": "scout", "character": ANN, "square": "C4"}


@pytest.mark.parametrize(
    ("viewer", "change", "refusal", "code", "field"),
    [
        (GM, {"type": "fly"}, Malformed, "unknown_action", "type"),
        (GM, {"type": []}, Malformed, "unknown_action", "type"),
        (GM, {"colour": 1}, Malformed, "unknown_field", "colour"),
        (GM, {"character": True}, Malformed, "wrong_type", "character"),
        (GM, {"faces": [101]}, Malformed, "no_such_face", "faces"),
        (GM, {"faces": [1, 2]}, Malformed, "wrong_faces", "faces"),
        (GM, {"prompt": 99}, Stale, "stale", "prompt"),
        (GM, {"square": "A1"}, Illegal, "not_a_choice", "square"),
        (GM, {"character": 99}, Illegal, "not_offered", "character"),
        (player([BEN]), {"square": "A1"}, NotYours, "not_yours", None),
        (PUBLIC, {}, NotYours, "not_yours", None),
    ],
)
def test_a_refusal_names_its_field_and_changes_nothing(viewer, change, refusal, code, field):
    game = marsh().game
    before = as_json(game.state)
    with pytest.raises(refusal) as refused:
        game.act(viewer, SCOUT | change, Random(0))
    assert (refused.value.code, refused.value.field) == (code, field)
    assert as_json(game.state) == before


def test_only_the_party_moves_and_only_the_gm_overrides():
    with pytest.raises(NotYours):
        marsh().do("move", square="C4", by=player([99]))
    with pytest.raises(NotYours):
        marsh().do("set_number", ANN, gauge="call", value=0, by=player([ANN]))


def test_answers_to_one_prompt_come_in_any_order_even_across_an_override():
    scene = marsh()
    prompt = scene.offers("scout")[0]["action"]["prompt"]
    scene.do("scout", BEN, square="C4", faces=[SUCCESS], prompt=prompt)
    scene.do("set_number", ANN, gauge="fatigue", value=30)
    assert scene.offers("scout", player([ANN]))[0]["rolls"][0]["parts"] == [
        ["skill_set", 50],
        ["fatigue", -6],
    ]
    scene.do("scout", ANN, square="B5", faces=[45], prompt=prompt)
    assert [check["grade"] for check in scene.events("checked")] == ["success", "failure"]


def test_redoing_an_undone_step_rolls_the_same_unless_a_new_roll_is_asked_for():
    first = marsh().game.act(GM, SCOUT, Random(1))
    assert marsh().game.act(GM, SCOUT, Random(2), undone=[first]) == first
    assert marsh().game.act(GM, SCOUT, Random(2))["luck"] != first["luck"]


def test_a_step_says_whether_it_rolled_or_revealed_anything():
    scene = marsh().do("scout", ANN, square="C4", faces=[90]).do("move", square="C4")
    assert [step["revealed"] for step in scene.steps] == [True, False]


def test_a_replay_that_differs_from_the_log_is_refused():
    scene = marsh().do("wait").do("carry_on").do("carry_on")
    checkpoint = scene.steps[-1]["checkpoint"]
    scene.do("scout", ANN, square="C4", dice=[SUCCESS]).do("scout", BEN, square="B5", dice=[9])
    scene.steps[-1]["luck"] = [[99]]
    with pytest.raises(Diverged):
        Game.restore(checkpoint, scene.steps[-2:])


def test_a_replay_agrees_although_the_state_and_the_events_have_gained_fields():
    scene = marsh().do("wait").do("carry_on").do("carry_on")
    checkpoint = scene.steps[-1]["checkpoint"]
    step = scene.do("scout", ANN, square="C4", dice=[SUCCESS]).steps[-1]
    del checkpoint["state"]["members"][0]["numbed"], step["events"][0]
    del next(event for event in step["events"] if event["code"] == "checked")["data"]["typed"]
    assert Game.restore(checkpoint, [step]).state == scene.state


def test_an_open_cycle_ends_under_the_edition_that_it_began_with():
    checkpoint = marsh().do("wait").do("carry_on").do("carry_on").steps[-1]["checkpoint"]
    del checkpoint["state"]["edition"]
    scene = Scene(Game.restore(checkpoint)).do("wait").do("carry_on")
    assert scene.state.edition == 1
    assert scene.do("carry_on").state.edition == EDITION


def test_the_gm_may_rule_on_a_card_halfway_through_it():
    scene = marsh(". . @8D . .  . . . . .", phase="events")
    assert scene.prompt == "searching"
    scene.do("rule_on_it", verdict="driven_back")
    assert (scene.state.party, scene.at("C4"), scene.prompt) == ("C5", "8D!", "scouting")


def test_moving_the_card_being_resolved_ends_its_event():
    scene = marsh(". . @8D . .  . . . . .", phase="events").do("put_in_hand", ROY, card="8D")
    assert (scene[ROY].hand, scene.prompt) == (["8D"], "scouting")


def test_skipping_the_scouting_leaves_only_the_move():
    scene = marsh().do("skip")
    assert scene.offers("move")
    assert not scene.offers("scout")


def test_a_death_waits_for_the_gm_and_the_last_one_ends_the_expedition():
    scene = marsh().do("wound", ROY, amount=20, location="chest").do("spare")
    assert (scene[ROY].wounds, scene.events("healed")[0]["amount"]) == ({"chest": 9}, 11)
    assert scene[ROY].hit_points == 3  # the chest must be under double, which is more than 1 HP
    for character in (ROY, ANN, BEN):
        scene.do("wound", character, amount=12).do("confirm_death")
    assert scene.do("skip").game.stage == "homecoming"


def test_a_limb_takes_at_most_double_and_heals_by_location():
    scene = marsh().do("wound", ANN, amount=11, location="left_arm")
    assert scene.do("heal", ANN, amount=2, location="left_arm")[ANN].wounds == {"left_arm": 4}
