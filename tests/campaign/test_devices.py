"""Whatever was let in can be shut out, and nobody is shut out by accident."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaign.actions import Confirm
from campaign.models import Campaign, Device, SpentLink, Token, User
from campaign.services.members import LONGEST_CHAIN, MemberDetails, invite, new_link, shut_out
from tests.campaign.test_joining import ACCOUNT, sees
from tests.clients import Api, Browser, soup
from tests.factories import CampaignFactory, UserFactory, gm_of

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0) AppleWebKit/605.1.15 Safari Line/14.1.0"
FIRST_SCREEN = ACCOUNT | {"campaign": "Marsh"}


@pytest.fixture
def link(gm, campaign):
    return invite(gm, campaign, MemberDetails(name="P1"))


def signed_in(member, **headers):
    browser = Client(headers=headers)
    browser.post(new_link(member).path)
    return browser


def made_with(bot, campaign):
    return bot.post(
        f"/api/v1/campaigns/{campaign.pk}/tokens/", {"name": "x"}, content_type="application/json"
    )


def bearer(reply):
    return Client(headers={"Authorization": f"Bearer {reply.json()['token']}"})


def test_a_gm_finds_their_lost_phone_and_signs_it_out(gm, campaign):
    laptop, phone = Browser(gm), signed_in(gm, user_agent=IPHONE)
    rows = soup(laptop.get(gm.get_absolute_url())).select(".devices li")
    [lost] = [row for row in rows if "iPhone · LINE" in row.text]
    laptop.submit(lost.a["href"])
    assert (sees(laptop, campaign), sees(phone, campaign)) == (True, False)
    assert "Ask your GM for a new sign-in link" in phone.get(campaign.get_absolute_url()).text


def test_a_device_signed_out_of_one_campaign_keeps_its_others(gm, campaign):
    phone, elsewhere = signed_in(gm), CampaignFactory()
    phone.post(new_link(gm_of(elsewhere)).path)
    api = Api(gm)
    [device] = api.get(f"members/{gm.pk}/devices/").json()["results"]
    assert api.post(f"devices/{device['id']}/sign-out/").status_code == 200
    assert (sees(phone, campaign), sees(phone, elsewhere)) == (False, True)
    assert "sign-in link" in phone.get(campaign.get_absolute_url()).text


def test_nobody_takes_their_own_account_out_of_its_seat(gm):
    device = gm.device_set.create(user=UserFactory(password="reeds-and-fog"))
    assert Api(gm).post(f"devices/{device.pk}/sign-out/").status_code == 409


def test_revoking_a_token_ends_all_that_it_let_in(gm, campaign, link):
    first, person = Api(gm), Browser(gm)
    second = bearer(made_with(first, campaign))
    third = bearer(made_with(second, campaign))
    phone = Client()
    phone.post(third.post(f"/api/v1/members/{gm.pk}/link/", {}, "application/json").json()["link"])
    unused = first.post(f"members/{link.member.pk}/link/").json()["link"]
    assert sees(phone, campaign)

    person.submit(f"/tokens/{Token.objects.earliest('pk').pk}/revoke/")
    assert [bot.get("/api/v1/me/").status_code for bot in (second, third)] == [401, 401]
    assert (sees(phone, campaign), Client().get(unused).status_code) == (False, 410)
    assert sees(person, campaign)


def test_a_chain_of_tokens_stays_short_enough_to_revoke(gm, campaign):
    bot = Api(gm)
    for _ in range(LONGEST_CHAIN - 1):
        bot = bearer(made_with(bot, campaign))
    assert made_with(bot, campaign).status_code == 409


def test_qr_codes_for_all_leave_a_sent_link_working(gm, campaign, link):
    page = Browser(gm).submit(f"/campaigns/{campaign.pk}/links/")
    for address in (link.path, soup(page).select_one(".credential").text):
        assert Client().post(address).status_code == 302


def pressed_with_no_reply(path, form):
    """Returns the browser and its form, as they were before the reply that never came."""
    browser, twin = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    token = soup(browser.get(path)).select_one("main [name=csrfmiddlewaretoken]")["value"]
    twin.cookies["yobigoe_csrf"] = browser.cookies["yobigoe_csrf"].value
    form = form | {"csrfmiddlewaretoken": token}
    assert twin.post(path, form).status_code == 302
    return browser, twin, form


def test_a_double_click_on_the_first_screen_leads_to_the_one_new_campaign(db):
    path = new_link(None).path
    cut_off, answered, form = pressed_with_no_reply(path, FIRST_SCREEN)
    campaign = Campaign.objects.get()
    for browser in (cut_off, answered):
        assert browser.post(path, form).url == campaign.get_absolute_url()
        assert sees(browser, campaign)
    assert (User.objects.count(), Campaign.objects.count()) == (1, 1)


def test_only_the_same_browser_may_press_again_and_only_at_once(link):
    browser, _twin, form = pressed_with_no_reply(link.path, {})
    other = Client()
    other.get("/sign-in/")
    assert other.post(link.path).status_code == 410
    SpentLink.objects.update(spent_at=timezone.now() - timedelta(minutes=3))
    assert browser.post(link.path, form).status_code == 410


def test_a_second_press_does_not_undo_a_shutting_out(gm, link, campaign):
    browser, _twin, form = pressed_with_no_reply(link.path, {})
    shut_out(gm, link.member, Confirm())
    browser.post(link.path, form)
    assert not sees(browser, campaign)


def test_a_live_link_still_needs_its_csrf_token(link):
    assert Client(enforce_csrf_checks=True).post(link.path).status_code == 403


def test_a_player_who_taps_their_old_link_again_goes_to_the_campaign(link, campaign):
    phone = Client()
    phone.post(link.path)
    assert phone.get(link.path).url == campaign.get_absolute_url()


def test_creating_the_account_keeps_the_demo_that_was_opened_first(gm, campaign):
    browser = signed_in(gm)
    browser.post(new_link(None).path, FIRST_SCREEN)
    assert all(sees(browser, one) for one in Campaign.objects.all())
    assert [device.user.username for device in Device.objects.all()] == ["gm", "gm"]


def test_so_does_signing_in_with_a_password(gm, campaign):
    account, browser = UserFactory(password="reeds-and-fog"), signed_in(gm)
    browser.post("/sign-in/", {"username": account.username, "password": "reeds-and-fog"})
    assert sees(browser, campaign)
    assert list(gm.users.all()) == [account]
