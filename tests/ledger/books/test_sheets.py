import pytest

from campaign.errors import Invalid, Refused
from campaign.rules.sheets import Category, SuitType
from ledger.books.corrections import Adjust, adjust
from ledger.sheets.services import CorrectSheet, NewSkill, correct_sheet
from ledger.sheets.sheet import sheet_of
from tests.clients import Api, Browser
from tests.factories import CharacterFactory

SCORES = dict.fromkeys(["STR", "CON", "SIZ", "INT", "POW", "DEX", "APP"], 10)


def totals(character):
    return {key: line.total for key, line in sheet_of(character).skills.items()}


def test_a_skill_reads_back_as_it_was_on_paper_and_keeps_its_modifier_apart(campaign):
    character = CharacterFactory(
        campaign=campaign, DEX=17, SIZ=6, skills={"泳ぎ": 88, "登はん": 31}
    )
    swim = sheet_of(character).skills["swim"]
    assert (swim.total, swim.modifier, swim.unmodified) == (88, 11, 77)
    assert totals(character)["climb"] == 31  # below base and modifier together
    assert totals(character)["jump"] == 25 + 11


def test_a_base_00_skill_gets_no_modifier_until_it_is_learned(campaign):
    character = CharacterFactory(campaign=campaign, INT=15, skills={"フマクト伝承": 5, "武道": 0})
    assert totals(character)["humakt_lore"] == 5  # exactly its modifier
    assert totals(character)["durulz_lore"] == totals(character)["martial_arts"] == 0


@pytest.mark.parametrize(
    "name", ["製作(地図)", "製作（地図）", "〈地図製作〉", "craft (MAP)", "craft_map"]
)
def test_a_skill_is_found_however_it_is_typed(campaign, name):
    assert totals(CharacterFactory(campaign=campaign, skills={name: 44}))["craft_map"] == 44


def test_two_spellings_of_one_skill_must_agree(campaign):
    with pytest.raises(Invalid, match="given twice"):
        CharacterFactory(campaign=campaign, skills={"泳ぎ": 40, "水泳": 41})
    assert not campaign.character_set.exists()


def test_a_custom_skill_joins_the_catalogue_once(campaign):
    for percent in (60, 45):
        sword = NewSkill(name="鎖鎌攻撃", category=Category.ATTACK, percent=percent)
        character = CharacterFactory(campaign=campaign, DEX=14, new_skills=[sword])
        assert totals(character)[campaign.skill_set.get(name="鎖鎌攻撃").key] == percent


def test_there_is_one_leader_with_no_suit_and_no_call(campaign):
    with pytest.raises(Invalid):
        CharacterFactory(campaign=campaign, leader=True, suit=SuitType.HEARTS)
    with pytest.raises(Invalid):
        CharacterFactory(campaign=campaign, leader=True, call=1)
    CharacterFactory(campaign=campaign, leader=True, name="ロイ")
    with pytest.raises(Refused, match="ロイ is already the leader"):
        CharacterFactory(campaign=campaign, leader=True)


def test_skills_follow_a_corrected_characteristic_unless_they_are_given(gm, campaign):
    character = CharacterFactory(campaign=campaign, skills={"swim": 40, "jump": 40})
    correct_sheet(gm, character, CorrectSheet(characteristics={"DEX": 13}, skills={"jump": 40}))
    assert (totals(character)["swim"], totals(character)["jump"]) == (43, 40)


def test_the_correction_page_sets_only_the_skills_that_were_edited(gm, campaign):
    character = CharacterFactory(campaign=campaign, skills={"swim": 40})
    changes = {"characteristics.DEX": "１３", "skills.jump": "50"}
    Browser(gm).submit(f"/characters/{character.pk}/correct/", changes)
    assert (totals(character)["swim"], totals(character)["jump"]) == (43, 50)


def test_a_sheet_can_be_read_as_a_past_week_ended(gm, campaign):
    character = CharacterFactory(campaign=campaign, money=100)
    type(campaign).objects.update(week=3)
    for week, amount in ((2, 10), (3, 1)):
        gift = Adjust(character=character.pk, unit="money", amount=amount, reason="x", week=week)
        adjust(gm, campaign, gift)
    assert [sheet_of(character, week).balances["money"] for week in (1, 2, 3)] == [100, 110, 111]
    assert Api(gm).get(f"characters/{character.pk}/?week=2").json()["balances"]["money"] == 110
    assert "110" in Browser(gm).get(f"/characters/{character.pk}/?week=2").text


def test_a_number_opens_its_history_with_the_balance_after_each_entry(gm, campaign):
    character = CharacterFactory(campaign=campaign, money=100)
    for _ in range(60):
        adjust(gm, campaign, Adjust(character=character.pk, unit="money", amount=2, reason="tip"))
    player, address = Browser(character.player), f"/characters/{character.pk}/history/money/"
    first = player.get(address).context
    assert [(one.change, one.figure) for one in first["milestones"][:2]] == [(2, 220), (2, 218)]
    rest = player.get(address, {"before": first["older"]}).context
    assert [(one.change, one.figure) for one in rest["milestones"][-2:]] == [(2, 102), (100, 100)]


def test_rest_shows_a_sheet_as_the_contract_says(gm, party):
    shown = Api(party[2].player).get(f"characters/{party[1].pk}/").json()
    assert (shown["name"], shown["characteristics"]["STR"]) == ("ヴァルナ", 16)
    assert shown["skills"]["登はん"] == 62
    expected = {"money": 1320, "call": 7, "requiem": 3, "activity_points": 3}
    assert expected.items() <= shown["balances"].items()


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"characteristics": SCORES | {"POW": 0}}, "characteristics.POW"),
        ({"characteristics": {"STR": 10}}, "characteristics.CON"),
        ({"characteristics": SCORES | {"LUK": 9}}, "characteristics.LUK"),
        ({"skills": {"飛行": 10}}, "skills.飛行"),
        ({"new_skills": [{"name": "x", "category": "attack"}]}, "new_skills.0.percent"),
        ({"cult": "nobody"}, "cult"),
        ({"money": 10**30}, "money"),
        ({"mony": 3}, "mony"),
        ({"name": "a\0b"}, "name"),
    ],
)
def test_a_bad_character_is_refused_by_field_and_leaves_nothing(gm, campaign, body, field):
    good = {"name": "祈禱師", "player": "P9", "characteristics": SCORES}
    reply = Api(gm).post(f"campaigns/{campaign.pk}/characters/", good | body)
    assert (reply.status_code, list(reply.json()["errors"])) == (400, [field])
    assert (campaign.character_set.count(), campaign.member_set.count()) == (0, 1)


def test_the_form_shows_an_error_at_its_own_row_and_keeps_what_was_typed(gm, campaign):
    typed = {f"characteristics.{name}": "10" for name in SCORES}
    typed |= {"name": "祈禱師", "new_skills.2.name": "槍", "new_skills.2.category": "attack"}
    page = Browser(gm, "ja").submit(f"/campaigns/{campaign.pk}/characters/new/", typed)
    assert page.status_code == 400
    assert page.context["form"].errors == {"new_skills.2.percent": ["この項目は必須です。"]}
    assert 'value="祈禱師"' in page.text


def test_a_stale_profile_form_is_refused_while_a_patch_touches_only_its_keys(gm, party):
    browser, address = Browser(gm), f"/characters/{party[1].pk}/profile/"
    opened = browser.form(address)
    shown = Api(gm).patch(f"characters/{party[1].pk}/", {"notes": "first"}).json()
    assert (shown["notes"], shown["suit"], shown["classes"]) == ("first", "S", ["lord"])
    assert browser.post(address, opened | {"notes": "second"}).status_code == 409
    party[1].refresh_from_db()
    assert party[1].notes == "first"


def test_the_party_costs_the_same_queries_whatever_its_size(gm, campaign, count_queries):
    CharacterFactory.create_batch(2, campaign=campaign)
    api, browser = Api(gm), Browser(gm)

    def read():
        api.get(f"campaigns/{campaign.pk}/characters/")
        browser.get(f"/campaigns/{campaign.pk}/")
        browser.get(f"/campaigns/{campaign.pk}/history/")

    few = count_queries(read)
    CharacterFactory.create_batch(6, campaign=campaign)
    assert count_queries(read) == few


def test_every_past_week_of_a_long_campaign_reads_the_same_from_either_end(gm, campaign):
    character = CharacterFactory(campaign=campaign, money=100)
    type(campaign).objects.update(week=41)
    for week in range(40, 1, -1):  # dated back, so that ids say nothing of weeks
        gift = Adjust(character=character.pk, unit="money", amount=2, reason="x", week=week)
        adjust(gm, campaign, gift)
    character.refresh_from_db()
    purses = [sheet_of(character, week).balances["money"] for week in range(1, 43)]
    assert purses == [*range(100, 180, 2), 178, 178]
