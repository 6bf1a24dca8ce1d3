"""No sequence of events gives a forbidden set of statuses, or loses gold."""

from contextlib import suppress
from dataclasses import fields
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.errors import Rejection
from campaign.models import Campaign
from ledger.books.corrections import Reverse, reverse_entry
from ledger.town import units
from ledger.town.models import Article, Fixture
from ledger.town.rules.bodies import Status, afflict, cure, eat, heal, hurt, poison_works
from ledger.town.rules.calendar import DAY, Span
from ledger.town.rules.facilities import treated
from ledger.town.rules.fights import after_fight, ambush, begin_turn
from ledger.town.rules.needs import Night, Passage, Routine, live
from ledger.town.rules.traps import Trap
from ledger.town.services.clock import PassTime, pass_time
from ledger.town.sheets import party_of
from ledger.town.urls import ACTION_PAGES
from tests.ledger.town.kit import STATS, a_body

COMBAT = {"sleep", "fear", "charm", "confusion"}


def assert_lawful(body):
    """Stated apart from the rules' own `is_possible`."""
    statuses = body.statuses
    assert "annihilation" not in statuses or statuses == {"annihilation"}
    assert "death" not in statuses or not statuses & {"coma", *COMBAT}
    assert body.hp > 0 or statuses & {"coma", "death", "annihilation"}
    assert body.hp == 0 or not statuses & {"death", "annihilation"}
    assert 0 <= body.hp <= body.max_hp
    assert ("curse" in statuses) == (body.curses > 0)


def waiting(minutes, meals, sleep):
    return lambda body: (
        live(body, Night(), Routine().continued(0, meals=meals, sleep=sleep), 0, minutes).body
    )


EVENTS = st.one_of(
    st.builds(
        lambda rule, one: lambda body: rule(body, one),
        st.sampled_from([afflict, cure]),
        st.sampled_from(Status),
    ),
    st.builds(
        lambda rule, n: lambda body: rule(body, n),
        st.sampled_from([hurt, heal, treated, poison_works]),
        st.integers(0, 40),
    ),
    st.builds(
        lambda rule, seed: lambda body: rule(body, STATS, Random(seed), {})[0],
        st.sampled_from([begin_turn, ambush]),
        st.integers(0, 99),
    ),
    st.builds(waiting, st.integers(1, 15 * DAY), st.booleans(), st.booleans()),
    st.sampled_from([eat, after_fight]),
)


@settings(max_examples=200)
@given(st.lists(EVENTS, max_size=25))
def test_no_events_give_a_forbidden_body(events):
    body = a_body()
    for event in events:
        assert_lawful(body := event(body))


@settings(max_examples=300)
@given(
    st.lists(EVENTS, max_size=4),
    st.integers(0, DAY),
    st.lists(st.integers(1, 400) | st.integers(1, 9 * DAY), min_size=2, max_size=6),
    st.builds(Night, st.booleans(), st.none() | st.just(0)),
    st.fixed_dictionaries({"meals": st.booleans(), "sleep": st.booleans()}),
)
def test_a_body_fares_the_same_in_any_steps_as_in_one(events, start, steps, night, ticks):
    body = a_body()
    for event in events:
        body = event(body)
    now, routine, split = start, Routine(), Passage(body, night)
    for step in steps:
        routine = routine.continued(now, **ticks)
        split, now = live(split.body, split.night, routine, now, now + step), now + step
    whole = live(body, night, Routine().continued(start, **ticks), start, now)
    assert (split.body, split.night) == (whole.body, whole.night)


# What each cause does to all the gold in purses, banks and chests, for each coin that it names.
FLOWS = {
    "bought": -1,
    "temple": -1,
    "hospital": -1,
    "lodged": -1,
    "drank": -1,
    "paid_up": -1,
    "dues": -1,
    "bank_fee": -1,
    "sold": 1,
}


def flow(entry):
    if entry.reverses:
        return -flow(entry.reverses)
    return FLOWS.get(entry.cause.removeprefix("town_"), 0) * entry.details.get("gold", 0)


def random_deed(dice, game, party):
    def any_of(rows):
        return dice.choice(list(rows)).pk

    campaign = game.campaign
    values = {
        "amount": dice.randint(1, 40),
        "gold": dice.randint(1, 400),
        "count": dice.randint(1, 3),
        "condition": dice.choice([*Status][: dice.choice([9, 9, 11])]),
        "trap": dice.choice(list(Trap)),
        "span": dice.choice([Span.MINUTES, Span.MORNINGS, Span.DAYS]),
        "accept_harm": True,
        "meals": dice.random() < 0.9,
        "article": any_of(campaign.article_set.all()),
        "fixture": any_of(campaign.fixture_set.all()),
        "patient": any_of(party),
        "recipient": any_of(party),
        "place": game.capital.pk,
        "lock": True,
    }
    names = (
        "damage heal inflict cure turn ambush end-fight pass-time equip stow use "
        "give drop buy buy sell haggle temple hospital deposit withdraw inn drink "
        "pay-dues lift-curse disarm open take"
    )
    does = ACTION_PAGES["town-" + dice.choice(names.split())].service
    action = does.action_type(
        **{one.name: values[one.name] for one in fields(does.action_type) if one.name in values}
    )
    does(game.gm, campaign if does.subject_type is Campaign else dice.choice(party), action)


@pytest.mark.parametrize("seed", range(3))
def test_no_play_loses_gold_or_gives_a_forbidden_body(game, seed):
    dice, party = Random(seed), [game.join(name, gold=3000, V=30, max_hp=90) for name in "ABC"]
    game.add(Article, cursed=True, price=15)
    for trap in Trap:
        game.add(Fixture, trap=trap, gold=100)
    expected, seen = 3 * 3000 + 6 * 100, game.campaign.entry_set.last()
    for step in range(150):
        with suppress(Rejection):
            if step % 50 == 49:
                pass_time(
                    game.gm, game.campaign, PassTime(amount=1, span=Span.YEARS, accept_harm=True)
                )
            elif step % 8 == 7:
                reverse_entry(
                    game.gm,
                    dice.choice(list(game.campaign.entry_set.order_by("-id")[:6])),
                    Reverse(reason="slip"),
                )
            else:
                random_deed(dice, game, party)
        for entry in game.campaign.entry_set.filter(pk__gt=seen.pk).order_by("id"):
            expected, seen = expected + flow(entry), entry
        sheets = party_of(game.campaign)
        held = sum(sheet.gold + sum(units.BANK.among(sheet.held).values()) for sheet in sheets)
        assert held + sum(game.campaign.fixture_set.values_list("gold", flat=True)) == expected
        for sheet in sheets:
            assert_lawful(sheet.body)
    assert game.campaign.entry_set.values("cause").distinct().count() > 10
