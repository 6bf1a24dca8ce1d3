import re
import sqlite3
import stat
import subprocess
import sys

import httpx
import pytest

from harness.programs import ROOT


@pytest.mark.first_start
def test_the_first_start_is_safe_and_prints_a_link_until_there_is_an_account(server):
    link = re.search(r"http\S+/join/\S+", server.start())[0]
    key = server.folder / "data" / "secret-key"
    assert [stat.S_IMODE(path.stat().st_mode) for path in (key, key.parent)] == [0o600, 0o700]

    with httpx.Client(trust_env=False) as browser:
        assert "DEBUG" not in browser.get(f"{server.url}/nothing/").text
        assert browser.get(server.url, headers={"Host": "rebound.example"}).status_code == 400
        assert "ランタンを灯す" in browser.get(link).text
        account = {"username": "gm", "password1": "reeds-and-fog", "password2": "reeds-and-fog"}
        form = account | {"campaign": "x", "csrfmiddlewaretoken": browser.cookies["yobigoe_csrf"]}
        home = browser.post(link, data=form, follow_redirects=True).url
        server.kill()
        assert "/join/" not in server.start()
        assert browser.get(home).status_code == 200


def test_a_port_in_use_is_named(server):
    server.start()
    second = server.run("serve", "--port", str(server.port))
    assert (second.returncode, f"Cannot use port {server.port}" in second.stderr) == (1, True)


def test_serve_demo_prints_links_that_sign_in_whatever_the_locale(server):
    server.environment |= {"LANG": "C", "LC_ALL": "C"}
    printed = server.start("--demo")
    link = re.search(r"(http\S+)  ヴァルナ", printed)[1]
    assert "P2として参加" in httpx.get(link, trust_env=False).text


@pytest.mark.first_start
def test_the_audit_exits_with_1_on_a_finding(server):
    assert "migrate" in server.run("audit").stderr
    server.demo("--weeks", "0")
    assert server.run("audit").returncode == 0
    with sqlite3.connect(server.folder / "data" / "yobigoe.sqlite3") as database:
        database.execute("UPDATE ledger_account SET balance = balance + 1 WHERE unit = 'money'")
    audit = server.run("audit")
    assert (audit.returncode, "ロイ / money stores 241" in audit.stdout) == (1, True)


def test_the_operator_can_let_a_gm_back_in(server):
    campaign = server.demo("--weeks", "0")["campaign"]
    path = re.search(r"/join/\S+", server.run("link", "--campaign", str(campaign)).stdout)[0]
    server.start()
    assert "GMとして参加" in httpx.get(server.url + path, trust_env=False).text


def test_a_static_file_arrives_whole_and_compressed_and_may_be_kept_for_good(server):
    server.start()
    page = httpx.get(f"{server.url}/sign-in/", trust_env=False).text
    path = re.search(r"/static/\w{12}/yobigoe/components.css", page)[0]
    reply = httpx.get(server.url + path, trust_env=False)
    assert reply.headers["Content-Encoding"] == "gzip"
    assert "immutable" in reply.headers["Cache-Control"]
    assert reply.content == (ROOT / "yobigoe/static/yobigoe/components.css").read_bytes()


def test_the_manuals_example_client_runs(server, demo):
    client = [sys.executable, ROOT / "docs/example_client.py", server.url, demo["gm"]["token"]]
    assert subprocess.check_output(client, encoding="utf-8") == "A tip: ロイ Money +10\n"
