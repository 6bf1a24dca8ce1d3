"""The bestiary's stat blocks come from a tab of their own."""

import pytest

from campaign.rules.dice import Dice
from sessions.bestiary.models import Arsenal
from sessions.rules.combat.stat_blocks import Source, Trait
from tests.files.kit import drawn, send

TABS = {
    "a table": """
        名前,STR,CON,SIZ,INT,POW,DEX,移動力,装甲,回避,武器,攻撃,ダメージ
        ゾンビ,4D6,3D6,2D6+6,6,1,2D6,1,2,10,棍棒,35,1D8+2+1D4
        沼ヒル,1D6,2D6,3,-,1D6,3D6,2,0,,噛みつき,40,1D3
    """,
    "weapons in a cell": """
        モンスター名,STR,CON,SIZ,INT,POW,DEX,移動,AP,回避,武器
        Zombie,4D6(14),3D6,2D6+6,6,1,2D6,1,2,10%,棍棒 35% 1D8+2
        沼ヒル,1D6,2D6,3,,1D6,3D6,2,0,,噛みつき 40% 1D3
    """,
    "blocks as a book prints them": """
        ■ゾンビ
        STR,4D6,14,,移動力,1
        CON,3D6,11,,装甲,2
        SIZ,2D6+6,13,,回避,10
        武器,SR,攻撃,ダメージ,AP
        棍棒,8,35,1D8+2,4

        ■沼ヒル
        STR,1D6,4,,移動力,2
        CON,2D6,7
        SIZ,3,3
        POW,1D6,4
        DEX,3D6,11
        武器,SR,攻撃,ダメージ
        噛みつき,9,40,1D3
    """,
}


def block_of(campaign, name):
    return campaign.beast_set.get(name=name).block(Arsenal(campaign.pk))


@pytest.mark.parametrize("layout", TABS)
def test_stat_blocks_change_known_creatures_and_add_others(campaign, layout):
    reply = send(campaign, drawn(敵データ=TABS[layout])).json()
    assert (len(reply.get("creatures", ())), reply.get("results")) == (2, []), reply
    zombie, leech = block_of(campaign, "ゾンビ"), block_of(campaign, "沼ヒル")
    assert (zombie.dice["STR"], zombie.move, zombie.dodge) == (Dice(4, 6), 1, 10)
    assert (set(zombie.armour.values()), zombie.source) == ({2}, Source.GM)
    assert Trait.ZOMBIE in zombie.traits
    assert [(x.key, x.attack, str(x.damage)) for x in (*zombie.weapons, *leech.weapons)] == [
        ("club", 35, "1D8+2"),
        ("bite", 40, "1D3"),
    ]
    assert ("INT" in leech.dice, leech.dice["SIZ"]) == (False, Dice(0, 1, 3))
    assert send(campaign, drawn(敵データ=TABS[layout])).json()["creatures"] == []


def test_what_is_not_dice_is_named(campaign):
    problem = send(campaign, drawn(敵="名前,STR,CON\nゾンビ,強い,3D6")).json()
    assert "敵 Row 2, column B (STR): Write dice" in problem["detail"]
