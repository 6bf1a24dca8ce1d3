"""The built-in player's judgement, one position at a time."""

import pytest

from ledger.rules.outings import Carry, Gear, Use
from sessions.rules.autopilot.caution import RULES as CAUTION
from sessions.rules.autopilot.course import TURNING_BACK
from sessions.rules.crawl.spoils import Shouldering
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.viewers import PUBLIC
from tests.sessions.rules.kit import ANN, BEN, RATIONS, ROY, marsh, party

ROPE = Gear("rope", 1, 1.0, Carry.PACKED, frozenset([Use.ROPE]))
AT_C3 = ". . @ . .   . . . . .   . . . . ."


def bound_for(diamond, diagram=". . @ . .", **facts):
    scene = marsh(diagram, relic=diamond, **facts)
    scene.state.relic.suspects = [diamond]
    return scene


def choice(scene, *strategies):
    data = scene.game.suggest(*strategies).data()
    return " ".join(data[key] for key in ("type", "card", "square") if key in data)


def test_it_makes_for_the_square_that_the_answers_leave():
    assert choice(bound_for("5D", AT_C3)) == "move B3"
    assert choice(bound_for("3D", AT_C3)) == "move D3"


@pytest.mark.parametrize(("cycle", "square"), [(8, "C2"), (11, "C4")])
def test_it_turns_back_while_there_is_still_time(cycle, square):
    assert choice(bound_for("6D", AT_C3, cycle=cycle)) == f"move {square}"


def test_told_to_turn_back_it_makes_for_the_gate_and_calls_to_nothing():
    assert choice(bound_for("6D", AT_C3), TURNING_BACK) == "move C4"
    scene = bound_for("6D", AT_C3, phase="cycle_end")
    assert (choice(scene), choice(scene, TURNING_BACK)) == ("resonate", "carry_on")


@pytest.mark.parametrize(("fatigue", "action"), [(0, "move C2"), (24, "wait"), (33, "move C4")])
def test_it_rests_when_weary_and_gives_up_when_spent(fatigue, action):
    scene = bound_for("6D", AT_C3, explorers=party(gear=(RATIONS,)))
    for delver in scene.state.delvers:
        delver.fatigue = fatigue
    assert choice(scene) == action


def test_it_leaves_a_spade_off_its_way():
    assert choice(bound_for("6D", hands={ANN: "KS"})) == "phantom_death KS B5"


@pytest.mark.parametrize(("gear", "ways"), [((), {"B5", "D5"}), ((ROPE,), {"C4"})])
def test_it_goes_round_a_chasm_unless_it_has_a_rope(gear, ways):
    explorers = party(gear=gear)
    scene = bound_for("10D", ". . 9C! . .   . 2H! @ 3H! .", explorers=explorers)
    assert choice(scene).removeprefix("move ") in ways


@pytest.mark.parametrize(("cycle", "action"), [(2, "give_up"), (9, "attempt")])
def test_it_jumps_unroped_only_when_there_is_no_time_to_go_round(cycle, action):
    scene = bound_for("6D", ". . @9C . .   . . . . .", phase="events", cycle=cycle)
    assert choice(scene) == action


@pytest.mark.parametrize(("swim", "action"), [(5, "give_up"), (50, "attempt")])
def test_poor_swimmers_go_round_a_river(swim, action):
    swimmers = party(skills={"swim": swim})
    scene = bound_for("6D", ". . @JC . .   . . . . .", phase="events", explorers=swimmers)
    assert choice(scene) == action


@pytest.mark.parametrize(("hand", "action"), [("KH", "attempt"), ("9H KH", "follow_footsteps 9H")])
def test_it_keeps_its_last_good_heart_for_the_relics_spirit(hand, action):
    scene = bound_for("6D", ". . @6C . .   . . . . .", phase="events", hands={ANN: hand})
    assert choice(scene) == action


def test_it_crosses_the_pass_over_a_spade_on_the_way_home():
    scene = marsh(". . @KS! . .   . . . . .", phase="cycle_end", hands={ANN: "4C"}, turned=True)
    scene.state.relic.recovered = True
    assert choice(scene) == "cross_the_pass 4C C5"


def test_before_the_boat_it_leaves_a_card_with_the_leader():
    scene = marsh(phase="cycle_end", hands={ANN: "3D", BEN: "KS"})
    scene.state.relic.recovered = True
    action = scene.game.suggest()
    assert (action.type, action.character, action.partner) == ("call_shot", BEN, ROY)


@pytest.mark.parametrize(("enc", "action"), [(15, "shoulder"), (40, "abandon")])
def test_it_leaves_loot_that_would_break_a_back(enc, action):
    picture = Picture(marsh().state, None, PUBLIC)
    assert CAUTION.strategies[Shouldering](picture, Shouldering(enc)).type == action
