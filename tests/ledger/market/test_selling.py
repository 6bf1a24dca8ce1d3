import pytest
from django.urls import reverse

from campaign.actions import Confirm
from campaign.errors import Refused
from ledger.books.corrections import Reverse, reverse_entry
from ledger.downtime.activities.study import Research
from ledger.downtime.plans import plan_activity
from ledger.lodge.belongings import Gift, give
from ledger.lodge.models import ITEM
from ledger.market.appraisals import (
    Appraise,
    Nature,
    appraise,
    appraise_for_lodge,
    cancel_appraisal,
    describe_item,
)
from ledger.market.sales import FindBuyer, Sell, cancel_sale, find_buyer, sell, sell_for_lodge
from tests.clients import Api, Browser
from tests.factories import CharacterFactory
from tests.ledger.lodge.ledgers import find_magic, findings, fund, grant, money, owns, pack


@pytest.mark.parametrize(
    ("key", "count", "paid"), [("rope", 1, 22), ("rope", 2, 45), ("torch", 1, 0)]
)
def test_goods_sell_at_half_rounded_down(campaign, ann, key, count, paid):
    grant(campaign, ann, ITEM(key), count)
    sell(ann.player, ann, Sell(item=key, count=count))
    assert (money(ann), owns(ann), fund(campaign)) == (1030 + paid, {}, 0)


def test_what_is_only_borrowed_cannot_be_sold(gm, campaign, ann):
    pack(ann, "rope", 2)
    with pytest.raises(Refused, match="has 0"):
        sell(ann.player, ann, Sell(item="rope"))
    with pytest.raises(Refused, match="packed by: Ann"):
        sell_for_lodge(gm, campaign, Sell(item="rope"))


def test_magic_of_5_pow_sells_at_once(campaign, ann):
    sell(ann.player, ann, Sell(item=find_magic(campaign, 5, ann).key))
    assert money(ann) == 6030


def test_magic_of_6_pow_waits_for_a_buyer_who_pays_once(gm, campaign, ann):
    item = find_magic(campaign, 6, ann)
    waiting = sell(ann.player, ann, Sell(item=item.key)).consignment
    assert (money(ann), owns(ann)) == (1030, {item.key: 1})
    with pytest.raises(Refused, match="already waiting"):
        sell(ann.player, ann, Sell(item=item.key))
    Browser(gm).submit(reverse("find-buyer", args=[waiting.pk]))
    assert Api(gm).post(f"consignments/{waiting.pk}/sell/").status_code == 409
    assert (money(ann), owns(ann)) == (7030, {})


def test_no_buyer_pays_for_a_thing_that_was_given_away(gm, campaign, ann, bo):
    item = find_magic(campaign, 6, ann)
    waiting = sell(ann.player, ann, Sell(item=item.key)).consignment
    give(ann.player, ann, Gift(to=bo.pk, item=item.key))
    with pytest.raises(Refused, match="has 0"):
        find_buyer(gm, waiting, FindBuyer())
    assert cancel_sale(ann.player, waiting, Confirm()).status == "cancelled"


@pytest.mark.parametrize("finders", [1, 3, 6, 7])
def test_held_loot_is_shared_and_the_remainder_goes_to_the_fund(gm, campaign, finders):
    party = [CharacterFactory(campaign=campaign) for _ in range(finders)]
    sell_for_lodge(gm, campaign, Sell(item=find_magic(campaign, 1, finders=party).key))
    assert {money(one) for one in party} == {1000 // finders}
    assert fund(campaign) == 1000 % finders


def test_reversing_loot_that_was_since_sold_is_refused_naming_the_sale(gm, campaign, ann):
    found = grant(campaign, ann, ITEM("lantern"))
    sold = sell(ann.player, ann, Sell(item="lantern")).entry
    with pytest.raises(Refused, match=f"{sold} Sold: Lantern"):
        reverse_entry(gm, found, Reverse(reason="mistake"))


@pytest.mark.parametrize(
    ("nature", "fee"),
    [
        ({"price": 4000}, 40),
        ({"price": 4001}, 41),
        ({"price": 4000, "enchantments": 3}, 30),
        ({"price": 4000, "unusual": True}, 100),
        ({"enchantments": 1, "unusual": True}, 110),
    ],
)
def test_an_appraisal_is_answered_and_paid_for_as_the_week_closes(
    gm, campaign, ann, close, nature, fee
):
    item = find_magic(campaign, 1, ann)
    describe_item(gm, item, Nature(true_name="Hummer", rough_answer="It hums", **nature))
    appraise(ann.player, ann, Appraise(item=item.key))
    api = Api(ann.player)
    assert "Hummer" not in api.get(f"characters/{ann.pk}/pack/").text
    close()
    assert ("Hummer" in api.get(f"characters/{ann.pk}/pack/").text) != ("unusual" in nature)
    assert campaign.entry_set.get(cause="appraisal").transfers.get().amount == fee


def test_an_appraised_item_sells_for_half_its_price_if_that_is_more(gm, campaign, ann):
    item = describe_item(gm, find_magic(campaign, 1, ann), Nature(price=3000))
    assert item.sale_price() == 1000
    describe_item(gm, item, Nature(price=3000, appraised=True))
    assert item.sale_price() == 1500


def test_an_appraisal_waits_until_the_gm_says_what_it_is(gm, campaign, ann, close, reopen):
    item, browser = find_magic(campaign, 1), Browser(gm)
    appraise_for_lodge(gm, campaign, Appraise(item=item.key))
    assert "until you say what it is" in browser.get(reverse("week", args=[campaign.pk])).text
    close()
    assert fund(campaign) == 0
    browser.submit(reverse("describe-item", args=[item.pk]), {"true_name": "Hummer"})
    for turn, known in ((close, True), (reopen, False), (close, True)):
        turn()
        item.refresh_from_db()
        assert (item.appraised, fund(campaign), findings(campaign)) == (known, -10 * known, [])


@pytest.mark.parametrize(("purse", "answered"), [(29, False), (39, False), (40, True)])
def test_an_appraisal_waits_for_a_payer_who_is_short(gm, campaign, ann, close, purse, answered):
    item = find_magic(campaign, 1, ann, nature="It hums")
    appraise(ann.player, ann, Appraise(item=item.key))
    plan_activity(ann.player, ann, Research(skill="泳ぎ", points=1))  # so that she is not frozen
    grant(campaign, ann, "money", purse - 1030)
    close()
    item.refresh_from_db()
    assert item.appraised is answered


def test_only_an_unappraised_thing_at_hand_goes_to_the_appraiser_and_once(campaign, ann, bo):
    item = find_magic(campaign, 1, ann)
    for who, key in ((bo, item.key), (ann, "rope")):
        with pytest.raises(Refused, match="Choose an unappraised"):
            appraise(who.player, who, Appraise(item=key))
    asked = appraise(ann.player, ann, Appraise(item=item.key))
    with pytest.raises(Refused, match="already with"):
        appraise(ann.player, ann, Appraise(item=item.key))
    cancel_appraisal(ann.player, asked, Confirm())
    appraise(ann.player, ann, Appraise(item=item.key))


def test_nobody_pays_to_appraise_what_has_been_sold(campaign, ann, close):
    item = find_magic(campaign, 1, ann, nature="It hums")
    appraise(ann.player, ann, Appraise(item=item.key))
    sell(ann.player, ann, Sell(item=item.key))
    close()
    assert not campaign.entry_set.filter(cause="appraisal").exists()


def test_nobody_pays_to_appraise_what_the_gm_has_revealed(gm, campaign, ann, close):
    item = find_magic(campaign, 1, ann)
    asked = appraise(ann.player, ann, Appraise(item=item.key))
    describe_item(gm, item, Nature(true_name="Hummer", enchantments=1, appraised=True))
    close()
    asked.refresh_from_db()
    assert (asked.status, money(ann)) == ("cancelled", 1030)
