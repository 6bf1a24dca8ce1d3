from string import Formatter

import pytest

from sessions.reference import source
from sessions.reference.tables import TABLES
from sessions.reference.view import look_up, rule_behind
from sessions.rules.engine.table import PROMPTS
from sessions.rules.obstacles import gaps
from tests.clients import Api, Browser, soup


def found(reader, query=""):
    reference = look_up(reader, query)
    rules = {rule.key: rule for chapter in reference.chapters for rule in chapter.rules}
    return rules, [ruling.number for ruling in reference.rulings]


def test_every_prompt_has_its_rule_and_every_ruling_that_is_cited_is_written():
    explained = {prompt.partition(":")[0] for prompt in source.rules_by_prompt()}
    assert explained == set(PROMPTS)
    cited = {n for each in (*PROMPTS.values(), *source.rules().values()) for n in each.rulings}
    assert cited <= set(source.rulings())
    assert {rule.table for rule in source.rules().values()} == {"", *TABLES}


def test_both_languages_cite_the_same_figures():
    def cited(text):
        return {name for _text, name, *_format in Formatter().parse(text) if name}

    assert [key for key, rule in source.rules().items() if cited(rule.en) != cited(rule.ja)] == []


def test_no_secret_rule_stands_behind_a_prompt():
    for rule in source.rules().values():
        assert not (rule.prompts and (rule.secret or source.secret_rulings() & set(rule.rulings)))


def test_the_river_gives_its_own_row_with_the_engines_figure(campaign, monkeypatch):
    rule = rule_behind(campaign, "traversing", {"obstacle": "river"})
    assert "the others have +70%" in rule.paragraphs[0]
    assert "A failure costs 1 fatigue" in rule.paragraphs[0]
    monkeypatch.setattr(gaps, "ROPE_BONUS", 45)
    assert "+45%" in rule_behind(campaign, "traversing", {"obstacle": "river"}).paragraphs[0]


def test_a_roll_with_no_rule_of_its_own_gives_the_rule_of_rolls(campaign):
    assert rule_behind(campaign, "rolling", {"purpose": "wandering"}).key == "gaze"
    assert rule_behind(campaign, "rolling", {"purpose": "retreat"}).key == "checks"


def test_the_tables_follow_the_rules_and_the_campaigns_own_prices(gm):
    gm.campaign.tariff_set.update(priest=70)
    rules, _rulings = found(gm)
    assert ["Priest", "140L", "70L"] in rules["living"].table.rows
    assert ["50%", "1–3", "4–10", "98–100"] in rules["checks"].table.rows
    assert rules["encounter"].table.rows[0] == ["1–3", "1D3", "4", "6", "8", "10", "12", "16", "20"]
    assert rules["study"].table.rows == [["0–30%", "10L"], ["31–50%", "20L"], ["51–100%", "30L"]]


def test_a_table_is_found_by_its_caption_and_lists_the_spells_for_sale(gm):
    rows = found(gm, "meeting table")[0]["meetings"].table.rows
    assert ["♥8", "a trader", "1", "–", "Heal (up to 10), Repair, Buys goods"] in rows


def test_a_player_finds_no_secret(gm, party):
    assert ("own_water" in found(gm, "water")[0], found(gm, "127")[1]) == (True, [127])
    rules, rulings = found(party[1].player)
    assert not {"own_water", "hosts"} & set(rules)
    assert not {88, 127} & set(rulings)


@pytest.mark.parametrize(("language", "query"), [("en", "ROPE swim"), ("ja", "ﾛｰﾌﾟ　泳ぎ")])
def test_the_page_is_searched_in_the_readers_language(gm, language, query):
    address = f"/campaigns/{gm.campaign_id}/rules/"
    page = soup(Browser(gm, language).get(address, {"q": query}))
    assert [article["id"] for article in page.select("article")] == ["rule-river"]


def test_rest_gives_the_same_reference(gm):
    reply = Api(gm).get(f"campaigns/{gm.campaign_id}/rules/?q=makeshift").json()
    [chapter] = reply["chapters"]
    assert [rule["key"] for rule in chapter["rules"]] == ["earthwork"]
