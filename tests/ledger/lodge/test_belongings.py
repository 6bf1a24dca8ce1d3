import pytest
from django.core.exceptions import PermissionDenied, ValidationError

from campaign.errors import Invalid, Refused, Unknown
from campaign.services.catalogues import save_record
from ledger.books.posting import LODGE
from ledger.lodge.belongings import Gift, HandOut, NewBelonging, enter_belonging, give, hand_out
from ledger.lodge.fund import Restock, restock
from ledger.lodge.models import ITEM
from ledger.lodge.view import show_lodge
from tests.factories import CharacterFactory
from tests.ledger.lodge.ledgers import depart, findings, fund, grant, money, owns, pack, shelf


def test_money_and_an_item_change_hands_in_one_entry(campaign, ann, bo):
    grant(campaign, ann, ITEM("dagger"), 2)
    entry = give(ann.player, ann, Gift(to=bo.pk, money=30, item="ダガー"))
    assert (money(ann), money(bo)) == (1000, 1060)
    assert owns(ann) == owns(bo) == {"dagger": 1}
    assert entry.transfers.count() == 2


def test_nothing_is_put_on_sale_for_less_than_it_sells_back(gm, campaign):
    rope = campaign.item_set.get(key="rope")
    with pytest.raises(ValidationError, match="sell back for 1000L"):
        save_record(gm, rope, {"power": 1})
    assert save_record(gm, rope, {"power": 1, "price": 1000}).sale_price() == 1000


def test_a_gift_to_the_lodge_goes_to_the_fund_and_the_shelves(campaign, ann):
    grant(campaign, ann, ITEM("rope"))
    give(ann.player, ann, Gift(to=None, money=1030, item="rope"))
    assert (money(ann), fund(campaign), shelf(campaign, "rope")) == (0, 1030, 3)


def test_a_bad_gift_is_refused_whole(campaign, ann, bo):
    grant(campaign, ann, ITEM("dagger"))
    pack(ann, "rope")
    for error, gift in [
        (Refused, Gift(to=bo.pk, money=1031, item="dagger")),
        (Refused, Gift(to=bo.pk, money=1, item="dagger", count=2)),
        (Refused, Gift(to=bo.pk, item="rope")),
        (Invalid, Gift(to=bo.pk)),
        (Invalid, Gift(to=ann.pk, money=1)),
        (Unknown, Gift(to=CharacterFactory().pk, money=1)),
    ]:
        with pytest.raises(error):
            give(ann.player, ann, gift)
    assert (money(ann), owns(ann)) == (1030, {"dagger": 1})


def test_a_thing_given_away_leaves_the_pack(campaign, ann, bo):
    grant(campaign, ann, ITEM("dagger"))
    pack(ann, "dagger")
    give(ann.player, ann, Gift(to=bo.pk, item="dagger"))
    assert not ann.packline_set.exists()


def test_the_gm_hands_out_only_what_nobody_else_has_a_claim_on(gm, campaign, ann, bo):
    pack(bo, "rope")
    hand_out(gm, campaign, HandOut(item="rope", character=ann.pk))
    assert owns(ann) == {"rope": 1}
    for key, why in (("rope", "packed by: Bo"), ("pig", "belongs to ドム")):
        with pytest.raises(Refused, match=why):
            hand_out(gm, campaign, HandOut(item=key, character=ann.pk))


def test_fixtures_are_listed_with_their_owners(gm, campaign, ann):
    enter_belonging(gm, campaign, NewBelonging(name="Harp", character=ann.pk, fixture=True))
    owners = {one.name: one.owner for one in show_lodge(campaign).fixtures}
    assert (owners["The pig"], owners["Cute heart"], owners["Harp"]) == ("ドム", "", "Ann")


def test_gear_from_a_paper_sheet_is_entered_without_paying(gm, campaign, ann):
    enter_belonging(gm, campaign, NewBelonging(character=ann.pk, item="bezainted"))
    assert (owns(ann), money(ann)) == ({"bezainted": 1}, 1030)
    with pytest.raises(Invalid):
        enter_belonging(gm, campaign, NewBelonging(item="rope", name="Rope"))


def test_a_name_that_two_items_share_is_not_guessed_at(gm, campaign, ann):
    enter_belonging(gm, campaign, NewBelonging(name="Sled", character=ann.pk))
    with pytest.raises(Invalid, match="Several items"):
        pack(ann, "Sled")


def test_restocking_buys_what_is_lost_but_not_what_is_on_loan(gm, campaign, ann):
    grant(campaign, LODGE, ITEM("rope"), -1)
    grant(campaign, LODGE, ITEM("sled"), -2)
    pack(ann, "lantern")
    depart(ann)
    assert show_lodge(campaign).restocking_cost == 45 + 2 * 10
    restock(gm, campaign, Restock(item="sled"))
    assert (fund(campaign), shelf(campaign, "sled"), shelf(campaign, "rope")) == (-20, 2, 1)
    restock(gm, campaign, Restock())
    assert fund(campaign) == -65
    with pytest.raises(Refused, match="Nothing is missing"):
        restock(gm, campaign, Restock())


def test_the_leaders_player_may_spend_the_fund_but_not_overdraw_it(campaign, roy, ann):
    grant(campaign, LODGE, ITEM("rope"), -1)
    grant(campaign, LODGE, "fund", 44)
    with pytest.raises(PermissionDenied):
        restock(ann.player, campaign, Restock())
    with pytest.raises(Refused, match="Only the GM may overdraw"):
        restock(roy.player, campaign, Restock())
    grant(campaign, LODGE, "fund", 1)
    restock(roy.player, campaign, Restock())
    assert (fund(campaign), shelf(campaign, "rope")) == (0, 2)


def test_the_audit_finds_an_unknown_item_and_a_loan_that_was_kept(campaign, ann):
    grant(campaign, ann, ITEM("ghost"))
    grant(campaign, ann, "borrowed:rope")
    unknown, kept = findings(campaign)
    assert "unknown item 'ghost'" in unknown
    assert "never returned" in kept
