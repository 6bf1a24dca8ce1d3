from dataclasses import replace

from sessions.rules.engine.table import Books
from tests.sessions.rules.kit import ANN, BEN, FAILURE, ROY, SPECIAL, SUCCESS, marsh, party

HANDS = {ROY: "2S", ANN: "KS 3H 4H", BEN: "5C"}


def at_the_ruin(hands=HANDS):
    explorers = party(requiem=50)
    return marsh(". . @AC . .  . . . . .", phase="events", hands=hands, explorers=explorers)


def test_the_ace_of_hearts_is_the_gms_to_play_and_may_come_to_blows():
    scene = marsh(". . @AH . .  . . . . .", phase="events")
    scene.do("start_fight", creature="unnamed_foe", count=1).do("end_fight")
    assert (scene.prompt, scene.do("rule_on_it").at("C4")) == ("ruling", ".")


def test_a_failure_at_the_ruin_discards_a_card_whose_points_fall_on_the_roller():
    scene = at_the_ruin().do("despair", BEN, partner=ANN, dice=[FAILURE])
    assert (scene[ANN].hand, scene[ANN].call, scene[BEN].call) == (["3H", "4H"], 0, 5)


def test_the_leaders_failure_falls_on_the_other():
    scene = at_the_ruin().do("despair", ROY, partner=ANN, dice=[FAILURE])
    assert (scene[ROY].call, scene[ANN].call) == (0, 5)


def test_giving_up_returns_what_was_spent_for_now_but_not_what_was_discarded():
    scene = at_the_ruin().do("despair", BEN, partner=ANN, dice=[SPECIAL])
    scene.do("despair", BEN, partner=ANN, dice=[FAILURE])
    assert not scene.offers("enter_ruin")
    scene.do("give_up")
    assert (scene[ANN].hand, scene.state.party, scene.at("C4")) == (["KS", "3H"], "C5", "AC!")


def test_once_every_hand_but_the_leaders_is_spent_the_ruin_suspends_the_crawl():
    scene = at_the_ruin().do("despair", BEN, partner=ANN, dice=[1])
    scene.do("despair", ANN, partner=BEN, dice=[SUCCESS]).do("enter_ruin")
    assert [delver.hand for delver in scene.state.delvers] == [["2S"], [], []]
    assert (scene.game.stage, scene.steps[-1]["posts"], scene.at("C4")) == ("suspended", True, ".")


def test_resuming_keeps_wounds_and_fatigue_and_takes_in_what_experience_added():
    scene = at_the_ruin({}).do("mark_checks", ANN, skills=["scan"]).do("wound", ANN, amount=3)
    assert scene.do("enter_ruin").game.outcome().hauls[1].checks == {"scan"}
    grown = [replace(each, skills={**each.skills, "scan": 55}) for each in party(requiem=50)]
    scene.do("set_number", ANN, gauge="fatigue", value=4).do("resume", books=Books(tuple(grown)))
    ann = scene[ANN]
    assert (scene.prompt, scene.state.cycle) == ("scouting", 1)
    assert (ann.checks, ann.skill("scan"), ann.hit_points, ann.fatigue) == ([], 55, 9, 4)
    assert ann.set_chances["scouting"] == 51


def test_from_the_ruin_the_party_may_go_straight_home():
    assert at_the_ruin({}).do("enter_ruin").do("go_home").game.stage == "homecoming"
