import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from campaign.models import Campaign, User
from campaign.services.members import new_link
from tests.archive.archives import archive_of, contents
from tests.clients import Api, Browser, soup
from yobigoe.archive import limits

ACCOUNT = {"username": "aoi", "password1": "lantern-reeds-9", "password2": "lantern-reeds-9"}


def upload(content):
    return {"file": SimpleUploadedFile("沼.yobigoe", content)}


def send(api, data, **options):
    return Client.post(api, "campaigns/import/", data, **options)


def test_the_gm_downloads_the_archive_from_its_page_the_admin_and_rest(gm, campaign):
    Campaign.objects.update(name="祈禱師/〈呼び声〉")
    browser, api = Browser(gm), Api(gm, read_only=True)
    address = reverse("download-archive", args=[campaign.pk])
    for page in ("archive", "admin:campaign_campaign_archive"):
        assert soup(browser.get(reverse(page, args=[campaign.pk]))).find("a", href=address)
    for reply in (browser.get(address), api.get(f"campaigns/{campaign.pk}/archive/")):
        assert reply.getvalue() == archive_of(campaign)
        assert "filename*=utf-8''%E7%A5%88%E7%A6%B1%E5%B8%AB_" in reply["Content-Disposition"]


def test_a_gm_imports_beside_the_original_under_another_name(gm, campaign, party):
    browser, archive = Browser(gm), archive_of(campaign)
    clash = browser.post(reverse("import-campaign"), upload(archive))
    assert (clash.status_code, Campaign.objects.count()) == (409, 1)
    assert "already run a campaign of this name" in clash.text
    page = browser.post(reverse("import-campaign"), upload(archive) | {"name": "Copy"}, follow=True)
    copy = browser.user.members.get(campaign__name="Copy")
    assert copy.is_gm
    assert copy.campaign.character_set.count() == 5
    assert "Give each player a new sign-in link." in page.text


def test_a_bad_file_is_refused_beside_its_field_in_japanese(gm):
    page = Browser(gm, "ja").post(reverse("import-campaign"), upload(b"x") | {"name": "Kept"})
    assert page.status_code == 400
    assert "アーカイブではありません" in soup(page).select_one("#id_file_error").text
    assert soup(page).select_one("#id_name")["value"] == "Kept"


def test_a_new_gm_starts_from_an_archive_and_a_bad_file_spares_the_link(campaign, client):
    path = new_link(None).path
    address = path + soup(client.get(path)).select_one("main a")["href"]
    assert client.post(address, ACCOUNT | upload(b"x")).status_code == 400
    assert not User.objects.exists()
    page = client.post(address, ACCOUNT | upload(archive_of(campaign)), follow=True)
    assert page.context["viewer"] == User.objects.get(username="aoi").members.get()
    assert page.context["campaign"] != campaign
    assert Client().get(address).status_code == 410


def test_a_members_link_creates_no_account(gm, client):
    address = f"{new_link(gm).path}import/"
    assert client.post(address, ACCOUNT | upload(archive_of(gm.campaign))).status_code == 410


def test_an_upload_needs_its_csrf_token(gm):
    client = Client(enforce_csrf_checks=True)
    client.force_login(Browser(gm).user)
    data = ACCOUNT | {"name": "Copy"}
    for address in (reverse("import-campaign"), f"{new_link(None).path}import/"):
        assert client.post(address, data | upload(archive_of(gm.campaign))).status_code == 403
    token = soup(client.get(address)).select_one("[name=csrfmiddlewaretoken]")["value"]
    data |= upload(archive_of(gm.campaign)) | {"csrfmiddlewaretoken": token}
    assert client.post(address, data).status_code == 302


def test_an_upload_past_the_limit_is_refused_unread(gm, monkeypatch):
    monkeypatch.setattr(limits.UPLOAD, "most", 1000)
    page = Browser(gm).post(reverse("import-campaign"), upload(b"x" * 1000))
    for reply in (page, send(Api(gm), upload(b"x" * 1000))):
        assert reply.status_code == 413
        assert not reply.wsgi_request._read_started


def test_rest_imports_once_for_a_key_and_its_token_opens_the_copy(gm, campaign):
    api, key = Api(gm), {"headers": {"Idempotency-Key": "once"}}
    archive = archive_of(campaign)
    made = send(api, upload(archive), **key)
    assert made.status_code == 201
    copy, token = made.json()["campaign"], made.json()["token"]
    again = send(api, upload(archive), **key)
    assert again.json() == {"campaign": copy, "token": None, "link": None}
    assert send(api, upload(archive) | {"name": "Other"}, **key).status_code == 409
    assert Campaign.objects.count() == 2
    address = f"/api/v1/campaigns/{copy}/archive/"
    assert api.get(address).status_code == 404
    reply = Client().get(address, headers={"Authorization": f"Bearer {token}"})
    assert contents(reply.getvalue())["ledger_entry"] == contents(archive)["ledger_entry"]


@pytest.mark.parametrize(
    ("data", "field"),
    [
        (lambda: {"name": "x"}, "file"),
        (lambda: {"file": "words"}, "file"),
        (lambda: upload(b""), "file"),
        (lambda: upload(b"x"), "file"),
        (lambda: upload(b"x") | {"name": "x" * 101}, "name"),
        (lambda: upload(b"x") | {"name": upload(b"x")["file"]}, "name"),
        (lambda: upload(b"x") | {"colour": "red"}, "colour"),
    ],
)
def test_rest_names_the_field_that_is_wrong(gm, data, field):
    reply = send(Api(gm), data())
    assert (reply.status_code, list(reply.json()["errors"])) == (400, [field])
