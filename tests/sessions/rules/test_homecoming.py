import pytest

from tests.sessions.rules.kit import ANN, marsh


def test_the_party_may_leave_from_the_gate_at_the_end_of_the_last_cycle():
    scene = marsh(phase="cycle_end", cycle=14, hands={ANN: "QS 3H"}).do("leave")
    outcome = scene.game.outcome()
    assert (scene.game.stage, scene.state.home) == ("homecoming", True)
    assert (outcome.hauls[1].hand, outcome.squares, outcome.relic_recovered) == (
        ("QS", "3H"),
        1,
        False,
    )
    assert (scene.do("settle").game.stage, scene.offers("settle")) == ("settled", [])


def test_nobody_leaves_from_another_square():
    assert not marsh(". . @ . .  . . . . .", phase="cycle_end").offers("leave")


def test_after_the_last_cycle_night_falls_and_no_boat_comes_until_cycle_24():
    scene = marsh(phase="cycle_end", cycle=14).do("carry_on")
    assert (scene.prompt, scene.state.night) == ("benighted", True)
    while not scene.offers("leave"):
        scene.do("wait" if scene.prompt == "scouting" else "carry_on")
    assert (scene.state.cycle, scene.do("leave").state.home) == (24, False)


@pytest.mark.parametrize(("cycle", "asked"), [(15, True), (16, False), (24, False), (36, True)])
def test_the_gm_is_asked_as_night_falls_and_then_not_until_the_party_is_lost(cycle, asked):
    scene = marsh(phase="cycle_end", cycle=cycle - 1).do("carry_on")
    assert (scene.prompt == "benighted") is asked
    assert scene.do("end_expedition").game.stage == "homecoming"


def test_a_ghost_is_bound_to_its_square_so_nobody_comes_home_possessed():
    scene = marsh(phase="cycle_end").do("set_condition", ANN, condition="possessed").do("leave")
    assert (scene[ANN].possessed, len(scene.events("freed"))) == (False, 1)
