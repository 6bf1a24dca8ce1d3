"""The past stays true after corrections."""

import pytest
from django.urls import reverse

from campaign.services.catalogues import save_record
from ledger.audit import CHECKS
from ledger.sheets.sheet import sheet_of
from ledger.sheets.trends import character_charts
from tests.clients import Api, Browser, soup
from tests.ledger.downtime.town import Town

SCORES = {"STR": 10, "CON": 10, "SIZ": 10, "INT": 10, "POW": 10, "DEX": 7, "APP": 10}


@pytest.fixture
def town(gm):
    yield Town(gm)
    gm.campaign.refresh_from_db()
    assert [finding for check in CHECKS for finding in check(gm.campaign)] == []


@pytest.fixture
def api(gm):
    return Api(gm)


@pytest.fixture
def hero(town):
    """Joins in week 2, and it is now week 4."""
    town.close()
    hero = town.character(money=100, DEX=7, skills={"scan": 50})
    town.close()
    town.close()
    return hero


def as_of(api, hero, week):
    return api.get(f"characters/{hero.pk}/?week={week}").json()


def adjust(api, hero, amount, week=None, unit="money"):
    change = {"character": hero.pk, "unit": unit, "amount": amount, "reason": "x", "week": week}
    return api.post(f"campaigns/{hero.campaign_id}/entries/", change)


def history(gm, hero, unit, **query):
    page = Browser(gm).get(reverse("figure", args=[hero.pk, unit]), query)
    return [(one.entry.cause, one.change, one.figure) for one in page.context["milestones"]]


def test_a_past_sheet_has_that_weeks_status_and_skills(gm, api, hero):
    api.post(f"characters/{hero.pk}/correct/", {"characteristics": {"INT": 15}})
    change = {"skills": {"spirit_lore": 30}, "mistyped": False}
    api.post(f"characters/{hero.pk}/correct/", change)
    api.post(f"characters/{hero.pk}/status/", {"status": "dead"})
    api.patch(f"characters/{hero.pk}/", {"name": "Renamed"})
    then, now = as_of(api, hero, 3), as_of(api, hero, 4)
    assert (then["status"], then["skills"]["精霊伝承"]) == ("active", 0)
    assert (now["status"], now["skills"]["精霊伝承"]) == ("dead", 30)
    assert "Dead" not in soup(Browser(gm).get(hero.get_absolute_url(), {"week": 3})).main.text
    assert history(gm, hero, "skill:spirit_lore") == [("sheet_change", 30, 30)]


def test_there_is_no_sheet_before_joining(gm, api, hero):
    assert api.get(f"characters/{hero.pk}/?week=1").status_code == 404
    page = soup(Browser(gm).get(hero.get_absolute_url(), {"week": 1})).main.text
    assert ("begins in week 2" in page, "STR" in page) == (True, False)
    assert "Week 2" in adjust(api, hero, 5, week=1).json()["errors"]["week"][0]


def test_no_correction_overdraws_a_past_week(town, api, hero):
    gift = adjust(api, hero, 50, week=2).json()["id"]
    adjust(api, hero, -150, week=3)
    adjust(api, hero, 500)
    assert "Week 4" in adjust(api, hero, -1, week=2).json()["errors"]["week"][0]
    reversal = api.post(f"entries/{gift}/reverse/", {"reason": "slip"}).json()
    assert (reversal["week"], reversal["summary"]) == (4, f"Reversal of #{gift}: GM's adjustment")
    assert [as_of(api, hero, week)["balances"]["money"] for week in (2, 3, 4)] == [150, 0, 450]


def test_a_skills_history_has_the_figures_of_the_time_and_failed_rolls(gm, api, hero):
    for roll in (1, 100):
        adjust(api, hero, 1, unit="check:scan")
        order = {"character": hero.pk, "subject": "scan", "roll": roll, "fixed": True}
        api.post(f"campaigns/{hero.campaign_id}/growth/", {"rolls": [order]})
    adjust(api, hero, 4, unit="POW")
    adjust(api, hero, 4, unit="STR")
    assert history(gm, hero, "skill:scan") == [
        ("adjustment", 2, 55),
        ("growth_roll", 3, 53),
        ("growth_roll", 0, 50),
        ("opening", 50, 50),
    ]


def test_a_history_runs_on_across_its_pages(gm, town, api, hero):
    for week in (4, 2) * 26:
        adjust(api, hero, 1, week=week)
    first = Browser(gm).get(reverse("figure", args=[hero.pk, "money"]))
    rest = history(gm, hero, "money", before=first.context["older"])
    figures = [one.figure for one in first.context["milestones"]] + [row[2] for row in rest]
    assert figures == list(range(152, 99, -1))


def test_a_correction_reaches_the_past_and_the_caps_and_is_no_growth(gm, town, api, hero):
    fixes = {"characteristics.DEX": 17, "skills.scan": 60}
    Browser(gm).submit(reverse("correct-sheet", args=[hero.pk]), fixes)
    then = as_of(api, hero, 2)
    assert (then["characteristics"]["DEX"], then["skills"]["視力"]) == (17, 60)
    assert not any(character_charts(town.campaign, sheet_of(hero))[-1].series.values)
    town.withdraw(town.plan(hero, "training", skill="DEX"))
    correction = town.campaign.entry_set.get(cause="sheet_correction")
    api.post(f"entries/{correction.pk}/reverse/", {"reason": "it was right"})
    assert sheet_of(hero).original["DEX"] == 7


@pytest.mark.parametrize("change", [{"category": "agility"}, {"base": 5}, {"base": 0}])
def test_redefining_a_skill_moves_no_total_past_or_present(gm, town, api, hero, change):
    adjust(api, hero, 4, week=3, unit="POW")
    novice = town.character()

    def totals():
        sheets = [as_of(api, hero, week) for week in (2, 3, 4)] + [as_of(api, novice, 4)]
        return [sheet["skills"]["視力"] for sheet in sheets]

    before, lines = totals(), history(gm, hero, "skill:scan")
    save_record(gm, town.campaign.skill_set.get(key="scan"), change)
    assert totals() == before
    assert history(gm, hero, "skill:scan") == [("skill_redefined", 0, 52), *lines]


def test_a_leader_entered_by_the_form_pays_no_living_cost(gm, town):
    figures = {f"characteristics.{name}": value for name, value in SCORES.items()}
    address = reverse("new-character", args=[town.campaign.pk])
    Browser(gm).submit(address, figures | {"name": "Roy", "leader": "on"})
    assert town.campaign.character_set.get().exempt


def test_resonances_are_listed_by_name(gm, hero):
    address, browser = reverse("resonances", args=[hero.pk]), Browser(gm)
    browser.submit(address, {"skills": "泳ぎ\r\n\r\nscan\r\nSwim"})
    assert browser.form(address)["skills"].split() == ["Scan", "Swim", "Swim"]
    assert "Flying" in soup(browser.submit(address, {"skills": "Flying"})).select_one(".error").text
