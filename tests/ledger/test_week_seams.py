"""Where the week meets the market and magic."""

import pytest
from django.urls import reverse

from ledger.downtime.plans import SetStandingPlan, set_standing_plan
from ledger.market.magic_market import chance_for
from ledger.market.models import with_progress
from ledger.market.purchases import Buy, buy_for_lodge
from tests.clients import Api, Browser
from tests.ledger.downtime.town import Town, after, held
from tests.ledger.lodge.ledgers import findings, grant
from tests.ledger.magic.town import enter


@pytest.fixture
def town(gm):
    yield Town(gm)
    assert findings(after(gm.campaign)) == []


def test_two_standing_plans_share_the_last_point_of_the_lodges_order(town, gm, campaign):
    campaign.item_set.create(key="horn", name="Horn", price=3000)
    order = buy_for_lodge(gm, campaign, Buy(item="horn")).order
    for one in (town.character(), town.character()):
        town.plan(one, "procurement", item="horn", for_lodge=True)
        set_standing_plan(one.player, one, SetStandingPlan(follow=True))
    town.close()
    foreseen = [bool(one.activities[0].problem) for one in town.preview().characters]
    town.close()
    order = with_progress(campaign.order_set.all()).get(pk=order.pk)
    assert (foreseen, order.gathered) == ([False, True], 3)


def test_matrices_and_bound_power_spirits_make_the_magic_market_less_likely(town, campaign):
    assert chance_for(campaign) == 95  # the lodge's giant crystal
    enter(
        town.character(),
        enchantments={"magic_point_matrix": 3, "armoring": 2},
        bound_spirits={"power_spirit": 2, "sylph": 1},
    )
    assert chance_for(campaign) == (20 - 1 - 3 - 2 * 2) * 5


def test_what_the_retired_took_with_them_is_not_the_partys(town, campaign):
    gone = enter(town.character(status="retired"), enchantments={"magic_point_matrix": 3})
    grant(campaign, gone, "item:giant-crystal")
    assert chance_for(campaign) == 95


@pytest.mark.parametrize(("roll", "status"), [(70, "active"), (71, "dead")])
def test_the_resurrections_d100_can_be_typed(town, roll, status):
    fallen = town.character(money=3000, status="dead")
    page, form = Browser(fallen.player), reverse("plan-activity", args=[fallen.pk, "resurrection"])
    assert form in page.get(reverse("plan", args=[fallen.pk])).text
    assert page.submit(form, {"roll": roll}).status_code == 302
    assert f"D100 {roll} (typed)" in town.preview().characters[0].activities[0].outcome
    town.close(1)
    assert (after(fallen).status, held(fallen)) == (status, 0)
    assert form not in page.get(reverse("plan", args=[fallen.pk])).text


def test_the_reason_for_a_skip_is_read_in_the_readers_language(town):
    pupil = town.character(skills={"dodge": 49})
    town.plan(pupil, "training", skill="dodge")
    town.give(pupil, "skill:dodge", 1)
    town.close()
    api, path = Api(pupil.player), f"characters/{pupil.pk}/activities/?week=1"
    english, japanese = (
        api.get(path, headers={"Accept-Language": language}).json()["results"][0]["problem"]
        for language in ("en", "ja")
    )
    assert english == "This cannot go past 50% this way."
    assert ("50%" in japanese, japanese.isascii()) == (True, False)


def test_planning_reads_the_week_once(town, count_queries):
    one = town.character()
    api, body = Api(one.player), {"type": "research", "skill": "swim"}
    assert count_queries(lambda: api.post(f"characters/{one.pk}/activities/", body)) <= 28
    assert held(one, "activity_points") == 2
