"""From an invitation to a character, on a phone, with every tap counted."""

import pytest
from playwright.sync_api import expect

from tests.journeys.screens import PHONE, scrolls_sideways


class Phone:
    def __init__(self, page):
        self.page, self.taps, self.typed = page, 0, []

    def tap(self, selector):
        expect(self.page.locator(selector)).to_be_enabled(timeout=30_000)
        self.page.wait_for_load_state()
        assert not scrolls_sideways(self.page)
        self.page.tap(selector)
        self.taps += 1

    def onward(self):
        with self.page.expect_navigation():
            self.tap("#next")

    def choose(self, selector):
        self.tap(selector)
        expect(self.page.locator(selector)).to_have_attribute("aria-pressed", "true")

    def type(self, name, text):
        self.page.fill(f"[name={name}]", text)
        self.typed.append(name)


@pytest.fixture
def gm_api(server, demo):
    return server.api(demo["gm"]["token"])


@pytest.fixture
def phone(server, demo, gm_api, open_browser):
    invited = gm_api.post(f"campaigns/{demo['campaign']}/members/", json={"name": "アキ"}).json()
    page = open_browser(PHONE, has_touch=True)
    page.goto(server.url + invited["link"])
    phone = Phone(page)
    with page.expect_navigation():
        phone.tap("button.primary")
    return phone


def test_a_quick_character_takes_three_taps(server, demo, phone, open_browser):
    page = phone.page
    phone.tap("#quick")
    name = page.locator("#draft h1").inner_text()
    expect(page.locator("#submit-draft")).to_be_in_viewport()
    phone.tap("#submit-draft")
    expect(page.locator("#status")).to_have_text("マスターの確認待ち")
    assert (phone.taps, phone.typed) == (3, [])

    gm = open_browser()
    gm.goto(server.url + demo["gm"]["link"])
    gm.click("button.primary")
    expect(gm.locator("#next-step h2")).to_contain_text(name)
    gm.click("#next-step .primary")
    gm.click("#approve-draft")
    page.tap("#draft a.primary")
    expect(page.locator("h1")).to_have_text(name)


def test_a_full_character_needs_no_typing_but_the_name_and_x(demo, gm_api, phone):
    page = phone.page
    phone.tap("#by-steps")
    rolled = page.locator("#scores ul").inner_text()
    page.reload()
    assert page.locator("#scores ul").inner_text() == rolled
    phone.choose("#method-points")
    phone.tap("#less-scores-APP")
    phone.tap("#more-scores-POW")
    expect(page.locator("[data-figure=mp]")).to_have_text("12")
    expect(page.locator("[data-figure=mp]")).to_be_in_viewport()

    for answers in (
        ["#culture-barbarian", "#occupation-warrior", "#main-short_spear"],
        ["#cult-humakt"],
    ):
        phone.onward()
        for answer in answers:
            phone.choose(answer)
    phone.tap("#more-spirit-heal")
    expect(page.locator("#spirit-heal output")).to_have_text("1")
    for answer in ("#suit-S", "#armour-stiff-leather"):
        phone.onward()
        phone.choose(answer)
    phone.onward()
    phone.type("name", "ヴェスナ")
    phone.type("lost_one", "剣の師")
    phone.onward()
    phone.tap("#submit-draft")
    expect(page.locator("#status")).to_have_text("マスターの確認待ち")
    assert (phone.taps, phone.typed) == (19, ["name", "lost_one"])

    (draft,) = gm_api.get(f"campaigns/{demo['campaign']}/drafts/").json()["results"]
    assert (draft["name"], draft["lost_one"], draft["suit"]) == ("ヴェスナ", "剣の師", "S")
    assert "stiff-leather" in {line["key"] for line in draft["pack"]}
