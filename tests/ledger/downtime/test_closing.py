import pytest

from campaign.actions import Confirm
from campaign.errors import Refused
from ledger.books.corrections import Reverse, reverse_entry
from ledger.books.posting import gain
from ledger.downtime.activities.rest import FullRest
from ledger.downtime.activity import Effect
from ledger.downtime.audit import CHECKS
from ledger.downtime.plans import SetStandingPlan, repeat_last_week, set_standing_plan
from ledger.outings.models import Outing
from ledger.sheets.sheet import sheet_of
from ledger.weeks import closing
from ledger.weeks.closing import CloseWeek, close_week
from ledger.weeks.reopening import ReopenWeek, reopen_week
from tests.ledger.downtime.town import after, held, percent

POINTS = "activity_points"


def follow_when_absent(character, follow=True):
    set_standing_plan(character.player, character, SetStandingPlan(follow=follow))


def test_points_leave_at_once_and_come_back_when_withdrawn(town):
    character = town.character()
    plan = town.plan(character, "research", skill="swim", points=2)
    assert (held(character, POINTS), held(character)) == (1, 1000)
    with pytest.raises(Refused, match="takes 2 activity points, and 1 are left"):
        town.plan(character, "research", skill="climb", points=2)
    town.withdraw(plan)
    with pytest.raises(Refused):
        town.withdraw(plan)
    assert held(character, POINTS) == 3


def test_the_weeks_own_entries_cannot_be_reversed_from_under_it(town):
    plan = town.plan(town.character(), "research", skill="swim")
    town.close()
    for entry in (plan.spent, after(plan).effect):
        with pytest.raises(Refused):
            reverse_entry(town.gm, entry, Reverse(reason="no"))
    with pytest.raises(Refused):
        town.withdraw(plan)


def test_unused_points_lapse_and_everyone_starts_with_three(town):
    busy, idle, dead = town.character(), town.character(), town.character(status="dead")
    town.plan(busy, "research", skill="swim")
    town.give(idle, POINTS, 2)
    town.close()
    assert [held(one, POINTS) for one in (busy, idle, dead)] == [3, 3, 3]
    assert sheet_of(idle, week=1).balances[POINTS] == 0


@pytest.mark.parametrize("status", ["dead", "retired"])
def test_the_dead_and_the_retired_neither_study_nor_pay(town, status):
    character = town.character()
    plan = town.plan(character, "research", skill="swim")
    town.campaign.character_set.update(status=status)
    with pytest.raises(Refused, match="cannot do this"):
        town.plan(character, "research", skill="swim")
    town.close()
    assert (after(plan).skip, held(character)) == ("impossible", 1000)


@pytest.mark.parametrize("week", [1, 3])
def test_only_the_open_week_closes(town, week):
    town.close()
    with pytest.raises(Refused, match="week 2 is"):
        close_week(town.gm, town.campaign, CloseWeek(week=week))


@pytest.mark.parametrize("stage", ["marsh", "suspended", "homecoming"])
def test_a_week_stays_open_while_the_party_is_out(town, stage):
    town.set_out(town.character(), Outing.Stage(stage))
    assert town.preview().obstacle
    with pytest.raises(Refused, match="still out"):
        town.close()


def test_a_closing_that_fails_changes_nothing(town, monkeypatch):
    town.plan(town.character(), "training", skill="swim")
    before = town.books()
    monkeypatch.setattr(closing, "_turn_the_week", lambda week: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        town.close()
    assert (town.books(), after(town.campaign).week) == (before, 1)


def test_an_activity_that_spends_beyond_its_quote_stops_the_whole_closing(town, monkeypatch):
    def overspend(self, resident, action, quote):
        town.give(resident.character, "call", 1)
        return Effect([gain(resident.character, "money", -5000)])

    town.plan(town.character(), "rest")
    before = town.books()
    monkeypatch.setattr(FullRest, "perform", overspend)
    with pytest.raises(Refused, match="this takes 5000"):
        town.close()
    assert (town.books(), after(town.campaign).week) == (before, 1)


@pytest.mark.parametrize(
    ("left", "skips", "money"),
    [
        (70, ["", ""], 0),
        (69, ["", "too_dear"], 9),
        (45, ["too_dear", ""], 5),
        (29, ["barred", "barred"], 29),
    ],
)
def test_what_can_no_longer_be_paid_is_skipped_as_the_preview_said(town, left, skips, money):
    character = town.character(skills={"swim": 60})
    plans = [town.plan(character, "training", skill=skill) for skill in ("swim", "dodge")]
    town.give(character, "money", left - 1000)
    (foreseen,) = town.preview().characters
    town.close()
    assert [after(plan).skip for plan in plans] == skips
    assert [bool(one.problem) for one in foreseen.activities] == list(map(bool, skips))
    assert held(character) == foreseen.leaves == money


def test_absent_is_neither_on_an_outing_nor_having_a_plan(town):
    explorer, planner, undecided, away = (town.character(name=name) for name in "ABCD")
    town.set_out(explorer)
    town.plan(planner, "rest")
    town.withdraw(town.plan(undecided, "rest"))
    assert town.preview().absent == ["C", "D"]
    town.close()
    assert [held(one) for one in (explorer, planner, undecided, away)] == [970, 970, 1000, 1000]


def test_an_absent_character_follows_their_standing_plan_until_it_is_dropped(town):
    character = town.worker(money=0)
    town.plan(character, "job")
    town.plan(character, "training", skill="swim")
    follow_when_absent(character)
    town.close()
    (foreseen,) = town.preview().characters
    assert (foreseen.presence, foreseen.leaves, foreseen.points_left) == ("standing", 30, 0)
    town.close()
    assert held(character) == 30
    town.plan(character, "part_time")
    town.close()
    assert held(character) == 12
    follow_when_absent(character, False)
    town.close()
    assert held(character) == 12


def test_a_standing_plan_that_cannot_be_paid_blocks_nothing(town):
    character = town.character(money=45)
    town.plan(character, "training", skill="swim")
    follow_when_absent(character)
    town.close()
    assert not town.close().stays.get().paid
    assert (character.plan_set.last().skip, held(character)) == ("barred", 5)


def test_repeating_plans_what_is_still_possible_and_names_the_rest(town):
    character = town.worker()
    town.give(character, "skill:dodge", 44)
    town.plan(character, "training", skill="dodge")
    town.plan(character, "job")
    town.plan(character, "request", text="A favour")
    town.close()
    town.close()
    town.give(character, "skill:dodge", 1)
    again = repeat_last_week(character.player, character, Confirm())
    assert [plan.type for plan in again.planned] == ["job"]
    assert again.left_out == ["Training: Dodge: This cannot go past 50% this way."]
    with pytest.raises(Refused, match="already has a plan"):
        repeat_last_week(character.player, character, Confirm())


def test_reopening_restores_the_books_and_the_plans(town):
    student, absentee = town.character(skills={"swim": 43}), town.worker()
    town.plan(absentee, "job")
    follow_when_absent(absentee)
    town.close()
    plan = town.plan(student, "training", skill="swim", points=3)
    town.give(student, "wound:head", 3)
    books, foreseen = town.books(), town.preview()
    town.close(6, 2)
    assert town.books() != books
    town.reopen()
    assert (town.books(), town.preview(), after(plan).status) == (books, foreseen, "planned")


def test_closing_again_rerolls_nothing_even_for_a_plan_that_was_made_anew(town):
    character = town.character(skills={"swim": 43})
    plan = town.plan(character, "research", skill="swim", points=3)
    town.give(character, "wound:head", 3)
    town.close(90, 5, 2)
    first = town.books()
    assert (percent(character, "swim"), held(character, "wound:head")) == (46, 1)
    town.reopen()
    town.withdraw(plan)
    for _point in range(3):
        town.plan(character, "research", skill="swim")
    town.close(1, 1, 1)
    assert town.books() == first


def test_plans_for_the_new_week_wait_out_a_reopening(town):
    character = town.character()
    town.close()
    plan = town.plan(character, "research", skill="swim", points=2)
    town.reopen()
    assert (held(character, POINTS), town.preview().characters[0].activities) == (3, [])
    town.close()
    assert (held(character, POINTS), after(plan).status) == (1, "planned")


def test_a_waiting_plan_whose_extra_points_have_lapsed_is_withdrawn(town):
    character = town.character()
    town.close()
    town.give(character, POINTS, 1)
    plans = [town.plan(character, "rest"), town.plan(character, "research", skill="swim")]
    town.reopen()
    town.close()
    assert [after(plan).status for plan in plans] == ["planned", "withdrawn"]


def test_reopening_is_refused_once_the_wages_are_spent(town):
    character = town.worker(money=0)
    town.plan(character, "job")
    town.close()
    spent = town.give(character, "money", -20)
    with pytest.raises(Refused, match=f"#{spent.pk}"):
        town.reopen()
    assert after(town.campaign).week == 2


def test_only_the_last_week_reopens_and_not_under_an_expedition(town):
    character = town.character()
    with pytest.raises(Refused, match="closed last"):
        town.reopen()
    town.close()
    town.close()
    with pytest.raises(Refused, match="closed last"):
        reopen_week(town.gm, town.campaign, ReopenWeek(week=1))
    town.set_out(character)
    with pytest.raises(Refused, match="already has an expedition"):
        town.reopen()


def test_a_waived_living_cost_is_not_refunded_twice(town):
    character = town.character()
    town.plan(character, "rest")
    reverse_entry(town.gm, town.close().entries.get(cause="living_cost"), Reverse(reason="guest"))
    town.reopen()
    assert held(character) == 1000


def test_the_audit_notices_plans_that_have_come_adrift(town):
    plan = town.plan(town.character(), "rest")
    town.close()
    town.campaign.plan_set.update(status="planned", points=2, effect=None)
    town.campaign.closing_set.update(week=5)
    assert [len(list(check(town.campaign))) for check in CHECKS] == [1, 1, 1, 1]
    town.campaign.closing_set.update(week=1)
    town.campaign.plan_set.update(
        status="done", points=3, effect=plan.campaign.entry_set.get(cause="activity")
    )
