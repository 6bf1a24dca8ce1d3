"""Two ways to the same place: time in any steps, and an action with its reversal or without."""

from contextlib import contextmanager, suppress
from dataclasses import fields
from random import Random

import pytest
from django.apps import apps
from django.db import transaction

from campaign.chance import rolling_with
from campaign.errors import Rejection
from campaign.models import Campaign
from ledger.books.corrections import Reverse, reverse_entry
from ledger.town.models import Article, CharacterClass, Fixture, Technique, Traced
from ledger.town.rules.bodies import Status
from ledger.town.rules.calendar import DAY, DAYS_A_YEAR, Span
from ledger.town.rules.traps import Lock, Trap
from ledger.town.services.clock import PassTime, pass_time
from ledger.town.urls import ACTION_PAGES

# These answer with a sheet, and need not post an entry.
SHEET_EDITS = {"town-new-character", "town-profile", "town-correct"}
DEEDS = [page.service for name, page in ACTION_PAGES.items() if name not in SHEET_EDITS]


def state_of(campaign):
    """All that any later outcome is worked out from."""
    campaign.refresh_from_db()
    accounts = campaign.account_set.exclude(balance=0)
    state = {
        "day": campaign.week,
        "balances": set(accounts.values_list("character", "unit", "balance")),
        "contents": set(campaign.fixture_set.values_list("pk", "contents")),
    }
    for model in apps.get_models():
        if issubclass(model, Traced | Article):
            state[model.__name__] = list(model.objects.order_by("pk").values())
    return state


@contextmanager
def then_forgotten(campaign):
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    campaign.refresh_from_db()


@pytest.fixture
def party(game):
    party = [game.join(name, gold=900, V=30, age=age) for name, age in (("A", 20), ("B", 95))]
    ring = game.add(Article, cursed=True, identified=False)
    for who in party:
        for article in (ring, game.article("ration"), game.article("salve")):
            game.grant(who, article, 5)
    game.add(CharacterClass, "swift", movement=True, scout="9L")
    game.add(CharacterClass, "fierce", attacks=True)
    for trap, lock in zip(Trap, [Lock.NONE, Lock.NONE, Lock.ORDINARY] * 2, strict=True):
        game.add(Fixture, trap=trap, lock=lock, gold=100, contents=[game.article("salts"), ring])
    game.do(None, "restock", article=game.add(Article, price=9, limited=True), count=9)
    return party


def play(does, dice, game, party):
    """With any values. Returns its entry, or nothing if it was refused."""
    campaign = game.campaign

    def any_of(rows):
        return dice.choice(list(rows)).pk

    values = {
        "amount": dice.choice([1, 5, 17, 40]),
        "gold": dice.randint(1, 200),
        "count": 1,
        "condition": dice.choice([*Status][:8]),
        "trap": dice.choice(list(Trap)),
        "span": dice.choice([Span.MINUTES, Span.HOURS, Span.MORNINGS]),
        "accept_harm": True,
        "article": any_of(campaign.article_set.all()),
        "fixture": any_of(campaign.fixture_set.all()),
        "character_class": any_of(campaign.characterclass_set.all()),
        "place": game.capital.pk,
        "patient": any_of(party),
        "recipient": any_of(party),
        "nearest": ["a rat"],
        "months": 1,
        "caster_level": 3,
        **dict.fromkeys(("name", "spot"), "the moon"),
        **dict.fromkeys(("lock", "level_the_rest"), True),
        **{name: dice.random() < 0.7 for name in ("meals", "sleep", "dies")},
    }
    subjects = {Campaign: [campaign], Technique: list(campaign.technique_set.all())}
    if not (subjects := subjects.get(does.subject_type, party)):
        return None
    given = {one.name: values[one.name] for one in fields(does.action_type) if one.name in values}
    with suppress(Rejection), rolling_with(dice):
        return does(game.gm, dice.choice(subjects), does.action_type(**given))


def wait(game, minutes, **ticks):
    action = PassTime(amount=minutes, span=Span.MINUTES, accept_harm=True, **ticks)
    return pass_time(game.gm, game.campaign, action)


@pytest.mark.parametrize("seed", range(6))
def test_time_gives_the_same_in_one_step_as_in_any_split(game, party, seed):
    dice = Random(seed)
    game.do(party[0], "deposit", gold=120)
    game.do(party[0], "propose", name="the sun", learning=seed % 2)
    game.do(party[0].technique_set.get(), "period", days=dice.randint(31, 900))
    for does in dice.sample(DEEDS, 12):
        play(does, dice, game, party)
    for longest in (DAY // 2, 3 * DAY, 2 * DAYS_A_YEAR * DAY):
        steps = [dice.randint(1, dice.choice([30, longest, longest])) for _step in range(5)]
        ticks = {name: longest > 3 * DAY or dice.random() < 0.6 for name in ("meals", "sleep")}
        with then_forgotten(game.campaign), rolling_with(Random(seed)):
            wait(game, sum(steps), **ticks)
            at_once = state_of(game.campaign)
        with rolling_with(Random(seed)):
            for minutes in steps:
                wait(game, minutes, **ticks)
        assert state_of(game.campaign) == at_once


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_an_action_and_its_reversal_leave_nothing_behind(game, party, seed):
    dice, reversed_causes = Random(seed), set()

    def take_back(entry, before):
        reverse_entry(game.gm, entry, Reverse(reason="slip"))
        reversed_causes.add(entry.cause)
        assert state_of(game.campaign) == before, entry.cause

    for does in dice.sample(DEEDS * 2, 2 * len(DEEDS)):
        before, turn = state_of(game.campaign), dice.random()
        with then_forgotten(game.campaign):
            entry = play(does, Random(turn), game, party)
            told = entry and entry.details
        if entry:
            take_back(play(does, Random(turn), game, party), before)
            # Done again, it comes out as it did the first time.
            assert play(does, Random(turn), game, party).details == told
            for who in party:  # or the rest would all be refused
                for status in set(game.statuses(who)) - {"curse", "fear", "confusion"}:
                    game.send(who, "cure", condition=status)
    before = state_of(game.campaign)
    with rolling_with(dice):
        take_back(wait(game, 4 * DAYS_A_YEAR * DAY), before)
    assert len(reversed_causes) > 18
    for edit in game.campaign.edit_set.all():
        edit.clean()  # or the campaign's archive would be refused


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_a_late_reversal_is_refused_unless_time_went_as_it_would_have(game, party, seed):
    dice, undone, refused = Random(seed), 0, 0
    game.do(party[0], "deposit", gold=120)
    game.do(party[0], "propose", name="the sun")
    game.do(party[0].technique_set.get(), "period", days=40)
    for who in party:
        game.do(who, "damage", amount=5)
    for does in dice.sample(DEEDS, len(DEEDS)):
        minutes = dice.choice([30, 2 * DAY, 2 * DAYS_A_YEAR * DAY])
        ticks = {name: minutes > 2 * DAY or dice.random() < 0.5 for name in ("meals", "sleep")}
        with then_forgotten(game.campaign), rolling_with(Random(seed)):
            wait(game, minutes, **ticks)
            without = state_of(game.campaign)
        with then_forgotten(game.campaign):
            if entry := play(does, dice, game, party):
                with rolling_with(Random(seed)):
                    wait(game, minutes, **ticks)
                try:
                    reverse_entry(game.gm, entry, Reverse(reason="slip"))
                except Rejection:
                    refused += 1
                else:
                    undone += 1
                    assert state_of(game.campaign) == without, entry.cause
    assert undone > refused > 0
