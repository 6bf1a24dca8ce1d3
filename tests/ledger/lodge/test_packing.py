import pytest

from campaign.actions import Confirm
from campaign.errors import Invalid, Refused
from ledger.books.corrections import post_reversal
from ledger.books.posting import LODGE
from ledger.lodge.belongings import Gift, give
from ledger.lodge.models import ITEM
from ledger.lodge.pack_edits import CarryOtherwise, carry_otherwise, empty_pack, pack_starter
from ledger.lodge.view import show_packs
from ledger.rules.outings import Carry, Gear, Use
from tests.factories import CharacterFactory
from tests.ledger.lodge.ledgers import (
    come_home,
    depart,
    find_magic,
    findings,
    fund,
    gear_of,
    grant,
    owns,
    pack,
    shelf,
    taken,
)


def load(character):
    return show_packs([character])[0].load


@pytest.mark.parametrize(
    ("name", "price", "enc", "uses"),
    [
        ("糧食", 2, 2, []),
        ("最小セット", 15, 1, ["knife"]),
        ("探検セット", 40, 2, ["knife", "hatchet", "spikes"]),
        ("30m強化ロープ", 45, 6, ["rope"]),
        ("土木セット", 35, 4, ["hatchet", "shovel", "short_rope"]),
        ("地図セット", 2, 1, ["map_kit"]),
        ("ソリ", 10, 10, ["sled"]),
        ("ろうそく(12本)", 1, 0.2, []),
        ("たいまつ", 1, 1, []),
        ("ランタン", 35, 5, []),
        ("油(8時間分)", 4, 1, []),
    ],
)
def test_each_rental_of_the_guideline_can_be_borrowed(campaign, ann, name, price, enc, uses):
    pack(ann, name)
    (gear,) = gear_of(ann)
    assert (campaign.item_set.get(key=gear.item).price, gear.enc) == (price, enc)
    assert gear.uses == set(uses)


def test_the_lodge_lends_leather_and_four_arms_but_no_sword(campaign, ann):
    lent = [
        "soft-leather",
        "stiff-leather",
        "short-spear",
        "target-shield",
        "sling",
        "war-boomerang",
    ]
    for key in lent:
        pack(ann, key)
    assert {key for key, _carry in taken(ann)} == set(lent)
    with pytest.raises(Refused, match="0 to spare"):
        pack(ann, "straight-sword")


def test_two_players_cannot_both_take_the_last_rope(ann, bo):
    pack(ann, "rope", 2)
    with pytest.raises(Refused, match="Already packed by: Ann"):
        pack(bo, "rope")
    pack(ann, "rope", 1)
    pack(bo, "rope")
    assert taken(ann) == taken(bo) == {("rope", "packed"): 1}


def test_ones_own_rope_goes_first_and_frees_the_lodges(campaign, ann, bo):
    pack(ann, "rope", 2)
    grant(campaign, ann, ITEM("rope"))
    pack(bo, "rope")
    (line,) = show_packs([ann])[0].lines
    assert (line.own, line.borrowed, line.short) == (1, 1, 0)


def test_losing_ones_own_rope_does_not_take_a_rope_promised_to_another(campaign, ann, bo):
    grant(campaign, ann, ITEM("rope"))
    pack(ann, "rope")
    pack(bo, "rope", 2)
    depart(ann)
    come_home(ann, rope=1)
    assert (taken(ann), taken(bo)) == ({}, {("rope", "packed"): 2})
    assert any(line.short for line in show_packs([ann])[0].lines)


def test_when_the_shelf_shrinks_the_later_claim_goes_short(campaign, ann, bo):
    pack(ann, "rope")
    pack(bo, "rope")
    grant(campaign, LODGE, ITEM("rope"), -1)
    depart(ann, bo)
    assert (taken(ann), taken(bo)) == ({("rope", "packed"): 1}, {})


def test_an_emptied_pack_and_a_retired_character_reserve_nothing(ann, bo, roy):
    pack(ann, "rope")
    pack(bo, "rope")
    empty_pack(ann.player, ann, Confirm())
    type(bo).objects.filter(pk=bo.pk).update(status="retired")
    pack(roy, "rope", 2)
    with pytest.raises(Refused, match="no longer goes"):
        pack(bo, "torch")


def test_a_fixture_and_an_unknown_thing_cannot_be_packed(ann):
    with pytest.raises(Refused, match="stays at the lodge"):
        pack(ann, "pig")
    with pytest.raises(Invalid, match="nothing called"):
        pack(ann, "dragon")


def test_how_a_thing_is_carried_decides_which_loads_it_is_in(ann):
    for key in ("stiff-leather", "short-spear", "rope"):
        pack(ann, key)
    assert (load(ann).travel, load(ann).combat, load(ann).rest) == (12, 6, 4)


@pytest.mark.parametrize(
    ("torches", "fatigue", "squares", "room", "off_the_table"),
    [
        (10, 2, 3, 0, False),
        (11, 1, 1, 9, False),
        (20, 1, 1, 0, False),
        (21, 2, 1, 7, False),
        (28, 2, 1, 0, False),
        (29, 3, 1, 7, False),
        (36, 3, 1, 0, False),
        (37, 4, 1, 7, True),
    ],
)
def test_the_pack_shows_each_band_of_the_travel_table(
    campaign, ann, torches, fatigue, squares, room, off_the_table
):
    grant(campaign, ann, ITEM("torch"), torches)
    pack(ann, "torch", torches)
    shown = load(ann)
    assert (shown.fatigue, shown.squares, shown.room) == (fatigue, squares, room)
    assert shown.off_the_table is off_the_table


def test_a_sled_carries_at_a_fifth_and_must_be_packed_first(ann):
    pack(ann, "ration", 6)
    to_sled = CarryOtherwise(item="ration", now=Carry.PACKED, carry=Carry.SLED, count=5)
    with pytest.raises(Refused, match="sled first"):
        carry_otherwise(ann.player, ann, to_sled)
    pack(ann, "sled")
    carry_otherwise(ann.player, ann, to_sled)
    assert (load(ann).travel, load(ann).meals) == (2 + (10 + 10) / 5, 12)
    with pytest.raises(Refused, match="that many"):
        carry_otherwise(ann.player, ann, to_sled)


@pytest.mark.parametrize(
    ("strength", "keys"),
    [
        (1, "ration"),
        (8, "ration minimal-kit short-spear target-shield"),
        (9, "ration minimal-kit short-spear soft-leather"),
        (12, "ration minimal-kit short-spear soft-leather target-shield"),
    ],
)
def test_the_starter_pack_keeps_within_strength(campaign, strength, keys):
    character = CharacterFactory(campaign=campaign, STR=strength, SIZ=13)
    for _again in range(2):
        pack_starter(character.player, character, Confirm())
        assert {key: n for (key, _), n in taken(character).items()} == dict.fromkeys(
            keys.split(), 1
        )


def test_the_starter_pack_prefers_ones_own_arms_and_best_armour(campaign, ann):
    for key in ("straight-sword", "soft-leather", "cuirbouilli"):
        grant(campaign, ann, ITEM(key))
    pack_starter(ann.player, ann, Confirm())
    assert {key for key, _ in taken(ann)} == {
        "straight-sword",
        "cuirbouilli",
        "ration",
        "minimal-kit",
    }


def test_departure_borrows_and_homecoming_returns(campaign, ann):
    grant(campaign, ann, ITEM("dagger"))
    pack(ann, "dagger")
    pack(ann, "rope")
    before = gear_of(ann)
    depart(ann)
    assert (shelf(campaign, "rope"), owns(ann), gear_of(ann)) == (1, {}, before)
    come_home(ann)
    assert (shelf(campaign, "rope"), owns(ann), gear_of(ann)) == (2, {"dagger": 1}, before)
    assert findings(campaign) == []


def test_what_is_in_the_marsh_cannot_be_repacked_given_or_borrowed(campaign, ann, bo):
    grant(campaign, ann, ITEM("dagger"))
    pack(ann, "dagger")
    pack(ann, "rope", 2)
    depart(ann)
    with pytest.raises(Refused, match="out in the marsh"):
        pack(ann, "torch")
    with pytest.raises(Refused, match="has 0 of Dagger"):
        give(ann.player, ann, Gift(to=bo.pk, item="dagger"))
    with pytest.raises(Refused, match="Ann"):
        pack(bo, "rope")


def test_the_lodge_replaces_its_consumables_but_not_a_lost_rope(campaign, ann):
    pack(ann, "ration", 3)
    pack(ann, "rope")
    depart(ann)
    come_home(ann, ration=2, rope=1)
    assert (shelf(campaign, "ration"), shelf(campaign, "rope"), fund(campaign)) == (24, 1, 0)


@pytest.mark.parametrize(("gone", "own", "shelved"), [(0, 1, 2), (1, 1, 1), (2, 0, 1)])
def test_the_borrowed_one_is_lost_before_ones_own(campaign, ann, gone, own, shelved):
    grant(campaign, ann, ITEM("rope"))
    pack(ann, "rope", 2)
    depart(ann)
    come_home(ann, rope=gone)
    assert (owns(ann).get("rope", 0), shelf(campaign, "rope")) == (own, shelved)


def test_reversing_a_departure_puts_everything_back(gm, campaign, ann):
    pack(ann, "rope")
    post_reversal(gm, depart(ann), "")
    assert shelf(campaign, "rope") == 2
    assert gear_of(ann) == (Gear("rope", 1, 6, Carry.PACKED, frozenset([Use.ROPE])),)


def test_an_unappraised_item_is_only_weight_in_the_marsh(campaign, ann):
    item = find_magic(campaign, 1, ann)
    campaign.item_set.filter(pk=item.pk).update(uses=["knife"], limb_armour=5, meals=3)
    pack(ann, item.key)
    assert gear_of(ann) == (Gear(item.key, 1, 1, Carry.PACKED),)
