"""Two games that differ only in what a player may not know must look the same to that player."""

import re
from random import Random

from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.urls import reverse

from campaign.actions import Confirm
from campaign.chance import rolling_with
from sessions.rules.crawl.briefing import CARDS_DEALT, gather
from sessions.rules.crawl.cards import DIAMONDS, suit
from sessions.rules.engine import game
from sessions.services.play import play as take_action
from sessions.services.screens import issue_screen_link
from tests.clients import Api, Browser
from tests.sessions.table import seen, start, take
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


def test_shuffling_the_unknown_cards_changes_nothing_that_a_player_sees(gm, party, monkeypatch):
    ann = party[1]
    browser, api = Browser(ann.player), Api(ann.player)
    screen = issue_screen_link(gm, gm.campaign, Confirm()).path

    def looks(expedition):
        pk, chronicle = expedition.pk, reverse("chronicle", args=[expedition.pk])
        table = expedition.get_absolute_url()
        pages = [
            f"{table}?open=all",
            chronicle,
            f"{chronicle}?frame=1",
            screen,
        ]
        replies = [
            *map(browser.get, pages),
            api.get(f"expeditions/{pk}/"),
            api.get(f"expeditions/{pk}/log/"),
        ]
        assert {reply.status_code for reply in replies} == {200}
        wants = [Want(follower(browser, page), "ja", frozenset()) for page in (table, screen)]
        folds = re.findall('data-region="([^"]+)" data-folded', replies[0].text)
        wants.append(wants[0]._replace(opened=frozenset([*folds, "piles", "overrides"])))
        messages = [showing.message(0, {}) for showing in pushed(gm.campaign, wants)]
        assert all("data-square" in message for message in messages)
        return [ONE_TIME.sub("", reply.text) for reply in replies] + messages

    def history(seed):
        # Both games must get the same ids, and PostgreSQL's sequences do not roll back.
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            connection.cursor().execute(statement)
        monkeypatch.setattr(game, "gather", with_other_secrets(Random(seed)))
        with transaction.atomic(), rolling_with(Random(0)):
            expedition = start(gm, party)
            shown = looks(expedition)
            take(gm, expedition, "depart")
            take(ann.player, expedition, "scout", square="B5", faces=[90])
            take(gm, expedition, "put_on_map", card=seen(gm, expedition)["secrets"]["deck"][0])
            take(gm, take(gm, expedition, "wait"), "carry_on")
            shown += looks(expedition)
            secrets = seen(gm, expedition)["secrets"]
            take_action(gm, expedition, {"type": "cancel"})
            shown += looks(expedition)
            transaction.set_rollback(True)
        return shown, secrets

    (first, secrets), (second, other_secrets) = history(1), history(2)
    assert secrets["relic_square"] != other_secrets["relic_square"]
    assert first == second
