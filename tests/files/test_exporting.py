import csv
import json
import re
from io import BytesIO, StringIO
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from campaign.rules.sheets import Category, SocialClass
from ledger.books.corrections import Adjust, adjust
from ledger.downtime.activities.request import AskTheGm
from ledger.downtime.plans import plan_activity
from ledger.sheets.services import NewSkill
from ledger.weeks.closing import CloseWeek, close_week
from tests.clients import Api
from tests.factories import CampaignFactory, CharacterFactory
from tests.files.kit import fetch, send, sheets_in
from yobigoe.files.exporting.documents import Bullets, Document, Grid, Heading, Paragraph
from yobigoe.files.exporting.markup import ATWIKI, MARKDOWN
from yobigoe.files.formulas import guard, unguard

SECRET = "SECRET-77"
AWKWARD = "=祈禱師 〈呼び声〉 Call Of <T> & \"'|,"


@pytest.fixture
def awkward(campaign):
    return CharacterFactory(
        campaign=campaign,
        name=AWKWARD,
        player="@someone",
        classes=[SocialClass.SHAMAN, SocialClass.NOBLE],
        leader=True,
        allied_spirit=True,
        notes="-1+1\n#include(x) &ref(y)\n'=z",
        SIZ=21,
        POW=18,
        new_skills=[
            NewSkill(name=name, category=Category.KNOWLEDGE, percent=30) for name in ("+釣り", "HP")
        ],
    )


def files_of(gm, form, language):
    if form in ("csv", "xlsx"):
        return [fetch(gm, f"campaigns/{gm.campaign_id}/characters/export/{form}/", language)]
    characters = gm.campaign.character_set.all()
    return [fetch(gm, f"characters/{one.pk}/export/{form}/", language) for one in characters]


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("form", ["csv", "xlsx", "ccfolia", "udonarium"])
def test_export_then_import_is_the_identity(gm, campaign, awkward, form, language):
    CharacterFactory(campaign=campaign, suit="H", cult="humakt", money=1320, call=12, requiem=140)
    before, entries, fresh = sheets_in(campaign), campaign.entry_set.count(), CampaignFactory()
    for file in files_of(gm, form, language):
        reply = send(campaign, file).json()
        assert reply.get("updated") == [], reply
        assert send(fresh, file).status_code == 200
    assert sheets_in(fresh) == sheets_in(campaign) == before
    assert campaign.entry_set.count() == entries


def test_a_piece_has_numbers_for_its_gauges_and_a_palette_of_every_kind(gm, party):
    piece = json.loads(fetch(gm, f"characters/{party[0].pk}/export/ccfolia/"))
    assert piece["data"]["status"][0] == {"label": "HP", "value": 12, "max": 12}
    assert {"label": "STR", "value": "11"} in piece["data"]["params"]
    assert {
        "RQG<=32 回避",
        "RQG<=55 偵察",
        "RQG<=16*5 POW×5",
        "RES(16-10) 抵抗 POW 対 10",
    } <= set(piece["data"]["commands"].splitlines())


def test_a_skills_name_adds_no_command_or_reference_to_the_palette(gm, campaign):
    skill = NewSkill(name="釣り\n//x=1 {HP} :HP-9 @顔", category=Category.KNOWLEDGE, percent=30)
    character = CharacterFactory(campaign=campaign, new_skills=[skill])
    file = fetch(gm, f"characters/{character.pk}/export/ccfolia/")
    lines = json.loads(file)["data"]["commands"].splitlines()
    assert "RQG<=30 釣り x 1 HP HP 9 顔" in lines
    assert all(re.fullmatch(r"(RQG<=|RES)?[-+*()D\d]+ [^{}:@/]+", line) for line in lines)
    assert send(campaign, file).json()["new_skills"] == []


def cells_of(file, form):
    if form == "csv":
        return list(csv.reader(StringIO(file.decode("utf-8-sig"), newline="")))
    rows = list(load_workbook(BytesIO(file)).active)
    assert all(cell.data_type != "f" for row in rows for cell in row)
    return [["" if cell.value is None else str(cell.value) for cell in row] for row in rows]


@pytest.mark.parametrize(("form", "prefix"), [("csv", "'"), ("xlsx", "")])
def test_the_history_has_a_row_for_each_change_and_no_formula(gm, campaign, awkward, form, prefix):
    for amount in (9, -5):
        change = Adjust(character=awkward.pk, unit="money", amount=amount, reason="=1+1")
        adjust(gm, campaign, change)
    path = f"campaigns/{campaign.pk}/entries/export/{form}/?unit=money"
    header, _gift, fine = cells_of(fetch(gm, path, "en"), form)
    row = dict(zip(header, fine, strict=True))
    assert (row["Holder"], row["Reason"]) == (prefix + AWKWARD, f"{prefix}=1+1")
    assert (row["Unit"], row["Amount"]) == ("Money", "-5")


def test_the_history_is_streamed_with_no_query_per_row(gm, campaign, party, count_queries):
    api, path = Api(gm), f"campaigns/{campaign.pk}/entries/export/csv/"
    assert api.get(path).streaming
    few = count_queries(lambda: api.get(path).getvalue())
    for _each in range(20):
        adjust(gm, campaign, Adjust(character=party[1].pk, unit="money", amount=1, reason="x"))
    assert count_queries(lambda: api.get(path).getvalue()) == few


def unpacked(file):
    if not file.startswith(b"PK"):
        return file.decode()
    with ZipFile(BytesIO(file)) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


def test_secrets_reach_only_the_gms_own_spreadsheets(gm, campaign):
    one = CharacterFactory(campaign=campaign, gm_notes=SECRET)
    adjust(
        gm, campaign, Adjust(character=one.pk, unit="money", amount=1, reason="x", gm_note=SECRET)
    )
    for form in ("csv", "xlsx"):
        for subject in ("characters", "entries"):
            path = f"campaigns/{campaign.pk}/{subject}/export/{form}/"
            assert SECRET in unpacked(fetch(gm, path))
            assert SECRET not in unpacked(fetch(one.player, path))
    for form in ("ccfolia", "udonarium", "atwiki", "markdown"):
        assert SECRET not in unpacked(fetch(gm, f"characters/{one.pk}/export/{form}/"))


def test_a_week_tells_a_request_only_to_those_who_may_read_it(gm, campaign, party):
    plan_activity(party[1].player, party[1], AskTheGm(text="ひみつ"))
    path = f"weeks/{close_week(gm, campaign, CloseWeek(week=1)).pk}/export/atwiki/"
    own, others = (fetch(one.player, path).decode() for one in party[1:3])
    assert ("ひみつ" in own, "ひみつ" in others) == (True, False)
    assert re.search(r"^\|ヴァルナ\|.+\|1320\|180\|1140\|$", others, re.MULTILINE)


def test_japanese_survives_in_a_file_and_in_its_name(gm, campaign):
    name = "祈禱師 〈呼び声〉 Call Of <T>"
    character = CharacterFactory(campaign=campaign, name=name)
    response = Api(gm).get(f"characters/{character.pk}/export/atwiki/", HTTP_ACCEPT="text/plain")
    assert response.text.startswith(f"*{name}\n")
    assert response["Content-Disposition"].isascii()
    assert unquote(response["Content-Disposition"]).endswith(f"''{name}.txt")


DOCUMENT = Document(
    "*題", [Heading("a\n#b"), Paragraph(" -c\n&ref(d)"), Bullets(["[[e]]"]), Grid(["f|g"], [[-1]])]
)


def test_atwiki_text_calls_no_plugin_and_opens_no_block():
    assert ATWIKI.write(DOCUMENT) == (
        "*&#42;題\n\n**a &#35;b\n\n&#45;c\n&#38;ref(d)\n\n-&#91;[e&#93;]\n\n|f&#124;g|h\n|-1|\n"
    )
    assert ATWIKI.escape("BGCOLOR(red):''x''") == "&#66;GCOLOR(red):&#39;'x&#39;'"


def test_markdown_text_is_neither_markup_nor_html():
    assert MARKDOWN.write(DOCUMENT) == (
        "# \\*題\n\n## a \\#b\n\n\\-c  \n\\&ref(d)\n\n"
        "- \\[\\[e\\]\\]\n\n| f\\|g |\n| --- |\n| -1 |\n"
    )
    assert MARKDOWN.escape("1. <b>http://x") == r"1\. \<b\>http\://x"


@given(st.text("'=+-@ \t＝a"))
def test_a_guarded_cell_is_no_formula_and_comes_back_as_it_was(text):
    assert not guard(text).lstrip().startswith(tuple("=+-@＝"))
    assert unguard(guard(text)) == text
