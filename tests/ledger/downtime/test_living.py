import pytest

from campaign.actions import Confirm
from campaign.errors import Invalid, Refused
from ledger.books.balances import character_balances
from ledger.books.posting import Holder
from ledger.downtime.activities.work import end_job
from ledger.downtime.budget import budget_of
from ledger.downtime.jobs import ProposeJob, propose_job
from ledger.downtime.requests import AnswerJob, Verdict, answer_job
from ledger.lodge.belongings import Gift, give
from ledger.market.purchases import Buy, buy
from ledger.market.sales import Sell, sell
from tests.ledger.downtime.town import TRADE, after, held


@pytest.mark.parametrize(
    ("who", "cost"),
    [
        ({}, 30),
        ({"rank": "acolyte", "cult": "humakt"}, 30),
        ({"allied_spirit": True}, 45),
        ({"classes": ["priest"], "cult": "ernalda"}, 120),
        ({"classes": ["priest"]}, 60),
        ({"classes": ["lord"], "cult": "orlanth"}, 180),
        ({"classes": ["shaman"]}, 300),
        ({"classes": ["noble"]}, 750),
        ({"classes": ["noble"], "exempt": True}, 0),
    ],
)
def test_someone_back_from_the_marsh_pays_the_living_cost_of_their_class(town, who, cost):
    character = town.character(**who)
    town.set_out(character)
    town.close()
    assert held(character) == 1000 - cost


def test_a_humakti_lords_undead_count_in_that_week_alone(town):
    lord = town.character(classes=["lord"], cult="humakt")
    town.set_out(lord, undead_slain=4)
    town.close()
    assert held(lord) == 1000 - 140
    town.set_out(lord)
    town.close()
    assert held(lord) == 1000 - 140 - 180


def test_the_campaigns_own_tariff_is_used(town):
    town.campaign.tariff_set.update(commoner=7, fee_to_30=1)
    character = town.character()
    town.plan(character, "training", skill="swim")
    town.close()
    assert held(character) == 992


@pytest.mark.parametrize(
    "who", [{"classes": ["priest"], "cult": "ernalda"}, {"classes": ["noble"]}]
)
def test_duty_costs_two_points_and_nothing_else(town, who):
    character = town.character(money=0, **who)
    assert town.plan(character, "duty").points == 2
    town.plan(character, "research", skill="swim")
    assert town.close().stays.get().paid
    assert held(character) == 0


@pytest.mark.parametrize("who", [{}, {"classes": ["lord"]}, {"classes": ["noble"], "exempt": True}])
def test_duty_is_only_for_those_who_owe_it(town, who):
    with pytest.raises(Refused, match="owes no duty"):
        town.plan(town.character(**who), "duty")


@pytest.mark.parametrize(
    ("kind", "classes", "change"),
    [("job", [], 25), ("part_time", [], 12 - 30), ("job", ["noble"], 125)],
)
def test_a_job_covers_the_living_cost_and_part_time_work_does_not(town, kind, classes, change):
    character = town.worker(classes=classes)
    town.plan(character, kind)
    town.close()
    assert held(character) == 1000 + change


def test_wages_come_in_before_the_fee_goes_out(town):
    character = town.worker(money=0)
    town.plan(character, "job")
    town.plan(character, "training", skill="swim")
    town.close()
    assert held(character) == 15


def test_work_planned_last_still_comes_first(town):
    character = town.worker(money=40)
    lesson = town.plan(character, "training", skill="swim")
    town.plan(character, "job")
    town.give(character, "money", -40)
    town.close()
    assert (after(lesson).status, held(character)) == ("done", 15)


def test_extra_points_buy_no_second_kind_of_work(town):
    character = town.worker()
    town.give(character, "activity_points", 1)
    town.plan(character, "job")
    with pytest.raises(Refused, match="only one"):
        town.plan(character, "part_time")


@pytest.mark.parametrize(("money", "allowed"), [(29, False), (30, True)])
def test_study_waits_for_the_living_cost_but_rest_does_not(town, money, allowed):
    character = town.character(money=money)
    if allowed:
        town.plan(character, "research", skill="swim")
    else:
        with pytest.raises(Refused, match="living cost of 30L"):
            town.plan(character, "research", skill="swim")
        town.plan(character, "rest")
    assert town.close().stays.get().paid is allowed
    assert held(character) == (0 if allowed else 29)


def test_a_fee_cannot_eat_into_the_living_cost(town):
    with pytest.raises(Refused, match="costs 10L, and only 9L"):
        town.plan(town.character(money=39), "training", skill="swim")


def test_spare_money_is_what_the_living_cost_leaves_of_the_purse(town):
    idle, poor, busy = town.character(100), town.character(29), town.worker(money=100)
    town.plan(busy, "job")
    assert [budget_of(town.gm, one).free for one in (idle, poor, busy)] == [70, 0, 100]


@pytest.mark.parametrize("skills", [TRADE[:4], [*TRADE, "swim"], [*TRADE[:4], "登攀"]])
def test_a_job_takes_five_different_skills(town, skills):
    with pytest.raises(Invalid, match="exactly five"):
        propose_job(town.gm, town.character(), ProposeJob(name="Porter", skills=skills))


@pytest.mark.parametrize(
    ("verdict", "skip"), [("approve", ""), ("later", "unanswered"), ("decline", "impossible")]
)
def test_a_job_can_be_planned_at_once_but_is_worked_only_if_approved(town, verdict, skip):
    character = town.character(skills=dict.fromkeys(TRADE, 50))
    job = propose_job(character.player, character, ProposeJob(name="Porter", skills=TRADE))
    plan = town.plan(character, "job")
    answer_job(town.gm, job, AnswerJob(verdict=Verdict(verdict)))
    town.close()
    assert (after(plan).skip, held(character)) == (skip, 970 if skip else 1025)


def test_the_old_job_pays_until_the_new_one_is_approved(town):
    character = town.worker()
    other = ProposeJob(name="Singer", skills=["sing", "dance", "act", "orate", "compose"])
    job = propose_job(character.player, character, other)
    town.plan(character, "job")
    assert town.preview().characters[0].leaves == 1025
    answer_job(town.gm, job, AnswerJob(verdict=Verdict.APPROVE))
    assert town.preview().characters[0].leaves == 1000


def test_a_second_missed_week_in_three_warns_and_the_gm_may_end_the_job(town):
    character = town.worker()
    at_risk = []
    for kind in ("rest", "job", "rest", "job", "job", "rest"):
        town.plan(character, kind)
        at_risk.append(bool(town.preview().characters[0].job_at_risk))
        town.close()
    assert at_risk == [False, False, True, False, False, False]

    end_job(town.gm, character.job_set.get(), Confirm())
    with pytest.raises(Refused, match="no steady job"):
        town.plan(character, "job")
    town.plan(character, "part_time")
    assert town.preview().characters[0].warnings == []


def test_a_frozen_week_is_not_a_missed_one(town):
    character = town.worker()
    town.close()
    town.close()
    town.plan(character, "rest")
    assert town.preview().characters[0].job_at_risk is None


def test_each_wound_heals_1d3_a_week_and_full_rest_heals_all_but_the_call(town):
    walking, resting = town.character(), town.character(call=5)
    for character in (walking, resting):
        town.give(character, "wound:chest", 4)
        town.give(character, "wound:head", 1)
    town.plan(resting, "rest")
    town.close(3, 3)
    assert [held(walking, "wound:chest"), held(walking, "wound:head")] == [1, 0]
    assert [held(resting, unit) for unit in ("wound:chest", "wound:head", "call")] == [0, 0, 5]


@pytest.fixture
def rope(town):
    return town.campaign.item_set.create(key="test-rope", name="Test rope", price=10, enc=1)


@pytest.mark.parametrize("to_lodge", [False, True])
def test_whoever_has_shopped_cannot_give_the_living_cost_away(town, rope, to_lodge):
    shopper, friend = town.character(100), town.character(100)
    to = None if to_lodge else friend.pk
    buy(shopper.player, shopper, Buy(item=rope.key))
    with pytest.raises(Refused, match="living cost of 30L"):
        give(shopper.player, shopper, Gift(to=to, money=61))
    give(shopper.player, shopper, Gift(to=to, money=60))
    give(friend.player, friend, Gift(to=None, money=held(friend)))
    assert town.close().stays.get(character=shopper).paid
    assert held(shopper) == 0


def test_a_reopened_week_cannot_spend_what_the_next_one_brought(town, rope):
    character = town.character(35)
    town.close()
    town.give(character, "money", 490)
    town.give(character, rope.unit, 1)
    town.reopen()
    with pytest.raises(Refused, match="can spare 5L"):
        buy(town.gm, character, Buy(item=rope.key))
    with pytest.raises(Refused, match="only 5L"):
        town.plan(character, "training", skill="swim")
    with pytest.raises(Refused, match="only next week"):
        give(town.gm, character, Gift(to=None, money=36))
    with pytest.raises(Refused, match="only next week"):
        sell(town.gm, character, Sell(item=rope.key))
    give(town.gm, character, Gift(to=None, money=35))
    town.plan(character, "rest")
    town.close()
    assert character_balances([character], 1)[Holder(character.pk)]["money"] == 0
    assert held(character) == 490
