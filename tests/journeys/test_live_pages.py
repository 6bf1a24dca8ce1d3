from playwright.sync_api import expect

from harness.server import eventually

expect.set_options(timeout=20_000)


def give(server, demo, amount):
    gift = {"character": demo["players"][0]["character"], "unit": "money", "reason": "gift"}
    address = f"campaigns/{demo['campaign']}/entries/"
    server.api(demo["gm"]["token"]).post(address, json=gift | {"amount": amount}).raise_for_status()


def test_a_page_follows_across_a_restart_and_keeps_what_is_being_typed(server, demo, open_browser):
    # The sheet asks for a past week only once there is one.
    closing = f"campaigns/{demo['campaign']}/close-week/"
    server.api(demo["gm"]["token"]).post(closing, json={"week": 1}).raise_for_status()
    sheet = server.api(demo["gm"]["token"]).get(f"characters/{demo['players'][0]['character']}/")
    money, page = sheet.json()["balances"]["money"], open_browser()
    page.goto(server.url + demo["players"][0]["link"])
    page.click("button.primary")
    page.goto(f"{server.url}/characters/{demo['players'][0]['character']}/")
    page.fill("#week", "12")

    give(server, demo, 5)
    expect(page.locator("[data-unit=money]")).to_have_text(f"{money + 5}L")
    expect(page.locator("#week")).to_have_value("12")
    expect(page.locator("#week")).to_be_focused()

    server.kill()
    expect(page.locator("#offline")).to_be_visible()
    server.start()
    give(server, demo, 5)
    expect(page.locator("[data-unit=money]")).to_have_text(f"{money + 10}L", timeout=15_000)
    expect(page.locator("#offline")).to_be_hidden()


def test_a_double_tap_on_a_sign_in_link_sends_it_once(server, demo, open_browser):
    page, posts = open_browser(), []
    page.goto(server.url + demo["players"][0]["link"])
    page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    page.evaluate("""() => {
        const button = document.querySelector("button.primary");
        button.click();
        setTimeout(() => button.click(), 5);
    }""")
    page.wait_for_url("**/campaigns/*/")
    assert len(posts) == 1


def sign_in(open_browser, server, link, address):
    page = open_browser(locale="en")
    page.goto(server.url + link)
    page.click("button.primary")
    page.wait_for_url("**/campaigns/*/")
    page.goto(server.url + address)
    return page


def caught_up(page, api, campaign):
    revision = api.get(f"campaigns/{campaign}/changes/?since=999999999").json()["revision"]
    expect(page.locator("#live")).to_have_attribute("data-revision", str(revision), timeout=30_000)


def at_the_gate(server, demo):
    api, party = server.api(demo["gm"]["token"]), [one["character"] for one in demo["players"]]
    dealt = api.post(f"campaigns/{demo['campaign']}/expeditions/", json={"characters": party})
    table = f"expeditions/{dealt.json()['id']}/"
    api.post(f"{table}actions/", json={"type": "depart"}).raise_for_status()
    return api, f"/{table}"


def test_at_the_table_what_one_person_is_doing_outlives_anothers_action(server, demo, open_browser):
    api, table = at_the_gate(server, demo)
    gm = sign_in(open_browser, server, demo["gm"]["link"], table)
    ann = sign_in(open_browser, server, demo["players"][1]["link"], table)
    scout = ".prompt button[value*='\"scout\"']"

    # A refusal stays, with the die that caused it.
    ann.fill(".prompt .dice input", "101")
    ann.click(scout)
    expect(ann.locator(".prompt [role=alert]")).to_be_visible()
    gm.fill(".prompt .dice input", "90")
    gm.locator(scout).filter(has_not_text=ann.text_content("[data-region=hand] h3")).first.click()
    expect(ann.locator("#latest .die")).to_have_text("90")
    expect(ann.locator(".prompt [role=alert]")).to_be_visible()
    expect(ann.locator(".prompt .dice input")).to_have_value("101")
    expect(gm.locator(".prompt .dice input")).to_have_value("")

    # A list that is opened and dismissed does not stop the page, and a pick in a fold stays.
    gm.click("#gm-overrides > summary")
    gm.click("[id^=fold-put_on_map] > summary")
    cards = gm.locator("[id^=put_on_map] select[name=card]")
    [picked] = cards.select_option(index=5)
    cards.click()
    gm.keyboard.press("Escape")

    # A die typed under the prompt is the one that a tap on the map uses.
    ann.fill(".prompt .dice input", "91")
    ann.click("[data-square=C4] summary")
    ann.click("[data-square=C4] button[value*=scout]")
    expect(gm.locator("#latest .die")).to_have_text("91")
    expect(ann.locator("[role=alert], .square details[open]")).to_have_count(0)
    expect(cards).to_be_visible()
    expect(cards).to_have_value(picked)
    caught_up(gm, api, demo["campaign"])


# As behind a proxy that passes no WebSocket: the handshake is refused.
NO_SOCKET = "WebSocket = class extends WebSocket { constructor() { super('/nowhere/') } }"


def test_a_table_whose_socket_will_not_open_polls(server, demo, open_browser):
    api, table = at_the_gate(server, demo)
    gm = sign_in(open_browser, server, demo["gm"]["link"], table)
    gm.add_init_script(NO_SOCKET)
    gm.reload()
    gm.click("#gm-secrets > summary")
    expect(gm.locator("#gm-secrets")).to_contain_text("Discards")
    gm.click(".prompt button[value*='\"move\"'][value*=C4]")
    expect(gm.locator(".square.here")).to_have_attribute("data-square", "C4")
    api.post(f"{table[1:]}actions/", json={"type": "undo"}).raise_for_status()
    expect(gm.locator(".square.here")).to_have_attribute("data-square", "C5", timeout=30_000)
    expect(gm.locator("#offline")).to_be_hidden()


def test_in_town_a_pick_a_die_and_a_result_outlive_anothers_action(server, open_browser):
    demo = server.demo("--ruleset", "town", "--weeks", "1", "--seed", "1")
    server.start()
    api, campaign = server.api(demo["gm"]["token"]), demo["campaign"]
    seat = next(
        one for one in demo["players"] if "傷薬" in api.get(f"characters/{one['character']}/").text
    )
    patient = next(one["character"] for one in demo["players"] if one is not seat)
    gm = sign_in(open_browser, server, demo["gm"]["link"], f"/characters/{patient}/")
    ann = sign_in(open_browser, server, seat["link"], f"/characters/{seat['character']}/")

    def hit_points():
        return api.get(f"characters/{patient}/").json()["balances"]["hp"]

    def the_gm_deals_damage():
        before = hit_points()
        gm.locator("#damage").evaluate("box => box.closest('details')?.setAttribute('open', '')")
        gm.fill("#damage", "1")
        gm.press("#damage", "Enter")
        eventually(lambda: hit_points() < before)
        caught_up(ann, api, campaign)

    salve = ann.locator("details", has_text="Salve").last
    salve.locator("summary").click()
    salve.locator("select").select_option(str(patient))
    the_gm_deals_damage()
    hurt = hit_points()
    salve.get_by_role("button", name="Use").click()
    expect(ann.locator("#live > .notice")).to_contain_text("Salve")
    assert hit_points() > hurt
    the_gm_deals_damage()
    expect(ann.locator("#live > .notice")).to_contain_text("Salve")

    ann.goto(f"{server.url}/campaigns/{campaign}/town/explore/?dice=real")
    scouting = ann.locator("form", has=ann.locator("#spot"))
    scouting.locator("[name=roll]").fill("37")
    the_gm_deals_damage()
    expect(scouting.locator("[name=roll]")).to_have_value("37")
