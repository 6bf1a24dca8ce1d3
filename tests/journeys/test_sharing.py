"""`serve --share` and `--url`. A stand-in plays cloudflared, and nothing leaves this machine."""

import os
import re
import signal
import sys

import httpx
import pytest
from playwright.sync_api import expect

from harness.server import eventually
from tests.clients import soup
from tests.journeys.screens import PHONE, scrolls_sideways

# The lines are laid out as cloudflared's quick_tunnel.go logs them, all to standard error.
STAND_IN = """
import os, pathlib, sys, time
pathlib.Path("tunnel").write_text(" ".join([str(os.getpid()), *sys.argv[1:]]))
def log(line): print("2026-01-01T00:00:00Z INF", line, file=sys.stderr, flush=True)
log("Subject to the Terms of Use (https://www.cloudflare.com/website-terms/)")
if os.environ.get("OFFLINE"):
    sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no host')
log(f"|  https://reed-boat-{os.getpid()}.trycloudflare.com     |")
log("Registered tunnel connection connIndex=0")
for _ in range(5000):
    log("more than a pipe holds")
pathlib.Path("drained").touch()
time.sleep(600)
"""


@pytest.fixture
def programs(server):
    """The server's whole PATH, so a real cloudflared is out of its reach."""
    (folder := server.folder / "bin").mkdir()
    server.environment["PATH"] = str(folder)
    return folder


@pytest.fixture
def tunnel(server, programs):
    """Gives the stand-in's process id and arguments."""
    (programs / "cloudflared").write_text(f"#!{sys.executable}\n{STAND_IN}")
    (programs / "cloudflared").chmod(0o755)

    def started():
        process, _, arguments = (server.folder / "tunnel").read_text().partition(" ")
        return int(process), arguments

    yield started
    if server.process:
        server.shut_down()


class Edge(httpx.HTTPTransport):
    """Hands a request for the public address to the local port, with a tunnel's headers."""

    def __init__(self, port, visitor):
        super().__init__()
        self.port, self.visitor = port, visitor

    def handle_request(self, request):
        headers = request.headers.copy()
        headers["X-Forwarded-Proto"] = request.url.scheme
        claimed = headers.get_list("X-Forwarded-For")
        headers["X-Forwarded-For"] = ",".join([*claimed, self.visitor])
        local = request.url.copy_with(scheme="http", host="127.0.0.1", port=self.port)
        return super().handle_request(
            httpx.Request(request.method, local, headers=headers, content=request.read())
        )


def remote(server, address, visitor="203.0.113.1"):
    edge = Edge(server.port, visitor)
    return httpx.Client(
        base_url=address, transport=edge, headers={"Origin": address}, trust_env=False, timeout=60
    )


def local(server):
    return httpx.Client(base_url=server.url, trust_env=False, timeout=60)


def submit(browser, path, form=(), **options):
    browser.get(path)
    token = {"csrfmiddlewaretoken": browser.cookies["yobigoe_csrf"]}
    return browser.post(path, data=dict(form) | token, **options)


def share(server, *options):
    return re.search(r"Players' address: (\S+)", server.start("--share", *options))[1]


def test_players_come_back_at_the_next_address_once_the_gm_posts_it(server, tunnel):
    demo = server.demo("--weeks", "0")
    home, address = f"/campaigns/{demo['campaign']}/", share(server)
    assert f"--url {server.url} " in tunnel()[1]
    eventually((server.folder / "drained").exists)

    gm, codes = local(server), []
    assert "Secure" not in submit(gm, demo["gm"]["link"]).headers["Set-Cookie"]
    for player in demo["players"]:
        joined = submit(phone := remote(server, address), player["link"])
        assert all("Secure" in cookie for cookie in joined.headers.get_list("Set-Cookie"))
        codes.append(soup(phone.get(joined.headers["Location"])).select_one("#code").text)

    server.shut_down()
    earlier, address = address, share(server)
    assert remote(server, earlier).get("/").status_code == 400
    posted = soup(gm.get(home)).select_one("#front-door").text
    assert posted == f"{address}/?openExternalBrowser=1"
    for player, code in zip(demo["players"], codes, strict=True):
        door = soup((phone := remote(server, address)).get(posted, follow_redirects=True))
        submit(phone, door.select_one("main form")["action"], {"code": code})
        name = server.api(player["token"]).get("me/").json()["name"]
        assert soup(phone.get(home)).select_one("footer span").text == name


def test_behind_the_tunnel_each_visitor_has_limits_of_their_own_and_no_favours(server, tunnel):
    server.environment["FORWARDED_ALLOW_IPS"] = "*"
    printed = server.start("--share")
    address = re.search(r"Players' address: (\S+)", printed)[1]
    assert f"Create the GM's account: {server.url}/join/" in printed
    guesser, friend = remote(server, address), remote(server, address, "203.0.113.2")
    door = friend.get("/", follow_redirects=True)
    assert ("/join/" in door.text, "max-age" in door.headers["Strict-Transport-Security"]) == (
        False,
        True,
    )
    claims = [{"X-Forwarded-For": f"198.51.100.{n}"} for n in range(11)]
    guesses = [submit(guesser, "/return/", {"code": "1"}, headers=claim) for claim in claims]
    assert [guess.status_code for guess in guesses] == [400] * 10 + [429]
    assert submit(friend, "/return/", {"code": "1"}).status_code == 400
    elsewhere = {"Origin": "https://other.trycloudflare.com"}
    assert submit(friend, "/return/", {"code": "1"}, headers=elsewhere).status_code == 403
    plain = friend.get(address.replace("https", "http") + "/sign-in/")
    assert plain.headers["Location"] == f"{address}/sign-in/"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_however_it_is_stopped_it_backs_up_and_ends_the_tunnel(server, tunnel, how):
    demo = server.demo("--weeks", "0")
    share(server)
    server.api(demo["gm"]["token"]).post(
        f"campaigns/{demo['campaign']}/members/", json={"name": "P"}
    )
    server.shut_down(how)
    with pytest.raises(ProcessLookupError):
        os.kill(tunnel()[0], 0)
    assert len(list(server.folder.glob("data/backups/stop-*"))) == 1
    assert server.log.read_text() == ""


def test_a_tunnel_that_dies_is_reported_and_the_gm_plays_on(server, tunnel):
    demo = server.demo("--weeks", "0")
    share(server)
    submit(gm := local(server), demo["gm"]["link"])
    os.kill(tunnel()[0], signal.SIGKILL)
    eventually(lambda: "The tunnel has stopped" in server.log.read_text())
    assert "トンネルが止まりました" in gm.get(f"/campaigns/{demo['campaign']}/").text


def test_without_cloudflared_it_says_how_to_get_it(server, programs):
    refused = server.run("serve", "--port", "0", "--share")
    assert (refused.returncode, "winget install" in refused.stderr) == (1, True)
    assert "インストール" in refused.stderr


def test_the_service_named_in_a_failure_is_not_taken_for_the_address(server, tunnel):
    server.environment["OFFLINE"] = "1"
    refused = server.run("serve", "--port", "0", "--share")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "failed to request quick Tunnel" in refused.stderr


def test_a_lasting_address_reaches_the_links_and_the_other_commands(server):
    demo, address = server.demo("--weeks", "0"), "https://laptop.example"
    assert "no path" in server.run("serve", "--port", "0", "--url", f"{address}/x").stderr
    server.start()
    assert server.run("link").stdout.startswith(f"{server.url}/join/")
    server.kill()
    server.start("--url", f"{address}/")
    assert server.run("link").stdout.startswith(f"{address}/join/")
    joined = submit(gm := remote(server, address), demo["gm"]["link"])
    links = submit(gm, f"{joined.headers['Location']}links/", {"_key": "all"})
    shown = [link.text for link in soup(links).select(".credential")]
    assert len(set(shown)) == 5
    for link in shown:
        assert re.fullmatch(rf"{address}/join/[\w-]+/\?openExternalBrowser=1", link)


def test_from_the_gms_home_all_five_links_are_one_click_away(server, tunnel, open_browser):
    demo = server.demo("--weeks", "0")
    address, gm = share(server), open_browser(PHONE)
    gm.goto(server.url + demo["gm"]["link"])
    gm.click("main button")
    gm.get_by_role("link", name="キャンペーンへ進む").click()
    gm.get_by_role("button", name="全プレイヤーのリンク").click()
    expect(gm.locator(".credential")).to_contain_text([f"{address}/join/"] * 5)
    second = gm.locator("main .panel").nth(1)
    second.get_by_role("button", name="コピー").click()
    expect(second.get_by_role("status")).to_have_text("コピーしました。")
    assert gm.evaluate("String(getSelection())") == second.locator(".credential").inner_text()
    assert not scrolls_sideways(gm)
