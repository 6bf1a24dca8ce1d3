import pytest

from tests.sessions.rules.kit import ANN, BEN, FAILURE, ROY, SUCCESS, marsh, party


def chased(diagram, turned=True, **more):
    return marsh(diagram, phase="pursuit", turned=turned, **more)


def test_the_nearest_open_spade_matches_the_partys_column_first():
    scene = chased("""
        KS! .  .  .  .
        .   4S! 5S .  .
        .   .  @  .  .
    """)
    assert [scene.at(square) for square in ("A3", "B4", "C4")] == ["KS!", ".", "4S!/5S"]


def test_of_two_as_near_the_higher_moves_and_its_encounter_is_the_next_event():
    scene = chased("4S! . . . .  @2H 9S! . . .  . . . . .")
    assert (scene.at("A3"), scene.at("A4"), scene.state.resolving) == ("4S!", "9S!/2H", ["9S"])


def test_nothing_pursues_before_the_turning():
    assert chased("4S! . @ . .", turned=False).at("A5") == "4S!"


@pytest.mark.parametrize(
    ("diagram", "square"),
    [
        (". 4C! 5S! . .  @ . . . .  . . . . .", "B3"),  # a lower card is no bar
        (". 5C! 5S! . .  @ . . . .  . . . . .", "C4"),  # so the row
        ("@ 5C! . . .  . 5S! . . .  . . . . .", "A4"),
        ("@ . . . .  5C! . . . .  5S! . . . .", "B5"),  # so the gate's column
        ("@ 5C! 5S! . .  . . . . .  . . . . .", "C4"),  # so the gate's row
        ("@ 5C! 5S! . .  . . 6H! . .  . . . . .", "C3"),  # so nowhere
    ],
)
def test_an_open_card_as_high_bars_a_pursuer(diagram, square):
    assert chased(diagram).at(square).startswith("5S!")


def test_a_pursuer_that_the_party_has_walked_into_stays():
    assert chased(". @5S! . . .  . . . . .").at("B4") == "5S!"


def test_the_party_may_leave_by_the_gate_with_a_pursuer_on_it():
    scene = chased(". 5S! @ . .")
    assert (scene.at("C5"), scene.do("leave").game.stage) == ("5S!", "homecoming")


@pytest.mark.parametrize(("roll", "gate", "hand"), [(FAILURE, "9S!", []), (SUCCESS, ".", ["9S"])])
def test_with_no_open_spade_the_highest_in_a_hand_but_the_leaders_may_escape(roll, gate, hand):
    scene = chased(". . @ . .", hands={ROY: "KS", ANN: "3S", BEN: "9S"}, explorers=party(call=4))
    [offer] = scene.offers("roll")
    assert (offer["who"], offer["rolls"][0]["chance"]) == (BEN, 45)  # POW 12 against 4 + 9
    assert (scene.do("roll", BEN, faces=[roll]).at("C5"), scene[BEN].hand) == (gate, hand)


def test_while_any_spade_is_open_none_escapes():
    assert chased("2S! . @ . .", hands={BEN: "9S"}).prompt == "cycle_end"


GAZE = """
    .  .    .  .  .
    .  AS!  .  .  .
    .  .    .  .  .
    .  .    .  .  .
    .  .    @  .  .
"""


@pytest.mark.parametrize(
    ("before", "face", "square"),
    [
        *[(0, 1, "B1"), (0, 2, "C2"), (0, 3, "B3"), (0, 4, "A2"), (2, 5, "B2"), (0, 10, "C3")],
        *[(0, 6, "B2"), (4, 9, "A2"), (10, 7, "C3")],
    ],
)
def test_deaths_gaze_wanders_by_a_d10_even_before_the_turning(before, face, square):
    scene = chased(GAZE, turned=False, gaze_order=before).do("roll_all", faces=[face])
    assert scene.state.gaze == square


@pytest.mark.parametrize(("row", "face"), [("AS! . @", 4), ("AS! 2S @", 2), ("AS! AH! @", 10)])
def test_it_stays_on_the_map_and_off_spades_and_aces(row, face):
    assert chased(f"{row} . .").do("roll_all", faces=[face]).state.gaze == "A5"


def test_it_stops_on_the_party_and_is_met_before_anything_else():
    scene = chased(". AS! @2H . .  . . . . .").do("roll_all", faces=[10])
    assert (scene.state.cycle, scene.events("encountered")[0]["creature"]) == (2, "unnamed_foe")
    scene.do("engage").do("end_fight")
    assert scene.game.question[0].treasure_cap == 20


def test_stepping_on_it_is_an_encounter_at_once():
    scene = marsh(". . AS! . .  . . @ . .").do("move", square="C4")
    assert (scene.prompt, scene.state.cycle) == ("confronting", 1)
    assert scene.do("engage").do("end_fight", ending="withdrew").state.party == "C5"


def test_a_party_that_steps_on_it_and_hides_may_move_on_but_not_wait():
    scene = marsh(". . AS! . .  . . @ . .", hands={ANN: "AC"}).do("move", square="C4")
    scene.do("hide_in_thorns", ANN, card="AC").do("carry_on")
    assert (scene.prompt, scene.state.cycle, scene.at("C4")) == ("scouting", 2, "AS?")
    assert scene.do("wait").do("carry_on").do("carry_on").prompt == "confronting"


def test_any_club_can_hide_the_party_while_it_steps_over_them():
    scene = chased(". AS! @ . .", turned=False, hands={ANN: "2C"}).do("roll_all", faces=[10])
    scene.do("hide_in_thorns", ANN, card="2C").do("rule_on_it", verdict="cleared")
    assert scene.state.gaze == "D5"


def test_a_gaze_that_returns_to_the_map_has_no_earlier_order_to_repeat():
    scene = marsh(gaze_order=10).do("wait").do("carry_on").do("carry_on")
    scene.do("put_on_map", card="AS", square="A1", face_up=True).do("wait").do("carry_on")
    assert scene.do("roll_all", dice=[7]).state.gaze == "A1"


@pytest.mark.parametrize(("row", "face"), [(". AS! @ . .", 2), ("AS! . @ . .", 10)])
def test_with_no_step_to_spare_it_stops_on_the_party_and_a_low_club_is_no_help(row, face):
    scene = chased(row, turned=False, hands={ANN: "2C"}).do("roll_all", faces=[face])
    assert (scene.state.gaze, scene.offers("hide_in_thorns")) == ("C5", [])
