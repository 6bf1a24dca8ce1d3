from zipfile import ZIP_LZMA

import pytest
from openpyxl.styles import Font

from tests.factories import CampaignFactory
from tests.files.kit import ROWS, TABLE, as_text, as_workbook, as_zip, send, sheets_in
from tests.outside import reference

WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F) if code != ord(",")}
ACROSS = [list(column) for column in zip(*ROWS, strict=True)]
ENGLISH = (
    "Name,PLAYER,role,Suit,Social class,Cult,str,Con,siz,int,pow,dex,app,Money (L),Call,Requiem,"
    "climb,Craft: Map"
)

TWO_DEEP = [[*ROWS[0][:6], "能力値", *[""] * 11], [*[""] * 6, *ROWS[0][6:]], *ROWS[1:]]


def swapped(*pairs, text=TABLE):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def as_percentages(sheet):
    for row in (2, 3, 4):
        cell = sheet.cell(row, 17)
        cell.value, cell.number_format = cell.value / 100, "0%"


def with_percent_signs(sheet):
    for row, style in zip((2, 3, 4), ('0"%"', r"0\%", "0_%"), strict=True):
        sheet.cell(row, 17).number_format = style


def format_far_cell(sheet):
    sheet["A5000"].font = Font(bold=True)


ALIKE = {
    "a BOM": TABLE.encode("utf-8-sig"),
    "cp932, which loses 禱": as_text(ROWS).encode("cp932", "replace"),
    "Excel's scientific format": swapped("1320", "1.32E+03"),
    "Excel's Unicode text": as_text(ROWS, "\t").encode("utf-16"),
    "old Mac lines": TABLE.replace("\n", "\r"),
    "semicolons": "sep=;\n" + as_text(ROWS, ";"),
    "full-width commas": as_text(ROWS, "，"),
    "a Markdown table": "".join(
        f"| {' | '.join(r)} |\n" for r in [ROWS[0], ["---"] * 18, *ROWS[1:]]
    ),
    "a comma too many at a row's end": swapped(",48,27", ",48,27,"),
    "a title": "探索隊, 2014\n\n" + TABLE,
    "empty rows and columns": "".join(f",{line},,\n,,,\n\n" for line in TABLE.splitlines()),
    "row numbers": as_text([[number or "", *row] for number, row in enumerate(ROWS)]),
    "a repeated header and row": TABLE + as_text(ROWS[:2]),
    "a total and a note": TABLE + "合計,,,,,,37,40\n以上\n",
    "across": as_text(ACROSS),
    "across, under a title": as_text([["探索隊", "2014"], [], ["", *ACROSS[0][1:]], *ACROSS[1:]]),
    "reversed columns": as_text(row[::-1] for row in ROWS),
    "full width": TABLE.translate(WIDE),
    "half-width kana": swapped("ヴァルナ", "ｳﾞｧﾙﾅ", "スペード", "ｽﾍﾟｰﾄﾞ", "プレイヤー", "ﾌﾟﾚｲﾔｰ"),
    "units": swapped("1320", '"1,320L"', ",48,", ", 48 %,", "610", "610ルナー", "240", "240.0"),
    "spellings": swapped(
        *("死祭り", "死祭", "呼び声", "〈呼び声〉", "登はん", "登攀(%)", "禱", "祷"),
        *("スペード", "♠", "ハート", "ハート:傷ついた魂", "隊長,", "リーダー,-"),
    ),
    "English": swapped(
        *(",".join(ROWS[0]), ENGLISH, "隊長", "Leader", "スペード", "SPADES", "フマクト", "humakt")
    ),
    "derived columns": as_text([[*ROWS[0], "HP", "経験点"], *([*r, 12, 30] for r in ROWS[1:])]),
    "xlsx": as_workbook(ROWS),
    "xlsx across, after a cover": as_workbook([["探索隊"]], ACROSS),
    "xlsx, a sheet each": as_workbook(*([ROWS[0], row] for row in ROWS[1:])),
    "xlsx, scores on one sheet and the rest on another": as_workbook(
        [[row[0], *row[6:13]] for row in ROWS], [[*row[:6], *row[13:]] for row in ROWS]
    ),
    "xlsx percentages": as_workbook(ROWS, adjust=as_percentages),
    "xlsx with percent signs for show": as_workbook(ROWS, adjust=with_percent_signs),
    "headings merged over two rows": as_text(TWO_DEEP),
    "headings merged over two columns": as_text(zip(*TWO_DEEP, strict=True)),
    "headings with remarks": swapped(
        *("登はん", "登はん（40%）", "死祭り", "死祭り(点)", "STR", "STR(筋力)")
    ),
    "headings with a full-width prefix": swapped("登はん", "技能：登はん"),
    "xlsx formatted far down": as_workbook(ROWS, adjust=format_far_cell),
}


@pytest.mark.parametrize("variant", ALIKE)
def test_a_file_as_people_save_it_reads_like_the_clean_one(campaign, variant):
    clean = CampaignFactory()
    send(clean, TABLE)
    response = send(campaign, ALIKE[variant])
    assert response.status_code == 200, response.text
    assert len(response.json()["results"]) == 3
    assert sheets_in(campaign) == sheets_in(clean)


def test_the_reference_file_gives_the_sample_party(campaign, party):
    other = CampaignFactory()
    content = reference("samples/party.csv").read_bytes()
    assert send(other, content).json()["ignored"] == []
    assert send(campaign, content).json()["updated"] == []
    for field in ("characteristics", "balances", "suit", "cult", "player"):
        ours, theirs = ([x[field] for x in sheets_in(one).values()] for one in (campaign, other))
        assert ours == theirs


def as_damaged_lzma():
    content = as_zip(ZIP_LZMA, data="<room/>")
    return content[:42] + b"\xff" * 8 + content[50:]


AMBIGUOUS = {
    swapped("1320", "1.320"): "Row 3, column N (所持金): “1.320” is not a whole number",
    swapped("1320", "1,320"): "Row 3, column S: “10” has no heading",
    swapped(",62,10", ",6,2,10"): "Row 3, column S: “10” has no heading",
    swapped("1320", "+100"): "Row 3, column N (所持金): “+100” looks like a change",
    swapped("1320", "＋１００L"): "Row 3, column N (所持金): “＋１００L” looks like a change",
    swapped("1320", "-100"): "Row 3, column N (所持金): Ensure this value is greater",
    swapped(",48,", ",+5,"): "Row 2, column Q (登はん): “+5” looks like a change",
    swapped(",48,", ",-5,"): "Row 2, column Q (登はん): Ensure this value is greater",
    swapped(",48,", ",4 8,"): "Row 2, column Q (登はん): “4 8” is not a whole number",
    swapped(",48,", ",0.48,"): "Row 2, column Q (登はん): “0.48”",
    swapped(",48,", ",4800,"): "Row 2, column Q (登はん): Ensure this value is less",
    swapped("オーランス,11", "オーランス,0"): "Row 2, column G (STR): Ensure this value is greater",
    swapped("オーランス,11", "オーランス,"): "Row 2, column A: ロイ lacks STR.",
    swapped("スペード", "ジョーカー"): "Row 3, column D (スート): “ジョーカー” is not one of these",
    swapped("スペード", "スペード/ハート"): "Row 3, column D (スート)",
    swapped("エスラ", "ﾛｲ"): "Row 4, column B (プレイヤー): Row 2, column B (プレイヤー) gives",
    swapped("エスラ", ""): "Row 4, column A: The name is missing",
    swapped("製作(地図)", "登攀"): "Row 2, column R (登攀): Row 2, column Q (登はん) gives another",
    swapped(",62,", ",得意,"): "Row 3, column Q (登はん): “得意”",
    swapped("P4,,ハート", "P4,隊長,", "610,4", "610,0"): "Row 4, column C (役割): ロイ is already",
    swapped("P2", '"P2'): "Row 3: a quotation mark is never closed",
    swapped("名前", "何か"): "The name is missing",
    swapped("1320", "x", text=as_text(ACROSS)): "Row 14, column C (所持金): “x”",
    as_workbook(
        [*ROWS[:3], [*ROWS[3][:-1], "=1+1"]]
    ): "Sheet1 Row 4, column R (製作(地図)): “=1+1”",
    swapped("フマクト", "ヴィ\0ンガ"): "Row 3, column F",
    swapped("登はん", "技能:釣\0り"): "Row 2, column Q",
    swapped("610", "1,610", ",43,16", ",43,"): "Row 4, column N (所持金): “1,610” may be one",
    swapped("1320", "1,320", ",62,10", ",62,"): "Row 3, column N (所持金): “1,320” may be one",
    swapped("1320", "1,320L", ",62,10", ""): "Row 3, column N (所持金): “1,320L” may be one",
    swapped("1320", "1,320", text=as_text(ACROSS)): "Row 14, column C (所持金): “1,320” may be",
    swapped("1320,610", "12,320,", text=as_text(ACROSS)): "Row 14, column C (所持金): “12,320”",
    "11,STR\n12,CON\n13,SIZ\n14,INT": "Row 1, column A: Put each value to the right",
    as_damaged_lzma(): "damaged",
    as_text(ROWS[:1]): "No characters",
    "": "No characters",
    b"\x89PNG\r\n\x1a\n" + bytes(range(255)): "This kind of file (PNG)",
    b"%PDF-1.7": "(PDF)",
    as_zip(**{"word/document": "<d/>"}): "(Word)",
    "<html><table></table></html>": "(HTML)",
    b"\xd0\xcf\x11\xe0 and so on": "damaged",
    as_workbook(ROWS)[:-40]: "damaged",
    as_zip(**{"xl/workbook": "<workbook/>"}): "damaged",
}


@pytest.mark.parametrize(("content", "message"), AMBIGUOUS.items(), ids=range(len(AMBIGUOUS)))
def test_what_is_ambiguous_is_named_and_nothing_is_imported(campaign, content, message):
    skills = campaign.skill_set.count()
    response = send(campaign, content)
    assert response.status_code == 400
    assert message in response.json()["errors"]["file"][0]
    assert not campaign.character_set.exists()
    assert (campaign.skill_set.count(), campaign.member_set.count()) == (skills, 1)


def test_every_fault_is_listed_at_once_in_the_readers_language(campaign):
    problem = send(campaign, swapped("240", "多い", "610", "少ない"), language="ja").json()
    assert [line.partition(" ")[0] for line in problem["errors"]["file"][0].splitlines()] == [
        "2行目・N列",
        "4行目・N列",
    ]


def test_a_long_note_is_one_cell_and_counts_against_no_limit(campaign):
    note = "\n".join(["霧、葦"] * 1500)
    reply = send(campaign, as_text([[*ROWS[0], "メモ"], [*ROWS[1], note]])).json()
    assert reply["results"][0]["notes"] == note


TOO_LARGE = {
    "more than 1000 rows": lambda: "x," * 2000 + "x",
    "larger than 20 MB": lambda: b"x" * 21 * 2**20,
    "5 MB of text": lambda: b"x" * 6 * 2**20,
    "unpacks to more than 50 MB": lambda: as_zip(data=b" " * 51 * 2**20),
    "1000 rows or columns": lambda: TABLE + "x,y\n" * 1000,
    "200 characters": lambda: as_text([ROWS[0], *([f"n{n}", *ROWS[2][1:]] for n in range(201))]),
    "100 skills": lambda: as_text(
        [ROWS[0] + [f"技能:s{n}" for n in range(101)], ROWS[1] + [1] * 101]
    ),
    "50000 filled cells": lambda: ("1," * 997 + "1\n") * 999,
    "cover more than 500000 cells": lambda: as_zip(
        **{"xl/workbook": '<w><mergeCells><mergeCell ref="A1:XFD99999"/></mergeCells></w>'}
    ),
    "32 deep": lambda: "<character>" + "<data>" * 10_000,
}


@pytest.mark.parametrize("limit", TOO_LARGE)
def test_a_file_past_a_limit_is_refused_with_the_limit(campaign, limit):
    response = send(campaign, TOO_LARGE[limit]())
    assert response.status_code == 413
    assert limit in response.json()["detail"]
