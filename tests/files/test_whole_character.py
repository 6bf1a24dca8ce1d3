"""Weapons, armour, spells, belongings, banked ○ and resonances; the lodge's stock and fund."""

import pytest

from ledger.books.balances import lodge_balances
from ledger.books.corrections import Adjust, adjust
from ledger.lodge.armament import Armoury
from ledger.lodge.packs import Packs
from ledger.rules.growth import HOURS_PER_CIRCLE
from ledger.sheets.sheet import sheet_of
from tests.files.kit import drawn, send
from yobigoe.audit import findings

HEAD, SCORES = "名前,STR,CON,SIZ,INT,POW,DEX,APP", "アラン,14,12,13,14,15,16,10"
FILES = {
    "lists side by side": drawn(
        Sheet1=f"""
        {HEAD},種族,年齢
        {SCORES},ダック,21歳

        武器,攻撃%,受け%,ダメージ,SR,,防具,AP,,精霊呪文,ポイント,,神性呪文,点数,使用済
        直刀,78,55,1D8+1,7,,厚手の皮鎧,2,,筋力,2,,盾,3,1
        ターゲットシールド,,61,1D6,8,,,,,消沈

        持ち物,個数,ENC,,技能,合計,訓練○,研究○,共鳴
        たいまつ,3,1,,泳ぎ,45,○○,,1
        形見の指輪,1,0,,視力,50,,1,✓
        """
    ),
    "lists in cells": f"{HEAD},種族,年齢,武器,防具,呪文,持ち物,共鳴履歴,"
    "泳ぎ 訓練○,視力 研究○\n"
    f"{SCORES},Duck,21,"
    '"直刀 78/55% 1D8+1+1D4 SR7 AP10\nターゲットシールド 61%",厚手の皮鎧,'
    "筋力2、消沈、盾 2/3,たいまつ×3／形見の指輪,泳ぎ、視力,2,1",
    "a form": drawn(
        アラン="""
        STR,14,,種族,ダック
        CON,12,,年齢,21
        SIZ,13,,武器,直刀 攻撃78% 受け55%
        INT,14,,,ターゲットシールド,61
        POW,15,,鎧,厚手の皮鎧
        DEX,16,,呪文,筋力(2),消沈,盾 2/3
        APP,10,,持ち物,たいまつ,3
        ,,,^,形見の指輪
        ,,,共鳴,泳ぎ,視力

        技能,○,研究
        泳ぎ,2
        視力,,1
        """
    ),
    "a tab for each kind": drawn(
        PC=f"{HEAD},種族,年齢\n{SCORES},ダック,21",
        武器="名前,武器,攻撃,受け\nアラン,直刀,78,55\n,ターゲットシールド,-,61",
        防具="名前,部位,防具,AP\nアラン,頭,厚手の皮鎧,2\n^,胸,厚手の皮鎧,2",
        呪文="名前,呪文,ポイント,使用済\nアラン,筋力,2\nアラン,消沈\nアラン,盾,3,1",
        持ち物="名前,品名,数\nアラン,たいまつ,2\nアラン,形見の指輪,1\nアラン,たいまつ,1",
        成長="名前,技能,訓練,研究,共鳴\nアラン,泳ぎ,2,,1\nアラン,視力,,1,1",
    ),
}


@pytest.mark.parametrize("layout", FILES)
def test_a_character_comes_whole_and_armed(campaign, layout):
    reply = send(campaign, FILES[layout]).json()
    assert reply.get("new_items") == ["形見の指輪"], reply
    sheet = sheet_of(campaign.character_set.get())
    ring = campaign.item_set.get(name="形見の指輪")
    assert (sheet.character.species.key, sheet.character.age) == ("duck", 21)
    assert {x: n for x, n in sheet.balances.items() if ":" in x and "skill:" not in x and n} == {
        "item:straight-sword": 1,
        "item:target-shield": 1,
        "item:stiff-leather": 1,
        "item:torch": 3,
        ring.unit: 1,
        "spirit_spell:strength": 2,
        "spirit_spell:demoralize": 2,
        "divine:shield": 2,
        "divine_spent:shield": 1,
        "training:swim": 2 * HOURS_PER_CIRCLE,
        "research:scan": HOURS_PER_CIRCLE,
        "resonance:swim": 1,
        "resonance:scan": 1,
    }
    armoury = Armoury(Packs(campaign.pk))
    sword, shield, *_natural = (arm.held for arm in armoury.arms_of(sheet))
    assert (sword.attack, sword.parry, shield.parry) == (78, 55, 61)
    assert set(armoury.armour_of(sheet).values()) == {2}
    entries = campaign.entry_set.count()
    assert send(campaign, FILES[layout]).json()["updated"] == []
    assert (campaign.entry_set.count(), list(findings())) == (entries, [])


def test_a_weapon_among_the_skills_gives_its_two_chances(campaign):
    text = f"{HEAD}\n{SCORES}\n\n技能,攻撃,受け\nダガー,45,30\nセルフボウ,50,-\n回避,,41"
    skills = send(campaign, text).json()["results"][0]["skills"]
    assert [skills[x] for x in ("ダガー攻撃", "ダガー受け", "セルフボウ攻撃", "回避")] == [
        45,
        30,
        50,
        41,
    ]


def test_what_was_used_up_does_not_come_back(gm, campaign):
    text = f"{HEAD},持ち物\n{SCORES},たいまつ×3"
    (alan,) = send(campaign, text).json()["created"]
    adjust(gm, campaign, Adjust(character=alan, unit="item:torch", amount=-3, reason="burnt"))
    assert send(campaign, text).json()["updated"] == []


def test_an_unknown_spell_is_added_only_when_asked(campaign):
    text = f"{HEAD},神性呪文\n{SCORES},雲呼び 2、ライトニング 1"
    assert send(campaign, text).json()["ignored"] == ["雲呼び", "ライトニング"]
    send(campaign, text, mapping={"things": {"雲呼び": "new", "ライトニング": "稲妻"}})
    held, clouds = sheet_of(campaign.character_set.get()).balances, campaign.spell_set.last()
    assert (clouds.name, held[f"divine:{clouds.key}"], held["divine:lightning"]) == ("雲呼び", 2, 1)


@pytest.mark.parametrize(
    "tabs",
    [
        {"ロイの小屋": "所持金,870\n名声値,4\n\n品名,数\n糧食,10\n葦舟,1"},
        {"Sheet1": f"{HEAD}\n{SCORES}\n\n共有財産,870L,,備品,在庫\n名声,4,,糧食,10\n,,,葦舟,1"},
    ],
)
def test_the_lodge_has_its_stock_and_fund(campaign, tabs):
    assert send(campaign, drawn(**tabs)).json()["new_items"] == ["葦舟"]
    held, boat = lodge_balances(campaign), campaign.item_set.get(name="葦舟")
    assert [held[x] for x in ("fund", "fame", "item:ration", boat.unit)] == [870, 4, 10, 1]
    assert held["item:torch"] == 16
