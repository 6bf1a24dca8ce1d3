import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import translation

from campaign.actions import Confirm
from campaign.errors import Refused
from ledger.downtime.plans import plan_activity, withdraw
from ledger.market.activities import BuyWare
from ledger.market.appraisals import Nature, describe_item
from ledger.market.magic_market import (
    RollMarket,
    WareDice,
    WareFigures,
    chance_for,
    market_of,
    price_ware,
    roll_market,
)
from tests.clients import Api, Browser, soup
from tests.ledger.lodge.ledgers import balances, find_magic, findings, grant, money, owns


def offer(gm, kind="1", size="6", value="9"):
    typed = RollMarket(roll=50, wares=[WareDice(kind=kind, size=size, value=value)])
    return roll_market(gm, gm.campaign, typed).wares.get()


def claim(character):
    return plan_activity(character.player, character, BuyWare(number=1))


def test_the_partys_storage_lowers_the_chance_once_it_is_known(gm, campaign, ann):
    assert chance_for(campaign) == 95  # the giant crystal; the pail is Dom's
    item = describe_item(gm, find_magic(campaign, 3, ann), Nature(storage_power=3))
    assert chance_for(campaign) == 95
    describe_item(gm, item, Nature(storage_power=3, appraised=True))
    assert chance_for(campaign) == 80


def test_a_player_may_have_the_server_roll_once_but_types_no_dice(campaign, ann):
    with pytest.raises(PermissionDenied):
        roll_market(ann.player, campaign, RollMarket(roll=1))
    roll_market(ann.player, campaign, RollMarket())
    with pytest.raises(Refused, match="already been rolled"):
        roll_market(ann.player, campaign, RollMarket())


def test_each_new_week_rolls_its_market_and_a_reopening_keeps_it(campaign, close, reopen):
    close()
    rolled = market_of(campaign)
    reopen()
    close()
    assert (market_of(campaign), rolled.week) == (rolled, 2)


def test_typed_dice_are_used_and_the_server_rolls_the_rest(gm, campaign):
    dice = {
        "roll": "１",
        "wares.0.kind": "2",
        "wares.0.size": "20　4",
        "wares.0.value": "1, 35, 13",
    }
    Browser(gm).submit(reverse("roll-market", args=[campaign.pk]), dice)
    shown = Api(gm).get(f"campaigns/{campaign.pk}/magic-market/").json()
    assert (shown["roll"], shown["typed"], len(shown["wares"])) == (1, True, 3)
    assert shown["wares"][0]["faces"] == {"kind": [2], "size": [20, 4], "value": [1, 35, 13]}
    assert shown["wares"][0]["price"] == (3000 - 100 + 1500) * 65 // 100


@pytest.mark.parametrize(
    ("wares", "field"),
    [
        ([{"kind": "7"}], "wares.0.kind"),
        ([{"size": "big"}], "wares.0.size"),
        ([{"value": "9 9"}], "wares.0.value"),
        ([{"value": "1 101"}], "wares.0.value"),
        ([{}, {}], "wares"),
    ],
)
def test_impossible_dice_are_refused_and_the_earlier_roll_stays(gm, campaign, wares, field):
    earlier = offer(gm).market
    reply = Api(gm).post(f"campaigns/{campaign.pk}/magic-market/", {"roll": 50, "wares": wares})
    assert (reply.status_code, list(reply.json()["errors"])) == (400, [field])
    assert market_of(campaign) == earlier


def test_a_ware_has_no_price_until_the_gm_fills_in_what_the_tables_leave_open(gm, ann):
    ware, api = offer(gm, kind="3", size="18", value="20"), Api(gm)
    with pytest.raises(Refused, match="yet to price"):
        claim(ann)
    figures = [{"magic_points": 6}, {"enc": 8}, {"special_price": 250}]
    prices = [api.patch(f"wares/{ware.pk}/", one).json()["price"] for one in figures]
    assert prices == [None, None, 3000 - 1600 + 250]


def test_a_ware_takes_one_point_whatever_its_price(gm, campaign, ann, close, reopen):
    offer(gm, value="18")
    grant(campaign, ann, "money", 7000)
    claim(ann)
    assert (balances(ann)["activity_points"], money(ann)) == (2, 8030)
    close()
    reopen()
    assert (owns(ann), money(ann)) == ({}, 8030)
    close()
    (item,) = campaign.item_set.filter(key__in=owns(ann))
    assert (item.name, str(item), item.enc) == ("気の精霊封印", "Bound power spirit", 1)
    assert (money(ann), chance_for(campaign), findings(campaign)) == (8000 - 7300, 85, [])


def test_the_first_to_plan_gets_a_ware_and_at_the_price_that_they_saw(gm, campaign, ann, bo):
    ware = price_ware(gm, offer(gm, kind="6"), WareFigures(magic_points=2, enc=1))
    plan = claim(ann)
    for who in (ann, bo):
        with pytest.raises(Refused, match="already plans"):
            claim(who)
    with pytest.raises(Refused, match="Ann plans to buy"):
        price_ware(gm, ware, WareFigures(magic_points=3, enc=1))
    with pytest.raises(Refused, match="Ann plans to buy"):
        offer(gm)
    withdraw(ann.player, plan, Confirm())
    assert claim(bo).points == 1


def test_a_ware_must_be_affordable_after_the_living_cost(gm, campaign, ann):
    offer(gm)
    grant(campaign, ann, "money", 1799)
    with pytest.raises(Refused, match="only 2799L"):
        claim(ann)


def test_a_ware_lapses_with_its_week(gm, campaign, ann, close):
    ware = offer(gm)
    close()
    roll_market(gm, campaign, RollMarket(roll=100))
    with pytest.raises(Refused, match="no such item"):
        claim(ann)
    with pytest.raises(Refused, match="is over"):
        price_ware(gm, ware, WareFigures(enc=1))


def test_the_market_page_offers_a_ware_only_to_someone_who_can_pay(gm, campaign, ann):
    offer(gm)
    browser, market = Browser(ann.player), reverse("market", args=[campaign.pk])
    assert not soup(browser.get(market)).select("form[action$='magic_item/']")
    grant(campaign, ann, "money", 1800)
    (form,) = soup(browser.get(market)).select("form[action$='magic_item/']")
    browser.post(form["action"], {box["name"]: box["value"] for box in form.select("[name]")})
    assert "Ann plans to buy it" in browser.get(market).text


def test_a_bought_ware_is_described_in_each_readers_language(gm, campaign, ann, close):
    price_ware(gm, offer(gm, size="3", value="3"), WareFigures(enc=0, description="青い石"))
    grant(campaign, ann, "money", 2000)
    claim(ann)
    close()

    (item,) = campaign.item_set.filter(key__in=owns(ann))
    assert item.description == "青い石"
    assert "Ring-sized / Very few can use it" in Browser(gm).get(item.get_absolute_url()).text
    with translation.override("ja"):
        assert item.facts.startswith("指輪程度 / ")


def test_the_catalogue_describes_all_its_wares_with_one_query(gm, campaign, ann, close):
    for size in "36":
        campaign.magicmarket_set.filter(week=campaign.week).delete()
        price_ware(gm, offer(gm, size=size, value="3"), WareFigures(enc=0))
        grant(campaign, ann, "money", 2000)
        claim(ann)
        close()
        campaign.refresh_from_db()

    with CaptureQueriesContext(connection) as queries:
        rows = Api(gm).get(f"campaigns/{campaign.pk}/items/?limit=100").json()["results"]
    assert sum("ledger_ware" in str(query["sql"]) for query in queries) == 1
    ring, other = (row for row in rows if row["key"].startswith("ware-"))
    assert ring["facts"] == "Ring-sized / Very few can use it" != other["facts"]
    assert other == Api(gm).get(f"items/{other['id']}/").json()
