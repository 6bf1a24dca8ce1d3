import json
from io import StringIO

import pytest
from django.core.management import call_command
from django.test import Client

from ledger.books.balances import lodge_balances
from ledger.outings.models import Place
from ledger.sheets.sheet import sheets_of
from yobigoe.audit import findings
from yobigoe.demo.campaign import play_sample_campaign


def demo(*arguments):
    printed = StringIO()
    call_command("demo", "--json", *arguments, stdout=printed)
    return json.loads(printed.getvalue())


def api_of(person):
    return Client(headers={"Authorization": f"Bearer {person['token']}"})


def sheets(made):
    listed = api_of(made["gm"]).get(f"/api/v1/campaigns/{made['campaign']}/characters/").json()
    return [sheet | {"id": 0} for sheet in listed["results"]]


@pytest.mark.django_db
def test_the_demo_ends_with_an_untouched_week_and_a_seed_repeats_it():
    made = demo("--weeks", "3", "--seed", "7")
    campaign = api_of(made["gm"]).get(f"/api/v1/campaigns/{made['campaign']}/").json()
    assert campaign["week"] == 4
    assert [sheet["balances"]["activity_points"] for sheet in sheets(made)] == [3] * 5
    assert sheets(demo("--weeks", "3", "--seed", "7")) == sheets(made)
    assert list(findings()) == []

    research = {"type": "research", "skill": "泳ぎ", "points": 1}
    for player in made["players"]:
        address = f"/api/v1/characters/{player['character']}/activities/"
        assert api_of(player).post(address, research, "application/json").status_code == 201


@pytest.mark.django_db
def test_the_sample_players_keep_their_call_down_and_spend_the_fund():
    campaign = play_sample_campaign(weeks=10, seed=1).campaign
    party = sheets_of(campaign.character_set.all())

    assert sum(sheet.balances["call"] for sheet in party) < 50  # the built-in player's is near 80
    assert Place.objects.filter(character__suit="S", heads__gt=0).exists()
    assert lodge_balances(campaign)["item:drying-rack"] == 1
    assert set(campaign.plan_set.values_list("status", flat=True)) == {"done"}
