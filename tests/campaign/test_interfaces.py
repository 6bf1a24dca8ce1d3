"""What every page, admin form and endpoint does with a retry, a refusal or an odd request."""

import threading
from base64 import b64encode

import pytest
from django.db import connection
from django.db.transaction import Atomic
from django.test import Client

from campaign import receipts, writes
from campaign.interfaces.forms import ActionForm
from campaign.interfaces.serializers import LONGEST_LIST
from campaign.models import Skill, Token
from campaign.services.members import NewToken, create_token
from ledger.outings.resonances import EnterResonances
from ledger.sheets.sheet import sheet_of
from tests.clients import Api, Browser
from tests.factories import CharacterFactory


@pytest.fixture
def token(gm, campaign):
    return create_token(gm, campaign, NewToken(name="bot"))


def test_a_retried_removal_gets_its_first_reply(gm, token):
    api, address = Api(gm), f"tokens/{token.pk}/revoke/"
    first, again = api.post(address, key="k"), api.post(address, key="k")
    assert (again.status_code, again.json()) == (200, first.json())
    assert api.post(address, key="other").status_code == 404


def test_a_removal_that_is_tapped_twice_leads_to_the_same_page(gm, token):
    browser, address = Browser(gm), f"/tokens/{token.pk}/revoke/"
    form = browser.form(address)
    first, again = browser.post(address, form), browser.post(address, form)
    assert (again.status_code, again["Location"]) == (302, first["Location"])


def test_a_row_that_goes_while_its_form_waits_for_the_lock_is_a_404(gm, token, monkeypatch):
    def late(campaign):
        Token.objects.filter(pk=token.pk).delete()
        return writes.writing(campaign)

    monkeypatch.setattr(receipts, "writing", late)
    assert Browser(gm).post(f"/tokens/{token.pk}/revoke/").status_code == 404


def test_the_page_of_a_refusal_holds_the_revision_that_is_stored(gm, campaign):
    """With a higher one, a live page would sleep through the next write."""
    page = Browser(gm).submit(f"/campaigns/{campaign.pk}/invite/", {"name": gm.name})
    campaign.refresh_from_db()
    assert (page.status_code, page.context["campaign"].revision) == (409, campaign.revision)


@pytest.mark.parametrize("cursor", [b"p=abc", b"p=%00", b"p=1.5", b"o=x", b"\xff"])
def test_a_cursor_that_the_server_did_not_make_is_a_400(gm, campaign, cursor):
    reply = Api(gm).get(f"campaigns/{campaign.pk}/skills/", {"cursor": b64encode(cursor).decode()})
    assert (reply.status_code, list(reply.json()["errors"])) == (400, ["cursor"])


def test_json_of_any_depth_is_a_400(gm, campaign):
    api = Api(gm)
    for depth in range(700, 1100, 5):
        body = '{"name": "x", "role": %s}' % ("[" * depth + "]" * depth)
        assert api.post(f"campaigns/{campaign.pk}/members/", body, key="k").status_code == 400


def test_a_write_without_its_closing_slash_is_not_turned_into_a_read(gm, campaign):
    reply = Api(gm).post(f"campaigns/{campaign.pk}/tokens", {"name": "x"})
    assert reply.status_code == 308


def test_a_body_of_unstated_length_is_refused_rather_than_read_as_empty(gm, campaign):
    chunked = {"HTTP_TRANSFER_ENCODING": "chunked", "CONTENT_LENGTH": ""}
    reply = Api(gm).patch(f"campaigns/{campaign.pk}/settings/", {"last_cycle": 13}, **chunked)
    assert reply.status_code == 411


def test_no_page_takes_an_endless_upload(db):
    assert Client().post("/sign-in/", {"a": "b"}, CONTENT_LENGTH=str(10**10)).status_code == 413


def test_a_nul_in_an_address_never_reaches_the_database(gm):
    assert Browser(gm).get("/admin/campaign/skill/?name=%00").status_code == 400


def test_a_form_from_before_signing_in_gets_our_own_error_page(db):
    page = Client(enforce_csrf_checks=True).post("/sign-in/")
    assert (page.status_code, "reload" in page.text, "Yobigoe" in page.text) == (403, True, True)


def test_the_admin_queues_for_sqlite_before_it_opens_a_transaction(gm, campaign, monkeypatch):
    """The other order deadlocks with any write that comes between the two."""
    if connection.vendor != "sqlite":
        return
    browser, teacher = Browser(gm), campaign.teacher_set.first()
    new_skill = browser.form("/admin/campaign/skill/add/") | {"name": "飛行", "category": "agility"}
    queue, enter, queued = threading.RLock(), Atomic.__enter__, []
    monkeypatch.setattr(writes, "_sqlite_queue", queue)
    monkeypatch.setattr(Atomic, "__enter__", lambda a: queued.append(queue._is_owned()) or enter(a))
    browser.post("/admin/campaign/skill/add/", new_skill)
    browser.post(f"/admin/ledger/teacher/{teacher.pk}/delete/", {"post": "yes"})
    assert Skill.objects.filter(name="飛行").exists()
    assert set(queued) == {True}


def test_a_mistyped_characteristic_can_be_corrected_along_with_its_training_cap(gm, campaign):
    character = CharacterFactory(campaign=campaign, DEX=1)
    api, address = Api(gm), f"characters/{character.pk}/correct/"
    api.post(address, {"characteristics": {"DEX": 16}, "mistyped": True})
    api.post(address, {"characteristics": {"DEX": 17}, "mistyped": False})
    assert sheet_of(character).original["DEX"] == 16


def test_a_form_shows_every_stored_row_however_many():
    turns = [{"skill": "swim"}] * (LONGEST_LIST + 1)
    form = ActionForm(
        EnterResonances, None, values={"resonances": turns}, choices={}, spare_rows={}
    )
    assert len(form.fields) == len(turns)
