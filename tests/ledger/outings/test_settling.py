import pytest

from campaign.actions import Confirm
from campaign.errors import Refused
from campaign.rules.sheets import Location, SuitType
from ledger.audit import CHECKS
from ledger.books.balances import lodge_balances
from ledger.outings.attendance import party_still_out, present_in, undead_slain_in
from ledger.outings.explorers import explorers_of
from ledger.outings.settlements import settle
from ledger.outings.view import show_outings
from ledger.rules.outings import Treasure, TreasureKind
from tests.ledger.outings.trips import band, books, cash, fund_and_fame, held, home, settled

DEEDS = {"heads": 2, "bones": 3, "call_shots": 4}


@pytest.mark.parametrize(
    ("suit", "squares", "call"),
    [("S", 9, 8), ("D", 9, 7), ("H", 9, 6), ("C", 2, 10), ("C", 3, 9), ("C", 8, 8), (None, 9, 10)],
)
def test_the_hand_is_added_and_each_suit_cleanses_in_its_own_way(gm, campaign, suit, squares, call):
    party = band(campaign, call=4, suit=suit and SuitType(suit))
    settled(gm, party, hand=("QS", "3H"), squares=squares, **DEEDS)
    assert held(party[0])["call"] == call


def test_cleansing_stops_at_zero(gm, campaign):
    party = band(campaign, call=1, suit=SuitType.SPADES)
    settled(gm, party, heads=9)
    assert held(party[0])["call"] == 0


def test_the_leader_keeps_no_call(gm, campaign):
    party = band(campaign, leader=True)
    settled(gm, party, hand=("AS", "KS"), call_change=3)
    assert held(party[0])["call"] == 0


def test_the_leader_weakens_with_each_failure_and_recovers_one_at_a_time(gm, campaign):
    party, seen = band(campaign, leader=True), []
    for relic in (False, False, True, True, True):
        settled(gm, party, relic=relic)
        seen.append(held(party[0])["weakening"])
    assert seen == [1, 2, 1, 0, 0]
    assert held(party[1])["weakening"] == 0


@pytest.mark.parametrize(
    ("loot", "pay", "fund"), [(0, 50, -300), (99, 50, -201), (100, 50, -200), (103, 51, -199)]
)
def test_everyone_gets_at_least_50_and_the_fund_takes_the_rest(gm, campaign, loot, pay, fund):
    party = band(campaign)
    settled(gm, party, cash(loot), relic=False)
    assert [held(one)["money"] for one in party] == [pay, pay]
    assert fund_and_fame(campaign) == (fund, 0)


def test_bones_are_fame_fund_and_requiem_once_each(gm, campaign):
    party = band(campaign, 5)
    settled(gm, party, cash(93), bones=7, requiem_change=7)
    assert fund_and_fame(campaign) == (343, 7)
    assert held(party[0])["requiem"] == 7


@pytest.mark.parametrize(
    ("kind", "worth", "pay", "waits"),
    [
        ("goods", 811, 202, False),
        ("jewellery", 1000, 250, False),
        ("jewellery", 10_000, 2500, False),
        ("jewellery", 10_002, 50, True),
        ("magic", 2, 50, True),
        ("special", 0, 50, True),
        ("cash", 6000, 3000, False),
    ],
)
def test_loot_is_sold_at_half_or_waits_at_the_lodge(gm, campaign, kind, worth, pay, waits):
    party = band(campaign)
    item = settled(gm, party, Treasure(TreasureKind(kind), worth)).finds.get().item
    assert held(party[0])["money"] == pay
    assert bool(item) == waits
    if waits:
        assert lodge_balances(campaign)[item.unit] == 1
        assert set(item.finders.all()) == set(party)


def test_settling_twice_pays_once(gm, campaign):
    outing = settled(gm, band(campaign), cash(500), bones=2)
    before = books(campaign), campaign.entry_set.count()
    settle(gm, outing, Confirm())
    assert (books(campaign), campaign.entry_set.count()) == before
    assert [finding for check in CHECKS for finding in check(campaign)] == []


def test_wounds_pow_loss_and_death_reach_the_sheet_and_the_dead_are_paid(gm, campaign):
    party = band(campaign, money=80)
    settled(gm, party, wounds={Location.HEAD: 4}, pow_change=-1, money_change=-30, dead=True)
    party[0].refresh_from_db()
    sheet = held(party[0])
    assert (sheet["wound:head"], sheet["POW"], sheet["money"]) == (4, 9, 100)
    assert party[0].status == "dead"


def test_nobody_can_have_spent_more_than_they_had(gm, campaign):
    outing = home(gm, band(campaign), money_change=-51)
    with pytest.raises(Refused) as refusal:
        settle(gm, outing, Confirm())
    assert refusal.value.field == "hauls.0.money_change"


@pytest.mark.parametrize(
    ("call", "pow_change", "mad"), [(10, 0, False), (11, 0, True), (10, -1, True)]
)
def test_madness_is_a_call_above_pow(gm, campaign, call, pow_change, mad):
    outing = settled(gm, band(campaign), call_change=call, pow_change=pow_change)
    assert bool(show_outings([outing], gm)[0].mad) == mad


def test_the_week_learns_who_went_and_what_they_slew(gm, campaign):
    party = band(campaign)
    outing = home(gm, party, undead_slain=3)
    assert (party_still_out(campaign), undead_slain_in(campaign, 1).total()) == (outing, 0)
    settle(gm, outing, Confirm())
    assert party_still_out(campaign) is None
    assert present_in(campaign, 1) == {one.pk for one in party}
    assert undead_slain_in(campaign, 1)[party[0].pk] == 3


def test_the_resonance_is_remembered_for_the_next_briefing(gm, campaign):
    party = band(campaign)
    settled(gm, party, resonance=(party[1].pk, "swim"))
    assert [one.resonances for one in explorers_of(party)] == [(), ("swim",)]
