"""A file is read before the campaign's lock is taken."""

import pytest
from django.urls import reverse

from campaign.models import Campaign
from harness.forms import form_values
from tests.clients import Browser, soup
from tests.files.kit import TABLE, send, sheets_in
from yobigoe.files.importing.reading import Reader


@pytest.fixture
def readings(monkeypatch, campaign):
    """The campaign's revision at each reading. Taking the lock raises it."""
    revisions, read = [], Reader.read

    def noting(self, grids):
        revisions.append(Campaign.objects.get(pk=campaign.pk).revision)
        return read(self, grids)

    monkeypatch.setattr(Reader, "read", noting)
    return revisions


def test_an_upload_is_read_once_and_with_no_lock(campaign, readings):
    assert send(campaign, TABLE).status_code == 200
    campaign.refresh_from_db()
    assert readings == [campaign.revision - 1]


def test_so_are_a_preview_and_its_confirmation(gm, campaign, readings):
    browser, address = Browser(gm), reverse("import-characters", args=[campaign.pk])
    form = soup(browser.post(address, {"text": TABLE})).select_one("form:has([name=reading])")
    assert browser.post(address, form_values(form)).status_code == 302
    campaign.refresh_from_db()
    assert readings == [campaign.revision - 1] * 2


def test_a_skill_that_is_added_meanwhile_is_not_missed(campaign, monkeypatch):
    read = Reader.read

    def overtaken(self, grids):
        values = {"name": "沼歩き", "category": "agility", "base": 5}
        campaign.skill_set.get_or_create(key="wading", defaults=values)
        return read(self, grids)

    monkeypatch.setattr(Reader, "read", overtaken)
    reply = send(campaign, TABLE.replace("登はん", "沼歩き")).json()
    assert (reply["new_skills"], reply["ignored"], len(sheets_in(campaign))) == ([], [], 3)
    assert campaign.account_set.filter(unit="skill:wading").count() == 3
