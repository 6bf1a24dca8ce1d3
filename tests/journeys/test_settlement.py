from playwright.sync_api import expect

from tests.journeys.screens import PHONE, scrolls_sideways


def test_a_paper_game_is_previewed_settled_and_rolled_for_on_a_phone(server, open_browser):
    demo = server.demo("--weeks", "0", "--seed", "1")
    server.start()
    page = open_browser(PHONE)
    page.goto(server.url + demo["gm"]["link"])
    page.click("button.primary")
    page.click("text=紙で遊んだ探索行を記録する")
    page.click("button.primary")

    page.fill("[name='hauls.1.spades']", "4")
    page.fill("[name='hauls.1.bones']", "3")
    page.check("[name='hauls.1.checks'][value=swim]")
    page.check("[name='hauls.1.checks'][value=POW]")
    page.check("[name='hauls.1.set_checks'][value=scouting]")
    page.select_option("[name='loot.0.kind']", "goods")
    page.fill("[name='loot.0.worth']", "")
    page.keyboard.type("810")  # Firefox reports no change for what `fill` puts in
    page.keyboard.press("Tab")
    expect(page.locator("[data-unit=pay]")).to_have_text("81L")
    expect(page.locator("#alerts")).to_contain_text("狂気")
    assert not scrolls_sideways(page)

    page.click("button.primary")
    page.click("text=成長フェイズへ")
    page.fill("[name='rolls.0.roll']", "100")
    page.click("button.primary")
    expect(page.locator(".results")).to_contain_text("泳ぎ [100]")


def test_the_gm_settles_an_ordinary_expedition_in_two_clicks(server, demo, open_browser):
    api, ours = server.api(demo["gm"]["token"]), f"campaigns/{demo['campaign']}/"
    party = [player["character"] for player in demo["players"]]
    table = api.post(f"{ours}expeditions/", json={"characters": party}).json()
    while table["stage"] != "homecoming":
        table = api.post(f"expeditions/{table['id']}/actions/", json={"type": "autopilot"}).json()
    page = open_browser(PHONE, locale="en")
    page.goto(server.url + demo["gm"]["link"])
    page.click("button.primary")  # signing in

    page.get_by_role("link", name="Settle the expedition").click()
    page.get_by_role("button", name="Settle", exact=True).click()

    expect(page.locator("body")).to_contain_text("Settled.")
    assert api.get(f"expeditions/{table['id']}/").json()["stage"] == "settled"
