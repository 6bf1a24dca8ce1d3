import pytest

from campaign.rules.checks import Grade
from ledger.rules.outings import Carry, Gear, Treasure, TreasureKind, Use
from sessions.rules.combat.bestiary import GUIDELINE_BESTIARY, Creature
from sessions.rules.crawl.encounter_tables import rank_encounter, watched
from sessions.rules.crawl.treasure import treasure_of
from sessions.rules.engine.viewers import PUBLIC, player
from tests.sessions.rules.kit import (
    ANN,
    BEN,
    FAILURE,
    FUMBLE,
    RATIONS,
    ROY,
    SPECIAL,
    SUCCESS,
    marsh,
    party,
)

KNIFE = Gear("knife", 1, 0.5, Carry.WIELDED, frozenset([Use.KNIFE]))


def met(card="9S", faces=(3, 3, 1), **more):
    """By default: contact in 3 rounds with 6 ghouls, whose treasure cap is 6."""
    scene = marsh(f". . @{card} . .  . . . . .", phase="events", **more)
    return scene.do("roll_all", faces=list(faces))


def won(**more):
    return met(**more).do("engage").do("end_fight")


def fatigue(scene):
    return [delver.fatigue for delver in scene.state.delvers]


@pytest.mark.parametrize(
    ("card", "rolls", "ranks"),
    [
        ("5S", (3, 5), (3, 2, 1, "1D3", 3)),  # §19-1's first example
        ("QS", (2, 1), (4, 3, 5, "10", 8)),  # and its second
        ("2S", (6, 6), (6, 1, 1, "1D3", 2)),
        ("10S", (1, 1), (1, 1, 8, "20", 9)),
        ("KS", (1, 6), (3, 6, 4, "4", 10)),
    ],
)
def test_each_table_takes_its_rank_from_what_is_left_of_the_danger(card, rolls, ranks):
    got = rank_encounter(card, *rolls)
    assert (got.situation, got.target, got.column, str(got.count), got.treasure_cap) == ranks


def test_every_rank_of_the_bestiary_has_each_face_once():
    cells = sorted((each.rank, face) for each in GUIDELINE_BESTIARY for face in each.faces)
    assert cells == [(rank, face) for rank in range(1, 7) for face in range(1, 7)]


def test_a_campaigns_own_creature_takes_the_guidelines_place():
    bestiary = (Creature("kappa", 3, (1,)),)
    assert met(bestiary=bestiary).events("encountered")[0]["creature"] == "kappa"
    assert met(faces=(3, 3, 4), bestiary=bestiary).events("encountered")[0]["creature"] == "broo"


def test_the_first_column_is_a_d3_of_them():
    scene = met("5S", (3, 5, 3)).do("roll_all", faces=[2])
    assert scene.events("encountered") == [
        {"creature": "toad", "count": 2, "situation": "three_rounds"}
    ]


@pytest.mark.parametrize(
    ("grades", "rank"),
    [
        ([Grade.FUMBLE, Grade.SPECIAL], 3),
        ([Grade.FUMBLE, Grade.FAILURE], 5),
        ([Grade.FUMBLE, Grade.FUMBLE], 6),
        ([], 5),
    ],
)
def test_the_best_watcher_shifts_the_situation(grades, rank):
    assert watched(5, grades) == rank


def test_after_a_wait_the_watch_rolls_scan_and_sleepers_begin_asleep():
    scene = marsh(". . @ . .  . . . . .", deck="9S").do("wait")
    scene.do("choose_pastime", ANN, pastime="watch").do("choose_pastime", BEN, pastime="sleep")
    scene.do("carry_on").do("carry_on").do("roll_all", faces=[5, 3, 1]).do("roll_all", faces=[2])
    scene.do("roll", ANN, faces=[SPECIAL]).do("engage")
    assert scene.events("encountered")[0]["situation"] == "three_rounds"
    assert (scene.events("caught_asleep"), scene[ANN].checks) == ([{"characters": [BEN]}], ["scan"])


def test_at_rank_1_the_party_may_retreat_and_the_spade_keeps_its_monsters():
    scene = met(faces=(1, 3, 6)).do("retreat", by=player([ANN]))
    assert (scene.state.party, scene.at("C4"), fatigue(scene)) == ("C5", "9S!", [0, 0, 0])
    assert scene.seen(PUBLIC)["foes"]["9S"]["count"] == 10
    scene.do("move", square="C4").do("carry_on").do("roll_all", faces=[5])
    assert scene.events("encountered")[-1] == {
        "creature": "bandit",
        "count": 10,
        "situation": "one_round",
    }


@pytest.mark.parametrize(("roll", "prompt"), [(SUCCESS, "scouting"), (FAILURE, "fighting")])
def test_at_rank_2_retreat_takes_a_roll_that_the_gm_names(roll, prompt):
    scene = met(faces=(2, 3, 1))
    assert not scene.offers("retreat", player([ANN]))
    scene.do("roll_to_retreat", ANN, skill="hide").do("roll", ANN, faces=[roll])
    assert scene.prompt == prompt


def test_from_rank_3_there_is_no_retreat():
    assert not met().offers("retreat")


def test_the_gm_may_adjust_the_foe():
    scene = met().do("change_foe", creature="gorp", count=2, situation="unnoticed", treasure_cap=20)
    assert scene.offers("retreat")
    assert scene.do("engage").seen(PUBLIC)["prompt"]["data"] == {
        "foe": "gorp",
        "count": 2,
        "ambushed": False,
    }


def test_reinforcements_take_columns_off_the_count():
    scene = marsh(". . @9S . .  . . . . .", phase="events")
    scene.state.map["C4"][0].thinned = 1
    assert scene.do("roll_all", faces=[3, 3, 1]).events("encountered")[0]["count"] == 4


def test_a_fight_costs_1_fatigue_and_1_more_only_once_for_negative_fatigue_points():
    scene = met().do("set_number", ROY, gauge="fatigue", value=25).do("engage")
    assert fatigue(scene.do("end_fight", winded=[ROY, ANN])) == [27, 2, 1]


@pytest.mark.parametrize(("ending", "gone"), [("fled", {"ration": 2}), ("withdrew", {})])
def test_those_who_flee_keep_only_their_combat_load(ending, gone):
    scene = met(explorers=party(gear=(RATIONS, KNIFE))).do("engage").do("end_fight", ending=ending)
    assert (scene.state.party, scene.at("C4")) == ("C5", "9S!")
    assert scene.game.outcome().hauls[0].gear_gone == gone


def test_kills_and_checks_earned_at_the_table_go_home():
    scene = met().do("engage").do("count_kills", ANN, undead=3, heads=2)
    scene.do("mark_checks", ANN, skills=["dodge", "jump"], pow_check=True, by=player([ANN]))
    haul = scene.do("mark_checks", ANN, skills=["jump"], erase=True).game.outcome().hauls[1]
    assert (haul.undead_slain, haul.heads, haul.checks, haul.pow_check) == (3, 2, {"dodge"}, True)


def test_the_gm_may_start_a_fight_that_no_card_brought():
    scene = marsh().do("start_fight", creature="ghost", count=1).do("end_fight")
    assert (scene.prompt, fatigue(scene)) == ("scouting", [1, 1, 1])


@pytest.mark.parametrize(
    ("rank", "kind", "worth"),
    [
        (3, "goods", 90),
        (9, "goods", 810),
        (10, "jewellery", 1000),
        (11, "magic", 1),
        (15, "magic", 3),
        (20, "special", 0),
    ],
)
def test_the_treasure_table(rank, kind, worth):
    assert treasure_of(rank) == Treasure(kind, worth)


def test_a_treasure_roll_above_the_cap_finds_nothing_and_cannot_be_scavenged():
    scene = won().do("roll_treasure", faces=[3, 4])
    assert (scene.prompt, scene.at("C4"), scene.game.outcome().treasures) == ("scouting", ".", ())


def test_the_best_scavenger_raises_the_rank_to_at_most_the_cap_and_someone_carries_it():
    scene = won().do("roll_treasure", faces=[2, 3])
    scene.do("roll", ANN, faces=[5]).do("roll", BEN, faces=[FAILURE]).do("carry_on")
    scene.do("roll_all", faces=[16]).do("shoulder", receiver=BEN)
    assert scene.game.outcome().treasures == (Treasure(TreasureKind.GOODS, 360, 5),)
    assert (fatigue(scene), scene[BEN].load.travel) == ([1, 2, 2], 5)
    assert scene.game.outcome().hauls[1].set_checks == {
        "scavenging": ("search", "evaluate", "enchant")
    }
    scene.do("shift_treasure", BEN, treasure=1).do("shoulder", receiver=ROY)
    assert (scene[BEN].load.travel, scene[ROY].load.travel) == (0, 5)


@pytest.mark.parametrize(("gear", "chance"), [((), 37), ((KNIFE,), 47)])
def test_butchery_counts_in_scavenging_only_with_a_knife(gear, chance):
    scene = won(explorers=party(gear=gear)).do("roll_treasure", faces=[2, 3])
    assert scene.offers("roll")[0]["rolls"][0]["chance"] == chance


def test_any_fumble_at_scavenging_loses_the_treasure():
    scene = won().do("roll_treasure", faces=[2, 3]).do("roll_all", faces=[1, FUMBLE, SUCCESS])
    assert (scene.prompt, scene.game.outcome().treasures) == ("scouting", ())


def test_rank_2_is_a_meal_for_each():
    scene = won().do("roll_treasure", faces=[1, 1]).do("carry_on")
    assert [delver.meals for delver in scene.state.delvers] == [1, 1, 1]


def test_marnie_names_the_rank_up_to_the_cap_and_allows_no_scavenging():
    scene = won(hands={ANN: "4D 7D 3H"})
    assert scene.choices("remember_marnie", "card") == ["4D"]
    scene.do("remember_marnie", ANN, card="4D").do("roll_all", faces=[3])
    assert scene.game.outcome().treasures == (Treasure(TreasureKind.GOODS, 160, 0),)


def test_a_size_of_20_is_rolled_again_and_the_gm_weighs_what_the_table_does_not():
    scene = won(hands={ANN: "4D"}).do("remember_marnie", ANN, card="4D")
    scene.do("roll_all", faces=[20]).do("roll_all", faces=[19]).do("weigh", enc=60).do("abandon")
    assert (scene.events("treasure_left"), scene.game.outcome().treasures) == ([{"enc": 60}], ())


def test_skipping_the_treasure_still_removes_the_beaten_spade():
    assert won().do("skip").at("C4") == "."


@pytest.mark.parametrize(("skill", "chance"), [("sneak", 46), ("dodge", 46), ("hide", 50)])
def test_a_load_hinders_sneaking_and_dodging_away(skill, chance):
    scene = marsh(". . @5S . .  . . . . .", phase="events", explorers=party(gear=(RATIONS,)))
    scene.do("roll_all", dice=[2, 1, 1])
    scene.do("roll_to_retreat", ANN, skill=skill)
    assert scene.offers("roll")[0]["rolls"][0]["chance"] == chance
