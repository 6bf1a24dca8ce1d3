"""The table and the books still agree after steps are taken back."""

import pytest

from ledger.books import units
from ledger.books.posting import gain, post
from ledger.outings.vocabulary import SETTLEMENT
from ledger.sheets.sheet import sheet_of
from sessions.services.play import play
from sessions.view.seating import Seating
from tests.sessions.table import OTHER_RULES, depart, seen, start, take
from tests.sessions.test_playing import UNDO, findings, last_roll, position

RESTART = {"type": "restart_cycle"}
WOUND = units.WOUND("head")


@pytest.fixture
def joined(gm, party):
    post(gm, SETTLEMENT, [gain(party[4], WOUND, 2)])
    return take(gm, depart(gm, party[:4]), "join", character=party[4].pk, draws=0)


def change_the_rules_under(expedition):
    expedition.steps.filter(number=expedition.revision).update(events=OTHER_RULES)


def test_a_restart_stops_at_a_late_arrival(gm, joined):
    before = position(gm, joined)
    take(gm, joined, "scout", faces=[90])
    play(gm, joined, RESTART)
    assert position(gm, joined) == before


def test_an_arrival_that_no_longer_replays_joins_again_with_purse_and_pack(gm, party, joined):
    before = seen(gm, joined)["members"]
    change_the_rules_under(joined)
    play(gm, joined, RESTART)
    take(gm, joined, "join", character=party[4].pk, draws=0)
    assert seen(gm, joined)["members"] == before
    assert findings(gm.campaign) == []


def test_a_dropped_arrival_comes_home_as_wounded_as_they_left(gm, party, joined):
    change_the_rules_under(joined)
    play(gm, joined, RESTART)
    take(gm, take(gm, joined, "end_expedition"), "settle")
    assert sheet_of(party[4]).balances[WOUND] == 2


def test_taking_back_what_changed_no_haul_keeps_the_edited_settlement(gm, expedition):
    take(gm, expedition, "end_expedition")
    expedition.outing.places.update(bones=3)
    play(gm, expedition, RESTART)
    take(gm, expedition, "put_on_pile", card=seen(gm, expedition)["secrets"]["deck"][0])
    play(gm, expedition, UNDO)
    assert {place.bones for place in expedition.outing.places.all()} == {3}


def test_a_redo_rolls_the_same_after_undoing_into_an_earlier_cycle(gm, expedition):
    rolls = []
    for _attempt in range(3):
        while seen(gm, expedition)["cycle"] < 2:
            take(gm, expedition, "skip")
        rolls.append(last_roll(take(gm, expedition, "scout")))
        play(gm, play(gm, expedition, UNDO).expedition, UNDO)
    assert len(set(rolls)) == 1


def test_a_newcomers_number_outlasts_another_arrival_after_an_import(gm, party):
    expedition = start(gm, party[:2])
    # As after an import: the steps' numbers are now the ids of characters who stayed at home.
    for old, new in zip(party[:2], party[2:4], strict=True):
        expedition.seats.filter(character=old).update(character=new)
        expedition.outing.places.filter(character=old).update(character=new)
    offered = Seating(take(gm, expedition, "depart")).known
    assert len(offered) == 5
    take(gm, expedition, "join", character=next(n for n in offered if offered[n] == party[0]))
    assert Seating(expedition).known == offered
