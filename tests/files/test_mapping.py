"""Nothing unknown is added unasked, and the GM's corrections are kept."""

import pytest
from django.urls import reverse

from ledger.books.corrections import Adjust, adjust
from tests.clients import Browser, soup
from tests.files.kit import TABLE, drawn, send, sheets_in

pytestmark = pytest.mark.usefixtures("imported")


@pytest.fixture
def imported(campaign):
    send(campaign, TABLE)


def skill(campaign, name="泳ぎ", of="ロイ"):
    return sheets_in(campaign)[of]["skills"][name]


def test_unknown_names_are_listed_and_add_nothing(campaign):
    counts = campaign.skill_set.count(), campaign.cult_set.count(), campaign.member_set.count()
    text = "名前,釣り,経験点,好物,カルト,PL,泳ぎ\nロイ,55,3,鰻,ヴィンガ,P7,50"
    reply = send(campaign, text).json()
    assert set(reply["ignored"]) == {"釣り", "経験点", "好物", "ヴィンガ", "P7"}
    assert {(one["part"], one["name"]) for one in reply["unknown"]} == {
        ("labels", "釣り"),
        ("cults", "ヴィンガ"),
        ("players", "P7"),
    }
    assert (reply["results"][0]["cult"], reply["results"][0]["player"]) == ("オーランス", "P1")
    assert counts == (
        campaign.skill_set.count(),
        campaign.cult_set.count(),
        campaign.member_set.count(),
    )


def test_a_mapping_adds_what_it_is_told_to(campaign):
    mapping = {
        "labels": {"釣り": "new_skill:agility"},
        "cults": {"ヴィンガ": "new"},
        "players": {"P7": "new"},
    }
    reply = send(campaign, "名前,釣り,カルト,PL\nロイ,55,ヴィンガ,P7", mapping=mapping).json()
    assert [reply[f"new_{x}"] for x in ("skills", "cults", "players")] == [
        ["釣り"],
        ["ヴィンガ"],
        ["P7"],
    ]
    assert (skill(campaign, "釣り"), campaign.skill_set.get(name="釣り").category) == (
        55,
        "agility",
    )


@pytest.mark.parametrize(
    ("text", "mapping"),
    [
        ("名前,すいすい\nロイ,{}", {"labels": {"すいすい": "泳ぎ"}}),
        ("誰,泳ぎ\nロイ,{}", {"labels": {"誰": "name"}}),
        ("名前,騎乗\nロイ,{}", {"columns": {"B": "skill:swim"}}),
        ("名前,泳ぎ,泳ぎ\nロイ,20,{}", {"columns": {"B": "ignore"}}),
        ("ロイ,{}", {"columns": {"A": "name", "B": "Swim"}}),
        ("名前,ロイ\nSTR,11\nすいすい,{}", {"rows": {"3": "泳ぎ"}}),
        ("名前,泳ぎ\nロイ,{}\nゾンビ,9", {"rows": {"3": "ignore"}}),
        ("名前,泳ぎ\nロイ,{}\nゾンビ,9", {"labels": {"ゾンビ": "ignore"}}),
        ("名前,ロイ\n技能,むかし,いま\n泳ぎ,20,{}", {"labels": {"いま": "total"}}),
        ("名前,ロイ\n泳ぎ,20,{}", {"columns": {"C": "total"}}),
    ],
)
def test_a_correction_serves_the_next_import_too(campaign, text, mapping):
    assert send(campaign, text.format(61), mapping=mapping).status_code == 200
    assert skill(campaign) == 61
    assert send(campaign, text.format(62)).status_code == 200
    assert skill(campaign) == 62


def test_a_rule_for_a_column_lapses_when_the_column_moves(campaign):
    send(campaign, "名前,すいすい\nロイ,61", mapping={"columns": {"B": "泳ぎ"}})
    send(campaign, "名前,騎乗,すいすい\nロイ,30,62")
    assert (skill(campaign), skill(campaign, "騎乗")) == (61, 30)


def test_an_empty_meaning_takes_a_kept_rule_away(campaign):
    send(campaign, "名前,騎乗\nロイ,61", mapping={"labels": {"騎乗": "泳ぎ"}})
    send(campaign, "名前,騎乗\nロイ,30", mapping={"labels": {"騎乗": ""}})
    send(campaign, "名前,騎乗\nロイ,31")
    assert (skill(campaign), skill(campaign, "騎乗")) == (61, 31)


def test_a_tab_can_be_left_out(campaign):
    book = drawn(今="名前,泳ぎ\nロイ,61", 先月="名前,泳ぎ\nロイ,50")
    assert "gives another value" in send(campaign, book).json()["detail"]
    assert send(campaign, book, mapping={"tabs": {"先月": "ignore"}}).json()["ignored"] == ["先月"]
    assert skill(campaign) == 61


@pytest.mark.parametrize(
    ("mapping", "field"),
    [
        ({"labels": {"x": "nonsense"}}, "mapping.labels"),
        ({"cults": {"x": "nonsense"}}, "mapping.cults"),
        ({"tabs": {"x": "STR"}}, "mapping.tabs"),
        ({"colums": {}}, "mapping.colums"),
        ({"labels": {"x": 1}}, "mapping"),
        ({"labels": {"\0": "STR"}}, "mapping"),
    ],
)
def test_a_senseless_mapping_is_refused(campaign, mapping, field):
    problem = send(campaign, TABLE, mapping=mapping).json()
    assert (problem["status"], list(problem["errors"])) == (400, [field])


def test_the_preview_colours_the_grid_and_takes_a_correction(gm, campaign):
    browser, address = Browser(gm), reverse("import-characters", args=[campaign.pk])

    def press(page, **more):
        boxes = page.select(".import-preview input[type=hidden]")
        return browser.post(address, {box["name"]: box["value"] for box in boxes} | more)

    def colours(page):
        return [cell["class"] for cell in page.select(".file-grid tr")[-1].select("td")]

    page = soup(browser.post(address, {"text": "名前,STR,すいすい\nロイ,11,61"}))
    assert colours(page) == [["as-name"], ["as-score"], ["as-left-out"]]
    page = soup(press(page, picked="columns:C", meaning="skill:swim", correct=""))
    assert colours(page) == [["as-name"], ["as-score"], ["as-skill"]]
    assert skill(campaign) != 61
    assert press(page).status_code == 302
    assert skill(campaign) == 61


def confirmed(gm, text):
    browser, address = Browser(gm), reverse("import-characters", args=[gm.campaign_id])
    boxes = soup(browser.post(address, {"text": text})).select(".import-preview [type=hidden]")
    return browser.post(address, {box["name"]: box["value"] for box in boxes})


def test_a_preview_with_many_new_items_is_confirmed(gm):
    assert (
        confirmed(gm, "名前,持ち物\nロイ,貝、栞、笛袋、古い鍵、母の櫛、青い石").status_code == 302
    )


def test_an_unanswered_conflict_is_named_as_one(gm, campaign):
    roy = campaign.character_set.get(name="ロイ")
    adjust(gm, campaign, Adjust(character=roy.pk, unit="money", amount=5, reason="pay"))
    assert "Choose which to keep" in soup(confirmed(gm, "名前,所持金\nロイ,1")).text
