"""The socket of a live page, on a real server, with no browser."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from harness.sockets import LiveSocket

pytestmark = pytest.mark.slow


def signed_in(server, link):
    browser = httpx.Client(base_url=server.url, trust_env=False, timeout=60)
    browser.get(link)
    browser.post(link, data={"csrfmiddlewaretoken": browser.cookies["yobigoe_csrf"]})
    return browser


def refusal(*arguments):
    with pytest.raises(InvalidStatus) as refused:
        LiveSocket(*arguments)
    return refused.value.response.status_code


def test_a_socket_serves_one_viewer_their_changed_regions_while_their_rights_last(server, demo):
    api, campaign = server.api(demo["gm"]["token"]), f"campaigns/{demo['campaign']}/"
    party = {"characters": [player["character"] for player in demo["players"]]}
    table = f"expeditions/{api.post(f'{campaign}expeditions/', json=party).json()['id']}/"
    ann, other = signed_in(server, demo["players"][1]["link"]), server.demo("--weeks", "0")
    cookies = dict(ann.cookies)

    assert refusal(server.url, f"/live/{table}", {}) == 403
    assert refusal(server.url, f"/live/{table}", cookies, "http://127.0.0.1:1") == 403
    assert refusal(server.url, f"/live/campaigns/{other['campaign']}/", cookies) == 403
    assert refusal(server.url, "/live/screen/guess/", {}) == 403

    seat = LiveSocket(server.url, f"/live/{table}", cookies)
    home = LiveSocket(server.url, f"/live/{campaign}", cookies)
    screen = LiveSocket(server.url, "/live" + api.post(f"{campaign}screen/").json()["link"], {})
    assert {"board", "prompt", "hand"} <= seat.regions.keys()
    assert not home.regions
    seat.report(opened=["piles", "overrides"])
    assert not seat.regions.keys() & {"tools", "piles", "overrides"}

    api.post(f"{table}actions/", json={"type": "depart"}).raise_for_status()
    seat.wait_for(screen.revision + 1)
    tired = demo["players"][2]["character"]
    tiring = {"type": "set_number", "character": tired, "gauge": "fatigue", "value": 1}
    api.post(f"{table}actions/", json=tiring).raise_for_status()
    while not (changed := {name for name, _digest, _html in seat.hear().regions}):
        pass
    assert f"gauges-{tired}" in changed
    assert not changed & {"table", "board", "hand", "party"}

    server.run("audit")  # a write by another process
    home.wait_for(seat.revision + 1)

    api.delete(f"{campaign}screen/").raise_for_status()
    ann.post("/sign-out/", data={"csrfmiddlewaretoken": ann.cookies["yobigoe_csrf"]})
    api.post(f"{table}actions/", json=tiring | {"value": 9}).raise_for_status()
    gauges = seat.regions[f"gauges-{tired}"]
    for socket in (seat, screen):
        with pytest.raises(ConnectionClosed):
            socket.wait_for(10**9)
        assert socket.regions[f"gauges-{tired}"] == gauges

    gm = dict(signed_in(server, demo["gm"]["link"]).cookies)
    babbler, last = (LiveSocket(server.url, f"/live/{table}", gm) for _ in range(2))
    babbler.connection.send('{"language": "tlh"}')
    with pytest.raises(ConnectionClosed):
        babbler.wait_for(10**9)
    server.process.terminate()
    with pytest.raises(ConnectionClosed):
        last.wait_for(10**9)
    server.process.wait(15)
