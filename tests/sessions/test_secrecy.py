"""Two games that differ only in what a player may not know must look the same to that player."""

import re
from contextlib import contextmanager
from random import Random

import pytest
from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.urls import reverse

from campaign.actions import Confirm
from campaign.chance import rolling_with
from sessions.bestiary.models import Beast
from sessions.rules.crawl.briefing import CARDS_DEALT, gather
from sessions.rules.crawl.cards import DIAMONDS, suit
from sessions.rules.engine import game
from sessions.services.play import autopilot
from sessions.services.play import play as take_action
from sessions.services.screens import issue_screen_link
from tests.clients import Api, Browser
from tests.sessions.table import depart, seen, start, take
from tests.test_live import follower, pushed
from yobigoe.live.updates import Want

ONE_TIME = re.compile(r'name="(csrfmiddlewaretoken|_key)" value="[^"]*"|"at":"[^"]*"')


def with_other_secrets(chance):
    """Deals the same hands, from a pack whose other cards and relic lie otherwise."""

    def gather_otherwise(*arguments):
        state = gather(*arguments)
        unseen = [state.relic.card, *state.deck[:-CARDS_DEALT]]
        chance.shuffle(unseen)
        state.relic.card = next(card for card in unseen if suit(card) is DIAMONDS)
        unseen.remove(state.relic.card)
        state.deck[:-CARDS_DEALT] = unseen
        return state

    return gather_otherwise


@pytest.fixture
def looks(gm, party):
    """Every byte that a player and the shared screen get: pages, REST and pushes."""
    browser, api = Browser(party[1].player), Api(party[1].player)
    screen = issue_screen_link(gm, gm.campaign, Confirm()).path

    def at(expedition, showing):
        pk, chronicle = expedition.pk, reverse("chronicle", args=[expedition.pk])
        table = expedition.get_absolute_url()
        replies = [
            *map(browser.get, [f"{table}?open=all", chronicle, f"{chronicle}?frame=1", screen]),
            api.get(f"expeditions/{pk}/"),
            api.get(f"expeditions/{pk}/log/"),
        ]
        assert {reply.status_code for reply in replies} == {200}
        wants = [Want(follower(browser, page), "ja", frozenset()) for page in (table, screen)]
        folds = re.findall('data-region="([^"]+)" data-folded', replies[0].text)
        # A page may also ask for folds that only the GM has.
        forbidden = ["piles", "overrides", "entry", "sheet-bandit-1", "sheet-bandit-2"]
        wants.append(wants[0]._replace(opened=frozenset([*folds, *forbidden])))
        messages = [each.message(0, {}) for each in pushed(gm.campaign, wants)]
        assert all(showing in message for message in messages)
        return [ONE_TIME.sub("", reply.text) for reply in replies] + messages

    return at


@contextmanager
def same_ids_and_dice():
    # PostgreSQL's sequences do not roll back.
    for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
        connection.cursor().execute(statement)
    with transaction.atomic(), rolling_with(Random(0)):
        yield
        transaction.set_rollback(True)


def test_shuffling_the_unknown_cards_changes_nothing_that_a_player_sees(
    gm, party, looks, monkeypatch
):
    def history(seed):
        monkeypatch.setattr(game, "gather", with_other_secrets(Random(seed)))
        with same_ids_and_dice():
            expedition = start(gm, party)
            shown = looks(expedition, "data-square")
            take(gm, expedition, "depart")
            take(party[1].player, expedition, "scout", square="B5", faces=[90])
            take(gm, expedition, "put_on_map", card=seen(gm, expedition)["secrets"]["deck"][0])
            take(gm, take(gm, expedition, "wait"), "carry_on")
            shown += looks(expedition, "data-square")
            secrets = seen(gm, expedition)["secrets"]
            take_action(gm, expedition, {"type": "cancel"})
            return shown + looks(expedition, "data-square"), secrets

    (first, secrets), (second, other_secrets) = history(1), history(2)
    assert secrets["relic_square"] != other_secrets["relic_square"]
    assert first == second


def test_foes_with_other_numbers_look_the_same_to_a_player_throughout_a_round(gm, party, looks):
    def history(more):
        with same_ids_and_dice():
            # The numbers differ too little to change how any blow of this round ends.
            bandit = Beast.objects.get(campaign=gm.campaign, key="bandit")
            bandit.dice |= {"CON": f"3D6+{30 + 4 * more}", "POW": f"3D6+{1 + 4 * more}"}
            bandit.attacks = [{"weapon": "broadsword", "attack": 50 + more, "parry": 40 + more}]
            bandit.armour, bandit.armour_at, bandit.dodge = 40 + more, {}, 10 + more
            bandit.save()
            expedition = take(gm, depart(gm, party), "start_fight", creature="bandit", count=2)
            shown = looks(expedition, "eyes")
            take(gm, expedition, "begin_fight")
            foes = [one for one in seen(gm, expedition)["fight"]["fighters"] if one["creature"]]
            shown += looks(expedition, "data-fighter")
            take(gm, expedition, "begin_round", pace="foes_play")
            while seen(gm, expedition)["fight"]["round"] == 1:
                shown += looks(expedition, "data-fighter")
                autopilot(gm, expedition, Confirm())
            told = {e["code"] for step in expedition.steps.all() for e in step.events}
            return shown + looks(expedition, "data-fighter"), foes, told

    (first, foes, told), (second, other_foes, _told) = history(0), history(1)
    for number in ("hit_points", "magic_points", "weapons", "locations"):
        assert foes[0][number] != other_foes[0][number]
    assert {"checked", "attack_missed"} <= told
    assert first == second
