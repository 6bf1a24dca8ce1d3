"""A phone plays from the sheet: in town, and over the table without leaving it."""

from playwright.sync_api import expect

from tests.journeys.screens import PHONE


def test_a_wound_and_a_roll_take_two_taps_each(server, demo, open_browser):
    player, api = demo["players"][1], server.api(demo["gm"]["token"])
    page = open_browser(PHONE)
    page.goto(server.url + player["link"])
    page.click("button.primary")
    page.goto(f"{server.url}/characters/{player['character']}/")

    page.click(".body .chest")
    page.wait_for_selector("dialog .keys")
    page.click("dialog button[value='-3']")
    expect(page.locator("[data-now=hp]")).to_have_text("12/15")

    page.click(".arms .cell >> nth=0")
    page.click("dialog .primary")
    expect(page.locator("dialog .outcome")).to_contain_text("82%")

    party = {"characters": [one["character"] for one in demo["players"]]}
    table = api.post(f"campaigns/{demo['campaign']}/expeditions/", json=party).json()
    while table["stage"] == "briefing":
        table = api.post(f"expeditions/{table['id']}/actions/", json={"type": "autopilot"}).json()
    page.goto(address := f"{server.url}/expeditions/{table['id']}/")
    page.click("[data-region=hand] h3 a")
    page.click("dialog [data-now=mp]")
    page.click("dialog button[value='-4']")
    expect(page.locator("dialog [data-now=mp]")).to_have_text("11/15")
    page.click("dialog [data-pad-back]")
    expect(page.locator("[data-region=hand]")).to_contain_text("MP 11")
    assert page.url == address
