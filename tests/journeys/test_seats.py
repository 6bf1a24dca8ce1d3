"""A full party's table fits a laptop and a phone, and the GM changes things by tapping them."""

from playwright.sync_api import expect

from tests.journeys.screens import scrolls_sideways
from tests.journeys.test_table import Person, button

LAPTOP, SMALL_PHONE = {"width": 1280, "height": 800}, {"width": 390, "height": 720}
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".table *:not(svg *)")]
    .filter((one) => one.checkVisibility() && [...one.childNodes].some((n) => n.data?.trim()))
    .map((one) => parseFloat(getComputedStyle(one).fontSize)))"""


def bottom(person, selector):
    box = person.page.locator(selector).last.bounding_box()
    return box["y"] + box["height"]


def test_eight_play_on_a_laptop_and_a_phone(server, demo, open_browser):
    api, campaign = server.api(demo["gm"]["token"]), f"campaigns/{demo['campaign']}/"
    party = [player["character"] for player in demo["players"]]
    scores = dict.fromkeys(["STR", "CON", "SIZ", "INT", "POW", "DEX", "APP"], 12)
    for name in ("ヴァレンティーナ", "トーマス", "リン"):
        made = api.post(f"{campaign}characters/", json={"name": name, "characteristics": scores})
        party.append(made.json()["id"])
    api.patch(f"{campaign}evening/preparation/", json={"title": "霧の鐘", "dream": "鐘が鳴る。"})
    dealt = api.post(f"{campaign}expeditions/", json={"characters": party})
    table = f"expeditions/{dealt.json()['id']}/"
    gm = Person(open_browser(LAPTOP), server.url + demo["gm"]["link"])
    ann = Person(open_browser(SMALL_PHONE), server.url + demo["players"][1]["link"])
    for person in (gm, ann):
        person.page.goto(f"{server.url}/{table}")

    def picture():
        return api.get(table).json()

    def everything_fits():
        gm.page.evaluate("scrollTo(0, 0)")
        ann.page.evaluate("scrollTo(0, 0)")
        assert bottom(gm, ".seat") <= LAPTOP["height"]
        for part in (".squares", ".seat.lit", "#question", ".prompt .primary"):
            assert bottom(ann, part) <= SMALL_PHONE["height"], part
        assert ann.page.evaluate(SMALLEST_TEXT) >= 12
        assert not scrolls_sideways(ann.page)

    gm.act(button("depart"))
    expect(ann.page.locator(button("scout"))).to_have_class("primary roll")
    everything_fits()

    ann.page.click("[data-square=C4] summary")
    ann.act(button("point", "[data-square=C4]"))
    expect(gm.page.locator(".roll-call .ready")).to_have_count(1)
    gm.act(f"{button('move')}[value*=C4]")
    expect(ann.page.locator(button("resonate"))).to_have_class("primary roll")
    ann.act(button("ready"))
    ann.page.fill("#tell input", "霧の奥で、誰かが鈴を鳴らした。")
    ann.act("#tell button")
    expect(gm.page.locator("#latest .told")).to_contain_text("鈴を鳴らした")
    everything_fits()

    # A number: tap, type, Enter.
    gm.page.click(f"#hand-{party[2]} [data-edit*=fatigue]")
    expect(gm.page.locator(".editor .fitting [name=value]")).to_be_focused()
    gm.page.keyboard.type("7\n")
    expect(gm.page.locator(".editor")).to_have_count(0)
    assert picture()["members"][2]["fatigue"] == 7

    # A card in a hand, and a square.
    card = picture()["hands"][str(party[3])][0]
    gm.page.click(f"[data-card='{card}']")
    gm.page.click(".editor [id^=fold-put_on_pile] summary")
    gm.act(button("put_on_pile", ".editor"))
    assert card in picture()["secrets"]["discards"]
    gm.page.click("[data-square=A1] .ground")
    gm.page.click(".editor [id^=fold-place_party] summary")
    gm.act(button("place_party", ".editor"))
    ann.sees_the_party_on("A1")
    assert gm.barriers() == ann.barriers() == []
