import pytest

from campaign.actions import Confirm
from campaign.errors import Invalid, Refused
from campaign.rules.sheets import Location
from ledger.books.corrections import Adjust, Reverse, adjust, reverse_entry
from ledger.growth.rolls import RollGrowth, roll_growth
from ledger.outings.checks import TickChecks, tick_checks
from ledger.outings.departures import join, open_outing
from ledger.outings.fates import SetStatus, set_status
from ledger.outings.returns import come_home, resume, suspend, withdraw_homecoming
from ledger.outings.reversals import UndoOuting, cancel_outing, reopen_settlement
from ledger.outings.settlements import settle
from ledger.rules.outings import Treasure, TreasureKind
from ledger.sheets.sheet import sheet_of
from tests.factories import CharacterFactory
from tests.ledger.outings.trips import band, books, cash, held, home, out, outcome_of, settled

SWIM = frozenset({"swim"})


@pytest.mark.parametrize("ids", [[1], list(range(9)), [1, 1]])
def test_a_party_is_two_to_eight_different_characters(gm, ids):
    with pytest.raises(Invalid) as refusal:
        open_outing(gm, ids)
    assert refusal.value.field == "characters"


def test_only_the_active_set_out_and_one_party_at_a_time(gm, campaign):
    party = band(campaign, 3)
    set_status(gm, party[2], SetStatus(status="retired"))
    with pytest.raises(Refused, match="cannot set out"):
        out(gm, party)
    out(gm, party[:2])
    with pytest.raises(Refused, match="under way"):
        out(gm, party[:2])
    with pytest.raises(Refused, match="on an expedition"):
        set_status(gm, party[0], SetStatus(status="dead"))


def test_purses_go_to_the_marsh_and_cancelling_puts_everything_back(gm, campaign):
    party, late = band(campaign, money=70), CharacterFactory(campaign=campaign, money=9)
    before = books(campaign)
    outing = out(gm, party)
    assert join(gm, outing, late.pk).money == 9
    assert [(held(c)["money"], sheet_of(c).in_marsh["money"]) for c in (party[0], late)] == [
        (0, 70),
        (0, 9),
    ]
    cancel_outing(gm, outing, UndoOuting())
    assert books(campaign) == before


def test_the_ruin_gives_experience_rolls_and_nothing_else(gm, campaign):
    party = band(campaign)
    outing = out(gm, party)
    suspend(gm, outing, outcome_of(party, cash(900), checks=SWIM, hand=("AS",)))
    assert [held(party[0])[unit] for unit in ("check:swim", "call", "money")] == [1, 0, 0]
    resume(gm, outing)
    come_home(gm, outing, outcome_of(party, checks=SWIM))
    settle(gm, outing, Confirm())
    assert held(party[0])["check:swim"] == 2


def test_a_homecoming_can_be_withdrawn_and_replaced(gm, campaign):
    party = band(campaign)
    outing = home(gm, party, cash(900), hand=("AS",))
    withdraw_homecoming(gm, outing, outcome_of(party, cash(900), hand=("AS",)))
    with pytest.raises(Refused):
        settle(gm, outing, Confirm())
    come_home(gm, outing, outcome_of(party, cash(120)))
    settle(gm, outing, Confirm())
    assert (held(party[0])["money"], held(party[0])["call"]) == (60, 0)


def test_a_tick_in_the_marsh_and_the_same_check_from_it_are_one(gm, campaign):
    party = band(campaign)
    outing = out(gm, party)
    tick_checks(party[0].player, party[0], TickChecks(checks=["泳ぎ", "dodge"]))
    come_home(gm, outing, outcome_of(party, checks=SWIM))
    settle(gm, outing, Confirm())
    assert (held(party[0])["check:swim"], held(party[0])["check:dodge"]) == (1, 1)


def test_reopening_and_settling_again_rerolls_nothing_and_pays_once(gm, campaign):
    party = band(campaign, money=10)
    magic = Treasure(TreasureKind.MAGIC, 1)
    outing = settled(gm, party, cash(300), magic, checks=SWIM, bones=2, hand=("2S",), dead=False)
    roll_growth(gm, campaign, RollGrowth())
    before = books(campaign)
    reopen_settlement(gm, outing, UndoOuting())
    assert (held(party[0])["money"], held(party[0])["call"]) == (10, 0)
    settle(gm, outing, Confirm())
    assert books(campaign) == before


def test_loot_that_was_since_sold_blocks_reopening_by_name(gm, campaign):
    outing = settled(gm, band(campaign), Treasure(TreasureKind.MAGIC, 1))
    unit = outing.finds.get().item.unit
    sale = adjust(gm, campaign, Adjust(unit=unit, amount=-1, reason="sold to a pedlar"))
    with pytest.raises(Refused, match="sold to a pedlar"):
        reopen_settlement(gm, outing, UndoOuting())
    reverse_entry(gm, sale, Reverse(reason="no"))
    assert reopen_settlement(gm, outing, UndoOuting()).awaits_settlement


def test_only_the_last_settlement_reopens_and_never_by_plain_reversal(gm, campaign):
    party = band(campaign)
    first = settled(gm, party)
    settled(gm, party)
    with pytest.raises(Refused, match="with an adjustment"):
        reopen_settlement(gm, first, UndoOuting())
    with pytest.raises(Refused, match="reopen the settlement"):
        reverse_entry(gm, first.settlement, Reverse(reason="no"))


def test_reopening_undoes_a_death_unless_a_revival_followed(gm, campaign):
    party = band(campaign)
    outing = settled(gm, party, dead=True, wounds={Location.CHEST: 9, Location.HEAD: 3})
    reopen_settlement(gm, outing, UndoOuting())
    assert campaign.character_set.filter(status="dead").count() == 0
    settle(gm, outing, Confirm())
    set_status(gm, party[0], SetStatus(status="active"))
    assert sheet_of(party[0]).hit_points_left == 3
    with pytest.raises(Refused, match="revived"):
        reopen_settlement(gm, outing, UndoOuting())
