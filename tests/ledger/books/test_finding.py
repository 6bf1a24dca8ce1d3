"""From a number on a sheet to its history, and from a word to the entries that show it."""

from collections import Counter
from dataclasses import replace

import pytest
from django.utils import translation

from campaign.rules.sheets import CHARACTERISTICS
from ledger.books.corrections import ADJUSTMENT, Adjust, adjust
from ledger.books.posting import LODGE, gain, post
from ledger.books.search import HistoryFilter, entries_of
from ledger.downtime.activities.study import Research
from ledger.downtime.plans import plan_activity
from ledger.sheets.derived import derived_from
from ledger.sheets.sheet import sheet_of
from ledger.weeks.closing import CloseWeek, close_week
from tests.clients import Api, Browser, soup
from tests.factories import CharacterFactory


@pytest.fixture
def ann(campaign):
    return CharacterFactory(campaign=campaign, name="Ann", money=500)


def change(gm, character, unit, amount, reason="why", **more):
    action = Adjust(character=character.pk, unit=unit, amount=amount, reason=reason, **more)
    return adjust(gm, gm.campaign, action)


def found(viewer, text):
    return [entry.cause for entry in entries_of(viewer, HistoryFilter(text=text))]


def test_a_derived_number_names_exactly_the_characteristics_that_move_it(ann):
    sheet = sheet_of(ann)
    before = derived_from(sheet)
    for name in CHARACTERISTICS:
        after = derived_from(replace(sheet, balances=sheet.balances + Counter({name: 16})))
        moved = {key for key in before if after[key].value != before[key].value}
        assert moved == {key for key, number in before.items() if name in number.sources}


def test_every_number_on_a_sheet_opens_a_page_headed_by_that_number(gm, ann):
    change(gm, ann, "wound:head", 2)
    browser = Browser(CharacterFactory(campaign=ann.campaign).player)
    sheet = soup(browser.get(ann.get_absolute_url()))
    assert all(cell.a for cell in sheet.select(".vitals dd"))
    # Move is the species', and opens that table.
    links = sheet.select(".vitals a:not(.move), .skills h2 a, .skills li:first-child a")
    assert len(links) > 30
    for link in links:
        heading = soup(browser.get(link["href"])).h1.text
        number = (link.b or link).text
        if link.get("data-now") == "fp":  # what is left is the pack's doing, and has no history
            number = number.partition("/")[2]
        assert f" {number}" in heading


def test_for_its_owner_a_number_opens_a_form_that_links_to_its_history(ann):
    browser = Browser(ann.player)
    sheet = soup(browser.get(ann.get_absolute_url()))
    links = sheet.select(".vitals a[data-pad], .skills li:first-child a")
    assert len(links) > 20
    for link in links:
        history = soup(browser.get(link["href"])).select_one(".ends .quiet")
        assert browser.get(history["href"]).status_code == 200


def test_hit_points_show_only_the_changes_that_they_derive_from(gm, ann):
    change(gm, ann, "wound:head", 2, "a troll's club")
    change(gm, ann, "money", 5, "a tip")
    page = Browser(gm).get(f"/characters/{ann.pk}/derived/hp/").text
    assert "HP 8/10" in page
    assert "club" in page
    assert "a tip" not in page
    assert "Money" not in page


def test_the_history_is_found_by_cause_activity_unit_holder_and_reason(gm, campaign, ann):
    plan_activity(gm, ann, Research(skill="climb", points=1))
    close_week(gm, campaign, CloseWeek(week=1))
    change(gm, CharacterFactory(campaign=campaign, name="Bob"), "skill:swim", 3, "Fell in 2 rivers")
    assert found(gm, "living cost") == found(gm, "ann LIVING") == ["living_cost"]
    assert found(gm, "bob living") == []
    assert found(gm, "swim") == found(gm, "２　rivers") == ["adjustment"]
    assert {"planned", "activity"} <= set(found(gm, "research"))
    with translation.override("ja"):
        assert found(gm, "生活費") == ["living_cost"]
        assert found(gm, "泳ぎ") == ["adjustment"]


def test_a_players_search_cannot_probe_the_gms_notes(gm, ann):
    change(gm, ann, "money", 5, gm_note="cursed")
    address = f"campaigns/{gm.campaign_id}/entries/?text=cursed"
    assert len(Api(gm).get(address).json()["results"]) == 1
    assert Api(ann.player).get(address).json()["results"] == []


def test_an_entry_shows_its_dependants_by_what_they_drew_from_it(gm, campaign, ann):
    gift = change(gm, ann, "money", 5)
    post(gm, ADJUSTMENT, [gain(ann, "money", -3), gain(ann, "call", 1)])
    itself, later = soup(Browser(gm).get(gift.get_absolute_url())).select("ol.rows")
    assert [tag.text for tag in itself.select(".tags .gain")] == ["Money +5L"]
    assert [tag.text for tag in later.select(".tags .tag")] == ["Money -3L"]


def test_names_stay_text_in_the_tags_and_offers_that_no_template_draws(gm, campaign, ann):
    markup = '"><i>Swim</i>'
    campaign.skill_set.filter(key="swim").update(english_name=markup)
    change(gm, ann, "skill:swim", 3)
    for address in (f"/campaigns/{campaign.pk}/history/", f"/characters/{ann.pk}/plan/"):
        page = soup(Browser(gm).get(address))
        assert any(markup in one.text for one in page.select(".tags .tag, .offers"))
        assert page.i is None


def test_the_history_gives_each_holder_one_line_and_a_unit_filter_only_its_unit(gm, campaign, ann):
    post(gm, ADJUSTMENT, [gain(ann, "money", 1), gain(LODGE, "fund", 2), gain(ann, "call", 3)])

    def lines(query):
        page = soup(Browser(gm).get(f"/campaigns/{campaign.pk}/history/{query}"))
        return [line.text for line in page.select_one(".entry").select(".tags")]

    assert lines("") == ["Ann Money +1L Call +3", "The lodge Fund +2L"]
    assert lines("?unit=call") == ["Ann Call +3"]
