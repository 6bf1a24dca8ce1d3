import json
import os
from collections import Counter
from random import Random

import pytest

from campaign.rules.house_rules import HouseRules
from sessions.rules.combat.endings import EndFight
from sessions.rules.crawl.cards import PACK
from sessions.rules.crawl.effects import CardPlay
from sessions.rules.engine.actions import ACTIONS
from sessions.rules.engine.game import Game
from sessions.rules.engine.offers import admit
from sessions.rules.engine.records import plain
from sessions.rules.engine.viewers import GM, player
from sessions.rules.forecast.expeditions import Departure
from tests.sessions.rules.kit import RATIONS, all_cards, party
from tests.sessions.rules.random_play import random_expedition

EXPEDITIONS = int(os.environ.get("YOBIGOE_TEST_EXPEDITIONS", "60"))
EVERYTHING = {
    *PACK,
    *(code for code, kind in ACTIONS.items() if issubclass(kind, CardPlay)),
    *("despair", "enter_ruin", "gaze_moved", "pursued", "spade_escaped"),
}


def stored(data):
    return json.loads(json.dumps(data, sort_keys=True))


def owner_of(offer):
    return GM if offer.who == "gm" else player([1 if offer.who == "party" else offer.who])


def reload(checkpoint, steps, game):
    """`restore` compares each step's events. The next checkpoint must be as good as the steps."""
    for reloaded in Game.restore(checkpoint, steps), Game.restore(stored(steps[-1]["checkpoint"])):
        assert (reloaded.state, reloaded.question) == (game.state, game.question)


def undo(checkpoint, steps, states, chance):
    """Takes back any one step and those after it, then does something else instead."""
    kept = chance.randrange(len(steps))
    game = Game.restore(checkpoint, steps[:kept])
    assert plain(game.state) == states[kept]
    offers = [*game.question[1], *game.any_time_offers()]
    for offer in offers:
        admit(offer.action(), owner_of(offer), offers)
    offer = chance.choice(offers)
    game.act(owner_of(offer), offer.action(), chance)
    return len(offers)


def play_and_check(seed, tally, reached):
    chance, pack, checkpoint, steps = Random(seed), sorted(PACK), None, []
    sampled, checked, states = False, False, []
    for game, step in random_expedition(seed, [0.1, 0.02][seed % 2]):
        assert all_cards(game.state) == pack
        assert not game.question or game.question[1]
        tally["steps"] += 1
        reached.update(game.state.resolving, [step["action"]["type"]])
        reached.update(event["code"] for event in step["events"])
        steps.append(step)
        if not step["checkpoint"]:
            states += [plain(game.state)] if sampled else []
            continue
        if sampled:
            checkpoint, steps, checked = stored(checkpoint), stored(steps), True
            reload(checkpoint, steps, game)
            offers = undo(checkpoint, steps, states, chance)
            tally.update(steps_reloaded=len(steps), offers=offers)
            tally[f"sampled in {checkpoint['state']['stage']}"] += 1
        checkpoint, steps = step["checkpoint"], []
        sampled = not checked and (chance.random() < 0.15 or game.stage == "homecoming")
        states = [plain(game.state)] if sampled else []
    assert (game.stage, checked) == ("settled", True)
    assert len(game.outcome().hauls) == len(game.state.delvers)


def test_random_play_ends_keeps_52_cards_reloads_undoes_and_reaches_everything():
    tally, reached = Counter(), set()
    for seed in range(max(EXPEDITIONS, 300)):
        if seed >= EXPEDITIONS and reached >= EVERYTHING:
            break
        try:
            play_and_check(seed, tally, reached)
        except Exception as error:
            error.add_note(f"in the expedition of seed {seed}")
            raise
        tally["expeditions"] += 1
    print(dict(tally))
    assert not EVERYTHING - reached


@pytest.mark.parametrize("seed", range(2))
def test_every_offer_can_be_played_as_a_page_shows_it(seed):
    for game, step in random_expedition(seed):
        if step["checkpoint"]:
            checkpoint, since = step["checkpoint"], []
        else:
            since.append(step)
        if game.question and game.state.inputs % 24 == 0:
            for offer in (*game.question[1], *game.any_time_offers()):
                copy, action = Game.restore(checkpoint, since), stored(offer.data(None))["action"]
                assert copy.state == game.state
                copy.act(owner_of(offer), action, Random(0))


def winning_every_fight(explorers, chance):
    game = Departure(tuple(explorers), HouseRules()).begin(chance)
    game.play_out(lambda g: EndFight() if g.question[0].code == "fighting" else g.suggest(), chance)
    return game


def test_the_built_in_player_mostly_finds_the_relic_and_gets_home_with_few_spades():
    explorers = party(5, gear=(RATIONS,), money=100)
    games = [winning_every_fight(explorers, Random(seed)) for seed in range(100)]
    assert all(game.stage == "settled" for game in games)
    assert sum(game.state.home for game in games) >= 90
    assert sum(game.state.relic.recovered for game in games) >= 60
    kept = [card for game in games for m in game.state.delvers[1:] for card in m.hand]
    assert sum(card.endswith("S") for card in kept) < len(games)
    hauls = [haul for game in games for haul in game.outcome().hauls]
    assert not any(haul.dead or haul.money_change for haul in hauls)
