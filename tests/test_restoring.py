"""What a restore upholds. Each test rolls its changes back, as putting a backup in place would."""

from contextlib import contextmanager

import pytest
from django.db import transaction

from campaign.models import Member
from campaign.services.members import MemberDetails, edit_member, invite
from tests.clients import Api, Browser
from tests.factories import UserFactory
from yobigoe.backups.standing import present_standing, uphold


@contextmanager
def lost_in_a_restore():
    with transaction.atomic():
        yield
        standing = present_standing()
        transaction.set_rollback(True)
    uphold(standing)


@pytest.fixture
def account(gm):
    gm.users.add(user := UserFactory(password="old"))
    return user


def test_a_changed_password_stays_changed(account):
    with lost_in_a_restore():
        account.set_password("new")
        account.save()
    account.refresh_from_db()
    assert account.check_password("new")
    assert account.members.exists()


def test_a_browser_that_signed_out_of_an_account_stays_out(account, client):
    client.force_login(account)
    key = client.session.session_key
    with lost_in_a_restore():
        client.session.delete(key)
    assert client.get("/").status_code == 302


def test_an_account_that_was_shut_out_stays_out(gm, account):
    with lost_in_a_restore():
        gm.shut_out()
    assert not account.members.exists()


def test_a_gm_who_was_made_a_player_stays_one(gm, campaign):
    second = invite(gm, campaign, MemberDetails(name="B", role=Member.Role.GM)).member
    with lost_in_a_restore():
        edit_member(gm, second, MemberDetails(name="B"))
    assert Api(second).get("me/").json()["role"] == "player"


def test_a_gm_whose_successor_is_not_in_the_backup_is_shut_out(gm, campaign):
    browser = Browser(gm)
    with lost_in_a_restore():
        Member.objects.update(role=Member.Role.PLAYER)
    assert Member.objects.get().is_gm
    assert browser.get(campaign.get_absolute_url()).status_code == 404


def test_a_revoked_screen_link_stays_revoked(gm, campaign, client):
    api, address = Api(gm), f"campaigns/{campaign.pk}/screen/"
    link = api.post(address).json()["link"]
    with lost_in_a_restore():
        api.post(address)
    assert client.get(link).status_code in (404, 410)
