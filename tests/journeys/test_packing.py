"""Packing, against a real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from tests.journeys.screens import PHONE, scrolls_sideways


@pytest.fixture
def players(server):
    players = server.demo("--weeks", "0")["players"]
    server.start()
    for player in players:
        server.api(player["token"]).post(f"characters/{player['character']}/pack/empty/", json={})
    return players


def test_racing_players_get_no_more_ropes_than_the_shelf_holds(server, players):
    clients = [
        (server.api(one["token"]), f"characters/{one['character']}/pack/") for one in players
    ]

    def set_ropes(count):
        def send(client):
            api, address = client
            return api.post(address, json={"item": "rope", "count": count}).status_code

        with ThreadPoolExecutor(len(clients)) as pool:
            return sorted(pool.map(send, clients))

    for _round in range(10):
        assert set_ropes(1) == [200, 200, 409, 409, 409]
        set_ropes(0)


def test_a_player_packs_on_a_phone_and_sees_the_last_rope_go(server, players, open_browser):
    me, rival = players[1:3]
    page = open_browser(PHONE)
    page.goto(server.url + me["link"])
    page.click("button.primary")
    page.goto(f"{server.url}/characters/{me['character']}/pack/")
    travel = page.locator(".scales dd").first

    page.click("#starter")
    expect(travel).to_have_text("13")
    page.click("#more-rope-packed")
    expect(travel).to_have_text("19")
    expect(travel).to_be_in_viewport()
    expect(page.locator("#gear-rope")).to_be_in_viewport()

    server.api(rival["token"]).post(f"characters/{rival['character']}/pack/", json={"item": "rope"})
    expect(page.locator("#more-rope-packed")).to_be_disabled()
    assert not scrolls_sideways(page)
