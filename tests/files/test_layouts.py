"""The same two characters, as different GMs lay them out."""

import pytest

from tests.files.kit import drawn, send

SCORES = ["STR", "CON", "SIZ", "INT", "POW", "DEX", "APP"]
PARTY = {
    "アラン": ([11, 12, 13, 14, 15, 16, 10], 45, 60, 1200),
    "ベラ": ([9, 14, 8, 17, 12, 13, 15], 30, 52, 85),
}


def each(picture):
    """The picture for each character. A line with {score} comes once for each characteristic."""
    pictures = {}
    for name, (scores, swim, climb, money) in PARTY.items():
        given = {"name": name, "swim": swim, "climb": climb, "money": money}
        given |= dict(zip(SCORES, scores, strict=True))
        given |= {"scores": ",".join(map(str, scores)), "labels": ",".join(SCORES)}
        given["fives"] = ",".join(str(5 * score) for score in scores)
        pictures[name] = "\n".join(
            line.strip().format(**given, score=score, n=given[score], five=5 * given[score])
            for line in picture.strip("\n").rstrip().splitlines()
            for score in (SCORES if "{score}" in line else SCORES[:1])
        )
    return pictures


def tabs(picture):
    return drawn(**{f"Sheet{n}": one for n, one in enumerate(each(picture).values(), 1)})


def named_tabs(picture, **more):
    return drawn(**each(picture), **more)


def stacked(picture, gap="\n\n", head=""):
    return head + gap.join(each(picture).values())


def beside(picture):
    first, second = (one.splitlines() for one in each(picture).values())
    width = max(line.count(",") for line in first) + 2
    lines = zip(first, second, strict=True)
    return drawn(Sheet1="\n".join(a + "," * (width - a.count(",")) + b for a, b in lines))


def rows(heading, row):
    return stacked(row, "\n", heading.format(labels=",".join(SCORES)) + "\n")


def across(line):
    """A line for each characteristic, with both characters' figures."""
    pairs = zip(SCORES, *(one[0] for one in PARTY.values()), strict=True)
    return "\n".join(line.format(score=x, a=a, b=b, a5=5 * a, b5=5 * b) for x, a, b in pairs)


PLAIN = "{score},{n}\n所持金,{money}\n泳ぎ,{swim}\n登はん,{climb}"
FORM = "名前,{name}\n" + PLAIN
CARD = """
    キャラクターシート,<,<,<,<,<,<
    キャラクター名,{name},<,プレイヤー,,種族,人間
    二つ名,疾風,<,年齢,21,性別,女

    {labels}
    {scores}

    HP,13,MP,15,所持金,{money}L

    運動,+3,,知覚,+5
    泳ぎ,{swim},,釣り,20
    登はん,{climb},,経験点,3
"""
LAYOUTS = {
    "a form to a tab": tabs(FORM),
    "forms, one under another": stacked(FORM),
    "forms with no gap between": stacked(FORM, "\n"),
    "forms side by side": beside(FORM),
    "forms that start with the player": stacked("所持金,{money}\n名前,{name}\n" + PLAIN),
    "the name on the tab": named_tabs("項目,数値\n" + PLAIN),
    "the name on the tab, and no headings": named_tabs(PLAIN),
    "the name on the tab, under unknown headings": named_tabs("項目,いま\n" + PLAIN),
    "tabs beside a template and a cover": named_tabs(
        PLAIN, テンプレート="名前,名無し\nSTR,10", 表紙="沼の探索隊\n更新,3"
    ),
    "the name as a title": tabs("■{name}\n" + PLAIN),
    "titles, one under another": stacked("【{name}】\n" + PLAIN),
    "titles side by side": beside("{name},<\n" + PLAIN),
    "the name in one cell with its label": tabs("名前：{name}\n" + PLAIN),
    "the name below its label": tabs("名前,カルト\n{name},オーランス\n\n" + PLAIN),
    "a printed card": tabs(CARD),
    "printed cards, one under another": drawn(Sheet1=stacked(CARD)),
    "graph paper": tabs(
        "名前,<,<,{name},<,<,<\n^,,,^\n{score},<,<,{n},<\n所持金,,,{money},,L\n"
        "泳ぎ,<,<,{swim},<,%\n登はん,<,<,{climb},<,%"
    ),
    "×5 beside each score": tabs(
        "名前,{name}\n能力値,値,×5\n{score},{n},{five}\n\n"
        "所持金,{money}\n泳ぎ,{swim}\n登はん,{climb}"
    ),
    "×5 with no heading": tabs(FORM.replace("{n}", "{n},{five}%")),
    "×5 in brackets": tabs(FORM.replace("{n}", "{n}({five}%)")),
    "×5 in a row below": named_tabs(
        ",{labels}\n能力値,{scores}\n×5,{fives}\n\n所持金,{money}\n泳ぎ,{swim}\n登はん,{climb}"
    ),
    "starting and present rows": named_tabs(
        ",{labels}\n初期値,8,8,8,8,8,8,8\n現在値,{scores}\n\n所持金,{money}\n泳ぎ,{swim}\n登はん,{climb}"
    ),
    "starting and present columns": named_tabs(
        "能力値,初期値,現在値\n{score},8,{n}\n\n所持金,{money}\n泳ぎ,{swim}\n登はん,{climb}"
    ),
    "dice and a second name beside each score": tabs(FORM.replace("{n}", "3D6,{n}")),
    "base, bonus, growth and total": tabs("""
        名前,{name},,所持金,{money}
        {score},{n}

        技能名,基本成功率,分野修正,成長,合計,経験チェック,備考
        泳ぎ,15,4,9,{swim},✓,得意
        登はん,40,4,,{climb},□
        騎乗,5,4
    """),
    "remarks between the parts": named_tabs(
        "{score},{n}\n所持金,{money}\n技能,基本,ひとこと,合計\n泳ぎ,15,得意,{swim}\n登はん,40,,{climb}"
    ),
    "the total first": tabs(
        "名前,{name}\n{score},{n}\n所持金,{money}\n技能,成功率,初期値\n泳ぎ,{swim},15\n登はん,{climb},40"
    ),
    "skills beside the scores, in two lists": tabs("""
        名前,{name}
        能力値,値,×5,,分類,技能,基本,合計,,技能,基本,合計
        STR,{STR},55,,運動,泳ぎ,15,{swim},,釣り,5,20
        CON,{CON},60,,^,登はん,40,{climb}
        SIZ,{SIZ}
        INT,{INT}
        POW,{POW}
        DEX,{DEX}
        APP,{APP}
        所持金,{money}
    """),
    "pairs with no gap between them": tabs("""
        名前,{name},所持金,{money}
        STR,{STR},泳ぎ,{swim}
        CON,{CON},釣り,20
        SIZ,{SIZ},登はん,{climb}
        INT,{INT},POW,{POW}
        DEX,{DEX},APP,{APP}
    """),
    "check boxes and categories": tabs(
        "名前,{name}\n{score},{n}\n所持金,{money}\n□,泳ぎ(15),運動,{swim}\n☑,登はん(40),運動,{climb}"
    ),
    "critical and special chances": named_tabs(
        "{score},{n}\n所持金,{money}\n\n技能,%,効果的,決定的\n泳ぎ,{swim},9,2\n登はん,{climb},12,3"
    ),
    "labels over values, in bands": tabs(
        "名前,所持金\n{name},{money}\n{labels}\n{scores}\n泳ぎ,釣り,登はん\n{swim},20,{climb}"
    ),
    "a row of scores over a list of skills": tabs(
        "名前,{labels},所持金\n{name},{scores},{money}\n\n泳ぎ,{swim}\n登はん,{climb}"
    ),
    "the name beside a row of scores": tabs(
        "名前,{name},,{labels}\n所持金,{money},,{scores}\n泳ぎ,{swim}\n登はん,{climb}"
    ),
    "scores and skills in two tables": rows("名前,{labels}", "{name},{scores}")
    + "\n\n技能\n"
    + rows("名前,泳ぎ,登はん,所持金", "{name},{swim},{climb},{money}"),
    "two tables side by side": rows(
        "名前,{labels},,名前,泳ぎ,登はん,所持金", "{name},{scores},,{name},{swim},{climb},{money}"
    ),
    "no heading over the names": rows(
        ",{labels},泳ぎ,登はん,所持金", "{name},{scores},{swim},{climb},{money}"
    ),
    "a sum after the scores": rows(
        "No.,PC名,{labels},合計,泳ぎ,登はん,所持金", "1,{name},{scores},91,{swim},{climb},{money}"
    ),
    "×5 columns in a table": rows(
        "名前,{labels},STR×5,POW x5,×5,泳ぎ,登はん,所持金",
        "{name},{scores},55,75,50,{swim},{climb},{money}",
    ),
    "base and total in each heading": rows(
        "名前,{labels},泳ぎ(基本),泳ぎ(合計),登はん 初期値,登はん,所持金",
        "{name},{scores},15,{swim},40,{climb},{money}",
    ),
    "base and total under each skill": drawn(
        Sheet1=rows(
            "名前,{labels},所持金,泳ぎ,<,登はん,<\n^,^,^,^,^,^,^,^,^,基本,合計,基本,合計",
            "{name},{scores},{money},15,{swim},40,{climb}",
        )
    ),
    "the same, saved as CSV": rows(
        "名前,{labels},所持金,泳ぎ,,登はん,\n,,,,,,,,,基本,合計,基本,合計",
        "{name},{scores},{money},15,{swim},40,{climb}",
    ),
    "groups over the headings": drawn(
        Sheet1=rows(
            "名前,能力値,<,<,<,<,<,<,運動,<,所持金\n^,{labels},泳ぎ,登はん,^",
            "{name},{scores},{swim},{climb},{money}",
        )
    ),
    "two rows to a character": drawn(
        Sheet1=rows(
            "名前,区分,{labels},泳ぎ,登はん,所持金",
            "{name},初期,8,8,8,8,8,8,8,15,40,100\n^,現在,{scores},{swim},{climb},{money}",
        )
    ),
    "a row of base chances": rows(
        "名前,{labels},泳ぎ,登はん,所持金\n基本値,,,,,,,,15,40",
        "{name},{scores},{swim},{climb},{money}",
    ),
    "skills in one cell": rows(
        "名前,{labels},所持金,技能", "{name},{scores},{money},泳ぎ{swim}%、登はん {climb}%、釣り20%"
    ),
    "a row for each skill": drawn(
        能力値=rows("名前,{labels},所持金", "{name},{scores},{money}"),
        技能=rows("名前,技能,値", "{name},泳ぎ,{swim}\n{name},登はん,{climb}"),
    ),
    "a row for each skill, under one name": drawn(
        技能=rows("キャラ,技能名,基本,合計", "{name},泳ぎ,15,{swim}\n,登はん,40,{climb}"),
        能力値=rows("名前,{labels},所持金", "{name},{scores},{money}"),
    ),
    "skills down a tab, characters across it": drawn(
        能力値=rows("名前,{labels},所持金", "{name},{scores},{money}"),
        技能="分類,技能,基本,ベラ,アラン,平均\n運動,泳ぎ,15,30,45,37\n^,登はん,40,52,60,56",
    ),
    "a list of the party, and a tab of skills each": drawn(
        一覧=rows("名前,{labels},所持金", "{name},{scores},{money}"),
        アランの技能="泳ぎ,45\n登はん,60",
        ベラ_技能="技能,%\n泳ぎ,30\n登はん,52",
    ),
    "across, with a sum": "名前,アラン,ベラ,合計\n"
    + across("{score},{a},{b},99")
    + "\n所持金,1200,85,1285\n\n泳ぎ,45,30,75\n登はん,60,52,112",
    "across, in another order for the skills": "項目,アラン,ベラ\n"
    + across("{score},{a},{b}")
    + "\n所持金,1200,85\n\n技能,ベラ,アラン\n泳ぎ,30,45\n登はん,52,60",
    "across, two columns each": drawn(
        Sheet1="名前,アラン,<,ベラ,<\n,値,×5,値,×5\n"
        + across("{score},{a},{a5},{b},{b5}")
        + "\n所持金,1200,,85\n技能,基本,合計,基本,合計\n泳ぎ,15,45,15,30\n登はん,40,60,40,52"
    ),
    "across, two rows to a skill": drawn(
        Sheet1="名前,,アラン,ベラ\n"
        + across("{score},,{a},{b}")
        + "\n所持金,,1200,85\n泳ぎ,基本,15,15\n^,合計,45,30\n登はん,基本,40,40\n,合計,60,52"
    ),
    "tabs for the two halves of a form": drawn(
        アラン=each("{score},{n}\n所持金,{money}")["アラン"],
        アラン技能="泳ぎ,45\n登はん,60",
        ベラ=each(PLAIN)["ベラ"],
    ),
    "a title and a date over a table": drawn(
        PC一覧="沼の探索隊,<,<,,更新日,2026/10/3\n※数値は第10週のもの\n\n"
        + rows("名前,{labels},泳ぎ,登はん,所持金", "{name},{scores},{swim},{climb},{money}")
        + "\n平均,10,13\n\n※所持金は預金を含む,,,,,,,,,,10"
    ),
    "a table with notes to its right": drawn(
        Sheet1=rows(
            "名前,{labels},泳ぎ,登はん,所持金,,今週,10",
            "{name},{scores},{swim},{climb},{money},,欠席,2",
        )
    ),
    "a table split by groups": rows(
        "名前,{labels},泳ぎ,登はん,所持金", "【前衛】\n{name},{scores},{swim},{climb},{money}"
    ),
    "headings in both languages": tabs(
        "名前 Name,{name}\n筋力,STR,{STR}\nCON,体力,{CON}\nSIZ(体格),{SIZ}\nINT/知性,{INT}\n"
        "POW：,{POW}\nＤＥＸ,{DEX}\napp,{APP}\n所持金（L）,{money}\n〈泳ぎ〉,{swim}%\n【登攀】,{climb}"
    ),
    "the name at the top right": tabs(
        "能力値,<,,名前,{name}\n{score},{n}\n所持金,{money}\n泳ぎ,{swim}\n登はん,{climb}"
    ),
    "the name last": tabs(PLAIN + "\n\n名前,{name}"),
    "an empty name, and one on the tab": named_tabs("名前,,プレイヤー,\n" + PLAIN),
    "a title, with the name on the tab too": named_tabs("{name}のキャラクターシート\n" + PLAIN),
    "a subtitle under a named tab": named_tabs("風の戦士\n" + PLAIN),
    "skill groups with their bonuses": named_tabs("""
        {labels}
        {scores}

        運動(+4),基本,現在,,知覚分野,基本,現在
        泳ぎ,15,{swim},,視力,25
        登はん,40,{climb},,聞き耳,25

        所持金,{money}
    """),
    "skills across, in rows of parts": named_tabs("""
        {score},{n}
        所持金,{money}

        技能,泳ぎ,登はん
        基本,15,40
        修正,+4,+4
        合計,{swim},{climb}
    """),
    "two rows of headings over a list": named_tabs("""
        {score},{n}
        所持金,{money}
        技能,成功率,<,<
        ^,初期,成長,計
        泳ぎ,15,3,{swim}
        登はん,40,3,{climb}
    """),
    "hit locations beside the scores": tabs("""
        名前,{name},,部位,HP,AP
        STR,{STR},,頭,5,1
        CON,{CON},,胸,6,1
        SIZ,{SIZ},,ダメージボーナス,+1D4
        INT,{INT},,総耐久力,13/13
        POW,{POW},,共鳴回数,2
        DEX,{DEX}
        APP,{APP},,所持金,{money}
        泳ぎ,{swim},,登はん,{climb}
    """),
    "a margin, and empty columns between": tabs(
        "\n\n,,名前,,{name}\n\n,,{score},,{n}\n,,所持金,,{money}\n,,泳ぎ,,{swim}\n,,登はん,,{climb}"
    ),
    "a form in English": tabs(
        "Name,{name}\nCharacteristic,Original,Current\n{score},8,{n}\n\nMoney,{money}\n\n"
        "Skill,Base,Bonus,Total\nSwim,15,4,{swim}\nClimb,40,4,{climb}"
    ),
    "unknown words over the parts": named_tabs(
        "{score},{n}\n所持金,{money}\n技能,初期値,キャラメイク,セッション,合計\n"
        "泳ぎ,15,10,20,{swim}\n登はん,40,,5,{climb}"
    ),
    "a blank form beside the party": drawn(
        **each(FORM), 予備="名前\n" + "\n".join(SCORES) + "\n技能,基本,合計\n泳ぎ,15"
    ),
    "a tab of base chances": named_tabs(PLAIN, 技能一覧="技能,基本\n泳ぎ,15\n登はん,40"),
    "a log beside the party": drawn(
        PC=rows("名前,{labels},泳ぎ,登はん,所持金", "{name},{scores},{swim},{climb},{money}"),
        記録="週,出来事,収入\n1,出発,50\n2,帰還,120",
    ),
    "×5 under a heading that could be a total": named_tabs(
        "能力値,,判定\n{score},{n},{five}\n\n所持金,{money}\n泳ぎ,{swim}\n登はん,{climb}"
    ),
    "×5 after each score in a table": rows(
        "名前," + ",×5,".join(SCORES) + ",×5,泳ぎ,登はん,所持金",
        "{name},{STR},1,{CON},1,{SIZ},1,{INT},1,{POW},1,{DEX},1,{APP},1,{swim},{climb},{money}",
    ),
    "spaces between the cells": rows(
        "名前,{labels},泳ぎ,登はん,所持金", "{name},{scores},{swim},{climb},{money}"
    ).replace(",", "\u3000 "),
    "Markdown lists": stacked(
        "## {name}\n- {score}: {n}\n- 所持金: {money}L\n- 泳ぎ: {swim}%\n- 登はん {climb}%"
    ),
    "Markdown with no outer bars": rows(
        "名前,{labels},泳ぎ,登はん,所持金\n---,---", "**{name}**,{scores},{swim},{climb},{money}"
    ).replace(",", " | "),
    "Markdown forms": stacked(
        "# {name}\n\n|項目|値|\n|-|-|\n|{score}|{n}|\n|所持金|{money}|\n\n## 技能\n\n"
        "|技能|基本|合計|\n|-|-|-|\n|泳ぎ|15|{swim}|\n|登はん|40|{climb}|"
    ),
    "numbered columns over the names": "項目,PC1,PC2\nプレイヤー,,\n名前,アラン,ベラ\n"
    + across("{score},{a},{b}")
    + "\n所持金,1200,85\n■運動\n泳ぎ,45,30\n登はん,60,52",
    "across, with groups at the left": drawn(
        Sheet1=",,アラン,ベラ,備考\n"
        + across("能力値,{score},{a},{b}")
        + "\n財産,所持金,1200,85,預金込み\n運動,泳ぎ,45,30\n^,登はん,60,52"
    ),
    "scores in two columns, skills in three": tabs("""
        名前,{name},<,<,,PL,
        STR,{STR},POW,{POW},,耐久力,13
        CON,{CON},DEX,{DEX},,DEX SR,2
        SIZ,{SIZ},APP,{APP},,所持金,{money}
        INT,{INT}

        【運動】,+4,【知覚】,+8,,【隠密】,-2
        泳ぎ,{swim},視力,,,隠れる,
        騎乗,,聞き耳,,,登はん,{climb}
    """),
    "a header of scores, with skills to its right": tabs("""
        名前,{name},,,,,,,技能,成功率
        {labels},,泳ぎ,{swim}
        {scores},,登はん,{climb}
        ,,,,,,,,所持金,{money}
    """),
    "base and total below a row of scores": named_tabs(
        "{labels},所持金\n{scores},{money}\n\n技能,ベース,修正,トータル\n"
        "泳ぎ,15,+3,{swim}\n登はん,40,+3,{climb}"
    ),
    "tables of one, each over its skills": stacked(
        "名前,{labels},所持金\n{name},{scores},{money}\n技能,基本,合計\n"
        "泳ぎ,15,{swim}\n登はん,40,{climb}"
    ),
    "numbered pairs of skill and value": rows(
        "名前,{labels},所持金,技能1,値1,技能2,値2",
        "{name},{scores},{money},泳ぎ,{swim},登はん,{climb}",
    ),
    "ticks after the figures": tabs(FORM.replace("{swim}", "{swim}%✓")),
    "tabs of accounts and of rules": named_tabs(
        PLAIN, 収支="週,名前,所持金\n1,アラン,70\n2,アラン,140", ルールメモ="回避,5"
    ),
    "a player beside the name": tabs(FORM.replace("{name}", "{name}（PL：Ken）")),
    "a memo with bracketed labels": stacked(
        "【名前】{name}\n【能力値】\n{score}：{n}\n【技能】泳ぎ{swim}％、登はん{climb}％\n【所持金】{money}L"
    ),
    "a wiki page with plugins, anchors and definitions": stacked("""
        #contents
        *{name} [#a1b2c3]
        #ref(face.png)
        |{score}|{n}|
        **技能 [#zz]
        :泳ぎ|{swim}%
        :登はん|{climb}%
        :所持金|{money}
    """),
    "a memo": stacked("""
        名前：{name}　年齢：21
        STR:{STR} CON:{CON} SIZ:{SIZ} INT:{INT}
        POW {POW} / DEX {DEX} / APP {APP}
        所持金：{money}L
        泳ぎ{swim}％　登はん{climb}％
        先週は泳ぎ3回に失敗した
    """),
    "a wiki page": stacked("""
        *[[{name}>PC/{name}]]
        |CENTER:|c
        |~STR|~CON|~SIZ|~INT|~POW|~DEX|~APP|h
        |{STR}|{CON}|{SIZ}|''{INT}''|BGCOLOR(#ff0):{POW}|%%3%% {DEX}|&bold(){{{APP}}}|
        **技能
        |分類|技能|%|h
        |運動|〈泳ぎ〉|{swim}|
        |~|[[登はん]]|{climb}|
        |>|所持金|{money}|
    """),
    "Markdown": "# 探索隊\n\n| 名前 | "
    + " | ".join(SCORES)
    + " | 泳ぎ | 登はん | 所持金 |\n|:--|--:|\n"
    + stacked("| **[{name}](./pc.md)** |{scores}|{swim}|{climb}|{money}|", "\n").replace(",", "|"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_gives_both_characters_and_adds_nothing(campaign, layout):
    response = send(campaign, LAYOUTS[layout])
    assert response.status_code == 200, response.json()["detail"]
    reply = response.json()
    assert {
        one["name"]: (
            [one["characteristics"][score] for score in SCORES],
            one["skills"]["泳ぎ"],
            one["skills"]["登はん"],
            one["balances"]["money"],
        )
        for one in reply["results"]
    } == PARTY
    assert reply["new_skills"] + reply["new_players"] + reply["new_items"] == []
