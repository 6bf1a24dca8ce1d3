"""Importing again applies only what has changed in the file."""

import pytest

from campaign.models import Character
from campaign.services.campaigns import FoundCampaign
from ledger.books.corrections import Adjust, adjust
from ledger.sheets.sheet import sheet_of
from ledger.sheets.trends import character_charts
from tests.files.kit import TABLE, fetch, send, sheets_in
from yobigoe.founding import found

SUCCESSOR = TABLE.replace("フマクト,16,15", "フマクト,8,9")


@pytest.fixture
def roy(campaign):
    send(campaign, TABLE)
    return campaign.character_set.get(name="ロイ")


def earn(gm, character, unit="money", amount=50):
    adjust(gm, gm.campaign, Adjust(character=character.pk, unit=unit, amount=amount, reason="play"))


def money(campaign, name="ロイ"):
    return sheets_in(campaign)[name]["balances"]["money"]


def test_last_months_file_takes_back_nothing(gm, campaign, roy):
    for unit in ("money", "skill:climb", "POW", "requiem"):
        earn(gm, roy, unit, 2)
    before = sheets_in(campaign)
    reply = send(campaign, TABLE).json()
    assert (reply["updated"], sheets_in(campaign)) == ([], before)
    assert {one["side"] for one in reply["divergences"]} == {"campaign"}


def test_what_changed_in_the_file_alone_is_applied(gm, campaign, roy):
    earn(gm, roy)
    send(campaign, TABLE.replace(",48,", ",53,"))
    assert (money(campaign), sheets_in(campaign)["ロイ"]["skills"]["登はん"]) == (290, 53)


@pytest.mark.parametrize(("side", "kept"), [("file", 200), ("campaign", 290)])
def test_a_figure_changed_on_both_sides_is_asked_about_once(gm, campaign, roy, side, kept):
    earn(gm, roy)
    newer = TABLE.replace("240", "200")
    problem = send(campaign, newer).json()
    assert (problem["status"], money(campaign)) == (409, 290)
    assert "“ロイ/money”" in problem["detail"]
    send(campaign, newer, mapping={"conflicts": {"ロイ/money": side}})
    assert (send(campaign, newer).status_code, money(campaign)) == (200, kept)


def test_a_character_who_was_never_imported_keeps_the_pay_too(gm, campaign, party):
    path = f"campaigns/{campaign.pk}/characters/export/csv/"
    opening = fetch(gm, path)
    earn(gm, party[0])
    later = fetch(gm, path)
    earn(gm, party[0])
    assert send(campaign, later).status_code == 409
    assert (send(campaign, opening).json()["updated"], money(campaign)) == ([], 340)


def kill(campaign, name="ヴァルナ"):
    campaign.character_set.filter(name=name).update(status=Character.Status.DEAD)


def test_a_dead_characters_name_makes_a_successor_whom_later_files_update(campaign, roy):
    kill(campaign)
    dead = sheets_in(campaign)["ヴァルナ"]
    assert len(send(campaign, SUCCESSOR).json()["created"]) == 1
    assert send(campaign, SUCCESSOR.replace("1320", "7")).json()["created"] == []
    after = sheets_in(campaign)
    assert after["ヴァルナ"] == dead
    assert (after["ヴァルナ (2)"]["characteristics"]["STR"], money(campaign, "ヴァルナ (2)")) == (
        8,
        7,
    )


def test_a_file_that_still_lists_the_dead_brings_nobody_back(campaign, roy):
    kill(campaign)
    before = sheets_in(campaign)
    assert send(campaign, TABLE.replace("1320", "7")).json()["ignored"] == ["ヴァルナ (dead)"]
    assert sheets_in(campaign) == before


def test_a_score_that_was_mistyped_is_corrected_from_the_start(gm, campaign):
    send(campaign, TABLE.replace("16,12,13,240", "16,7,13,240"))
    campaign.week += 2
    campaign.save()
    send(campaign, TABLE.replace("16,12,13,240", "16,17,13,240").replace(",48,", ",58,"))
    roy = campaign.character_set.get(name="ロイ")
    first = sheet_of(roy, week=campaign.week - 2)
    assert (first.characteristics.DEX, first.skills["climb"].total) == (17, 58)
    *_balances, growth = character_charts(campaign, sheet_of(roy))
    assert set(growth.series.values) == {0}


def test_charts_start_with_the_week_that_the_campaign_moved_in(db):
    campaign = found(FoundCampaign(name="Under way", week=10)).campaign
    send(campaign, TABLE)
    charts = character_charts(campaign, sheet_of(campaign.character_set.first()))
    assert {tuple(chart.weeks) for chart in charts} == {(10,)}


def test_a_leader_pays_for_a_living_if_the_file_says_so(campaign):
    text = (
        TABLE.replace("プレイヤー", "生活費免除")
        .replace("P1", "×")
        .replace("P2", "")
        .replace("P4", "")
    )
    assert send(campaign, text).json()["results"][0]["exempt"] is False
