import pytest

from campaign.errors import Invalid, Refused
from campaign.models import Skill
from ledger.growth.units import BANKED
from ledger.rules.growth import Method
from tests.ledger.downtime.town import after, held, percent

TRAINED, RESEARCHED = BANKED[Method.TRAINING], BANKED[Method.RESEARCH]


def cult_teaches(town, cult, skill):
    row = town.campaign.cult_set.get(key=cult)
    row.skills.add(town.campaign.skill_set.get(key=skill))
    return row


def student(town, path, start):
    """Someone whose Track or the like stands at `start`, and who has this kind of teacher."""
    skill = {"town": "dodge", "boatmen": "swim"}.get(path, "track")
    character = town.character(skills={skill: start}, cult="orlanth")
    if path == "own cult":
        cult_teaches(town, "orlanth", skill)
    elif path in ("friendly cult", "lesser cult"):
        friend = cult_teaches(town, "ernalda" if path == "friendly cult" else "elmal", skill)
        friend.friends.add(character.cult)
    elif path == "hired":
        hired = town.campaign.teacher_set.create(name="T", cap=75, employer=character)
        hired.skills.add(town.campaign.skill_set.get(key=skill))
    return character, skill


FEES = {29: 10, 30: 10, 31: 20, 49: 20, 50: 20, 51: 30, 74: 30, 75: 30, 76: 30}
PATHS = {
    "town": (50, True),
    "boatmen": (75, True),
    "own cult": (75, False),
    "friendly cult": (75, True),
    "lesser cult": (50, True),
    "hired": (75, False),
}


@pytest.mark.parametrize("path", PATHS)
def test_every_teacher_charges_by_the_band_and_stops_at_the_cap(town, path):
    cap, charges = PATHS[path]
    students = {start: student(town, path, start) for start in FEES}
    for start, (character, skill) in students.items():
        town.give(character, TRAINED(skill), start - 10)
        if start < cap:
            town.plan(character, "training", skill=skill, fixed=True)
        else:
            with pytest.raises(Refused, match=f"past {cap}%"):
                town.plan(character, "training", skill=skill)
    town.close()
    for start, (character, skill) in students.items():
        if start < cap:
            assert percent(character, skill) == min(start + 2, cap)
            assert held(character) == 1000 - 30 - FEES[start] * charges
        else:
            assert (percent(character, skill), held(character)) == (start, 1000)


def test_research_is_free_and_has_no_cap(town):
    students = {start: town.character(skills={"track": start}) for start in FEES}
    for start, character in students.items():
        town.give(character, RESEARCHED("track"), start - 10)
        town.plan(character, "research", skill="追跡", fixed=True)
    town.close(*[100] * len(FEES))
    for start, character in students.items():
        assert (percent(character, "track"), held(character)) == (start + 2, 970)


@pytest.mark.parametrize(("roll", "gained"), [(43, 0), (44, 4)])
def test_research_needs_an_experience_roll_and_spends_the_hours_either_way(town, roll, gained):
    character = town.character(skills={"swim": 43})
    town.plan(character, "research", skill="swim", points=3)
    town.close(roll, 6)
    assert percent(character, "swim") == 43 + gained
    assert held(character, RESEARCHED("swim")) == 7


@pytest.mark.parametrize(
    ("split", "hours"), [([1], 10), ([2], 20), ([3], 50), ([1, 1, 1], 50), ([2, 1], 50)]
)
def test_three_points_in_one_skill_are_five_circles_for_one_fee(town, split, hours):
    character = town.character(skills={"swim": 60})
    for points in split:
        town.plan(character, "training", skill="swim", points=points)
    assert town.preview().characters[0].leaves == 940
    town.close()
    assert (held(character, TRAINED("swim")), held(character)) == (hours, 940)


def test_each_skill_has_its_own_fee_and_training_is_banked_apart_from_research(town):
    character = town.character(skills={"swim": 60, "dodge": 40})
    town.plan(character, "training", skill="swim")
    town.plan(character, "training", skill="dodge")
    town.plan(character, "research", skill="swim")
    town.close()
    banks = [TRAINED("swim"), TRAINED("dodge"), RESEARCHED("swim")]
    assert [held(character, bank) for bank in banks] == [10, 10, 10]
    assert held(character) == 1000 - 30 - 30 - 20


def test_circles_add_up_over_weeks_and_the_plan_says_so(town):
    character = town.character(money=145, skills={"swim": 43})
    town.plan(character, "training", skill="swim", points=2)
    town.close()
    town.plan(character, "training", skill="swim", points=2)
    (week,) = town.preview().characters
    assert (week.activities[0].outcome, week.activities[0].fee) == ("○ 2/5 → 4/5", 20)
    assert week.leaves == 45


def test_a_bad_lesson_can_cost_a_point(town):
    character = town.character(skills={"swim": 43})
    town.plan(character, "training", skill="swim", points=3)
    town.close(1)
    assert percent(character, "swim") == 42


def test_a_cult_that_is_no_friend_teaches_nothing(town):
    cult_teaches(town, "humakt", "track")
    with pytest.raises(Refused, match="Nobody in town"):
        town.plan(town.character(cult="orlanth"), "training", skill="track")


def test_a_free_cult_comes_before_a_paid_teacher_until_its_cap(town):
    cult_teaches(town, "elmal", "swim")
    for start in (49, 50):
        town.plan(town.character(cult="elmal", skills={"swim": start}), "training", skill="swim")
    assert [week.activities[0].fee for week in town.preview().characters] == [0, 20]


def test_courtesan_costs_a_hundred_more(town):
    uleria = cult_teaches(town, "uleria", "courtesan")
    uleria.friends.add(town.campaign.cult_set.get(key="ernalda"))
    for cult in ("uleria", "ernalda"):
        town.plan(town.character(cult=cult), "training", skill="娼妓")
    assert [week.activities[0].fee for week in town.preview().characters] == [100, 110]


def test_a_teacher_of_every_weapon_teaches_one_that_the_gm_adds(town):
    town.campaign.teacher_set.filter(key="town").update(weapons=True)
    Skill.objects.create(campaign=town.campaign, name="槍", category="attack", base=15)
    assert town.plan(town.character(), "training", skill="槍").points == 1


def test_a_characteristic_trains_for_ten_lunars_up_to_four_above_the_original(town):
    character = town.character(DEX=12)
    town.give(character, "DEX", 3)
    town.give(character, TRAINED("DEX"), 15 * 25 - 10)
    town.plan(character, "training", skill="ｄｅｘ")
    town.close(3)
    assert (held(character, "DEX"), held(character)) == (16, 960)
    with pytest.raises(Refused, match="past 16"):
        town.plan(character, "training", skill="DEX")
    assert town.plan(character, "research", skill="DEX").points == 1


@pytest.mark.parametrize(
    ("kind", "skill", "error"),
    [("training", "APP", Refused), ("research", "INT", Invalid), ("research", "飛行", Invalid)],
)
def test_what_cannot_be_studied_is_refused_by_its_field(town, kind, skill, error):
    with pytest.raises(error) as refusal:
        town.plan(town.character(), kind, skill=skill)
    assert refusal.value.field == "skill"


def test_a_lesson_that_experience_has_overtaken_is_skipped_and_costs_nothing(town):
    character = town.character(skills={"dodge": 49})
    plan = town.plan(character, "training", skill="dodge")
    town.give(character, "skill:dodge", 1)
    town.close()
    assert (after(plan).skip, held(character)) == ("impossible", 970)
    assert "50%" in plan.skip_note
