"""A new campaign's catalogues, cell by cell against §24 and §25."""

import pytest

from campaign.services.catalogues import Index
from ledger.lodge.models import Item
from ledger.rules.trade import Supply, appraisal_fee, order_points


@pytest.mark.parametrize(
    ("cap", "skills", "cults"),
    [
        (
            50,
            "歌唱 会話(サーター語) 会話(ターシュ語) 会話(交易語) 会話(新ペローリア語)"
            " 製作(木) 製作(葦) 製作(革) 製作(地図) 製作(土木)"
            " 応急手当 植物知識 世界知識 回避",
            "バービスターゴア ランカーマイ ストームブル エルマル ユーレーリア",
        ),
        (
            75,
            "操船 泳ぎ アップランド湿原知識",
            "オーランス アーナールダ フマクト イサリーズ"
            " チャラーナ・アローイ タイコラテック ロウドリル",
        ),
    ],
)
def test_who_teaches_what_and_how_far(campaign, cap, skills, cults):
    index = Index(campaign.skill_set.all())
    taught = campaign.teacher_set.get(cap=cap).skills.exclude(category__in=["attack", "parry"])
    assert set(taught) == {index.find(name, "") for name in skills.split()}
    assert {cult.name for cult in campaign.cult_set.filter(teaching_cap=cap)} == set(cults.split())


def test_the_named_arms_and_armour_up_to_bezainted_are_on_hand(campaign):
    on_hand = {item.key for item in campaign.item_set.filter(supply=Supply.ON_HAND)}
    assert on_hand >= {"straight-sword", "short-spear", "long-spear", "scimitar", "lunar-shield"}
    assert on_hand >= {"soft-leather", "stiff-leather", "cuirbouilli", "bezainted"}
    assert not campaign.item_set.filter(supply=Supply.ON_HAND, group=Item.Group.TOOL).exists()


def test_the_lodges_four_fixtures(campaign):
    fixtures = campaign.item_set.filter(fixture=True).values_list("name", "enc", "lent_by")
    assert list(fixtures) == [
        ("ブタさん", 0, "ドム"),
        ("気の精霊(10MP)入りの水桶", 0, "ドム"),
        ("巨大魔漿石(8MP)", 100, ""),
        ("ハートカワイイ", 1, ""),
    ]


@pytest.mark.parametrize(
    ("supply", "price", "points"),
    [
        (Supply.ON_HAND, 5000, 0),
        (Supply.CIRCULATING, 1000, 0),
        (Supply.CIRCULATING, 1001, 2),
        (Supply.UNCIRCULATED, 0, 1),
        (Supply.UNCIRCULATED, 3000, 3),
    ],
)
def test_what_an_order_takes_in_activity_points(supply, price, points):
    assert order_points(supply, price) == points


@pytest.mark.parametrize(
    ("price", "enchantments", "unusual", "fee"),
    [(1000, 0, False, 10), (1001, 0, False, 11), (9000, 3, False, 30), (9000, 0, True, 100)],
)
def test_the_appraisers_three_prices(price, enchantments, unusual, fee):
    assert appraisal_fee(price, enchantments, unusual) == fee
