"""What a GM does every week needs neither the admin nor a drop-down of hundreds."""

from pathlib import Path

import pytest

from harness.programs import ROOT
from tests.clients import Api, Browser, soup


def test_only_the_footer_links_to_the_admin():
    pages = (one for one in Path(ROOT, "templates").rglob("*.html") if "admin" not in one.parts)
    assert [one.name for one in pages if "'admin:" in one.read_text("utf-8")] == ["base.html"]


@pytest.mark.parametrize(
    ("rows", "typed", "stored"),
    [
        ("skills", {"category": "agility", "base": "１５"}, {"base": 15}),
        ("cults", {"teaching_cap": "60"}, {"teaching_cap": 60}),
        ("teachers", {"cap": "70"}, {"cap": 70}),
        ("spirits", {"ordinary": "on"}, {"ordinary": True}),
        ("items", {"price": "12", "consumable": "on"}, {"price": 12, "consumable": True}),
    ],
)
def test_a_row_is_added_listed_and_edited(gm, campaign, rows, typed, stored):
    browser = Browser(gm)
    added = browser.submit(f"/campaigns/{campaign.pk}/{rows}/new/", {"name": "葦笛"} | typed)
    listed, row = added.url.split("#")
    edit = soup(browser.get(listed)).select_one(f"#{row} a")["href"]
    assert browser.submit(edit, {"english_name": "Reed pipe"}).status_code == 302
    shown = Api(gm).get(f"{rows}/{row.removeprefix('row-')}/").json()
    assert shown.items() >= (stored | {"name": "葦笛", "english_name": "Reed pipe"}).items()


@pytest.mark.parametrize(("prices", "name"), [("tariff", "noble"), ("magic-prices", "exorcism")])
def test_a_price_list_is_edited(gm, campaign, prices, name):
    path = f"campaigns/{campaign.pk}/{prices}/"
    assert Browser(gm).submit(f"/{path}", {name: "-1"}).status_code == 400
    Browser(gm).submit(f"/{path}", {name: "123"})
    assert Api(gm).get(path).json()[name] == 123


def test_the_fund_is_adjusted_from_the_lodge(gm, campaign):
    browser, fund = Browser(gm), lambda: Api(gm).get(f"campaigns/{campaign.pk}/").json()["balances"]
    lodge, before = soup(browser.get(f"/campaigns/{campaign.pk}/lodge/")), fund()["fund"]
    browser.submit(lodge.find("a", string="Adjust the fund")["href"], {"amount": 70, "reason": "x"})
    assert fund()["fund"] == before + 70


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("泳ぎ", None),
        ("skill:swim", None),
        ("泳", "候補が複数"),
        ("空中散歩", "登録されて"),
    ],
)
def test_a_unit_is_found_by_its_name(gm, campaign, party, typed, answer):
    before = Api(gm).get(f"characters/{party[1].pk}/").json()["skills"]["泳ぎ"]
    change = {"character": party[1].pk, "unit": typed, "amount": 3, "reason": "x"}
    reply = Browser(gm, "ja").submit(f"/campaigns/{campaign.pk}/adjust/", change)
    after = Api(gm).get(f"characters/{party[1].pk}/").json()["skills"]["泳ぎ"]
    assert after == before + (0 if answer else 3)
    assert (answer or "") in reply.text
