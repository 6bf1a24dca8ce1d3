"""What was added by mistake can be removed, or merged into the right one."""

import pytest
from django.urls import reverse

from campaign.models import Member
from ledger.books.corrections import Adjust, adjust
from tests.clients import Api, Browser
from tests.files.kit import TABLE, send, sheets_in
from yobigoe.audit import findings

MISTAKES = "名前,技能:およぎかた,技能:釣り,カルト,PL\nロイ,70,30,おらんす,ピーワン\n"


@pytest.fixture(autouse=True)
def mistakes(campaign):
    send(campaign, TABLE)
    send(campaign, MISTAKES, mapping={"cults": {"おらんす": "new"}, "players": {"ピーワン": "new"}})


def remove(gm, rows, name, into=None):
    body = {"into": rows.get(name=into).pk} if into else {}
    return Api(gm).post(f"{rows.model._meta.model_name}s/{rows.get(name=name).pk}/remove/", body)


def test_a_removed_skill_leaves_every_sheet_and_a_clean_history(gm, campaign):
    assert remove(gm, campaign.skill_set, "釣り").status_code == 204
    assert "釣り" not in sheets_in(campaign)["ロイ"]["skills"]
    history = Browser(gm).get(reverse("history", args=[campaign.pk])).text
    assert "Skill removed: 釣り" in history
    assert "(removed) -25%" in history
    assert not list(findings())


def test_merged_names_give_their_figures_to_the_right_ones_now_and_later(gm, campaign):
    for rows, name, into in (
        (campaign.skill_set, "およぎかた", "泳ぎ"),
        (campaign.cult_set, "おらんす", "フマクト"),
        (campaign.member_set, "ピーワン", "P2"),
    ):
        assert remove(gm, rows, name, into).status_code == 204
        assert not rows.filter(name=name).exists()
    send(campaign, "名前,およぎかた,カルト,PL\nエスラ,70,おらんす,ピーワン\n")
    for sheet in map(sheets_in(campaign).get, ["ロイ", "エスラ"]):
        assert (sheet["skills"]["泳ぎ"], sheet["cult"], sheet["player"]) == (70, "フマクト", "P2")


def test_what_is_in_use_stays(gm, campaign):
    roy, fishing = campaign.character_set.get(name="ロイ"), campaign.skill_set.get(name="釣り")
    other = campaign.member_set.create(name="Other GM", role=Member.Role.GM)
    adjust(
        other, campaign, Adjust(character=roy.pk, unit=f"check:{fishing.key}", amount=1, reason="x")
    )
    before = sheets_in(campaign)
    for rows, name in (
        (campaign.skill_set, "釣り"),
        (campaign.skill_set, "泳ぎ"),
        (campaign.cult_set, "おらんす"),
        (campaign.member_set, "ピーワン"),
        (campaign.member_set, "Other GM"),
        (campaign.member_set, gm.name),
    ):
        assert remove(gm, rows, name).status_code == 409
    assert remove(gm, campaign.cult_set, "おらんす", "おらんす").status_code == 400
    assert sheets_in(campaign) == before


def test_the_page_and_the_admin_remove_too(gm, campaign):
    browser = Browser(gm)
    for route, name in (("remove-skill", "釣り"), ("admin:campaign_skill_remove", "およぎかた")):
        address = reverse(route, args=[campaign.skill_set.get(name=name).pk])
        assert name in browser.get(address).text
        assert browser.post(address, {"into": ""}).status_code == 302
        assert not campaign.skill_set.filter(name=name).exists()
