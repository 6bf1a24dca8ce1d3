"""What the table reports reaches the books, and the GM's edits of it stay."""

from dataclasses import replace

import pytest

from ledger.outings.returns import come_home, withdraw_homecoming
from ledger.rules.edits import carry_over
from ledger.sheets.sheet import sheet_of
from sessions.services.play import play
from tests.clients import Api, Browser
from tests.ledger.downtime.town import Town
from tests.ledger.outings.trips import band, cash, home, outcome_of
from tests.sessions.table import depart, take
from tests.sessions.test_playing import UNDO, findings


def test_general_damage_comes_home_sets_out_again_and_heals(gm, party):
    hurt, whole = party[1], sheet_of(party[1]).hit_points_left
    expedition = take(gm, depart(gm, party), "wound", character=hurt.pk, amount=6)
    take(gm, take(gm, expedition, "end_expedition"), "settle")
    assert Api(gm).get(f"characters/{hurt.pk}/").json()["wounds"] == {"general": 6}
    assert f"{whole - 6}/{whole}" in Browser(gm).get(hurt.get_absolute_url()).text
    assert "General −6" in Browser(gm).get(expedition.outing.get_absolute_url()).text

    again = take(gm, depart(gm, party), "heal", character=hurt.pk, amount=1)
    take(gm, take(gm, again, "end_expedition"), "settle")
    assert sheet_of(hurt).hit_points_left == whole - 5
    Town(gm).close(2)
    assert sheet_of(hurt).hit_points_left == whole - 3


@pytest.mark.parametrize("undone", [True, False])
def test_an_edited_draft_outlasts_an_undo_and_a_later_check(gm, party, undone):
    expedition = take(gm, depart(gm, party), "end_expedition")
    address, who = f"outings/{expedition.outing_id}/", party[1].pk
    edits = {
        "relic_recovered": True,
        "loot": [{"kind": "cash", "worth": 1000}],
        "hauls": [{"character": who, "bones": 2, "checks": ["swim"]}],
    }
    assert Api(gm).patch(address, edits).status_code == 200
    if undone:
        play(gm, expedition, UNDO)
        assert Api(gm).get(address).json()["loot"] == []
    take(gm, expedition, "mark_checks", character=who, skills=["climb"])
    if undone:
        take(gm, expedition, "end_expedition")
    take(gm, expedition, "settle")
    settled = Api(gm).get(address).json()
    haul = settled["party"][1]["haul"]
    assert (settled["reward"]["share"], settled["relic_recovered"]) == (200, True)
    assert (haul["bones"], haul["checks"]) == (2, ["Climb", "Swim"])
    assert findings(gm.campaign) == []


def test_only_the_loot_that_the_marsh_gained_or_lost_changes(gm, campaign):
    party, first = band(campaign), (cash(10), cash(20), cash(30))
    outing = home(gm, party, *first)
    loot = [{"kind": "cash", "worth": worth} for worth in (10, 20, 99)]
    assert Api(gm).patch(f"outings/{outing.pk}/", {"loot": loot}).status_code == 200
    withdraw_homecoming(gm, outing, outcome_of(party, *first))
    come_home(gm, outing, outcome_of(party, cash(10), cash(30), cash(40)))
    assert [find.worth for find in outing.finds.all()] == [10, 99, 40]


def test_loot_comes_home_under_its_name_and_only_the_lost_twin_goes(gm, campaign):
    party, (comb, bell) = band(campaign), (replace(cash(90), name=n) for n in ("comb", "bell"))
    outing = home(gm, party, comb, bell)
    assert [find.name for find in outing.finds.all()] == ["comb", "bell"]
    withdraw_homecoming(gm, outing, outcome_of(party, comb, bell))
    come_home(gm, outing, outcome_of(party, comb))
    assert [find.name for find in outing.finds.all()] == ["comb"]


@pytest.mark.parametrize(
    ("before", "edited", "now", "carried"),
    [
        (2, 2, 5, 5),
        (2, 3, 3, 3),
        (2, 3, 5, 6),
        (2, 0, 1, 0),
        (False, True, False, True),
        (None, 4, 6, 4),
        (["a", "b"], ["b", "c"], ["a", "d"], ["c", "d"]),
        ({"head": 2}, {"chest": 1}, {"head": 2, "general": 3}, {"chest": 1, "general": 3}),
        ({"scouting": ["scan"]}, {"consolation": []}, {"scouting": ["scan"]}, {"consolation": []}),
    ],
)
def test_an_edit_is_carried_over(before, edited, now, carried):
    assert carry_over(before, edited, now) == carried
