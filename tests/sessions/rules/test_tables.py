"""Every cell of the guideline's tables, written out again from the guideline."""

import pytest

from campaign.rules.skill_sets import SkillSet
from ledger.rules.loads import Pastime, recovery
from sessions.rules.combat.bestiary import creature_at
from sessions.rules.crawl.board import INITIAL_MAP, relic_square
from sessions.rules.crawl.cards import number
from sessions.rules.crawl.encounter_tables import Ranks
from sessions.rules.engine.viewers import PUBLIC
from tests.sessions.rules.kit import (
    ANN,
    BEN,
    CRITICAL,
    FAILURE,
    ROY,
    SPECIAL,
    SUCCESS,
    marsh,
    party,
)
from tests.sessions.rules.meetings.scenes import meeting
from tests.sessions.rules.obstacles.scenes import asked, facing
from tests.sessions.rules.test_contagion import shaken
from tests.sessions.rules.test_encounters import met, won
from tests.sessions.rules.test_relic import near

RANKS = [*map(str, range(2, 11)), "J", "Q", "K"]


def cells(diagram):
    rows = enumerate(diagram.strip().splitlines(), start=1)
    return {
        f"{c}{row}": cell
        for row, line in rows
        for c, cell in zip("ABCDE", line.split(), strict=True)
    }


def test_cards_count_up_to_13_and_the_ace_20():
    assert [number(rank + "S") for rank in [*RANKS, "A"]] == [*range(2, 14), 20]


def test_the_initial_map():
    drawn = cells("""
        # . . # .
        . # # # .
        # . # # .
        # # # . #
        . . . # .
    """)
    assert set(INITIAL_MAP) == {square for square, cell in drawn.items() if cell == "#"}


def test_where_each_diamond_puts_the_relic():
    drawn = cells("""
        . 9   2/A 7   .
        . 4/K 6/Q 8/J .
        . 5   10  3   .
    """)
    squares = {rank: at for at, cell in drawn.items() if cell != "." for rank in cell.split("/")}
    assert {rank: relic_square(rank + "D") for rank in [*RANKS, "A"]} == squares


@pytest.mark.parametrize(("cycle", "order"), [(1, [2, 3, 1]), (2, [3, 1, 2]), (3, [1, 2, 3])])
def test_turns_start_left_of_the_leader_and_shift_a_seat_each_cycle(cycle, order):
    assert marsh(cycle=cycle).seen(PUBLIC)["turn_order"] == order


@pytest.mark.parametrize(("cycle", "warnings"), [(11, []), (12, [{"cycle": 14}])])
def test_the_party_is_warned_of_dusk_as_cycle_13_begins(cycle, warnings):
    assert marsh(phase="cycle_end", cycle=cycle).do("carry_on").events("dusk_nears") == warnings


def test_a_critical_resonance_reaches_3_by_3():
    areas = near().do("resonate", ANN, area="B3-C4", dice=[CRITICAL]).choices("widen", "area")
    assert set(areas) >= {"A2-C4", "B2-D4", "A3-C5", "B3-D5", "B2-C4", "B3-C4"}
    assert len(areas) == 9


@pytest.mark.parametrize(
    ("roll", "points"), [(CRITICAL, 3), (SPECIAL, 2), (SUCCESS, 1), (FAILURE, 1)]
)
def test_the_contagion_table(roll, points):
    assert asked(shaken(roll)).left == points


def test_the_recovery_table():
    regained = [recovery(12, rate, 0, True, Pastime.SLEEP) for rate in range(23)]
    assert regained == [0] * 4 + [1] * 6 + [2] * 6 + [3] * 6 + [4]
    assert [recovery(12, 16, enc, True, Pastime.SLEEP) for enc in (28, 29)] == [1, 0]


@pytest.mark.parametrize(
    ("enc", "light", "pastime", "lowered"),
    [
        (6, True, "rest", 2),
        (6, True, "watch", 4),
        (6, False, "sleep", 2),
        (6.1, True, "sleep", 4),
        (12, True, "sleep", 4),
        (12.1, True, "sleep", 8),
        (9, False, "watch", 8),
    ],
)
def test_what_lowers_the_recovery_rate(enc, light, pastime, lowered):
    either_side = (9 + lowered, 10 + lowered)
    assert [recovery(12, con, enc, light, Pastime(pastime)) for con in either_side] == [1, 2]


@pytest.mark.parametrize(("fatigue", "able"), [(47, True), (48, False)])
def test_nobody_acts_at_minus_their_str_and_con(fatigue, able):
    assert marsh().do("set_number", ANN, gauge="fatigue", value=fatigue)[ANN].able is able


@pytest.mark.parametrize(
    ("spell", "scouting", "consolation"),
    [
        ("second_sight", 10, 20),
        ("soul_sight", 20, 20),
        ("spirit_speech", 0, 10),
        ("detect_magic", 0, 10),
    ],
)
def test_what_each_spell_adds(spell, scouting, consolation):
    scene = facing("3D").do("keep_spells", ANN, spells=[spell])
    consoling = scene.offers("console")[0]["rolls"][0]["chance"]
    scouts = scene.do("carry_on").offers("scout")[0]["rolls"][0]["chance"]
    assert (scouts - 50, consoling - 50) == (scouting, consolation)


def test_consolation_earns_its_sets_check():
    assert facing("3D").do("console", ANN, dice=[SUCCESS])[ANN].set_checks == [SkillSet.CONSOLATION]


def test_the_skills_that_gather_tears():
    assert set(facing("4D", turned=True).choices("gather", "skill")) == {
        *("orate", "fast_talk", "act", "intimidate", "courtesan", "bargain", "speak_sartarite"),
        *("sing", "play_instrument", "dance", "compose"),
    }


def test_the_situation_table():
    scenes = [met("10S", (face, 1, 1)) for face in range(1, 7)]
    assert [scene.events("encountered")[0]["situation"] for scene in scenes] == [
        *("unnoticed", "far_off", "three_rounds", "two_rounds", "one_round", "ambushed")
    ]


@pytest.mark.parametrize(
    ("rank", "creatures"),
    [
        (1, "zombie zombie skeleton skeleton small_crocodile small_snake"),
        (2, "armed_zombie armed_zombie toad insect_swarm gorp large_snake"),
        (3, "ghoul ghoul dragonsnail broo crocodile bandit"),
        (4, "large_crocodile stoorworm grampus harpy armed_broo hellion"),
        (
            5,
            "undead_crocodile walktapus undead_dragonewt small_dinosaur "
            "undead_pteranodon undead_troll",
        ),
        (6, "ghost ghost wraith undead_wyvern undead_griffin large_dinosaur"),
    ],
)
def test_the_table_of_creatures(rank, creatures):
    assert [creature_at((), rank, face).key for face in range(1, 7)] == creatures.split()


@pytest.mark.parametrize("rank", range(1, 7))
def test_the_count_table(rank):
    row = "1D3 4 6 8 10 12 16 20" if rank <= 3 else "1 2 3 4 5 6 7 8"
    assert [str(Ranks(1, rank, column).count) for column in range(1, 9)] == row.split()


@pytest.mark.parametrize(
    ("faces", "enc"),
    [((1, 2, 3), 0), ((4, 5), 0.5), ((6, 8), 1), ((9, 12), 2), ((13, 15), 3), ((16, 17), 5)],
)
def test_the_size_table(faces, enc):
    for face in faces:
        scene = won(hands={ANN: "4D"}).do("remember_marnie", ANN, card="4D")
        assert scene.do("roll_all", faces=[face]).events("treasure_found")[0]["enc"] == enc


def test_the_obstacle_of_each_club():
    assert [asked(facing(rank + "C")).obstacle for rank in RANKS] == [
        *("trap", "gas", "maze", "thorns", "cliff", "mire", "earthwork", "chasm", "fog"),
        *("river", "boat", "labyrinth"),
    ]


@pytest.mark.parametrize(("rank", "needed"), [("4", 1), ("8", 3), ("10", 3)])
def test_the_levels_that_do_not_depend_on_the_party(rank, needed):
    assert asked(facing(rank + "C", explorers=party(5))).needed == needed


@pytest.mark.parametrize(
    ("roll", "location"),
    [
        *[(1, "right_leg"), (4, "right_leg"), (5, "left_leg"), (8, "left_leg"), (9, "abdomen")],
        *[(11, "abdomen"), (12, "chest"), (13, "right_arm"), (15, "right_arm"), (16, "left_arm")],
        *[(18, "left_arm"), (19, "head"), (20, "head")],
    ],
)
def test_where_a_fall_lands(roll, location):
    scene = facing("9C").do("attempt", BEN, skill="jump", dice=[FAILURE, 1, 1, roll])
    assert scene[BEN].wounds == {location: 2}


@pytest.mark.parametrize(
    ("card", "heads", "prices"),
    [
        ("QH", [1], {"thorn_antidote": 10, "gas_antidote": 10, "fairy_dust": 10}),
        ("KH", [1, 1, 1], {"mushroom_ball": 10, "mad_water": 10, "mystery_meat": 1, "bolgs": 10}),
    ],
)
def test_the_trade_table(card, heads, prices):
    assert {e["ware"]: e["price"] for e in meeting(card, *heads).events("price_named")} == prices


@pytest.mark.parametrize(
    ("card", "heads", "heals", "repairs"),
    [
        ("3H", [1], False, False),
        ("6H", [1], False, False),
        ("8H", [], True, True),
        ("10H", [1, 1], True, True),
        ("JH", [1, 1], True, False),
        ("QH", [1], True, False),
        ("KH", [1, 1, 1], True, False),
    ],
)
def test_who_sells_which_spell(card, heads, heals, repairs):
    scene = meeting(card, *heads).do("wound", ROY, amount=1)
    assert (bool(scene.offers("buy_healing")), bool(scene.offers("buy_repair"))) == (heals, repairs)


@pytest.mark.parametrize(
    ("card", "heads", "terms"),
    [
        ("2H", [4], [("guiding", 8, 4), ("ferrying", 1)]),
        ("3H", [2], [("ferrying", 1)]),
        ("4H", [1], [("ferrying", 3)]),
        ("5H", [1], [("guiding", 3, 30), ("reinforcement", 3, 30), ("defence", 3, 30)]),
        ("6H", [1], [("reinforcement", 4, 40)]),
        ("9H", [1, 1], [("reinforcement", 4, 40)]),
        ("10H", [1, 1], [("guiding", 10), ("reinforcement", 10), ("defence", 10)]),
        ("JH", [1, 1], [("guiding", 11), ("reinforcement", 11), ("defence", 11), ("ferrying", 1)]),
        ("QH", [1], [("guiding", 12)]),
        ("KH", [1, 1, 1], [("reinforcement", 13)]),
    ],
)
def test_what_each_service_is_worth_and_costs(card, heads, terms):
    told = [e["data"] for e in meeting(card, *heads, explorers=party(4)).steps[-1]["events"]]
    parts = ("service", "value", "price", "meals")
    assert [tuple(one[p] for p in parts if p in one) for one in told if "service" in one] == terms
