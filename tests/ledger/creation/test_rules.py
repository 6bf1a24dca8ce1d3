from collections import Counter
from dataclasses import astuple
from random import Random

import pytest

from campaign.rules.sheets import CHARACTERISTICS, Category, Characteristics
from campaign.rules.species import STANDARD_SPECIES
from ledger.creation.quick import completed, rolled
from ledger.creation.tables import Tables
from ledger.rules.creation.characteristics import ExtraDie, Method, Throw, allowance, nameable
from ledger.rules.creation.experience import experience, spirit_magic, starting_skill
from ledger.rules.loads import weigh

HUMAN, DUCK = (dict(zip(CHARACTERISTICS, one.dice, strict=True)) for one in STANDARD_SPECIES[:2])


def thrown(scores, *extra):
    first = dict(zip(CHARACTERISTICS, map(int, scores.split()), strict=True))
    return Throw(first, [ExtraDie(*die) for die in extra])


SHIELDS = ("buckler", "target_shield")  # every culture's, and nobody practises both
AVERAGE = thrown("10 11 13 13 10 11 10")  # 78


def test_points_are_80_from_6_to_18_with_siz_and_int_from_8():
    points = allowance(Method.POINTS, HUMAN, AVERAGE)
    assert (points.total, sum(points.start.values())) == (80, 80)
    assert list(points.least.values()) == [6, 6, 8, 8, 6, 6, 6]
    assert set(points.most.values()) == {18}


def test_a_ducks_points_follow_its_dice():
    points = allowance(Method.POINTS, DUCK, AVERAGE)
    assert (points.total, points.least["SIZ"], points.most["SIZ"]) == (71, 3, 8)


@pytest.mark.parametrize(("app", "spare"), [(3, 6), (8, 6), (9, 5), (14, 0), (18, 0)])
def test_a_roll_is_topped_up_by_6_but_not_past_91(app, spare):
    top_up = allowance(Method.COMBINED, HUMAN, thrown(f"12 13 13 13 13 13 {app}"))
    assert top_up.spare(top_up.start) == spare
    assert not top_up.permits(top_up.adjusted({"STR": -1}))


def test_the_wikis_dice_go_on_while_the_total_is_86_or_less():
    assert nameable(HUMAN, thrown("10 11 13 13 10 11 10", ("STR", 6), ("CON", 2))) == list(HUMAN)
    assert nameable(HUMAN, thrown("10 11 13 13 10 11 10", ("STR", 6), ("CON", 3))) == []


def test_the_wiki_bars_int_and_dex_at_31_except_for_the_one_die_of_a_high_roll():
    assert {"INT", "DEX"} < set(nameable(HUMAN, thrown("8 8 8 15 8 15 8")))
    assert {"INT", "DEX"}.isdisjoint(nameable(HUMAN, thrown("8 8 8 16 8 15 8")))
    assert nameable(HUMAN, thrown("12 12 12 16 10 15 10")) == list(HUMAN)
    assert nameable(HUMAN, thrown("12 12 12 16 10 15 10", ("INT", 1))) == []


def test_the_wikis_points_above_18_count_and_are_cut():
    strong = thrown("17 11 13 13 10 11 6", ("STR", 6))
    assert nameable(HUMAN, strong) == []
    assert allowance(Method.WIKI, HUMAN, strong).start["STR"] == 18


def test_a_skill_is_its_base_plus_years_times_multipliers_plus_the_modifier():
    assert experience([({"a": 4}, 5), ({"a": 1, "b": 2}, 3)]) == {"a": 23, "b": 6}
    assert (starting_skill(25, 32, 8), starting_skill(0, 0, 8)) == (65, 0)


def test_starting_spirit_magic():
    assert spirit_magic(2, 8, 13, initiate=True) == 3
    assert spirit_magic(2, 8, 13, initiate=False) == 2
    assert spirit_magic(3, 50, 8, initiate=True) == 8


def test_each_sample_occupation_teaches_30_a_year(campaign):
    tables = Tables(campaign)
    sums = {sum(n for _name, n in tables.taught_by(row)) for row in tables.occupations.values()}
    assert sums == {30}


@pytest.mark.slow
def test_1000_quick_characters_obey_the_rules(campaign):
    tables, seen = Tables(campaign), Counter()
    for seed in range(1000):
        method, chance = list(Method)[seed % 4], Random(seed)
        for each in Method:
            setattr(tables.rules, f"by_{each}", each is method)
        build = completed(rolled(tables, chance, quick=True), chance)
        outline, (occupation,) = build.outline, build.career.years
        sheet = outline.sheet
        assert outline.problems == [], seed
        assert all([sheet.name, sheet.lost_one, sheet.suit, sheet.age == 23])
        assert build.career.culture in occupation.cultures.all()

        born = sheet.characteristics | {"POW": sheet.characteristics["POW"] + 1}  # an initiate
        check_characteristics(born, method, build.species, build.thrown)
        check_skills(sheet, build.career.culture, tables)
        assert sum(outline.spells.values()) == build.rolls.magic + 1 <= born["INT"]
        assert all(one.on_sale and one.school == "spirit" for one in outline.spells)
        assert all(n % one.step == 0 and n <= 4 for one, n in outline.spells.items())
        assert any(item.meals for item in outline.pack)
        assert all(item.usual_stock or item in outline.belongings for item in outline.pack)
        seen.update([sheet.species, occupation.key, sheet.suit, build.career.culture.key])
        seen["armed"] += any(item.group == "weapon" for item in outline.pack)
        seen["overloaded"] += weigh(build.gear).travel > born["STR"] + born["CON"]
    assert {"human", "duck", *"SDHC", *tables.occupations, *tables.cultures} <= set(seen)
    assert seen["armed"] >= 990
    assert seen["overloaded"] <= 10


def check_characteristics(scores, method, species, throw):
    dice, total = species.dice, sum(scores.values())
    fewer = {"human": 0, "duck": 9}[species.key]
    assert all(dice[name].lowest <= scores[name] <= dice[name].highest for name in dice)
    first = sum(throw.first.values())
    match method:
        case Method.DICE:
            assert scores == throw.first
        case Method.POINTS:
            assert total == 80 - fewer
        case Method.COMBINED:
            assert all(scores[name] >= throw.first[name] for name in dice)
            assert total == max(first, min(first + 6, 91 - fewer))
        case Method.WIKI:
            running = dict(throw.first)
            for name, face in map(astuple, throw.extra):
                if first > 86 - fewer:
                    assert len(throw.extra) == 1
                else:
                    assert sum(running.values()) <= 86 - fewer
                    assert name not in ("INT", "DEX") or running["INT"] + running["DEX"] < 31
                running[name] += face
            assert sum(running.values()) > 86 - fewer
            assert scores == {name: min(running[name], dice[name].highest) for name in dice}


def check_skills(sheet, culture, tables):
    """Less base and modifier, every skill is whole years' work, and they come to 8 × 30."""
    scores, bases = Characteristics(**sheet.characteristics), {}
    for key, base in culture.weapons.items():
        weapon = tables.weapons[key]
        bases |= {skill.key: base for skill in (weapon.attack_skill, weapon.parry_skill) if skill}
    assert {tables.weapons[key].parry_skill.key for key in SHIELDS} <= sheet.skills.keys()
    gains = []
    for key, total in sheet.skills.items():
        skill = tables.skills[key]
        gains.append(total - bases.get(key, skill.base) - scores.modifier(Category(skill.category)))
    if 0 not in sheet.skills.values():  # or a modifier took one below zero
        assert all(gain % 8 == 0 and gain >= 0 for gain in gains)
        assert sum(gains) == 240
