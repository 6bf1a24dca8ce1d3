from random import Random

import pytest

from sessions.rules.engine.refusals import Malformed, NotYours, Stale
from sessions.rules.engine.viewers import GM, player
from sessions.rules.meetings.wares import Ware, as_gear
from sessions.words.wording import Names, Wording
from tests.sessions.rules.kit import (
    ANN,
    BEN,
    CRITICAL,
    FAILURE,
    FUMBLE,
    ROY,
    SPECIAL,
    SUCCESS,
    Loaded,
    explorer,
    marsh,
    party,
)
from tests.sessions.rules.obstacles.scenes import asked, facing, fatigue, passed

CLUBS = [f"{rank}C" for rank in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]]


def test_the_best_roller_is_the_default():
    scene = facing("6C", explorers=[*party(2), explorer(BEN, skills={"climb": 80})])
    assert scene.seen(GM)["offers"][0]["action"]["character"] == BEN


def test_one_click_rolls_for_everyone_and_stops_when_no_more_is_needed():
    scene = facing("6C").do("attempt_all", dice=[SUCCESS, SPECIAL])
    assert passed(scene)


def test_a_success_earns_an_experience_check_and_a_fumble_is_only_a_failure():
    scene = facing("6C").do("attempt_all", faces=[SUCCESS, FUMBLE, FAILURE])
    assert [delver.checks for delver in scene.state.delvers] == [[], ["climb"], []]
    assert (fatigue(scene), asked(scene).needed) == ([1, 0, 1], 2)


def test_a_player_rolls_only_for_their_own_character():
    with pytest.raises(NotYours):
        facing("6C").do("attempt", BEN, skill="climb", by=player([ANN]))


def test_giving_up_is_free_leaves_the_club_open_and_fills_the_square_behind():
    scene = marsh(
        """
        .  .  6C@  .  .
        .  .  .    .  .
        .  .  .    .  .
        """,
        phase="events",
        came_from="C4",
        deck="9S",
    ).do("give_up", by=player([ANN]))
    assert (scene.state.party, scene.at("C3"), scene.at("C4")) == ("C4", "6C!", "9S")
    assert (scene.prompt, fatigue(scene)) == ("scouting", [0, 0, 0])


def test_progress_is_lost_on_giving_up():
    scene = facing("6C").do("attempt", ANN, skill="climb", dice=[SPECIAL]).do("give_up")
    scene.do("move", square="C4").do("carry_on")
    assert asked(scene).needed == 3


@pytest.mark.parametrize("card", CLUBS)
def test_the_gm_may_rule_on_any_obstacle(card):
    assert passed(facing(card).do("rule_on_it"))


@pytest.mark.parametrize("card", CLUBS)
def test_the_built_in_player_gets_past_any_obstacle_alive(card):
    scene, dice = facing(card), Random(card)
    scene.state.cycle = 12  # too late to go round
    while scene.prompt != "scouting":
        scene.game.act(GM, scene.game.suggest(), dice)
    assert passed(scene)
    assert len(scene.state.present) == 3


def dusty(count):
    return [explorer(ROY, gear=(as_gear(Ware.FAIRY_DUST, count),)), *party()[1:]]


@pytest.mark.parametrize(("card", "needed"), [("4C", 1), ("7C", 3), ("10C", 3)])
def test_fairy_dust_lowers_the_levels_needed(card, needed):
    scene = facing(card, explorers=dusty(4)).do("scatter_dust", ROY, amount=needed)
    assert passed(scene)
    assert scene[ROY].gear[0].count == 4 - needed


def test_fairy_dust_works_on_the_labyrinth_once_it_is_measured_and_never_on_a_cliff():
    assert not facing("6C", explorers=dusty(4)).offers("scatter_dust")
    scene = facing("KC", explorers=dusty(4))
    assert not scene.offers("scatter_dust")
    scene.do("roll_all", dice=[100, 100, 100]).do("scatter_dust", ROY, amount=3)
    assert passed(scene.do("attempt", ANN, skill="ceremony", dice=[CRITICAL]))


def test_two_taps_on_one_attempt_roll_once_and_leave_the_others_theirs():
    scene = facing("6C")
    tapped = {offer["who"]: offer["action"] for offer in scene.offers("attempt")}
    scene.game.act(GM, tapped[ANN], Loaded([FAILURE]))
    with pytest.raises(Stale):
        scene.game.act(GM, tapped[ANN] | {"faces": [1]}, Loaded([]))
    scene.game.act(GM, tapped[ROY], Loaded([FAILURE]))
    [again] = [offer["action"] for offer in scene.offers("attempt") if offer["who"] == ANN]
    scene.game.act(GM, again, Loaded([FAILURE]))
    assert fatigue(scene) == [1, 2, 0]


@pytest.mark.parametrize(
    ("faces", "said"), [([101], "A D100 shows 1 to 100, not 101."), ([5, 5], "one face for each")]
)
def test_a_face_that_the_die_lacks_is_told_its_range(faces, said):
    with pytest.raises(Malformed) as refusal:
        facing("6C").do("attempt", ANN, skill="climb", faces=faces)
    assert said in Wording(Names({}, {}, {}, {})).error(refusal.value)
