"""Links that others can open, another device, and coming back at a new address."""

import pytest
from django.test import Client

from campaign.actions import Confirm
from campaign.models import Device
from campaign.services.members import MemberDetails, invite, shut_out, sign_out_device
from campaign.services.return_codes import return_code_of, returning_user
from tests.clients import Browser, soup

FULL_WIDTH = str.maketrans("0123456789-", "０１２３４５６７８９ー")


@pytest.fixture
def phone(gm, campaign):
    client = Client()
    client.post(invite(gm, campaign, MemberDetails(name="P1")).path)
    return client


@pytest.fixture
def device(phone):
    return Device.objects.get(member__name="P1")


@pytest.fixture
def code(phone):
    return soup(phone.get("/return-code/")).select_one("#code").text


@pytest.mark.parametrize("public", ["", "http://192.168.1.20:8000"])
def test_links_for_this_computer_alone_say_why_a_phone_cannot_open_them(
    gm, campaign, phone, settings, public
):
    settings.PUBLIC_URL, browser = public, Browser(gm)
    here = {"headers": {"Host": "127.0.0.1:8000"}}
    members = browser.get(f"/campaigns/{campaign.pk}/members/", **here)
    links = browser.post(f"/campaigns/{campaign.pk}/links/", {"_key": "all"}, **here)
    assert ["the phone itself" in page.text for page in (members, links)] == [not public] * 2


def test_a_player_adds_a_device_from_their_home_page(campaign, device):
    first = Browser(device.member)
    home = soup(first.get(campaign.get_absolute_url()))
    shown = first.submit(home.main.find("a", string="Add a device")["href"])
    (second := Client()).post(soup(shown).select_one(".credential").text)
    for browser in (first, second):
        assert soup(browser.get(campaign.get_absolute_url())).footer.span.text == "P1"


def test_a_return_code_signs_in_the_same_device_however_it_is_typed(campaign, phone, device, code):
    typings = [code.replace("-", " "), code.translate(FULL_WIDTH), code]
    for browser, typed in zip([Client(), Client(), phone], typings, strict=True):
        assert browser.post("/return/", {"code": typed}).url == campaign.get_absolute_url()
        assert browser.get(campaign.get_absolute_url()).status_code == 200
    assert list(device.member.device_set.all()) == [device]


def test_no_other_code_signs_in(gm, device, code):
    secret = code.partition("-")[2]
    Browser(gm)
    wrong = [f"{gm.users.first().pk}-{secret}", secret, "9" * 60, "合言葉", code[:-1], f"{code}0"]
    for typed in wrong:
        assert Client().post("/return/", {"code": typed}).status_code == 400


@pytest.mark.parametrize("ending", ["the GM signs it out", "shut out", "it signs out"])
def test_a_code_ends_with_its_device(gm, phone, device, code, ending):
    match ending:
        case "the GM signs it out":
            sign_out_device(gm, device, Confirm())
        case "shut out":
            shut_out(gm, device.member, Confirm())
        case _:
            phone.post("/sign-out/")
    assert returning_user(code) is None


def test_an_account_has_no_code_to_get_round_its_password(device, code):
    device.user.set_password("reeds-and-fog")
    device.user.save()
    assert (return_code_of(device.user), returning_user(code)) == (None, None)
