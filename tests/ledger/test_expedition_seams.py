"""Packs, loot, wounds and orders, on their way through an expedition."""

import pytest
from django.urls import reverse

from campaign.actions import Confirm
from campaign.errors import Refused
from campaign.rules.sheets import Location
from ledger.lodge.belongings import Gift, give
from ledger.market.appraisals import Appraise, appraise_for_lodge
from ledger.market.purchases import Buy, buy
from ledger.market.sales import Sell, sell, sell_for_lodge
from ledger.outings.departures import PaperOuting, join, record_paper_outing
from ledger.outings.explorers import explorers_of
from ledger.outings.returns import come_home, resume, suspend
from ledger.outings.reversals import UndoOuting, cancel_outing, reopen_settlement
from ledger.outings.settlements import settle
from ledger.rules.outings import Haul, Outcome, Treasure, TreasureKind
from tests.clients import Api, Browser
from tests.factories import CharacterFactory
from tests.ledger.downtime.town import Town
from tests.ledger.lodge.ledgers import findings, fund, grant, money, owns, pack, shelf
from tests.ledger.outings.trips import band, books, held, home, out, outcome_of, settled

RING = Treasure(TreasureKind.MAGIC, 2)


@pytest.fixture(autouse=True)
def _the_audit_stays_clean(campaign):
    yield
    campaign.refresh_from_db()
    assert findings(campaign) == []


@pytest.fixture
def pair(campaign):
    return band(campaign, name="Ann", money=1000)


@pytest.fixture
def town(gm):
    return Town(gm)


def reopen(gm, outing):
    return reopen_settlement(gm, outing, UndoOuting())


def on_paper(gm, party):
    return record_paper_outing(gm, gm.campaign, PaperOuting(characters=[one.pk for one in party]))


def lose(gm, outing, character, **gone):
    lost = [{"item": key, "count": count} for key, count in gone.items()]
    hauls = [{"character": character.pk, "gear_gone": lost}]
    return Api(gm).patch(f"outings/{outing.pk}/", {"hauls": hauls})


def order_a_rope(character):
    return buy(character.player, character, Buy(item="rope")).order


def test_a_pack_comes_home_less_what_is_gone(gm, campaign, pair):
    ann = pair[0]
    grant(campaign, ann, "item:dagger", 2)
    for key, count in {"dagger": 2, "rope": 2, "ration": 3}.items():
        pack(ann, key, count)
    outing = home(gm, pair, gear_gone={"dagger": 1, "rope": 1, "ration": 2})
    assert (owns(ann), shelf(campaign, "rope"), shelf(campaign, "ration")) == ({}, 0, 21)
    settle(gm, outing, Confirm())
    assert owns(ann) == {"dagger": 1}
    assert (shelf(campaign, "rope"), shelf(campaign, "ration")) == (1, 24)


def test_a_reopened_settlement_can_find_lost_gear_again(gm, campaign, pair):
    pack(pair[0], "rope")
    outing = reopen(gm, settled(gm, pair, gear_gone={"rope": 1}))
    assert lose(gm, outing, pair[0], rope=0).status_code == 200
    settle(gm, outing, Confirm())
    assert shelf(campaign, "rope") == 2


def test_lost_gear_that_was_sold_meanwhile_is_not_taken_from_the_shelf(gm, campaign, pair):
    grant(campaign, ann := pair[0], "item:rope")
    pack(ann, "rope")
    outing = reopen(gm, settled(gm, pair, gear_gone={"rope": 1}))
    sell(ann.player, ann, Sell(item="rope"))
    with pytest.raises(Refused, match="Ann has only 0 of 30 m"):
        settle(gm, outing, Confirm())


def test_on_paper_ones_own_gear_is_lost_first_and_then_the_lodges(gm, campaign, pair):
    grant(campaign, ann := pair[0], "item:rope")
    outing = on_paper(gm, pair)
    shown = lose(gm, outing, ann, rope=2, ration=4).json()["party"][0]["haul"]["gear_gone"]
    assert shown == {"30 m reinforced rope": 2, "Ration": 4}
    settle(gm, outing, Confirm())
    assert (owns(ann), shelf(campaign, "rope"), shelf(campaign, "ration")) == ({}, 1, 24)


def test_lost_gear_is_entered_on_the_settlement_page(gm, campaign, pair):
    url = reverse("settle", args=[on_paper(gm, pair).pk])
    assert Browser(gm).submit(url, {"hauls.1.gear_gone.0.item": "sled"}).status_code == 302
    assert shelf(campaign, "sled") == 1


def test_lost_gear_must_be_something_that_could_be_carried(gm, pair):
    outing = on_paper(gm, pair)
    for key in ("unicorn", "pig"):
        refusal = lose(gm, outing, pair[0], **{key: 1})
        assert (refusal.status_code, "hauls.0.gear_gone.0.item" in refusal.text) == (400, True)


def test_an_empty_pack_cannot_be_filled_from_the_marsh(gm, pair):
    out(gm, pair)
    with pytest.raises(Refused, match="out in the marsh"):
        pack(pair[1], "rope")


def test_a_gift_to_someone_who_left_penniless_waits_at_home(gm, campaign, pair):
    friend = CharacterFactory(campaign=campaign, money=100)
    out(gm, pair)
    give(friend.player, friend, Gift(to=pair[1].pk, money=100))
    assert [one.money for one in explorers_of(pair)] == [1000, 0]


def test_a_wound_that_the_gm_enters_at_the_ruin_outlasts_the_settlement(gm, pair, town):
    town.give(ann := pair[0], "wound:chest", 1)
    outing, facts = out(gm, pair), {"wounds": {Location.CHEST: 3}}
    suspend(gm, outing, outcome_of(pair, **facts))
    town.give(ann, "wound:head", 4)
    resume(gm, outing)
    come_home(gm, outing, outcome_of(pair, **facts))
    foreseen = Api(gm).get(f"outings/{outing.pk}/").json()["party"][0]["haul"]["wounds"]
    settle(gm, outing, Confirm())
    assert (held(ann)["wound:head"], held(ann)["wound:chest"]) == (4, 3)
    assert foreseen == {"head": 4, "chest": 3}


def test_a_wound_healed_both_in_the_marsh_and_in_the_books_is_healed_once(gm, pair, town):
    town.give(ann := pair[0], "wound:chest", 2)
    outing = home(gm, pair)
    town.give(ann, "wound:chest", -2)
    settle(gm, outing, Confirm())
    assert held(ann)["wound:chest"] == 0


def test_the_preview_counts_cash_that_is_kept_or_given_to_the_lodge(gm, campaign, pair):
    loot = [
        {"kind": "cash", "worth": 70, "keeper": pair[0].pk},
        {"kind": "cash", "worth": 500, "fate": "lodge"},
    ]
    outing = home(gm, pair)
    foreseen = Api(gm).patch(f"outings/{outing.pk}/", {"loot": loot}).json()
    settle(gm, outing, Confirm())
    assert foreseen["party"][0]["haul"]["arrival"]["money"]["after"] == money(pair[0]) == 1120
    assert foreseen["reward"]["fund_change"] == fund(campaign) == 200


def test_a_late_joiner_is_cleansed_only_for_their_own_squares(gm, campaign):
    party = band(campaign, suit="C", call=9)
    late = CharacterFactory(campaign=campaign, suit="C", call=9)
    join(gm, outing := out(gm, party), late.pk)
    hauls = (*(Haul(one.pk) for one in party), Haul(late.pk, squares=5))
    come_home(gm, outing, Outcome(hauls, squares=9, relic_recovered=True))
    settle(gm, outing, Confirm())
    assert (held(party[0])["call"], held(late)["call"]) == (6, 8)


def test_a_settlement_stays_shut_until_its_closed_week_is_reopened(gm, pair, town):
    outing = settled(gm, pair)
    town.close()
    with pytest.raises(Refused, match="reopen that week first"):
        reopen(gm, outing)
    town.reopen()
    assert reopen(gm, outing).awaits_settlement


def test_loot_that_was_sold_at_the_market_keeps_its_settlement_shut(gm, campaign, pair):
    outing = settled(gm, pair, RING)
    sale = sell_for_lodge(gm, campaign, Sell(item=outing.finds.get().item.key)).entry
    before = books(campaign)
    with pytest.raises(Refused, match=f"#{sale.pk} Sold: Magic item 1"):
        reopen(gm, outing)
    assert (books(campaign), money(pair[1])) == (before, 1050)


def test_an_unpacked_party_may_have_spent_its_own_money_before_a_cancellation(gm, pair):
    outing = settled(gm, pair)
    give((ann := pair[0]).player, ann, Gift(to=pair[1].pk, money=600))
    cancel_outing(gm, reopen(gm, outing), UndoOuting())
    assert [money(one) for one in pair] == [400, 600]


def appraising_a_ring(gm, pair):
    outing = settled(gm, pair, RING)
    ring = outing.finds.get().item
    Api(gm).patch(f"items/{ring.pk}/", {"true_name": "Ring of Thorns", "price": 9000})
    return outing, appraise_for_lodge(gm, gm.campaign, Appraise(item=ring.key))


def test_nobody_pays_to_appraise_loot_that_was_struck_off(gm, campaign, pair, town):
    outing, appraisal = appraising_a_ring(gm, pair)
    Api(gm).patch(f"outings/{reopen(gm, outing).pk}/", {"loot": []})
    settle(gm, outing, Confirm())
    town.close()
    appraisal.refresh_from_db()
    assert (appraisal.status, fund(campaign)) == ("cancelled", -300)


def test_a_sale_at_the_appraised_price_keeps_the_appraisals_week_shut(gm, campaign, pair, town):
    appraising_a_ring(gm, pair)
    town.close()
    sell_for_lodge(gm, campaign, Sell(item="Ring of Thorns"))
    with pytest.raises(Refused, match="Ring of Thorns"):
        town.reopen()


def test_an_order_arrives_after_the_next_weeks_expedition(gm, pair, town):
    order_a_rope(ann := pair[0])
    settled(gm, pair)
    town.close()
    outing = home(gm, pair)
    assert owns(ann) == {}
    settle(gm, outing, Confirm())
    assert owns(ann) == {"rope": 1}
    settle(gm, reopen(gm, outing), Confirm())
    town.close()
    town.reopen()
    town.close()
    assert owns(ann) == {"rope": 1}


def test_reopening_a_week_takes_back_what_a_cancelled_expedition_brought(gm, pair, town):
    order = order_a_rope(ann := pair[0])
    town.close()
    cancel_outing(gm, reopen(gm, settled(gm, pair)), UndoOuting())
    town.reopen()
    order.refresh_from_db()
    assert (owns(ann), order.status) == ({}, "open")
