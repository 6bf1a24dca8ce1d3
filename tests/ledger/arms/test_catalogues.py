from collections import Counter

import pytest

from tests.clients import Api, Browser, soup
from tests.factories import CampaignFactory, CharacterFactory
from tests.ledger.arms.kit import carry, weapons_of

MARK = "Starting value: check it against your book"


def test_no_two_starting_rows_share_a_spelling(campaign):
    for rows in (campaign.skill_set, campaign.weapon_set, campaign.item_set):
        uses = Counter(spelling for row in rows.all() for spelling in row.spellings)
        assert [spelling for spelling, count in uses.items() if count > 1] == []


@pytest.mark.parametrize(
    ("rows", "key", "page", "figure"),
    [
        ("weapon_set", "dagger", "/weapons/{}/", {"ap": "7"}),
        ("weapon_set", "dagger", "/weapons/{}/", {"base": "20"}),
        ("item_set", "plate", "/items/{}/edit/", {"enc_large": "29"}),
        ("spell_set", "bladesharp", "/spells/{}/", {"effects.0.amount": "10"}),
        ("species_set", "duck", "/species/{}/", {"app_dice": "３ｄ６"}),
    ],
)
def test_a_row_is_marked_until_a_figure_changes(gm, campaign, rows, key, page, figure):
    row, browser = getattr(campaign, rows).get(key=key), Browser(gm)
    page = page.format(row.pk)
    assert browser.submit(page, {"english_name": "Renamed"}).status_code == 302
    assert MARK in browser.get(page).text

    assert browser.submit(page, figure).status_code == 302
    assert MARK not in browser.get(page).text


def test_one_tap_confirms_a_row_and_only_in_its_own_campaign(gm, campaign):
    dagger, browser = campaign.weapon_set.get(key="dagger"), Browser(gm)
    foreign = CampaignFactory().weapon_set.get(key="dagger")
    sent = {"catalogue": "weapon", "rows.0": dagger.pk, "rows.1": foreign.pk}
    listing = browser.post(f"/campaigns/{campaign.pk}/confirm/", sent, follow=True)
    assert MARK not in soup(listing).select_one(f"#row-{dagger.pk}").text
    assert campaign.weapon_set.filter(starting_value=False).get() == dagger
    foreign.refresh_from_db()
    assert foreign.starting_value


def test_a_corrected_weapon_reaches_whoever_carries_it(gm, campaign):
    carry(hero := CharacterFactory(campaign=campaign), "dagger")
    dagger = campaign.weapon_set.get(key="dagger")
    reply = Api(gm).patch(f"weapons/{dagger.pk}/", {"damage": "1d6"}).json()
    assert (reply["damage"], reply["starting_value"]) == ("1D6", False)
    assert str(weapons_of(hero)["dagger"].damage) == "1D6"


def test_a_new_weapon_brings_its_skills(gm, campaign):
    reply = Api(gm).post(
        f"campaigns/{campaign.pk}/weapons/", {"name": "クランス", "damage": "1D10"}
    )
    weapon = campaign.weapon_set.get(pk=reply.json()["id"])
    assert (weapon.attack_skill.name, weapon.parry_skill.name) == ("クランス攻撃", "クランス受け")


def test_a_copied_spell_keeps_its_effects_and_words_them(gm, campaign):
    original = campaign.spell_set.get(key="bladesharp")
    page = f"/campaigns/{campaign.pk}/spells/new/?copy={original.pk}"
    assert Browser(gm).submit(page, {"name": "研ぎ", "effects.1.amount": "2"}).status_code == 302
    assert campaign.spell_set.last().gist == "For each point: attack chance +5, damage +2"


@pytest.mark.parametrize(
    "effects",
    [
        [{"kind": "harm"}],
        [{"kind": "harm", "dice": "lots"}],
        [{"kind": "characteristic", "amount": 1}],
        [{"kind": "heal", "amount": -1}],
        [{"kind": "wish"}],
        {"kind": "heal"},
    ],
)
def test_an_effect_that_cannot_be_played_is_refused(gm, campaign, effects):
    spell = campaign.spell_set.get(key="heal")
    assert Api(gm).patch(f"spells/{spell.pk}/", {"effects": effects}).status_code == 400


def test_a_player_edits_their_story_and_nothing_else(campaign):
    hero = CharacterFactory(campaign=campaign, age=23)
    api = Api(hero.player)
    reply = api.patch(f"characters/{hero.pk}/story/", {"lost_one": "兄"}).json()
    assert (reply["lost_one"], reply["age"]) == ("兄", 23)
    assert api.patch(f"characters/{hero.pk}/story/", {"age": 1}).status_code == 400
