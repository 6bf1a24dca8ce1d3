import json

import pytest
from django.test.client import MULTIPART_CONTENT
from django.urls import reverse

from ledger.books.corrections import Adjust, adjust
from ledger.books.posting import Holder, Move, post
from ledger.sheets.services import CORRECTION
from tests.clients import Api, Browser, soup
from tests.files.kit import TABLE, as_zip, fetch, send, sheets_in, upload
from tests.outside import reference
from yobigoe.files.importing.sources.formats import read_file, read_pasted

SCORES = {"STR": 11, "CON": 12, "SIZ": 13, "INT": 14, "POW": 15, "DEX": 16, "APP": 17}


def test_a_file_gives_totals_balances_and_what_its_roles_imply(campaign):
    roy, varna, esra = send(campaign, TABLE).json()["results"]
    assert (roy["leader"], roy["exempt"], roy["skills"]["登はん"]) == (True, True, 48)
    assert (varna["suit"], varna["rank"], varna["balances"]["money"]) == ("S", "priest", 1320)
    assert (esra["classes"], esra["player"], esra["cult"]) == (["shaman"], "P4", "アーナールダ")


def test_importing_the_same_file_twice_posts_nothing(campaign):
    first, entries = send(campaign, TABLE).json(), campaign.entry_set.count()
    second = send(campaign, TABLE).json()
    assert second["results"] == first["results"]
    assert (second["created"], second["updated"], campaign.entry_set.count()) == ([], [], entries)


def test_importing_again_updates_by_name_through_the_ledger(campaign):
    send(campaign, TABLE)
    before = sheets_in(campaign)
    reply = send(campaign, "名前,所持金,DEX,登はん,スート,POW\nｳﾞｧﾙﾅ,1000,18,62,なし,\n").json()
    after, (varna,) = sheets_in(campaign), reply["results"]
    assert (after.keys(), reply["updated"]) == (before.keys(), [varna["id"]])
    assert (varna["suit"], varna["characteristics"]["POW"]) == (None, 15)
    assert varna["skills"]["登はん"] == 62
    assert varna["skills"]["泳ぎ"] == before["ヴァルナ"]["skills"]["泳ぎ"] + 4
    paid = campaign.entry_set.latest("id").transfers.get()
    assert (paid.unit, paid.amount, paid.target) == ("money", 320, None)


def test_a_player_called_nan_keeps_her_character(campaign):
    assert send(campaign, TABLE.replace("P1", "Nan")).json()["results"][0]["player"] == "Nan"


@pytest.mark.parametrize("encoding", ["cp932", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "rows",
    [
        ["名前,STR", "ロイ,12"],
        ["名前、〈呼び声〉", "ああ、82"],
        ["Name\t呼び声", "ﾃｽ\t24"],
        ["Name，ﾌﾟﾚｲﾔｰ", "ああ，173", "魑魅魍魎，160", "ﾛｲ，22"],
    ],
)
def test_even_a_very_short_file_is_decoded_rightly(rows, encoding):
    for text in ("\r\n".join(rows), "\r\n".join([*rows, ""]), "\n".join([*rows, ""])):
        assert read_file(text.encode(encoding), bool) == read_pasted(text, bool)


@pytest.mark.parametrize(
    "text",
    [
        "名前,所持金,死祭り\nロイ,240,100",
        "名前,所持金,死祭り\nロイ,240, 100",
        "名前,所持金,死祭り\nロイ,240L,100",
        '名前,所持金,死祭り\n"ロイ","240","100"',
        "名前\t所持金\t死祭り\nロイ\t240\t100",
        "名前,ロイ,エスラ\n所持金,240,610\n死祭り,100,5",
    ],
)
def test_two_numbers_that_cannot_be_one_stay_two(campaign, text):
    send(campaign, TABLE)
    held = send(campaign, text).json()["results"][0]["balances"]
    assert (held["money"], held["requiem"]) == (240, 100)


def test_a_purse_beside_a_call_of_three_digits_comes_back_from_an_export(gm, campaign):
    send(campaign, TABLE.replace("610,4,", "610, 120,"))
    again = send(campaign, fetch(gm, f"campaigns/{campaign.pk}/characters/export/csv/")).json()
    assert (again["updated"], again["results"][2]["balances"]["call"]) == ([], 120)


def test_a_name_on_two_lines_of_a_cell_is_one_line(campaign):
    reply = send(campaign, TABLE.replace("ロイ", '"ロイ\n隊長"')).json()
    assert reply["results"][0]["name"] == "ロイ 隊長"


def test_a_purse_in_the_marsh_is_not_paid_out_again(gm, campaign):
    roy = send(campaign, TABLE).json()["results"][0]["id"]
    post(gm, CORRECTION, [Move(Holder(roy), Holder(roy, True), "money", 240)])
    assert send(campaign, TABLE).json()["results"][0]["balances"]["money"] == 0


def test_the_lead_can_change_hands_in_one_file(campaign):
    send(campaign, TABLE)
    reply = send(campaign, "名前,役割,スート,呼び声\nエスラ,隊長,-,0\nロイ,-,,\n").json()
    assert [one["leader"] for one in reply["results"]] == [True, False]


def test_skills_with_awkward_names_come_back_from_an_export(gm, campaign):
    send(campaign, TABLE)
    reply = send(
        campaign, "名前,STR,技能：年齢,技能:技能：釣り,技能:操船(葦舟)\nロイ,11,10,20,30\n"
    ).json()
    assert reply["new_skills"] == ["年齢", "技能：釣り", "操船(葦舟)"]
    again = send(campaign, fetch(gm, f"campaigns/{campaign.pk}/characters/export/csv/")).json()
    assert (again["updated"], again["new_skills"]) == ([], [])
    assert again["ignored"] == ["HP", "MP", "FP"]


def test_an_idempotency_key_is_judged_by_the_files_content(campaign):
    first = send(campaign, TABLE, key="k").json()
    assert send(campaign, TABLE, name="renamed.csv", key="k").json() == first
    assert send(campaign, TABLE.replace("240", "241"), key="k").status_code == 409


def test_the_body_is_one_file_and_nothing_else(gm, campaign):
    path = f"campaigns/{campaign.pk}/characters/import/"
    for body, field in (({"file": "text"}, "file"), ({"file": upload(TABLE), "x": 1}, "x")):
        problem = Api(gm).post(path, body, content_type=MULTIPART_CONTENT).json()
        assert (problem["status"], list(problem["errors"])) == (400, [field])


def test_a_piece_from_another_exporter_is_read_with_its_palette(campaign):
    data = {
        "name": "ミラ",
        "iconUrl": None,
        "status": [{"label": "HP", "value": "9", "max": "9"}, {"label": "呼び声", "value": "3"}],
        "params": [{"label": label, "value": value} for label, value in SCORES.items()],
        "commands": "CCB<=60 【回避】\r\n１Ｄ１００＜＝45　泳ぎ\n1D100<=75 POW×5\n1d8+1 剣",
    }
    reply = send(
        campaign, f"```json\n{json.dumps({'kind': 'character', 'data': data})}\n```"
    ).json()
    (mira,) = reply["results"]
    assert (mira["characteristics"], mira["balances"]["call"]) == (SCORES, 3)
    assert (mira["skills"]["回避"], mira["skills"]["泳ぎ"], reply["new_skills"]) == (60, 45, [])


def piece(name, figures):
    leaves = "".join(f'<data name="{label}">{value}</data>' for label, value in figures.items())
    return (
        f'<character><data name="character"><data name="common"><data name="name">{name}</data>'
        f'</data><data name="detail"><data name="能力">{leaves}</data></data></data></character>'
    )


def test_a_room_gives_its_party_and_reports_its_monsters(campaign):
    room = f"<room>{piece('ミラ', SCORES)}{piece('ゾンビ', {'HP': 9})}</room>"
    reply = send(campaign, as_zip(data=room, chat="<chat-tab-list/>")).json()
    assert [one["name"] for one in reply["results"]] == ["ミラ"]
    assert reply["ignored"] == ["Piece “ゾンビ”"]


def test_xml_entities_are_refused(campaign):
    xml = '<!DOCTYPE c [<!ENTITY e "x">]>' + piece("&e;", SCORES)
    assert "The XML cannot be read" in send(campaign, xml).json()["detail"]


def test_a_room_from_another_game_is_told_what_it_lacks(campaign):
    response = send(campaign, reference("formats/udonarium_sample-character.zip").read_bytes())
    assert response.status_code == 400
    assert "Piece “モンスターA”: モンスターA lacks CON, SIZ, APP." in response.json()["detail"]


def confirmation(preview):
    boxes = soup(preview).select("form:has([name=reading]) input[type=hidden]")
    return {box["name"]: box["value"] for box in boxes}


def test_the_page_and_the_admin_preview_first_and_then_import_once(gm, campaign):
    browser = Browser(gm)
    for route, source, count in (
        ("import-characters", {"text": TABLE.replace(",", "\t")}, 0),
        (
            "admin:campaign_campaign_import-characters",
            {"file": upload(TABLE.replace("ロイ,P1,隊長", "ドム,,"))},
            3,
        ),
    ):
        address = reverse(route, args=[campaign.pk])
        preview = browser.post(address, source)
        assert "ヴァルナ" in preview.text
        assert campaign.character_set.count() == count
        for _twice in range(2):
            assert browser.post(address, confirmation(preview)).status_code == 302
    assert list(sheets_in(campaign)) == ["ロイ", "ヴァルナ", "エスラ", "ドム"]


def test_a_stale_preview_is_shown_again_and_not_imported(gm, campaign):
    roy = send(campaign, TABLE).json()["results"][0]["id"]
    browser, address = Browser(gm), reverse("import-characters", args=[campaign.pk])
    preview = browser.post(address, {"text": "名前,所持金\nロイ,300"})
    assert soup(preview).select_one(".differences").text.strip() == "Money240 → 300"
    adjust(gm, campaign, Adjust(character=roy, unit="money", amount=5, reason="gift"))
    again = browser.post(address, confirmation(preview))
    assert (again.status_code, sheets_in(campaign)["ロイ"]["balances"]["money"]) == (409, 245)
    asked = browser.post(
        address, confirmation(again) | {"conflicts:ロイ/money": "file", "correct": ""}
    )
    assert browser.post(address, confirmation(asked)).status_code == 302
    assert sheets_in(campaign)["ロイ"]["balances"]["money"] == 300


def test_a_fault_is_marked_in_the_grid_and_nothing_can_be_imported(gm, campaign):
    address = reverse("import-characters", args=[campaign.pk])
    page = soup(Browser(gm).post(address, {"text": TABLE.replace("240", "many")}))
    assert "Row 2, column N" in page.select_one("[role=alert]").text
    assert [cell.text for cell in page.select("td.as-fault")] == ["many"]
    assert not page.select(".confirm .primary")


def test_text_that_cannot_be_read_stays_in_the_form(gm, campaign):
    text = TABLE.replace("P2", '"P2')
    page = Browser(gm).post(reverse("import-characters", args=[campaign.pk]), {"text": text})
    assert "Row 3" in soup(page).select_one("[role=alert]").text
    assert soup(page).select_one("textarea").text.strip() == text.strip()


def test_an_empty_campaign_offers_its_gm_the_import_first(gm, campaign):
    first = soup(Browser(gm).get(campaign.get_absolute_url())).select_one("main a.button")
    assert first["href"] == reverse("import-characters", args=[campaign.pk])
