from campaign.rules.house_rules import HouseRules
from sessions.rules.engine.viewers import PUBLIC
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

# The relic's card is the 6 of diamonds, so it lies on C2.
NEAR = """
    .  .  2H   .  .
    .  .  @3H  .  .
    .  .  4H/9S!  5H  .
    .  .  .    .  .
"""
BONES = ". . @3D . .  . . . . ."


def near(**more):
    return marsh(NEAR, phase="cycle_end", came_from="C4", **more)


def as_the_relic_wakes(**more):
    scene = near(**more).do("resonate_all", area="B2-C3", dice=[SUCCESS] * 3)
    return scene.do("rule_on_it").do("move", square="C2").do("rule_on_it")


def at_the_relic():
    return as_the_relic_wakes().do("carry_on")


def test_only_the_resonator_adds_their_burden():
    scene = near(explorers=party(call=2, requiem=9), hands={ROY: "QS 3C", ANN: "KS"})
    chances = {offer["who"]: offer["rolls"][0]["chance"] for offer in scene.offers("resonate")}
    assert chances == {ROY: 67, ANN: 59, BEN: 59}


def test_answers_and_silences_narrow_the_public_candidates():
    scene = near().do("resonate", ANN, area="B2-C3", dice=[SUCCESS])
    scene.do("resonate", BEN, area="B3-C4", dice=[SUCCESS])
    assert scene.seen(PUBLIC)["candidates"] == {"B2": 0.5, "C2": 0.5}
    assert (scene.state.relic.responses, scene[ANN].checks) == (1, [])


def test_a_special_widens_the_area_before_the_answer_is_heard():
    scene = near().do("resonate", ANN, area="B3-C4", dice=[SPECIAL])
    assert set(scene.choices("widen", "area")) == {"B2-C4", "B3-C5", "A3-C4", "B3-D4", "B3-C4"}
    assert scene.do("widen", ANN, area="B2-C4").state.relic.responses == 1


def test_a_failure_silences_one_and_a_fumble_everyone():
    scene = near().do("resonate_all", area="B2-C3", dice=[FAILURE, FUMBLE])
    assert (scene[ANN].silenced, scene.state.silenced, scene.state.cycle) == (["C3"], ["C3"], 2)


def test_the_third_response_clears_visited_squares_but_for_open_spades():
    scene = near().do("resonate_all", area="B2-C3", dice=[SUCCESS] * 3)
    assert scene.state.turned
    assert [scene.at(square) for square in ("C3", "C4", "D4")] == ["3H!", "9S!", "5H"]
    assert len(scene.seen(PUBLIC)["candidates"]) > 1


def test_a_house_rule_reveals_the_relic_at_the_turning():
    scene = near(house_rules=HouseRules(reveal_relic_at_turning=True))
    scene.do("resonate_all", area="B2-C3", dice=[SUCCESS] * 3)
    assert scene.seen(PUBLIC)["candidates"] == {"C2": 1}


def test_the_third_responder_fights_a_spirit_sized_by_their_roll_and_wins_the_relic():
    scene = at_the_relic().do("roll_all", faces=[2, 2, 3])
    assert scene.events("spirit_rose") == [{"character": ROY, "points": 3, "power": 4}]
    scene.do("fight_round", ROY, faces=[50, 6]).do("roll_all", faces=[3, 2])
    scene.do("fight_on", ROY, dice=[50, 50, 1])
    haul = scene.game.outcome().hauls[0]
    assert (haul.bones, haul.requiem_change, haul.pow_check) == (3, 3, True)
    assert (scene.game.outcome().relic_recovered, scene[ROY].magic_points) == (True, 10)


def test_the_loser_is_possessed_until_the_party_leaves_and_another_may_try():
    scene = at_the_relic().do("roll_all", faces=[6, 6, 6]).do("roll", ROY, faces=[FAILURE])
    scene.do("fight_on", ROY, dice=[96, 5, 3] * 4)
    assert (scene[ROY].possessed, scene[ROY].characteristics.POW) == (True, 11)
    assert [offer["who"] for offer in scene.offers("challenge")] == [ANN, BEN]
    assert not scene.do("carry_on").do("move", square="C3")[ROY].possessed


def test_ceremony_resizes_the_relics_spirit_but_not_to_nothing():
    scene = as_the_relic_wakes().do("shape_by_ceremony", ROY, dice=[CRITICAL])
    [points] = [f for f in scene.offers("hold_tears")[0]["fields"] if f["name"] == "points"]
    assert (points["least"], points["most"]) == (1, 6)
    scene.do("hold_tears", ROY, points=1).do("roll_all", faces=[4])
    assert scene.events("spirit_rose") == [{"character": ROY, "points": 1, "power": 3}]


def test_an_effect_played_in_the_event_phase_does_not_bar_one_against_the_relics_spirit():
    scene = marsh(f". . @4C . .  {'. ' * 15}", phase="events", turned=True, hands={ANN: "5H 9H"})
    scene.do("follow_footsteps", ANN, card="5H").do("challenge", BEN).do("carry_on")
    scene.do("roll_all", faces=[6, 6, 6]).do("soothe", ANN, card="9H")
    assert scene.state.relic.recovered


def on_the_relic(card):
    return marsh(f". . @{card} . .  {'. ' * 15}", phase="events", turned=True)


def test_the_thorns_poison_comes_before_the_relics_spirit():
    scene = on_the_relic("5C").do("roll_all", dice=[FAILURE] * 3)
    assert (scene.game.question[0].purpose, scene.events("relic_found")) == ("potency", [])
    assert scene.do("roll_all", dice=[1] * 9).do("roll_all", dice=[1] * 3).prompt == "challenging"


def test_a_relic_that_lies_by_the_ruin_is_met_when_the_party_comes_out():
    assert on_the_relic("AC").do("enter_ruin").do("resume").prompt == "challenging"


def test_bones_are_found_up_to_the_cards_number():
    scene = marsh(BONES, phase="events").do("console_all", dice=[SPECIAL, CRITICAL])
    assert [(m.bones, m.requiem, m.fatigue) for m in scene.state.delvers] == [
        (0, 0, 0),
        (2, 2, 1),
        (1, 1, 1),
    ]
    assert scene.at("C4") == "."


def test_the_card_stays_if_no_bone_was_found():
    scene = marsh(BONES, phase="events").do("console", ANN, dice=[FAILURE]).do("carry_on")
    assert scene.at("C4") == "3D!"


def test_a_fumble_wakes_the_bones_and_a_spirit_without_pow_is_beaten_at_once():
    scene = marsh(BONES, phase="events", explorers=[explorer(ROY), explorer(ANN, POW=10)])
    scene.do("console", ANN, dice=[FUMBLE, 1, 1])
    assert (scene[ANN].bones, scene.prompt) == (2, "searching")


def test_after_the_gm_swaps_the_relic_the_diamonds_in_sight_still_rule_out_their_squares():
    scene = marsh(". . 9D! . .  . . @ . .", hands={ANN: "7D"}).do("swap_relic", card="5D")
    assert set(scene.seen(PUBLIC)["candidates"]).isdisjoint(["B1", "D1"])


def test_the_session_after_the_ruin_brings_a_new_call_shot():
    scene = marsh(". . AC . .  . . @ . .").do("call_shot", ANN, partner=BEN)
    assert ANN not in [offer["who"] for offer in scene.offers("call_shot")]
    scene.do("move", square="C4").do("carry_on").do("enter_ruin").do("resume")
    assert ANN in [offer["who"] for offer in scene.offers("call_shot")]
