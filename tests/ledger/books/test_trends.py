import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from hypothesis import given
from hypothesis import strategies as st

from campaign.interfaces.charts import BOTTOM, TOP, Chart, Series
from campaign.models import Campaign
from ledger.books.corrections import Adjust, Reverse, adjust, reverse_entry
from ledger.sheets.sheet import sheet_of
from ledger.sheets.trends import WEEKS_CHARTED, character_charts
from tests.factories import CharacterFactory


@pytest.fixture
def hero(campaign):
    hero = CharacterFactory(campaign=campaign, money=100, call=2, skills={"swim": 60})
    Campaign.objects.update(week=20)
    campaign.refresh_from_db()
    return hero


def change(gm, hero, unit, amount, week):
    action = Adjust(character=hero.pk, unit=unit, amount=amount, reason="why", week=week)
    return adjust(gm, gm.campaign, action)


def test_a_chart_agrees_with_the_sheet_of_each_week_in_its_window(gm, campaign, hero):
    for unit, amount, week in [
        ("money", 7, 3),
        ("money", -30, 12),
        ("call", 9, 15),
        ("POW", 1, 20),
    ]:
        change(gm, hero, unit, amount, week)
    reverse_entry(gm, change(gm, hero, "money", 500, 10), Reverse(reason="slip"))
    call, _requiem, money, _growth = character_charts(campaign, sheet_of(hero))
    assert list(money.weeks) == list(range(21 - WEEKS_CHARTED, 21))
    sheets = [sheet_of(hero, week).balances for week in money.weeks]
    for series, unit in [(money.series, "money"), (call.series, "call"), (call.limit, "POW")]:
        assert series.values == [held[unit] for held in sheets]
    assert (money.series.values[0], money.series.now) == (107, 77)


def test_skill_growth_adds_up_gains_and_leaves_out_the_opening_figures(gm, campaign):
    hero = CharacterFactory(campaign=campaign, skills={"swim": 60})
    Campaign.objects.update(week=3)
    campaign.refresh_from_db()
    change(gm, hero, "skill:swim", 4, 2)
    change(gm, hero, "skill:climb", 3, 3)
    assert character_charts(campaign, sheet_of(hero))[-1].series.values == [0, 4, 7]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="reads SQLite's query plan")
def test_charts_read_only_the_entries_of_their_window(gm, campaign, hero):
    change(gm, hero, "money", 5, 20)
    sheet = sheet_of(hero)
    with CaptureQueriesContext(connection) as queries:
        character_charts(campaign, sheet)
    first_week, entries, accounts, transfers = (
        str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {query['sql']}").fetchall())
        for query in list(queries)
    )
    assert "entries_by_week" in first_week
    assert "entries_by_week" in entries
    assert "(entry_id=?)" in transfers
    assert "SCAN" not in entries + accounts + transfers


@given(st.lists(st.integers(-(10**9), 10**9), min_size=1, max_size=WEEKS_CHARTED))
def test_every_point_lies_inside_the_plot_and_zero_is_on_the_scale(values):
    chart = Chart(range(len(values)), Series("x", values))
    assert all(TOP <= mark.y <= BOTTOM for mark in chart.marks)
    assert 0 in chart.scale
