"""A cell is read as it is shown, and through its decoration."""

import json
from io import BytesIO

import pytest
import xlwt
from openpyxl.styles import Font

from tests.files.kit import TABLE, as_zip, drawn, send, sheets_in
from tests.outside import reference
from yobigoe.files.importing.sources.workbooks import shown

HEAD = "名前,STR,CON,SIZ,INT,POW,DEX,APP"
ALAN = "アラン,11,12,13,14,15,16,10"
SCORES = dict(zip(HEAD.split(",")[1:], map(int, ALAN.split(",")[1:]), strict=True))


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (44.5, "0", "45"),
        (0.446, "0%", "45"),
        (0.57, "0%", "57"),
        (44.5, "0.0", "44.5"),
        (44.5, "General", "44.5"),
        (1199.6, '#,##0"L";[Red]-#,##0', "1200"),
        (45, '0"%"', "45"),
        (1320, "0.00E+00", "1320"),
    ],
)
def test_a_number_is_rounded_by_its_format(value, number_format, text):
    assert shown(value, number_format) == text


def test_hidden_lines_are_listed_and_not_read(campaign):
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True
        sheet.column_dimensions.group("I", "J", hidden=True)
        sheet["L2"] = "一行目_x000D_\n二行目"

    picture = f"{HEAD},泳ぎ,所持金,泳ぎ,メモ\n{ALAN},20,5,45\n隠し,1,1,1,1,1,1,1"
    reply = send(campaign, drawn(hide, PC=picture)).json()
    (alan,) = reply["results"]
    assert (alan["skills"]["泳ぎ"], alan["balances"]["money"]) == (45, 0)
    assert alan["notes"] == "一行目\n二行目"
    assert {"PC Hidden row 3", "PC Hidden column I", "PC Hidden column J"} == set(reply["ignored"])


def test_a_merged_cell_serves_each_of_its_rows(campaign):
    picture = f"{HEAD},PL,カルト\n{ALAN},P9,フマクト\n{ALAN.replace('アラン', 'ベラ')},^,^"
    results = send(campaign, drawn(PC=picture)).json()["results"]
    assert [(one["player"], one["cult"]) for one in results] == [("P9", "フマクト")] * 2


def as_xls():
    book, file = xlwt.Workbook(), BytesIO()
    sheet = book.add_sheet("PC")
    for row, line in enumerate([f"{HEAD},泳ぎ,カルト", ALAN, "ベラ,9,9,9,9,9,9,9", "隠し,1"]):
        for column, text in enumerate(line.split(",")):
            sheet.write(row, column, int(text) if text.isdecimal() else text)
    sheet.write(1, 8, 0.446, xlwt.easyxf(num_format_str="0%"))
    sheet.write_merge(1, 2, 9, 9, "フマクト")
    sheet.row(3).hidden = True
    book.save(file)
    return file.getvalue()


def as_ods():
    def cells(line):
        return "".join(f"<t:table-cell><p>{x}</p></t:table-cell>" for x in line.split(","))

    return as_zip(
        content='<d xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0"><t:table t:name="PC">'
        f"<t:table-row>{cells(HEAD + ',泳ぎ,カルト')}</t:table-row>"
        f"<t:table-row>{cells(ALAN + ',45%')}"
        '<t:table-cell t:number-rows-spanned="2"><p>フマクト</p></t:table-cell></t:table-row>'
        f"<t:table-row>{cells('ベラ')}"
        '<t:table-cell t:number-columns-repeated="7"><p>9</p></t:table-cell></t:table-row>'
        f'<t:table-row t:visibility="collapse">{cells("隠し,1")}</t:table-row>'
        '<t:table-row t:number-rows-repeated="1048000">'
        '<t:table-cell t:number-columns-repeated="16384"/></t:table-row></t:table></d>'
    )


@pytest.mark.parametrize("workbook", [as_xls, as_ods])
def test_other_workbooks_are_read_alike(campaign, workbook):
    alan, bella = send(campaign, workbook()).json()["results"]
    assert (alan["characteristics"], alan["skills"]["泳ぎ"]) == (SCORES, 45)
    assert (bella["characteristics"]["APP"], bella["cult"]) == (9, "フマクト")


def test_formatting_in_the_last_column_counts_for_nothing(campaign):
    def format_far(sheet):
        for row in range(1, 2000):
            sheet.cell(row, 16384).font = Font(bold=True)

    assert send(campaign, drawn(format_far, PC=f"{HEAD}\n{ALAN}")).status_code == 200


@pytest.mark.parametrize(
    "typed",
    ["ロイ(P1)", "[[ロイ]]", "[[ロイ>PC/1]]", "[ロイ](roy.md)", "ロ\u200dイ\u202c", "\u3164ﾛｲ\xad"],
)
def test_a_decorated_name_is_the_same_character(campaign, typed):
    send(campaign, TABLE)
    reply = send(campaign, f"名前,泳ぎ\n{typed},77").json()
    assert (reply["created"], sheets_in(campaign)["ロイ"]["skills"]["泳ぎ"]) == ([], 77)


@pytest.mark.parametrize("typed", ["ｋｅｎ", "KEN", "Kenさん", "[[Ken]]", "@ken", "Ken(休)"])
def test_a_player_is_known_however_typed(campaign, typed):
    campaign.member_set.create(name="Ken")
    reply = send(campaign, f"{HEAD},PL\n{ALAN},{typed}").json()
    assert (reply["results"][0]["player"], reply["new_players"]) == ("Ken", [])


@pytest.mark.parametrize(
    ("typed", "rank"),
    [
        ("オーランス（侍祭）", "acolyte"),
        ("オーランス 司祭", "priest"),
        ("オーランスの入信者", "initiate"),
        ("[[オーランス]]/ルーンロード", "priest"),
        ("Orlanth (Acolyte)", "acolyte"),
        ("オーランス(風の王)", "initiate"),
        ("侍祭(オーランス)", "acolyte"),
        ("オーランス教団 司祭", "priest"),
        ("オーランス信者", "initiate"),
    ],
)
def test_a_rank_may_follow_a_cult(campaign, typed, rank):
    (alan,) = send(campaign, f"{HEAD},カルト\n{ALAN},{typed}").json()["results"]
    assert (alan["cult"], alan["rank"]) == ("オーランス", rank)


def test_a_player_who_may_be_a_member_mistyped_is_added_only_when_asked(campaign):
    campaign.member_set.create(name="Kenji")
    text = f"{HEAD},PL\n{ALAN},Kennji"
    reply = send(campaign, text).json()
    assert (reply["new_players"], reply["ignored"]) == ([], ["Kennji"])
    assert reply["unknown"] == [{"part": "players", "name": "Kennji"}]
    asked = send(campaign, text, mapping={"players": {"Kennji": "new"}})
    assert asked.json()["new_players"] == ["Kennji"]


@pytest.mark.parametrize("again", ["〃,同上", "ｋｅｎさん,オーランス"])
def test_a_repeated_player_and_cult_are_the_same(campaign, again):
    text = f"{HEAD},PL,カルト\n{ALAN},Ken,オーランス\n{ALAN.replace('アラン', 'ベラ')},{again}"
    reply = send(campaign, text).json()
    assert [(x["player"], x["cult"]) for x in reply["results"]] == [("Ken", "オーランス")] * 2


@pytest.mark.parametrize("title", ["技能", "裏面", "戦闘技能", "その他", "Sheet2"])
def test_a_lone_characters_second_tab_is_theirs(campaign, title):
    content = drawn(PC=f"{HEAD}\n{ALAN}", **{title: "登はん,61"})
    (alan,) = send(campaign, content).json()["results"]
    assert alan["skills"]["登はん"] == 61


def test_every_line_of_a_palette_is_read_or_listed(campaign):
    read = {
        "登はん 1D100<=60": ("登はん", 60),
        "1D100<=(55-{疲労}) 視力": ("視力", 55),
        "1D100<=50+5 聞き耳": ("聞き耳", 55),
        "//捜索=65\n1D100<={捜索} 捜索": ("捜索", 65),
        "S1D100<=40 隠れる": ("隠れる", 40),
        "1D100<=48〈回避〉": ("回避", 48),
        "1D100<=52% 追跡": ("追跡", 52),
        "CCB<=33 【泳ぎ】": ("泳ぎ", 33),
        "x2 1D100<=41 ジャンプロール": ("ジャンプ", 41),
    }
    listed = ["1D100<=60/2 投げ", "1D8+1 剣", "1D100<=24 回避", "1D100<={無い} 騎乗"]
    listed += ["1D100<=55 STR", "RQG<=75 《召還》"]
    data = {
        "name": "ミラ",
        "params": [{"label": label, "value": value} for label, value in SCORES.items()],
        "commands": "\n".join([*read, *listed]),
    }
    reply = send(campaign, json.dumps({"kind": "character", "data": data})).json()
    assert reply["results"][0]["skills"].items() >= set(read.values())
    assert reply["ignored"] == listed


def test_a_room_skips_its_discarded_pieces_and_its_chat(campaign):
    def piece(place, strength):
        scores = SCORES | {"STR": strength}
        leaves = "".join(f'<data name="{x}">{value}</data>' for x, value in scores.items())
        return (
            f'<character location.name="{place}"><data><data name="common"><data name="name">甲'
            f'</data></data><data name="detail">{leaves}</data></data></character>'
        )

    room = f"<room>{piece('graveyard', 3)}{piece('table', 11)}</room>"
    (kept,) = send(campaign, as_zip(data=room, chat="<chat>\x01" + "x" * 6 * 2**20)).json()[
        "results"
    ]
    assert kept["characteristics"] == SCORES


def figures(one):
    return one["characteristics"] | one["skills"] | one["balances"] | one


@pytest.mark.parametrize(
    ("name", "expected"),
    {
        "pasted-comma.txt": [{"money": 1200}],
        "quoted-comma.csv": [{"money": 1320}],
        "sparse-worksheet.xlsx": [{"隠れる": 45}, {"泳ぎ": 50}],
        "skills-worksheet.xlsx": [{"money": 999, "泳ぎ": 45}],
        "base-and-total.xlsx": [{"泳ぎ": 45, "登はん": 60}],
        "name-on-tab.xlsx": [{"name": "アラン"}, {"name": "ベラ"}],
        "side-by-side.xlsx": [{"泳ぎ": 45, "登はん": 60, "視力": 55, "聞き耳": 50}] * 2,
        "merged-cells.xlsx": [{"player": "P9", "cult": "オーランス"}] * 2,
        "derived-columns.csv": [{"泳ぎ": 45}],
        "wiki-link.txt": [{"name": "ガルド", "player": "P5", "STR": 11, "泳ぎ": 45}],
        "palette-forms.json": [{"捜索": 65, "隠れる": 40}],
        "room-with-discards.zip": [{"name": "甲", "STR": 11}],
    }.items(),
)
def test_the_reference_inputs_need_no_mapping(campaign, party, name, expected):
    reply = send(campaign, reference(f"inputs/{name}").read_bytes()).json()
    for one, wanted in zip(reply["results"], expected, strict=True):
        assert {key: figures(one)[key] for key in wanted} == wanted
    assert reply["new_skills"] + reply["new_cults"] == []
