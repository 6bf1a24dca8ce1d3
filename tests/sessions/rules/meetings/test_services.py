import pytest

from sessions.rules.engine.viewers import player
from tests.sessions.rules.kit import ANN, RATIONS, marsh, party
from tests.sessions.rules.meetings.scenes import meals, meeting, purses
from tests.sessions.rules.obstacles.scenes import fatigue, tool


@pytest.mark.parametrize(("card", "seen"), [("6S", "6S!"), ("7S", "7S?")])
def test_newtlings_scout_at_twice_their_number_for_a_meal_each(card, seen):
    scene = meeting("2H", 3, explorers=party(gear=(RATIONS,)), deck=card)
    scene.do("ask_the_way", folk="newtlings", square="C3")
    assert (scene.at("C3"), meals(scene), fatigue(scene)) == (seen, 9, [0, 0, 0])


def test_elves_scout_for_nothing_at_the_cards_number():
    scene = meeting("QH", 1, deck="QS").do("carry_on").do("ask_the_way", folk="elves", square="C3")
    assert (scene.at("C3"), purses(scene)) == ("QS!", [500] * 3)


def test_a_service_that_cannot_be_paid_for_is_not_offered():
    assert not meeting("2H", 3).offers("ask_the_way")
    assert not meeting("5H", 2, money=13).offers("hire")


def test_a_meeting_gives_one_service():
    scene = meeting("JH", 2, 2).do("hire", folk="sartarite_explorers", service="defence")
    assert (scene.prompt, scene.offers("hire")) == ("scouting", [])
    assert not scene.offers("ask_the_way") + scene.offers("take_ferry")


def test_those_met_are_gone_by_the_next_cycle():
    scene = meeting("5H", 1, deck="2D").do("wait").do("carry_on").do("carry_on").do("carry_on")
    assert (scene.prompt, scene.offers("hire")) == ("scouting", [])


def with_the_ferry():
    diagram = """
        .  .  7C   .  .
        .  .  9S!  .  .
        .  .  8S!  .  .
        .  .  4H@  .  .
        .  .  .    .  .
    """
    scene = marsh(diagram, phase="events", explorers=party(gear=(tool(enc=13),)))
    return scene.do("roll_all", dice=[1]).do("take_ferry", folk="duck_ferry", square="C3")


def test_a_ferry_passes_open_cards_for_nothing_and_then_the_party_still_moves():
    scene = with_the_ferry().do("ferry_on", square="C2")
    assert (fatigue(scene), scene.offers("scout")) == ([0, 0, 0], [])
    scene.do("move", square="C1")
    assert (scene.state.cycle, fatigue(scene), scene.at("C3")) == (1, [1, 1, 1], "8S!")


def test_a_ferry_stops_on_a_closed_square_and_the_phase_ends():
    scene = with_the_ferry().do("ferry_on", square="C2").do("ferry_on", square="C1")
    assert (scene.state.party, scene.prompt, fatigue(scene)) == ("C1", "cycle_end", [0, 0, 0])


def test_a_ferry_stops_on_a_blank_square_which_takes_a_card():
    scene = with_the_ferry().do("ferry_on", square="B3")
    assert (scene.prompt, len(scene.state.map["B3"])) == ("cycle_end", 1)


def test_a_ferry_goes_no_further_than_its_value():
    scene = meeting("2H", 1).do("take_ferry", folk="newtlings", square="C5")
    assert (scene.prompt, scene.offers("ferry_on")) == ("scouting", [])


@pytest.mark.parametrize(("card", "thinned"), [("6S", 2), ("7S", 1), ("6C", 0)])
def test_reinforcements_thin_the_encounter_where_the_cycle_ends(card, thinned):
    scene = meeting("5H", 4).do("hire", folk="duck_warband", service="reinforcement")
    scene.do("put_on_map", card=card, square="C3").do("move", square="C3").do("carry_on")
    assert (scene.state.map["C3"][0].thinned, scene.state.help.reinforcement) == (thinned, 0)
    assert purses(scene) == [480] * 3


@pytest.mark.parametrize(("card", "warded"), [("6S", 1), ("7S", 0)])
def test_defenders_void_encounters_up_to_their_value_while_the_party_stays(card, warded):
    scene = meeting("5H", 4, deck=card).do("hire", folk="duck_warband", service="defence")
    assert len(scene.do("wait").do("carry_on").do("carry_on").events("warded_off")) == warded


def test_defenders_stay_behind():
    scene = meeting("5H", 4).do("hire", folk="duck_warband", service="defence")
    assert scene.do("move", square="C5").state.help.defence == 0


def test_defenders_can_be_hired_against_a_spade_in_the_same_stack():
    scene = meeting("5H/6S", 4).do("hire", folk="duck_warband", service="defence")
    assert scene.events("warded_off") == [{"card": "6S"}]


def bedding_down(hours, hosts, peace):
    scene = meeting("7H", 5, explorers=party(gear=(RATIONS,)))
    scene.do("set_number", ANN, gauge="fatigue", value=20).do("stay_over", hours=hours)
    return scene.do("roll_all", dice=[hosts, 2, peace - 2])


def lodging(hours, hosts, peace):
    return bedding_down(hours, hosts, peace).do("carry_on")


def known_to_players(scene):
    heard = [[e for e in step["events"] if e["audience"] != "gm"] for step in scene.steps]
    return heard, scene.seen(player([ANN]))


def test_friendly_hosts_let_the_hours_pass_in_sleep_without_events():
    scene = lodging(4, hosts=6, peace=3)
    assert (scene.state.cycle, scene.prompt, scene[ANN].fatigue) == (4, "cycle_end", 12)
    assert (scene.do("carry_on").prompt, scene.state.cycle) == ("scouting", 5)


@pytest.mark.parametrize(
    ("hosts", "foe"),
    [(7, "villagers"), (8, "robber_hosts"), (9, "zombie_hosts"), (10, "ghoul_hosts")],
)
def test_false_hosts_attack_after_2d6_hours(hosts, foe):
    scene = lodging(8, hosts, peace=3)
    fight = scene.game.question[0]
    assert (scene.state.cycle, fight.foe, fight.count) == (3, foe, 5)
    assert scene.do("end_fight").prompt == "cycle_end"


@pytest.mark.parametrize("hosts", [7, 8, 9, 10])
def test_until_an_attack_comes_the_guests_cannot_tell_false_hosts_from_true(hosts):
    false, true = bedding_down(5, hosts, peace=3), bedding_down(5, hosts=1, peace=8)
    assert (false.events("attack_due")[0]["hours"], true.events("attack_due")) == (3, [])
    assert known_to_players(false) == known_to_players(true)
    assert known_to_players(false.do("keep_the_peace")) == known_to_players(true.do("carry_on"))
    assert false.state.cycle == 5


def test_guests_who_leave_in_time_never_learn_that_their_hosts_were_false():
    false, true = lodging(2, hosts=10, peace=3), lodging(2, hosts=1, peace=8)
    assert known_to_players(false) == known_to_players(true)


def test_a_stay_lasts_until_morning_at_most():
    hours = meeting("7H", 1, cycle=10).offers("stay_over")[0]["fields"][0]
    assert hours["most"] == 14
