import pytest
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils import translation

from campaign.actions import Confirm
from campaign.errors import Refused
from campaign.writes import writing
from ledger.outings.reversals import UndoOuting, cancel_outing, reopen_settlement
from ledger.outings.settlements import settle
from ledger.sheets.sheet import sheet_of
from sessions import audit, store
from sessions.bestiary.models import Beast
from sessions.models import Expedition
from sessions.rules.engine.game import Game
from sessions.rules.engine.records import Kind
from sessions.services.play import play
from sessions.store.steps import OpenCycle
from sessions.view.seating import Seating
from tests.sessions.table import OTHER_RULES, depart, offer, play_until, seen, start, take

AUTOPILOT, UNDO = {"type": "autopilot"}, {"type": "undo"}


def purses(party):
    return [sheet_of(character).balances["money"] for character in party]


def position(gm, expedition):
    return seen(gm, expedition) | {"revision": None}


def findings(campaign):
    return [finding for check in audit.CHECKS for finding in check(campaign)]


def last_roll(expedition):
    events = expedition.steps.latest("number").events
    return next(event["data"]["roll"] for event in events if event["code"] == "checked")


def test_departure_puts_the_purses_in_the_expeditions_keeping(gm, party):
    before, expedition = purses(party), start(gm, party)
    assert purses(party) == before
    take(gm, expedition, "depart")
    assert purses(party) == [0] * 5
    assert [member["money"] for member in seen(gm, expedition)["members"]] == before


def test_the_autopilot_settles_and_everyone_is_paid_once(gm, party):
    before = purses(party)
    expedition = play_until(gm, start(gm, party), "settled")
    paid = purses(party)
    assert all(now >= then + 50 for then, now in zip(before, paid, strict=True))
    with pytest.raises(Refused, match="over"):
        play(gm, expedition, {"type": "settle"})
    settle(gm, expedition.outing, Confirm())
    assert purses(party) == paid
    assert findings(gm.campaign) == []


def test_the_stage_follows_the_ledgers_own_settlement_screen(gm, expedition):
    take(gm, expedition, "end_expedition")
    settle(gm, expedition.outing, Confirm())
    picture = seen(gm, expedition)
    assert (picture["stage"], picture["offers"]) == ("settled", [])
    reopen_settlement(gm, expedition.outing, UndoOuting())
    assert (seen(gm, expedition)["stage"], seen(gm, expedition)["undoable"]) == ("homecoming", None)
    assert take(gm, expedition, "settle").outing.is_settled


def test_a_finished_game_is_never_replayed(gm, expedition, monkeypatch):
    take(gm, expedition, "end_expedition")
    hands = seen(gm, expedition)["hands"]
    take(gm, expedition, "settle")
    monkeypatch.delattr(Game, "restore")
    assert seen(gm, expedition)["hands"] == hands


def test_loading_reads_only_the_open_cycle(gm, expedition):
    while seen(gm, expedition)["cycle"] < 3:
        play(gm, expedition, {"type": "autopilot"})
    assert OpenCycle.of(expedition).in_force == []


def test_cancelling_gives_everything_back(gm, party):
    before = purses(party)
    expedition = play(gm, depart(gm, party), {"type": "cancel"}).expedition
    assert (seen(gm, expedition)["stage"], purses(party)) == ("cancelled", before)
    assert start(gm, party).pk != expedition.pk


def test_an_undo_is_an_appended_step_that_restores_the_position(gm, expedition):
    before, steps = position(gm, expedition), expedition.steps.count()
    take(gm, expedition, "scout")
    play(gm, expedition, UNDO)
    assert position(gm, expedition) == before
    assert expedition.steps.count() == steps + 2


def test_undo_reaches_back_across_cycles_and_stops_at_the_departure(gm, expedition):
    before = position(gm, expedition)
    while seen(gm, expedition)["cycle"] < 4:
        play(gm, expedition, {"type": "autopilot"})
    assert take(gm, expedition, "end_expedition").outing.stage == "homecoming"
    while seen(gm, expedition)["undoable"]:
        play(gm, expedition, UNDO)
    assert position(gm, expedition) == before
    with pytest.raises(Refused, match="ledger"):
        play(gm, expedition, UNDO)
    assert findings(gm.campaign) == []


def test_a_settled_game_keeps_one_checkpoint_and_can_still_be_reopened(gm, expedition):
    checkpoints = expedition.steps.filter(checkpoint__isnull=False)
    play_until(gm, expedition, "homecoming")
    before = position(gm, expedition) | {"undoable": None}
    assert checkpoints.count() > 1
    play_until(gm, expedition, "settled")
    assert checkpoints.count() == 1
    reopen_settlement(gm, expedition.outing, UndoOuting())
    assert position(gm, expedition) == before
    with pytest.raises(Refused, match="ledger"):
        play(gm, expedition, UNDO)


def test_a_redo_rolls_the_same_until_the_gm_calls_for_a_new_roll(gm, expedition):
    rolls = []
    for reroll in (False, False, True, False, False):
        rolls.append(last_roll(take(gm, expedition, "scout")))
        play(gm, expedition, UNDO | {"reroll": reroll})
    assert rolls[0] == rolls[1] == rolls[2] != rolls[3] == rolls[4]


def test_a_player_undoes_only_their_own_last_step_if_it_showed_nothing(gm, party, expedition):
    ann, bo = party[1].player, party[2].player
    take(ann, expedition, "keep_spells", spells=["soul_sight"])
    for member, undo in ((bo, UNDO), (ann, UNDO | {"reroll": True})):
        with pytest.raises(PermissionDenied):
            play(member, expedition, undo)
    play(ann, expedition, UNDO)
    take(ann, expedition, "scout", faces=[90])
    assert seen(ann, expedition)["undoable"] is None
    with pytest.raises(PermissionDenied):
        play(ann, expedition, UNDO)


def test_an_undo_that_names_its_step_cannot_take_back_another(gm, party, expedition):
    meant = take(gm, expedition, "scout", faces=[90]).revision
    take(party[2].player, expedition, "keep_spells")
    with pytest.raises(Refused, match="no longer the last"):
        play(gm, expedition, UNDO | {"step": meant})


def test_answers_chosen_at_the_same_moment_do_not_collide(party, expedition):
    players = [character.player for character in party[1:4]]
    chosen = [offer(seen(player, expedition), "scout")["action"] for player in players]
    for player, action in zip(players, chosen, strict=True):
        play(player, expedition, action | {"faces": [90]})
    assert seen(players[0], expedition)["prompt"]["data"]["acted"] == [c.pk for c in party[1:4]]


def test_a_cycle_that_no_longer_replays_can_be_restarted(gm, expedition):
    before = position(gm, expedition)
    take(gm, expedition, "scout", faces=[90])
    expedition.steps.filter(number=expedition.revision).update(events=OTHER_RULES)
    picture = seen(gm, expedition)
    assert (picture["diverged"], picture["offers"]) == (True, [])
    assert "no longer replays" in findings(gm.campaign)[0]
    with pytest.raises(Refused, match="restart the cycle"):
        play(gm, expedition, {"type": "autopilot"})
    play(gm, expedition, {"type": "restart_cycle"})
    assert position(gm, expedition) == before


def test_the_party_sets_out_with_the_campaigns_bestiary(gm, party):
    Beast.objects.create(campaign=gm.campaign, key="duck", name="Duck", rank=1, highest_face=6)
    game = OpenCycle.of(depart(gm, party)).restore()
    assert (game.state.bestiary[0].key, len(game.state.bestiary)) == ("duck", 32)


def test_steps_outlive_a_change_of_the_characters_ids(gm, party):
    expedition = depart(gm, party[:2])
    # As after an import: the seats lead to other rows than those that the steps were played with.
    for old, new in zip(party[:2], party[2:4], strict=True):
        expedition.seats.filter(character=old).update(character=new)
        expedition.outing.places.filter(character=old).update(character=new)
    assert offer(seen(party[3].player, expedition), "scout")["who"] == party[1].pk
    take(gm, expedition, "set_number", character=party[1].pk, gauge="bones", value=3)
    take(gm, expedition, "end_expedition")
    assert expedition.outing.places.get(character=party[3]).bones == 3


def test_the_audit_finds_a_lost_card_and_a_lost_step(gm, expedition):
    expedition.pictures["gm"]["secrets"]["deck"].pop()
    expedition.revision += 1
    expedition.save()
    assert len(findings(gm.campaign)) == 2


def test_a_late_arrival_hands_over_their_purse_and_shares_the_pay(gm, party):
    late, before = party[4], purses(party)[4]
    expedition = take(gm, depart(gm, party[:4]), "join", character=late.pk, draws=2)
    assert purses([late]) == [0]
    assert len(seen(late.player, expedition)["hands"][str(late.pk)]) == 2
    assert seen(gm, expedition)["undoable"] is None
    take(gm, take(gm, expedition, "end_expedition"), "settle")
    assert purses([late]) == [before + 50]


def test_the_ruin_suspends_the_outing_and_undo_stops_there(gm, expedition):
    for card in [card for hand in seen(gm, expedition)["hands"].values() for card in hand]:
        take(gm, expedition, "put_on_pile", card=card)
    take(gm, expedition, "put_on_map", card="AC", square="C4")
    take(gm, expedition, "move", square="C4")
    while "enter_ruin" not in [one["type"] for one in seen(gm, expedition)["offers"]]:
        take(gm, expedition, "carry_on")
    take(gm, expedition, "enter_ruin")
    assert (expedition.outing.stage, seen(gm, expedition)["undoable"]) == ("suspended", None)
    assert take(gm, expedition, "resume").outing.stage == "marsh"
    assert findings(gm.campaign) == []


def test_the_bot_finishes_a_game_of_typed_dice_interruptions_and_undos(gm, party, expedition):
    take(party[1].player, expedition, "scout", square="C4", faces=[90])
    take(gm, expedition, "set_number", character=party[1].pk, gauge="fatigue", value=9)
    play(gm, expedition, UNDO)
    reloaded = Expedition.objects.get(pk=expedition.pk)
    assert seen(gm, reloaded)["members"][1]["fatigue"] == 1
    assert play_until(gm, reloaded, "settled").is_over


def test_an_expedition_cancelled_in_the_books_shows_where_it_had_got_to(gm, expedition):
    take(gm, expedition, "move", square="C4")
    cancel_outing(gm, expedition.outing, UndoOuting())
    assert (seen(gm, expedition)["stage"], seen(gm, expedition)["party"]) == ("cancelled", "C4")


@pytest.fixture
def commit(django_capture_on_commit_callbacks, monkeypatch):
    """Takes a step as a request would, and tells whether it had to replay the cycle."""
    restore, replays = Game.restore, []
    monkeypatch.setattr("sessions.store.position._in_play", {})
    monkeypatch.setattr(Game, "restore", lambda *args: replays.append(1) or restore(*args))

    def take_one(gm, expedition, action):
        replays.clear()
        with django_capture_on_commit_callbacks(execute=True):
            play(gm, expedition, action)
        return bool(replays)

    return take_one


def test_a_game_kept_between_steps_plays_as_the_stored_one(gm, expedition, commit):
    replayed = []
    while not expedition.is_over:
        replayed.append(commit(gm, expedition, AUTOPILOT))
        assert not seen(gm, expedition)["diverged"]
    assert replayed == [True] + [False] * (len(replayed) - 1)


def test_a_kept_seating_lasts_only_until_another_write(gm, party, expedition, commit):
    def seating_after_a_step():
        commit(gm, expedition, AUTOPILOT)
        return store.position._in_play[expedition.pk].seating

    seating_after_a_step()
    kept = seating_after_a_step()
    assert seating_after_a_step() is kept
    with writing(gm.campaign):
        party[1].name = "Renamed"
        party[1].save(update_fields=["name"])
    assert seating_after_a_step().characters[party[1].pk].name == "Renamed"


def test_a_seating_has_its_names_in_each_readers_language(expedition):
    seating, names = Seating(expedition), []
    for language in ("ja", "en"):
        with translation.override(language):
            names.append(seating.wording.choice(Kind.SKILL, "swim"))
    assert names == ["泳ぎ", "Swim"]


def test_a_kept_game_is_dropped_once_anything_else_has_happened(gm, expedition, commit):
    commit(gm, expedition, AUTOPILOT)
    play(gm, expedition, UNDO)
    assert commit(gm, expedition, AUTOPILOT)

    with pytest.raises(ZeroDivisionError), transaction.atomic():
        _ = play(gm, expedition, AUTOPILOT).expedition.revision / 0
    assert commit(gm, expedition, AUTOPILOT)

    newest = expedition.steps.filter(number=expedition.revision)
    newest.update(digest="from a backup", events=OTHER_RULES, checkpoint=None)
    with pytest.raises(Refused):
        commit(gm, expedition, AUTOPILOT)
