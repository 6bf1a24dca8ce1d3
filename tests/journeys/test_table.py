"""A GM and two players play an expedition, each in a browser of their own."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.journeys.screens import PHONE, scrolls_sideways

PATIENCE = 20_000

expect.set_options(timeout=PATIENCE)


class Person:
    def __init__(self, page, address):
        self.page, self.clicks = page, 0
        page.goto(address)
        page.click("button.primary")
        page.wait_for_url(lambda url: "/join/" not in url)

    def act(self, selector, **options):
        """One click, and the wait for its answer."""
        before = self.page.get_attribute("#live", "data-revision")
        self.page.wait_for_timeout(500)  # any sooner would count as a double tap
        self.page.locator(selector).first.click(**options)
        self.clicks += 1
        expect(self.page.locator("#live")).not_to_have_attribute("data-revision", before)

    def barriers(self):
        return [fault["id"] for fault in Axe().run(self.page).response["violations"]]

    def sees_the_party_on(self, square):
        expect(self.page.locator(".square.here")).to_have_attribute("data-square", square)


def button(kind, inside=".prompt"):
    return f'{inside} button[value*=\'"type":"{kind}"\']'


def test_a_gm_and_two_players_play_an_expedition_across_a_restart(server, open_browser):
    demo = server.demo("--weeks", "0")
    server.start()
    api = server.api(demo["gm"]["token"])
    gm = Person(open_browser(locale="en"), server.url + demo["gm"]["link"])
    ann, bo = (
        Person(open_browser(PHONE, locale="en"), server.url + player["link"])
        for player in demo["players"][1:3]
    )

    gm.page.get_by_role("link", name="Marsh", exact=True).click()
    gm.page.get_by_role("button", name="Deal the cards").click()
    gm.page.wait_for_selector(".table")
    expedition = gm.page.url.removeprefix(f"{server.url}/")
    for player in (ann, bo):
        player.page.goto(gm.page.url)
        player.page.evaluate("window.neverReloaded = true")

    screen = open_browser()
    screen.goto(server.url + api.post(f"campaigns/{demo['campaign']}/screen/").json()["link"])

    def picture():
        return api.get(expedition).json()

    def override(**action):
        assert api.post(f"{expedition}actions/", json=action).status_code == 200

    # The briefing: hands are private until the GM departs.
    expect(bo.page.locator(".seat .card.back")).to_have_count(20)
    ann.act(button("submit_card"))
    expect(bo.page.locator(".seat .card.back")).to_have_count(19)
    gm.act(button("depart"))
    expect(bo.page.locator(".seat .card.back")).to_have_count(0)

    # Bo is still typing while Ann scouts with real dice and the GM steps in.
    bo.page.fill(".prompt .dice input", "９")
    ann.page.click("[data-square=C4] summary")
    ann.page.keyboard.press("Escape")
    ann.page.fill(".prompt .dice input", "９０")
    ann.act(button("scout"))
    expect(bo.page.locator("#latest .die")).to_have_text("90")
    expect(gm.page.locator("#latest .die")).to_have_text("90")
    gm.page.keyboard.press("u")
    expect(bo.page.locator(".log del .die")).to_have_text("90")
    expect(bo.page.locator(".prompt .dice input")).to_have_value("９")
    # Not `to_be_focused`: Firefox gives the focus to one window at a time.
    assert bo.page.locator(".prompt .dice input").evaluate("box => box === document.activeElement")
    bo.page.keyboard.type("1")
    bo.act(button("scout"))

    assert gm.barriers() == bo.barriers() == []

    # The half-played cycle resumes at the same prompt after kill -9.
    before = picture()
    server.kill()
    expect(ann.page.locator("#offline")).to_be_visible()
    server.start()
    assert picture() == before
    expect(ann.page.locator("#offline")).to_be_hidden()

    # A quiet cycle: the GM moves and carries on. The card ahead is one that asks nothing.
    gm.clicks = 0
    gm.act(f"{button('move')}[value*=C4]")
    for person in (ann, bo):
        person.sees_the_party_on("C4")
    expect(screen.locator(".square.here")).to_have_attribute("data-square", "C4")
    override(type="put_on_pile", card=picture()["map"]["C4"][0]["card"])
    expect(gm.page.locator("[data-square=C4] .card")).to_have_count(0)
    gm.act(button("carry_on"))
    assert (picture()["cycle"], picture()["prompt"]["code"], gm.clicks) == (2, "scouting", 2)

    # A player points on the map, the GM moves, and one click of the GM's rolls for everyone.
    ann.page.click("[data-square=C5] summary")
    ann.act(button("point", "[data-square=C5]"))
    expect(gm.page.locator("[data-square=C5] .pointers")).to_have_text("1")
    gm.act(f"{button('move')}[value*=C5]")
    gm.sees_the_party_on("C5")
    gm.page.click("[data-square=D4] button")
    expect(gm.page.locator(".square.aimed")).to_have_count(4)
    gm.page.fill(".prompt .dice input", "94 94 94 94 94")
    gm.act(button("resonate_all"))
    expect(bo.page.locator("#latest .die")).to_have_count(5)

    # A double tap acts once, although the button under the finger has changed.
    revision = picture()["revision"]
    gm.act(button("carry_on"), click_count=2, delay=100)
    gm.page.wait_for_timeout(500)
    assert picture()["revision"] == revision + 1

    gm.page.keyboard.press("g")
    gm.page.get_by_text("End the expedition here").first.click()
    gm.act(button("end_expedition", ".gm-tools"))
    gm.act(button("settle"))
    for player in (ann, bo):
        expect(player.page.locator("#question")).to_have_text("This expedition is over.")
        assert player.page.evaluate("window.neverReloaded")
        assert not scrolls_sideways(player.page)

    # The chronicle steps back through the stored maps.
    ann.page.get_by_role("link", name="Chronicle").first.click()
    ann.page.locator("#frame").fill("1")
    expect(ann.page.locator(".marsh .card")).to_have_count(0)
    for frame in ("2", "3"):
        ann.page.click("#later")
        expect(ann.page.locator("#frame")).to_have_value(frame)
    expect(ann.page.locator(".marsh .card.back")).to_have_count(13)
    assert ann.barriers() == []
    assert server.run("audit").returncode == 0


def test_a_phone_stays_where_it_was_scrolled_to(server, open_browser):
    demo = server.demo("--weeks", "0")
    server.start()
    gm = Person(open_browser(PHONE, locale="en"), server.url + demo["gm"]["link"])
    gm.page.get_by_role("link", name="Marsh", exact=True).click()
    gm.page.get_by_role("button", name="Deal the cards").click()
    gm.act(button("depart"))
    gm.page.evaluate("location.hash = document.querySelector('.seat').id")
    gm.page.evaluate("scrollTo({top: 300, behavior: 'instant'})")

    before = gm.page.get_attribute("#live", "data-revision")
    gm.page.locator(button("wait")).dispatch_event("click")  # a real click would scroll to it
    expect(gm.page.locator("#live")).not_to_have_attribute("data-revision", before)
    gm.page.wait_for_timeout(500)
    assert gm.page.evaluate("scrollY") == 300
