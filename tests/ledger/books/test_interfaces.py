import pytest
from django.test import Client

from ledger.books.models import Entry
from ledger.sheets.sheet import sheet_of
from tests.clients import Api, Browser, soup
from tests.factories import CharacterFactory


@pytest.fixture
def character(campaign):
    return CharacterFactory(campaign=campaign, money=100)


@pytest.fixture
def gift(character):
    return {"character": character.pk, "unit": "money", "amount": 5, "reason": "a gift"}


@pytest.fixture
def entries(campaign):
    return f"campaigns/{campaign.pk}/entries/"


def money(character):
    return sheet_of(character).balances["money"]


def test_page_admin_and_rest_leave_the_same_single_entry(gm, campaign, gift, entries):
    api, browser, before = Api(gm), Browser(gm), Entry.objects.count()
    browser.submit(f"/campaigns/{campaign.pk}/adjust/", gift)
    browser.submit(f"/admin/campaign/campaign/{campaign.pk}/adjust/", gift)
    api.post(entries, gift)
    assert Entry.objects.count() == before + 3
    shown = [entry | {"id": 0, "at": 0} for entry in api.get(entries).json()["results"][:3]]
    assert shown[0] == shown[1] == shown[2]


def test_sheet_history_and_rest_agree(gm, character, gift, entries):
    api = Api(gm)
    api.post(entries, gift)
    history = api.get(entries, {"character": character.pk, "unit": "money"}).json()["results"]
    changes = [c["amount"] for entry in history for c in entry["changes"] if c["unit"] == "money"]
    page = soup(Browser(gm).get(character.get_absolute_url()))
    assert page.select_one("[data-unit=money]").text == "105L"
    assert sum(changes) == api.get(f"characters/{character.pk}/").json()["balances"]["money"] == 105


def test_a_retry_gets_the_first_reply_and_other_content_is_a_conflict(gm, character, gift, entries):
    api = Api(gm)
    first, again = api.post(entries, gift, key="k"), api.post(entries, gift, key="k")
    assert (again.status_code, again.json()) == (201, first.json())
    assert api.post(entries, gift | {"amount": 6}, key="k").status_code == 409
    assert money(character) == 105


def test_a_key_belongs_to_its_member_and_is_checked_after_permission(gm, character, gift, entries):
    Api(gm).post(entries, gift, key="k")
    player = Api(character.player)
    assert player.post(entries, gift, key="k").status_code == 403
    assert player.post(f"campaigns/{gm.campaign_id}/tokens/", {"name": "x"}, key="k").json()[
        "token"
    ]


def test_a_refused_request_does_not_spend_its_key(gm, character, gift, entries):
    api = Api(gm)
    assert api.post(entries, gift | {"amount": -101}, key="k").status_code == 409
    assert api.post(entries, gift, key="k").status_code == 201


def test_a_form_sent_twice_acts_once(gm, campaign, character, gift):
    browser, address = Browser(gm), f"/campaigns/{campaign.pk}/adjust/"
    form = browser.form(address) | gift | {"amount": "－５"}
    assert [browser.post(address, form).status_code for _ in range(2)] == [302, 302]
    assert money(character) == 95


@pytest.mark.parametrize(
    ("change", "status", "field"),
    [
        ({"amount": 0}, 400, "amount"),
        ({"amount": 1.5}, 400, "amount"),
        ({"amount": True}, 400, "amount"),
        ({"amount": 10**19}, 400, "amount"),
        ({"unit": "gold"}, 400, "unit"),
        ({"unit": "skill:flying"}, 400, "unit"),
        ({"unit": "fund"}, 400, "character"),
        ({"character": None}, 400, "character"),
        ({"character": 999_999}, 404, "character"),
        ({"reason": " "}, 400, "reason"),
        ({"week": 2}, 400, "week"),
        ({"amout": 5}, 400, "amout"),
    ],
)
def test_bad_input_gets_a_problem_that_names_the_field(gm, gift, entries, change, status, field):
    before = Entry.objects.count()
    reply = Api(gm).post(entries, gift | change)
    assert reply["Content-Type"] == "application/problem+json"
    assert (reply.status_code, list(reply.json()["errors"])) == (status, [field])
    assert Entry.objects.count() == before


def test_a_problem_is_in_the_readers_language(gm, gift, entries):
    reply = Api(gm).post(entries, gift | {"amount": 0}, HTTP_ACCEPT_LANGUAGE="ja")
    assert reply.json()["detail"] == "amount: 0は指定できません。"


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"null",
        b"\xff",
        rb'{"reason": "\ud800"}',
        b'{"a": ' + b"[" * 100_000,
        b'{"amount": NaN}',
    ],
    ids=range(7),
)
def test_a_body_that_is_not_a_json_object_is_a_400(gm, entries, body):
    assert Api(gm).post(entries, body).status_code == 400


def test_a_huge_body_is_a_413(gm, gift, entries):
    assert Api(gm).post(entries, gift | {"reason": "x" * 2_000_000}).status_code == 413


def test_errors_outside_any_endpoint_are_problems_too(db):
    assert Client().get("/api/v1/nothing/").json()["status"] == 404
    assert Client().get("/api/v1/me/")["WWW-Authenticate"] == "Bearer"


def test_another_campaigns_character_cannot_be_adjusted(gm, gift, entries):
    outsider = CharacterFactory()
    assert Api(gm).post(entries, gift | {"character": outsider.pk}).status_code == 404


def test_the_history_pages_by_cursor_newest_first(gm, gift, entries):
    api = Api(gm)
    posted = [api.post(entries, gift).json()["id"] for _ in range(5)]
    seen, address = [], f"/api/v1/{entries}?limit=2&text=gift"
    while address:
        page = api.get(address.removeprefix("http://testserver")).json()
        seen, address = seen + [entry["id"] for entry in page["results"]], page["next"]
    assert seen == posted[::-1]


def test_a_reversal_through_the_admin_shows_on_both_entries(gm, character, gift, entries):
    api = Api(gm)
    entry = api.post(entries, gift).json()["id"]
    Browser(gm).submit(f"/admin/ledger/entry/{entry}/reverse/", {"reason": "wrong purse"})
    reversal, original = api.get(entries).json()["results"][:2]
    assert (reversal["reverses"], original["reversed_by"]) == (entry, reversal["id"])
    assert money(character) == 100


def test_the_feed_gives_each_entry_once_oldest_first(gm, campaign, gift, entries, monkeypatch):
    monkeypatch.setattr("ledger.books.api.FEED_PAGE", 2)
    api, feed = Api(gm), f"campaigns/{campaign.pk}/changes/"
    cursor = Entry.objects.last().pk
    posted = [api.post(entries, gift).json()["id"] for _ in range(3)]
    first = api.get(feed, {"since": cursor}).json()
    second = api.get(first["next"].removeprefix("http://testserver")).json()
    assert [entry["id"] for entry in first["results"] + second["results"]] == posted
    idle = api.get(feed, {"since": second["cursor"]}).json()
    assert (second["next"], idle["results"], idle["cursor"]) == (None, [], posted[-1])
