"""Two games that differ only in what a player may not know look the same to that player."""

from random import Random

import pytest

from sessions.rules.crawl.cards import suit
from sessions.rules.engine.game import Game
from sessions.rules.engine.state import Stage
from sessions.rules.engine.viewers import GM, PUBLIC, player
from tests.sessions.rules.random_play import random_action, random_expedition

ME = 1
VIEWERS = (player([ME]), PUBLIC)

# The events by which the rules tell the table something about a hidden card.
DISCLOSURES = {
    *("departed", "card_opened", "suit_learned", "card_drawn", "phantom_returned"),
    *("answered", "unanswered", "relic_revealed", "relic_found", "gaze_moved", "gaze_lingered"),
}


def shuffle_the_unknown(game, chance):
    state = game.state
    closed = [laid for stack in state.map.values() for laid in stack if not laid.scouted]
    piles = [state.deck, state.discards]
    if state.stage is Stage.BRIEFING:
        piles += [state.aside, *(delver.hand for delver in state.delvers if delver.id != ME)]
    cards = [*(laid.card for laid in closed), *(card for pile in piles for card in pile)]
    if unseen := [card for card in cards if card in state.relic.suspects]:
        place = cards.index(chance.choice(unseen))
        cards[place], state.relic.card = state.relic.card, cards[place]
    chance.shuffle(cards)
    for laid in (laid for stack in state.map.values() for laid in stack):
        alike = [place for place, card in enumerate(cards) if suit(card) is suit(laid.card)]
        if laid.scouted and not laid.open and alike:
            laid.card, cards[alike[0]] = cards[alike[0]], laid.card
    for laid in closed:
        laid.card = cards.pop()
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]
    game.question = game.question[0], game._table.offers(game.question[0])


def heard(step):
    return [event for event in step["events"] if VIEWERS[0].is_among(event["audience"])]


def seen(game):
    return [game.picture(viewer) for viewer in VIEWERS]


def discloses(game, step):
    """After the turning, each event phase also tells whether the relic is underfoot."""
    searched = game.state.turned and not game.state.relic.recovered
    told = {event["code"] for event in step["events"]}
    return told & DISCLOSURES or (searched and step["revealed"])


@pytest.mark.parametrize("seed", range(10))
def test_shuffling_what_a_player_may_not_know_changes_no_picture_offer_or_event(seed):
    chance, compared = Random(seed), 0
    for game, step in random_expedition(seed, meddling=0):
        if step["checkpoint"]:
            checkpoint, since = step["checkpoint"], []
        else:
            since.append(step)
        if not game.question or game.state.inputs % 3:
            continue
        original, twin = Game.restore(checkpoint, since), Game.restore(checkpoint, since)
        shuffle_the_unknown(twin, chance)
        assert seen(twin) == seen(original)
        if game.stage is Stage.BRIEFING:
            continue  # another's action may name a card that the twin's hand does not hold
        action = random_action(original, chance, 0)
        one, other = (each.act(GM, action, Random(seed)) for each in (original, twin))
        if not (discloses(original, one) or discloses(twin, other)):
            assert (heard(one), seen(original)) == (heard(other), seen(twin))
            compared += 1
    assert compared
