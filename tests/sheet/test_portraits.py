from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import MULTIPART_CONTENT
from PIL import Image

from tests.clients import Api, Browser, soup
from tests.factories import CharacterFactory
from yobigoe.archive.exporting import export_campaign
from yobigoe.archive.importing import import_campaign
from yobigoe.sheet.portraits import portrait_of


def photo(size=(900, 1200), mode="RGB", kind="JPEG"):
    exif = Image.Exif()
    exif[0x010E] = "WHERE-I-LIVE"
    Image.new(mode, size).save(file := BytesIO(), kind, exif=exif)
    return file.getvalue()


def upload(hero, content):
    body, address = (
        {"file": SimpleUploadedFile("me.jpg", content)},
        f"characters/{hero.pk}/portrait/",
    )
    return Api(hero.player).post(address, body, content_type=MULTIPART_CONTENT)


@pytest.fixture
def hero(campaign):
    return CharacterFactory(campaign=campaign)


def test_a_portrait_is_redrawn_small_and_without_its_metadata(gm, hero):
    assert upload(hero, photo()).status_code == 204
    kept = Api(gm).get(f"characters/{hero.pk}/portrait/", headers={"Accept": "image/*"}).content
    assert Image.open(BytesIO(kept)).size == (384, 384)
    assert b"WHERE-I-LIVE" not in kept
    piece = ZipFile(BytesIO(Api(gm).get(f"characters/{hero.pk}/export/udonarium/").content))
    assert kept in map(piece.read, piece.namelist())


def test_a_bad_file_is_refused_and_the_portrait_stays(hero):
    upload(hero, photo())
    before = portrait_of(hero)
    for bad in (b"<svg onload=alert(1)>", photo()[:700], photo((8000, 7000), "1", "PNG")):
        assert upload(hero, bad).status_code == 400
    assert portrait_of(hero) == before


def test_the_page_sets_and_removes_it(hero):
    browser, page = Browser(hero.player), f"/characters/{hero.pk}/portrait/"
    sheet = browser.post(page, {"file": SimpleUploadedFile("me.jpg", photo())}, follow=True)
    assert soup(sheet).select_one("img.portrait")
    assert not soup(browser.post(page, {"remove": ""}, follow=True)).select_one("img.portrait")


def test_an_archive_carries_it(campaign, hero):
    upload(hero, photo())
    export_campaign(campaign, file := BytesIO())
    assert portrait_of(import_campaign(file).campaign.character_set.get()) == portrait_of(hero)
