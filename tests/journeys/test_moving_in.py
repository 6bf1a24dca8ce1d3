"""A campaign in its tenth week moves in from one workbook."""

import re

from playwright.sync_api import expect

from tests.files.kit import drawn
from tests.journeys.screens import PHONE, scrolls_sideways

WORKBOOK = drawn(
    PC一覧="""
        沼の探索隊（第10週）,<,<,<
        名前,PL,役割,スート,カルト,能力値,<,<,<,<,<,<,おサイフ,呼び声,死祭り,総耐久力,共鳴
        ^,^,^,^,^,STR,CON,SIZ,INT,POW,DEX,APP,^,^,^,^,^
        ロイ,けん,隊長,,オーランス,11,12,12,15,16,12,13,240,0,14,12,視力
        ヴァルナ,みお,,♠,フマクト(侍祭),16,15,15,12,15,14,9,1320,7,3,15,
        クワック,たく,,♦,オーランス,9,14,6,14,13,17,8,85,2,9,10,泳ぎ、捜索
        エスラ,さき,,♥,アーナールダ,10,13,11,16,13,11,16,610,4,5,12,
        ガルド,じん,,♣,イサリーズ,14,16,16,13,10,10,12,30,11,1,16,
    """,
    技能="""
        分類,技能,基本,ロイ,ヴァルナ,クワック,エスラ,ガルド
        運動,泳ぎ,15,42,28,88,30,37
        ^,登はん,40,48,62,31,43,55
        知覚,視力,25,56,64,52,47,59
    """,
    ヴァルナ="""
        武器,攻撃,受け,,呪文,ポイント,,持ち物,数
        直刀,78,55,,鋭刃,3,,たいまつ,2
        ,,,,神剣,1,,形見の指輪,1
    """,
    小屋="共有財産,870\n\n備品,在庫\n糧食,10",
)


def test_a_campaign_moves_in_with_one_column_corrected(server, open_browser):
    gm = open_browser(PHONE)
    gm.goto(re.search(r"http\S+/join/\S+", server.start())[0])
    password = "葦と霧のランタン"
    typed = {"username": "gm", "password1": password, "password2": password, "week": "10"}
    for name, value in typed.items():
        gm.fill(f"[name={name}]", value)
    gm.click("main button.primary")
    home = gm.url

    gm.get_by_role("link", name="キャラクターを取り込む").click()
    gm.set_input_files("[type=file]", {"name": "探索隊.xlsx", "mimeType": "", "buffer": WORKBOOK})
    gm.get_by_role("button", name="内容を確認する").click()
    purse = gm.get_by_role("cell", name="1320")
    expect(purse).to_have_class("as-left-out")
    gm.locator("label:has([value='columns:PC一覧!M'])").click()
    gm.select_option("[name=meaning]", label="所持金")
    expect(purse).to_have_class("as-balance")
    expect(purse).to_be_in_viewport()
    assert not scrolls_sideways(gm)
    gm.get_by_role("button", name="取り込む").click()
    expect(gm.locator("main")).to_contain_text("870")

    gm.goto(f"{home}tokens/new/")
    gm.fill("[name=name]", "witness")
    gm.click("main button.primary")
    api = server.api(gm.inner_text(".credential"))
    assert api.get("campaigns/1/").json()["week"] == 10
    party = api.get("campaigns/1/characters/").json()["results"]
    assert [
        (x["name"], x["player"], x["balances"]["money"], x["skills"]["泳ぎ"]) for x in party
    ] == [
        ("ロイ", "けん", 240, 42),
        ("ヴァルナ", "みお", 1320, 28),
        ("クワック", "たく", 85, 88),
        ("エスラ", "さき", 610, 30),
        ("ガルド", "じん", 30, 37),
    ]
    gm.goto(f"{server.url}/characters/{party[1]['id']}/")
    for words in ("ブロードソード", "鋭刃", "神剣", "形見の指輪"):
        expect(gm.locator("main")).to_contain_text(words)
