from django.test import Client

from tests.clients import Api


def statuses(send, times):
    return [send().status_code for _ in range(times)]


def test_guessing_passwords_is_cut_off_for_that_address_alone(db):
    client, guess = Client(), {"username": "gm", "password": "guess"}
    assert statuses(lambda: client.post("/sign-in/", guess), 11) == [200] * 10 + [429]
    assert client.post("/sign-in/", guess, REMOTE_ADDR="127.0.0.2").status_code == 200


def test_guessing_links_is_cut_off(db):
    client = Client()
    assert statuses(lambda: client.get("/join/guess/"), 61) == [410] * 60 + [429]


def test_a_runaway_tool_gets_a_problem_that_says_how_long_to_wait(gm, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"requests": "3/minute"}
    api = Api(gm)
    assert statuses(lambda: api.get("me/"), 3) == [200] * 3
    reply = api.get("me/")
    assert (reply.json()["status"], 0 < int(reply["Retry-After"]) <= 60) == (429, True)


def test_the_addresses_of_one_ipv6_network_share_a_limit(client, db):
    def guess(address):
        return client.post("/return/", {"code": "1"}, REMOTE_ADDR=address).status_code

    assert [guess(f"2001:db8::{n}") for n in range(11)] == [400] * 10 + [429]
    assert guess("2001:db8:0:1::1") == 400
