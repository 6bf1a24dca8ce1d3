import pytest

from campaign.actions import Confirm
from campaign.errors import Invalid, Refused, Unknown
from ledger.downtime.activities.request import AskTheGm
from ledger.downtime.activities.teachers import dismiss_teacher
from ledger.downtime.plans import MOST_ACTIVITIES, plan_activity
from ledger.downtime.requests import (
    AnswerRequest,
    AnswerRequests,
    Verdict,
    answer_request,
    answer_requests,
)
from tests.ledger.downtime.town import after, held

YES, NO = AnswerRequest(verdict=Verdict.APPROVE), AnswerRequest(verdict=Verdict.DECLINE)


def answer(town, answers):
    batch = AnswerRequests(activities={str(pk): one for pk, one in answers.items()})
    answer_requests(town.gm, town.campaign, batch)


def hire(town, character, **terms):
    answer_request(town.gm, town.plan(character, "hire_teacher", skill="track", **terms), YES)
    town.close()
    return character.teacher_set.get()


def test_requests_are_answered_in_a_batch_and_an_unanswered_one_is_skipped(town):
    character = town.character()
    plans = [town.plan(character, "request", text=text, points=1, fee=50) for text in "abc"]
    dearer = AnswerRequest(verdict=Verdict.APPROVE, fee=80, reply="It is dear")
    answer(town, {plans[0].pk: dearer, plans[1].pk: NO})
    assert held(character, "activity_points") == 1
    assert [one.id for one in town.preview().requests.activities] == [plans[2].pk]
    town.close()
    assert [after(plan).status for plan in plans] == ["done", "declined", "skipped"]
    assert held(character) == 1000 - 30 - 80
    town.reopen()
    assert [after(plan).status for plan in plans] == ["planned", "declined", "asked"]


@pytest.mark.parametrize("stray", ["0", "x", "9" * 30])
def test_a_batch_is_all_or_nothing(town, stray):
    plan = town.plan(town.character(), "request", text="a")
    with pytest.raises(Unknown) as refusal:
        answer(town, {plan.pk: YES, stray: YES})
    assert (refusal.value.field, after(plan).status) == (f"activities.{stray}.verdict", "asked")


def test_the_gms_own_request_needs_no_answer(town):
    plan = plan_activity(town.gm, town.character(), AskTheGm(text="a"))
    assert plan.status == "planned"
    with pytest.raises(Refused, match="not waiting"):
        answer_request(town.gm, plan, NO)


def test_free_requests_have_a_limit(town):
    character = town.character()
    for _each in range(MOST_ACTIVITIES):
        town.plan(character, "request", text="a")
    with pytest.raises(Refused, match="at most 20"):
        town.plan(character, "request", text="a")


def test_a_hired_teacher_costs_a_deposit_then_a_retainer_and_teaches_the_employer_alone(town):
    employer, other = town.character(2000), town.character()
    teacher = hire(town, employer)
    assert held(employer) == 2000 - 30 - 1000
    with pytest.raises(Refused, match="Nobody in town"):
        town.plan(other, "training", skill="track")
    town.plan(employer, "training", skill="track")
    town.close()
    assert held(employer) == 970 - 30 - 100
    dismiss_teacher(employer.player, teacher, Confirm())
    town.plan(employer, "rest")
    town.close()
    assert held(employer) == 840 - 30


def test_an_unpaid_teacher_gives_no_lessons(town):
    employer = town.character(2000)
    hire(town, employer)
    lesson = town.plan(employer, "training", skill="track")
    town.give(employer, "money", 129 - held(employer))
    assert "hired teachers" in town.preview().characters[0].warnings[0]
    town.close()
    assert (after(lesson).status, held(employer)) == ("skipped", 99)


def test_a_dear_teacher_gathers_points_over_weeks_and_reopening_sends_them_back(town):
    employer = town.character(9000)
    teacher = hire(town, employer, deposit=4001, points=3)
    assert teacher.points_due == 2
    with pytest.raises(Refused, match="Only 2 more"):
        town.plan(employer, "fetch_teacher", teacher=teacher.key, points=3)
    town.plan(employer, "fetch_teacher", teacher=teacher.key, points=2)
    town.close()
    assert (after(teacher).points_due, held(employer)) == (0, 9000 - 4001 - 60)
    town.reopen()
    assert after(teacher).points_due == 2
    town.reopen()
    assert (after(teacher).dismissed, held(employer)) == (True, 9000)
    town.close()
    town.close()
    assert (employer.teacher_set.get().points_due, after(teacher).dismissed) == (0, False)


@pytest.mark.parametrize("terms", [{"deposit": 999}, {"retainer": 99}])
def test_no_teacher_comes_on_lesser_terms(town, terms):
    with pytest.raises(Invalid) as refusal:
        town.plan(town.character(2000), "hire_teacher", skill="track", **terms)
    assert [refusal.value.field] == list(terms)
