from dataclasses import replace
from random import Random

import msgspec
import pytest

from campaign.rules.house_rules import HouseRules
from campaign.rules.sheets import SuitType
from ledger.rules.loads import weigh
from ledger.rules.outings import Carry, Gear
from sessions.rules.combat.state import Beat
from sessions.rules.crawl.cards import PACK, suit
from sessions.rules.engine.delvers import GUARD_ENC
from sessions.rules.engine.game import Game
from sessions.rules.engine.records import plain
from sessions.rules.engine.state import Stage
from sessions.rules.engine.viewers import PUBLIC
from sessions.rules.forecast.expeditions import Departure, Position
from sessions.rules.forecast.guesswork import cards_seen, imagine
from sessions.rules.forecast.odds import Estimate, findings_of, mean, rate
from sessions.rules.forecast.playing import Style
from sessions.rules.forecast.simulation import BATCH, Plan, play_batch
from sessions.rules.forecast.sleds import SLED, with_one_sled, without_sleds
from tests.sessions.rules.combat.scenes import armed, weapon
from tests.sessions.rules.kit import ANN, RATIONS, all_cards, explorer, marsh, party
from tests.sessions.rules.random_play import random_expedition
from tests.sessions.rules.test_secrecy import shuffle_the_unknown

MAILED = tuple(armed(n, weapon("broadsword", 95, 95), armour=12) for n in range(1, 6))
FIVE = Departure(tuple(party(5, gear=(RATIONS,), suit=SuitType.SPADES, call=9)), HouseRules())


def odds(*ventures, runs=40):
    return findings_of(play_batch(Plan(ventures, runs, 1), 0))


def positions(seed, meddling):
    """Some positions of a random expedition, each as its players know it."""
    events = []
    for game, step in random_expedition(seed, meddling):
        events += step["events"]
        if step["checkpoint"]:
            checkpoint, since = step["checkpoint"], []
        else:
            since.append(step)
        mid_round = game.state.melee and game.state.melee.beat is not Beat.DECLARATION
        in_marsh = game.stage in (Stage.MARSH, Stage.SUSPENDED)
        if in_marsh and not mid_round and not game.state.inputs % 7:
            yield Position(checkpoint, list(since), cards_seen(events))


@pytest.mark.slow
def test_shuffling_what_the_players_may_not_know_gives_the_identical_run(monkeypatch):
    restore, compared = Game.restore, 0

    def restore_a_twin(checkpoint, steps):
        game = restore(checkpoint, steps)
        shuffle_the_unknown(game, Random(compared))
        for delver in game.state.delvers:
            delver.money += 1000
        return game

    for position in (each for seed in range(8) for each in positions(seed, meddling=0)):
        cards = restore(position.checkpoint, position.steps).state.map.values()
        if any(laid.laid_by and not laid.open for stack in cards for laid in stack):
            continue  # everyone saw which card left the hand
        real = position.play(Random(1))
        with monkeypatch.context() as patch:
            patch.setattr(Game, "restore", restore_a_twin)
            assert position.play(Random(1)) == real
        compared += 1
    assert compared >= 8


@pytest.mark.parametrize("seed", range(8))
def test_an_imagined_marsh_looks_the_same_holds_52_cards_and_plays_out(seed):
    for position in positions(seed, meddling=0.1):
        game = Game.restore(position.checkpoint, position.steps)
        before = game.picture(PUBLIC)
        imagine(game.state, position.seen, Random(seed))
        assert game.picture(PUBLIC) == before
        assert all_cards(game.state) == sorted(PACK)
        assert msgspec.structs.replace(position, homeward=True).play(Random(seed))


def test_imagining_keeps_what_is_known_and_varies_the_rest():
    relics, scouted = set(), set()
    for seed in range(40):
        state = marsh("5S? 6H! 7C . . . . @ . .", hands={ANN: "4D"}).state
        state.relic.suspects = ["6D", "QD"]
        state.discards = [state.deck.pop(0), state.deck.pop(0)]
        gone = list(state.discards)
        imagine(state, gone, Random(seed))
        assert (state.map["B4"][0].card, state.delver(ANN).hand) == ("6H", ["4D"])
        assert sorted(state.discards) == sorted(gone)
        relics.add(state.relic.card)
        scouted.add(state.map["A4"][0].card)
    assert relics == {"6D", "QD"}
    assert {suit(card) for card in scouted} == {SuitType.SPADES}
    assert len(scouted) > 5


def test_the_gms_private_option_is_imagined_as_its_weight_alone():
    guarded, laden = marsh().state, marsh().state
    guarded.delver(ANN).guarded, laden.delver(ANN).extra_enc = True, GUARD_ENC
    for state in (guarded, laden):
        imagine(state, (), Random(0))
    assert guarded == laden


def test_only_public_events_show_a_card():
    events = [
        {"audience": "public", "data": {"card": "5S"}},
        {"audience": "public", "data": {"cards": ["6S"], "square": "C4"}},
        {"audience": "gm", "data": {"card": "7S"}},
    ]
    assert cards_seen(events) == {"5S", "6S"}


def test_a_run_depends_only_on_the_seed_and_its_number_even_through_json():
    plan = Plan((FIVE,), BATCH[Departure] + 5, 7)
    stored = msgspec.convert(
        plain(msgspec.structs.replace(plan, runs=BATCH[Departure] + 9)), Plan, str_keys=True
    )
    assert len(plan.batches) == 2
    assert play_batch(plan, 1) == play_batch(stored, 1)[:5]
    assert play_batch(plan, 1) != play_batch(msgspec.structs.replace(plan, seed=8), 1)


def test_two_equal_set_ups_differ_by_nothing():
    assert set(odds(FIVE, FIVE, runs=10).differences.values()) == {Estimate(0, 0, 0)}


def test_fights_kill_and_every_death_has_its_killer():
    bare, safe = odds(FIVE, Departure(MAILED, HouseRules())).odds
    assert safe.estimates["death"].high < bare.estimates["death"].value
    deaths = sum(one.death.value for one in bare.characters) * 40
    assert sum(killer.deaths for killer in bare.killers) == pytest.approx(deaths)
    assert bare.killers[0].chance.value <= bare.estimates["death"].value
    assert bare.estimates["wounds"].value > 0


def test_the_thorough_style_gives_each_two_or_three_tiring_actions():
    thrifty, thorough = odds(
        FIVE, msgspec.structs.replace(FIVE, style=Style.THOROUGH), runs=20
    ).odds
    assert thrifty.estimates["actions"].value < 1.5 < 2 <= thorough.estimates["actions"].value <= 3


@pytest.mark.parametrize(("hidden", "spade"), [("5S", True), ("5H", False)])
def test_imagining_remembers_what_a_phantom_death_revealed(hidden, spade):
    cards = set()
    for seed in range(20):
        scene = marsh(f". . {hidden} . .   . . @ . .", hands={ANN: "9S"})
        scene.do("phantom_death", ANN, card="9S", square="C4")
        imagine(scene.state, (), Random(seed))
        cards.add(scene.state.map["C4"][-1].card)
    assert len(cards) > 3
    assert {suit(card) is SuitType.SPADES for card in cards} == {spade}


def test_a_spread_holds_every_run_once_in_bins_that_both_set_ups_share():
    heavy = tuple(
        replace(one, gear=(*one.gear, Gear("anvil", 1, 20, Carry.PACKED))) for one in MAILED
    )
    found = odds(Departure(MAILED, HouseRules()), Departure(heavy, HouseRules()))
    assert found.differences["fatigue"].low > 0
    for name in ("fatigue", "call", "pay"):
        first, second = (each.spreads[name].bins for each in found.odds)
        assert [b.start for b in first] == [b.start for b in second]
        assert sum(b.share.value for b in first) == pytest.approx(1, abs=0.001)


def test_intervals_match_the_textbook():
    assert rate(81, 263) == Estimate(0.308, 0.2553, 0.3662)
    assert rate(0, 20) == Estimate(0, 0, 0.1611)
    assert mean([2, 4, 4, 4, 5, 5, 7, 9]) == Estimate(5, 3.5184, 6.4816)
    assert mean([3]) == Estimate(3, 3, 3)


def test_a_sled_takes_every_pack_and_its_cargo_is_shared_out_again():
    spear = Gear("spear", 1, 2, Carry.WIELDED)
    walkers = [explorer(1, gear=(RATIONS, spear)), explorer(2, STR=13, gear=(RATIONS, spear))]
    pulling = with_one_sled(walkers)
    assert [weigh(one.gear).travel for one in pulling] == [2, 2 + (10 + 8) / 5]
    assert [weigh(one.gear).travel for one in without_sleds(pulling)] == [6, 6]
    twice = with_one_sled([replace(one, gear=(*one.gear, SLED)) for one in walkers])
    assert twice == pulling
