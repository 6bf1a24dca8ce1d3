from dataclasses import replace
from decimal import Decimal

import pytest

from ledger.town.rules import figures
from ledger.town.rules.bodies import GONE, Status, afflict, cure, eat, heal, hurt
from ledger.town.rules.calendar import DAY, HOUR, next_morning
from ledger.town.rules.checks import ability_check, check
from ledger.town.rules.facilities import treated
from ledger.town.rules.fights import after_fight, ambush, begin_turn, can_attack
from ledger.town.rules.figures import SCORES, USUAL_EVASION, Stat, agility_under, current_stats
from ledger.town.rules.needs import AgeRule, Night, Passage, Routine, age_chance, live
from tests.ledger.town.kit import STATS, Loaded, a_body

EIGHT = 8 * HOUR
KEPT, NEGLECTED = Routine(EIGHT, EIGHT), Routine(None, None)


def after(body, minutes, routine=KEPT, night=None):
    return live(body, night or Night(), routine, EIGHT, EIGHT + minutes)


def test_there_are_eleven_statuses():
    assert len(Status) == 11


@pytest.mark.parametrize(
    ("chance", "face", "passed", "as_ability"),
    [
        (0, 10, True, False),
        (0, 11, False, False),
        (5, 6, True, False),
        (36, 36, True, True),
        (36, 37, False, False),
        (100, 100, True, True),
    ],
)
def test_ten_or_less_always_succeeds_except_for_an_ability(chance, face, passed, as_ability):
    assert check(chance, Loaded(face)).passed is passed
    assert ability_check(chance, Loaded(face)).passed is as_ability


@pytest.mark.parametrize(
    ("status", "accuracy", "dodge", "attacks"),
    [
        ("sleep", 70, 0, False),
        ("paralysis", 70, 0, False),
        ("stone", 70, 0, False),
        ("fear", 20, 0, True),
        ("charm", 70, 30, False),
        ("confusion", 70, 30, True),
        ("poison", 70, 30, True),
    ],
)
def test_each_status_has_its_own_penalty(status, accuracy, dodge, attacks):
    now = current_stats(STATS, USUAL_EVASION, a_body(status))
    assert (now[Stat.ACCURACY], now[Stat.DODGE], can_attack(a_body(status))) == (
        accuracy,
        dodge,
        attacks,
    )


def test_fear_takes_fifty_points_rather_than_half():
    assert current_stats(STATS | {Stat.DODGE: 80}, (), a_body("fear"))[Stat.DODGE] == 30


@pytest.mark.parametrize(("curses", "scores"), [(1, [6, 5, 7, 5, 4]), (2, [3, 2, 3, 2, 4])])
def test_each_curse_halves_the_evasion_values_and_nothing_else(curses, scores):
    now = current_stats(STATS, USUAL_EVASION, a_body("curse", curses=curses))
    assert [now[score] for score in SCORES] == scores
    assert (now[Stat.ACCURACY], now[Stat.MAX_HP]) == (70, 30)


@pytest.mark.parametrize(
    ("status", "chance"), [("sleep", 36), ("fear", 30), ("charm", 30), ("confusion", 30)]
)
def test_a_turn_begins_with_3v_against_sleep_and_3m_against_the_rest(status, chance):
    assert begin_turn(a_body(status), STATS, Loaded(chance), {})[0].statuses == set()
    assert begin_turn(a_body(status), STATS, Loaded(chance + 1), {})[0].statuses == {status}


def test_each_status_gets_one_check_and_paralysis_and_stone_get_none():
    body, rolls = begin_turn(
        a_body("fear", "charm", "paralysis", "stone"), STATS, Loaded(5, 99), {}
    )
    assert (body.statuses, len(rolls)) == ({"charm", "paralysis", "stone"}, 2)


def test_the_end_of_a_fight_ends_only_the_four_combat_statuses():
    body = a_body("sleep", "fear", "charm", "confusion", "paralysis", "poison", "stone")
    assert after_fight(body).statuses == {"paralysis", "poison", "stone"}


def test_damage_wakes_a_sleeper_but_ends_neither_paralysis_nor_stone():
    assert hurt(a_body("sleep", "paralysis", "stone"), 1).statuses == {"paralysis", "stone"}


def test_one_hit_never_kills_but_any_damage_in_a_coma_does():
    fallen = hurt(a_body("fear", "poison"), 999)
    assert (fallen.hp, fallen.statuses) == (0, {"coma", "fear", "poison"})
    dead = hurt(fallen, 1)
    assert (dead.hp, dead.statuses) == (0, {"death", "poison"})


def test_healing_ends_a_coma_stops_at_full_hp_and_does_nothing_for_the_dead():
    assert heal(a_body("coma", hp=0), 99) == a_body(hp=30)
    for gone in GONE:
        assert heal(a_body(gone, hp=0), 5).hp == 0


@pytest.mark.parametrize("status", Status)
def test_death_bars_coma_and_combat_statuses_and_annihilation_bars_all(status):
    barred = status in ("sleep", "fear", "charm", "confusion", "coma")
    assert (status in afflict(a_body("death", hp=0), status).statuses) is not barred
    annihilated = afflict(afflict(a_body(), status), Status.ANNIHILATION)
    assert afflict(annihilated, status) == a_body("annihilation", hp=0)


def test_resurrection_restores_all_hp_and_leaves_only_a_curse():
    dead = a_body("death", "poison", "stone", "paralysis", "curse", hp=0, curses=2)
    assert cure(dead, Status.DEATH) == a_body("curse", hp=30, curses=2)


def test_poison_takes_a_point_each_turn():
    assert begin_turn(a_body("poison"), STATS, Loaded(), {})[0].hp == 19


@pytest.mark.parametrize(
    ("minutes", "hp", "status", "fell", "died"),
    [
        (19, 1, "poison", None, None),
        (20, 0, "coma", EIGHT + 20, None),
        (21, 0, "death", EIGHT + 20, EIGHT + 21),
        (9 * DAY, 0, "death", EIGHT + 20, EIGHT + 21),
    ],
)
def test_poison_takes_a_point_a_minute_then_brings_coma_then_death(minutes, hp, status, fell, died):
    passage = after(a_body("poison"), minutes)
    assert passage == Passage(a_body("poison", status, hp=hp), Night(), fell, died)


def test_stone_suspends_poison_and_hunger_and_never_wears_off():
    statue = a_body("stone", "poison")
    assert after(statue, 400 * DAY, NEGLECTED).body == statue


def test_a_coma_from_wounds_ends_after_a_day_at_one_hp():
    fallen = a_body("coma", hp=0)
    almost = after(fallen, DAY - 1).body
    assert (almost.hp, almost.statuses) == (0, {"coma"})
    assert after(almost, 1).body == a_body(hp=1)


def test_a_coma_ends_after_a_day_even_in_stone():
    assert after(a_body("coma", "stone", hp=0), DAY).body == a_body("stone", hp=1)


@pytest.mark.parametrize("status", sorted(GONE))
def test_no_number_of_days_heals_the_dead(status):
    assert after(a_body(status, hp=0), 400 * DAY).body == a_body(status, hp=0)


def test_the_statuses_of_a_fight_do_not_outlast_a_minute_of_peace():
    assert after(a_body("sleep", "fear", "charm", "confusion"), 1).body == a_body()


def test_sleep_restores_hp_and_mp_but_cures_no_status():
    assert after(a_body("paralysis"), DAY).body == a_body("paralysis", hp=30, mp=9)


@pytest.mark.parametrize(
    ("minutes", "expected"), [(360, a_body(hp=30, mp=9)), (359, a_body(sleeplessness=1))]
)
def test_sleep_counts_only_after_six_unbroken_hours(minutes, expected):
    night = Night(abed_since=next_morning(EIGHT) - minutes)
    assert after(a_body(), DAY, Routine(EIGHT, None), night).body == expected


def test_hunger_and_lack_of_sleep_add_up_and_are_cleared_apart():
    worn = after(a_body(), 3 * DAY, NEGLECTED).body
    now = current_stats(STATS, USUAL_EVASION, worn)
    assert (now[Stat.V], now[Stat.M], now[Stat.A], worn.hp, worn.mp) == (6, 7, 14, 20, 2)
    assert eat(worn) == replace(worn, hunger=0)
    rested = after(worn, DAY, Routine(None, EIGHT)).body
    assert (rested.hunger, rested.sleeplessness) == (4, 0)


@pytest.mark.parametrize(
    ("routine", "days"),
    [
        (Routine(None, EIGHT), 12),
        (Routine(EIGHT, None), 10),
        (NEGLECTED, 6),
    ],
)
def test_deprivation_brings_coma_at_zero_and_death_below_it(routine, days):
    statuses = [after(a_body(), (days + more) * DAY, routine).body.statuses for more in (-1, 0, 1)]
    assert statuses == [set(), {"coma"}, {"death"}]


def test_a_coma_of_deprivation_ends_only_with_care():
    starved = a_body("coma", hunger=12)
    assert heal(starved, 5).statuses == after(starved, 5 * DAY).body.statuses == {"coma"}
    assert cure(starved, Status.COMA) == a_body()
    assert treated(starved, 5) == a_body(hp=25)


@pytest.mark.parametrize(("face", "statuses"), [(36, set()), (37, {"sleep"})])
def test_an_ambushed_sleeper_wakes_on_3v(face, statuses):
    assert ambush(a_body(), STATS, Loaded(face), {})[0].statuses == statuses


@pytest.mark.parametrize(
    ("age", "chances"),
    [(50, [None] * 3), (51, [99, 49, 10]), (95, [55, 10, 10]), (145, [10, 10, 10])],
)
def test_age_checks_begin_at_51_and_never_fall_below_ten(age, chances):
    assert [age_chance(age, rule) for rule in AgeRule] == chances


@pytest.mark.parametrize(
    ("load", "agility"), [("40", 10), ("40.99", 10), ("41", 9), ("50.9", 0), ("51", -1)]
)
def test_each_whole_kilogram_over_strength_costs_a_point_of_agility(load, agility):
    assert agility_under(Decimal(load), strength=40, agility=10) == agility


@pytest.mark.parametrize(
    ("agility", "bonus", "steps"),
    [(49, False, (2, 1)), (50, False, (3, 2)), (100, True, (5, 4)), (0, True, (0, 0))],
)
def test_movement_and_attacks_follow_agility(agility, bonus, steps):
    assert (figures.movement(agility, bonus), figures.attacks(agility, bonus)) == steps


def test_waking_someone_from_a_coma_of_wounds_neither_feeds_nor_rests_them():
    woken = cure(a_body("coma", hp=0, hunger=3, sleeplessness=2), Status.COMA)
    assert woken == a_body(hp=1, hunger=3, sleeplessness=2)
