import pytest
from django.urls import reverse

from campaign.actions import Confirm
from campaign.errors import Refused
from ledger.books.corrections import Reverse, reverse_entry
from ledger.books.posting import LODGE
from ledger.downtime.activities.work import DoDuty
from ledger.downtime.plans import plan_activity
from ledger.market.activities import Procure
from ledger.market.purchases import Buy, buy, buy_for_lodge, cancel_order
from tests.clients import Api, Browser, soup
from tests.factories import CharacterFactory
from tests.ledger.lodge.ledgers import findings, fund, grant, money, owns, shelf


def stock(campaign, price, supply="circulating"):
    campaign.item_set.create(key="horn", name="Horn", price=price, supply=supply)


def order(character, key="horn", count=1):
    return buy(character.player, character, Buy(item=key, count=count)).order


def procure(character, points, **more):
    return plan_activity(character.player, character, Procure(item="horn", points=points, **more))


@pytest.mark.parametrize(
    "name", ["ショートスピア", "ロングスピア", "直刀", "ベザント", "シミター(ルナー官給品)"]
)
def test_goods_on_hand_come_at_once_at_their_price(campaign, ann, name):
    item = campaign.item_set.get(name=name)
    assert order(ann, name) is None
    assert (owns(ann), money(ann)) == ({item.key: 1}, 1030 - item.price)


def test_ones_own_kit_is_paid_now_and_arrives_as_an_idle_next_week_closes(campaign, ann, close):
    order(ann, "rope", 2)
    close()
    assert (owns(ann), money(ann)) == ({}, 910)  # whoever shops pays the living cost
    assert "after this week" in Browser(ann.player).get(reverse("market", args=[campaign.pk])).text
    close()
    close()
    assert (owns(ann), shelf(campaign, "rope"), findings(campaign)) == ({"rope": 2}, 2, [])


@pytest.mark.parametrize(
    ("supply", "price", "count", "points"),
    [
        ("circulating", 1000, 1, 0),
        ("circulating", 600, 2, 0),
        ("circulating", 1001, 1, 2),
        ("circulating", 2000, 1, 2),
        ("circulating", 2001, 1, 3),
        ("circulating", 1500, 2, 3),
        ("uncirculated", 0, 1, 1),
        ("uncirculated", 1000, 1, 1),
        ("uncirculated", 1001, 1, 2),
    ],
)
def test_dear_or_uncirculated_goods_need_points(campaign, ann, supply, price, count, points):
    stock(campaign, price, supply)
    grant(campaign, ann, "money", 5000)
    assert order(ann, count=count).points == points


def test_a_dear_order_gathers_its_points_over_weeks(campaign, ann, close):
    stock(campaign, 4500)
    grant(campaign, ann, "money", 5000)
    order(ann)
    procure(ann, 3)
    close()
    close()
    procure(ann, 1)
    with pytest.raises(Refused, match="only 1 more"):
        procure(ann, 2)
    procure(ann, 1)
    close()
    assert owns(ann) == {}
    close()
    assert (owns(ann), findings(campaign)) == ({"horn": 1}, [])


def test_reopening_takes_back_a_delivery_and_its_points(campaign, ann, close, reopen):
    stock(campaign, 500, "uncirculated")
    order(ann)
    procure(ann, 1)
    close()
    close()
    order(ann, "rope")
    reopen()
    reopen()
    assert (owns(ann), findings(campaign)) == ({}, [])
    close()
    close()
    assert (owns(ann), findings(campaign)) == ({"horn": 1}, [])


def test_anyone_may_work_on_the_lodges_order_but_not_on_anothers(gm, campaign, ann, bo, close):
    stock(campaign, 2500)
    buy_for_lodge(gm, campaign, Buy(item="horn"))
    procure(ann, 2, for_lodge=True)
    with pytest.raises(Refused, match="only 1 more"):
        procure(bo, 2, for_lodge=True)
    with pytest.raises(Refused, match="Order it first"):
        procure(bo, 1)
    procure(bo, 1, for_lodge=True)
    close()
    close()
    assert (shelf(campaign, "horn"), fund(campaign), findings(campaign)) == (1, -2500, [])


def test_an_order_is_refunded_once_and_never_by_reversal(gm, campaign, ann, close):
    stock(campaign, 500, "uncirculated")
    bought = buy(ann.player, ann, Buy(item="horn"))
    plan = procure(ann, 1)
    with pytest.raises(Refused, match="already on order"):
        order(ann)
    with pytest.raises(Refused, match="cancel it"):
        reverse_entry(gm, bought.entry, Reverse(reason="no"))
    cancel_order(ann.player, bought.order, Confirm())
    with pytest.raises(Refused, match="no longer waiting"):
        cancel_order(ann.player, bought.order, Confirm())
    assert money(ann) == 1030
    close()
    plan.refresh_from_db()
    assert (owns(ann), plan.status) == ({}, "withdrawn")


@pytest.mark.parametrize(("purse", "allowed"), [(29, False), (49, False), (50, True)])
def test_shopping_must_leave_the_living_cost(campaign, purse, allowed):
    character = CharacterFactory(campaign=campaign, money=purse)
    reply = Api(character.player).post(
        f"characters/{character.pk}/purchases/", {"item": "short-spear"}
    )
    assert (reply.status_code, money(character)) == ((201, 30) if allowed else (409, purse))


def test_planning_duty_frees_a_priests_purse(campaign):
    priest = CharacterFactory(campaign=campaign, money=100, classes=["priest"], cult="オーランス")
    with pytest.raises(Refused, match="can spare 0L"):
        order(priest, "dagger")
    plan_activity(priest.player, priest, DoDuty())
    order(priest, "dagger")
    assert money(priest) == 67


def test_a_fixture_is_not_for_sale(ann):
    with pytest.raises(Refused, match="not for sale"):
        order(ann, "pig")


def test_the_leaders_player_buys_for_the_lodge_within_the_fund(campaign, roy):
    grant(campaign, LODGE, "fund", 60)
    buy_for_lodge(roy.player, campaign, Buy(item="straight-sword"))
    with pytest.raises(Refused, match="overdraw"):
        buy_for_lodge(roy.player, campaign, Buy(item="sling"))
    assert (fund(campaign), shelf(campaign, "straight-sword")) == (0, 1)


def test_a_purchase_leaves_the_same_entry_through_page_admin_and_rest(gm, campaign, ann):
    browser = Browser(gm)
    browser.submit(reverse("buy", args=[ann.pk]) + "?item=dagger")
    browser.submit(reverse("admin:campaign_character_buy", args=[ann.pk]), {"item": "dagger"})
    Api(gm).post(f"characters/{ann.pk}/purchases/", {"item": "dagger"})
    entries = campaign.entry_set.filter(cause="purchase")
    shapes = [list(entry.transfers.values_list("unit", "amount")) for entry in entries]
    assert shapes == [[("money", 33), ("item:dagger", 1)]] * 3


def test_an_order_shows_its_progress_on_the_page_and_over_rest(campaign, ann):
    stock(campaign, 1500)
    grant(campaign, ann, "money", 500)
    api = Api(ann.player)
    assert (
        api.post(f"characters/{ann.pk}/purchases/", {"item": "Horn"}).json()["order"]["points"] == 2
    )
    planned = api.post(f"characters/{ann.pk}/activities/", {"type": "procurement", "item": "Horn"})
    assert planned.status_code == 201
    (shown,) = api.get(f"campaigns/{campaign.pk}/orders/").json()["results"]
    assert (shown["gathered"], shown["planned"]) == (0, 1)
    browser, market = Browser(ann.player), reverse("market", args=[campaign.pk])
    form = soup(browser.get(market)).select_one("form[action$='procurement/']")
    browser.post(form["action"], {box["name"]: box["value"] for box in form.select("[name]")})
    assert "Activity points 2/2 · Arrives after next week" in browser.get(market).text
