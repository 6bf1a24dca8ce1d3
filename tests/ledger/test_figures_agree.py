"""Settling, reopening, adjusting, planning, buying, withdrawing and closing, in any order.

Whatever is shown must equal a plain sum of the ledger's transfers, and each game must give one roll
for each check.
"""

from collections import Counter
from random import Random

import pytest
from django.db import transaction
from django.urls import reverse
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from campaign.chance import rolling_with
from ledger.audit import CHECKS
from ledger.books.models import Transfer
from ledger.lodge.models import Item
from ledger.sheets.sheet import sheet_of
from ledger.sheets.trends import character_charts
from tests.clients import Api, Browser
from tests.ledger.downtime.town import Town

WHO = st.integers(0, 1)
SKILLS = st.sampled_from(["climb", "swim"])
PLANS = st.sampled_from(
    [
        {"type": "duty"},
        {"type": "training", "skill": "swim"},
        {"type": "research", "skill": "climb", "points": 3},
        {"type": "spirit_spell", "spell": "heal"},
    ]
)


class Books(RuleBasedStateMachine):
    def __init__(self, gm, party, worked):
        super().__init__()
        self.start, self.worked = transaction.savepoint(), worked
        self.campaign, self.party = gm.campaign, party
        self.campaign.refresh_from_db()
        self.api, self.browser = Api(gm), Browser(gm)
        self.players = [Api(one.player) for one in party]
        self.ours = f"campaigns/{self.campaign.pk}/"
        self.addresses = {}  # of each week's summary
        self.games = []  # each outing's id, with the checks that were ticked and recorded for it

    def send(self, name, path, body=None, client=None):
        """The reply, or None for a refusal."""
        reply = (client or self.api).post(path, body)
        assert reply.status_code in (200, 201, 409), reply.text
        self.campaign.refresh_from_db()
        self.worked[name] += reply.status_code != 409
        return None if reply.status_code == 409 else reply.json()

    def post_settlement(self, outing, checks, cash):
        draft = {
            "hauls": [{"character": self.party[0].pk, "checks": sorted(checks)}],
            "loot": [{"kind": "cash", "worth": cash}],
        }
        assert self.api.patch(f"outings/{outing}/", draft).status_code == 200
        return self.send("settle", f"outings/{outing}/settle/")

    @rule(
        ticks=st.sets(SKILLS), roll=st.booleans(), checks=st.sets(SKILLS), cash=st.integers(0, 900)
    )
    def play(self, ticks, roll, checks, cash):
        """A paper game: the player ticks and may roll, and then the GM records it."""
        path = f"characters/{self.party[0].pk}/checks/"
        ticked = {
            k for k in sorted(ticks) if self.send("tick", path, {"checks": [k]}, self.players[0])
        }
        if roll:
            self.roll()
        outing = self.send(
            "play", f"{self.ours}outings/", {"characters": [c.pk for c in self.party]}
        )
        assert self.post_settlement(outing["id"], checks, cash)
        self.games.append((outing["id"], ticked, checks))

    @precondition(lambda self: self.games)
    @rule(checks=st.sets(SKILLS), cash=st.integers(0, 900))
    def settle_again(self, checks, cash):
        outing, ticked, before = self.games[-1]
        if self.send("reopen settlement", f"outings/{outing}/reopen/"):
            if not self.post_settlement(outing, checks, cash):  # an unticked check was rolled
                checks |= before
                assert self.post_settlement(outing, checks, cash)
            self.games[-1] = outing, ticked, checks

    @rule()
    def roll(self):
        self.send("roll", f"{self.ours}growth/")

    @rule(who=WHO, amount=st.sampled_from([-200, -40, 15, 300]), back=st.integers(0, 2))
    def adjust(self, who, amount, back):
        change = {"character": self.party[who].pk, "unit": "money", "amount": amount, "reason": "x"}
        self.send("adjust", f"{self.ours}entries/", change | self.weeks_ago(back))

    def weeks_ago(self, back):
        return {"week": max(1, self.campaign.week - back)}

    @rule(cause=st.sampled_from(["adjustment", "purchase", "living_cost"]))
    def reverse(self, cause):
        if entry := self.campaign.entry_set.filter(cause=cause, reversal=None).last():
            self.send("reverse", f"entries/{entry.pk}/reverse/", {"reason": "x"})

    @rule(who=WHO, dex=st.integers(8, 18), mistyped=st.booleans())
    def correct(self, who, dex, mistyped):
        figures = {"characteristics": {"DEX": dex}, "mistyped": mistyped}
        self.send("correct", f"characters/{self.party[who].pk}/correct/", figures)

    @rule(who=WHO, plan=PLANS)
    def plan(self, who, plan):
        self.send("plan", f"characters/{self.party[who].pk}/activities/", plan, self.players[who])

    @rule()
    def withdraw(self):
        if plan := self.campaign.plan_set.filter(status="planned").first():
            self.send("withdraw", f"activities/{plan.pk}/withdraw/")

    @rule(who=WHO, count=st.integers(1, 4))
    def buy(self, who, count):
        problems = self.problems(who)
        goods = {"item": "axe", "count": count}
        self.send("buy", f"characters/{self.party[who].pk}/purchases/", goods, self.players[who])
        assert self.problems(who) == problems, "shopping has spoiled the plan"

    def problems(self, who):
        outlook = self.api.get(f"characters/{self.party[who].pk}/plan/").json()["outlook"]
        return outlook["paid"], [bool(one["problem"]) for one in outlook["activities"]]

    @rule()
    def close(self):
        summary = self.send("close", f"{self.ours}close-week/", self.weeks_ago(0))
        assert self.addresses.setdefault(summary["week"], summary["id"]) == summary["id"]

    @precondition(lambda self: self.campaign.week > 1)
    @rule()
    def reopen(self):
        self.send("reopen week", f"{self.ours}reopen-week/", self.weeks_ago(1))

    def purse(self, character, **entries):
        """Summed from the transfers alone."""
        rows = Transfer.objects.filter(
            unit="money", **{f"entry__{k}": v for k, v in entries.items()}
        )
        sides = rows.values_list("source__character", "target__character", "amount")
        return sum(n * ((to == character.pk) - (by == character.pk)) for by, to, n in sides)

    @invariant()
    def summaries_equal_the_ledger(self):
        for week in range(1, self.campaign.week):
            closing = self.campaign.closing_set.get(week=week)
            posted = closing.entries.filter(reversal=None)
            shown = self.api.get(f"weeks/{closing.pk}/").json()["characters"]
            for one, row in zip(self.party, shown, strict=True):
                assert row["leaves"] == self.purse(one, week__lte=week)
                assert row["leaves"] - row["money"] == self.purse(one, pk__in=posted)

    @invariant()
    def each_game_gives_one_roll_for_each_check(self):
        earned = Counter(skill for _id, ticked, checks in self.games for skill in ticked | checks)
        rolls = self.campaign.entry_set.filter(cause="growth_roll")
        due = self.api.get(f"characters/{self.party[0].pk}/growth/").json()["rolls"]
        made = [entry.details for entry in rolls]
        assert (
            Counter(one["subject"] for one in made + due if one["kind"] == "experience") == earned
        )

    def sheets_and_histories_equal_the_ledger(self, one):
        weeks = range(1, self.campaign.week + 1)
        sheets = [self.api.get(f"characters/{one.pk}/?week={week}").json() for week in weeks]
        purses = [self.purse(one, week__lte=week) for week in weeks]
        assert [sheet["balances"]["money"] for sheet in sheets] == purses
        chart = character_charts(self.campaign, sheet_of(one))[2]
        assert chart.series.values[:-1] == [purses[week - 1] for week in chart.weeks[:-1]]
        swimming = [sheet["skills"]["泳ぎ"] for sheet in sheets]
        for unit, figures in (("money", purses), ("skill:swim", swimming)):
            lines = self.browser.get(reverse("figure", args=[one.pk, unit])).context["milestones"]
            ends = [next(x.figure for x in lines if x.entry.week <= week) for week in weeks]
            assert ends == figures

    def teardown(self):
        try:
            for one in self.party:
                self.sheets_and_histories_equal_the_ledger(one)
            assert [finding for check in CHECKS for finding in check(self.campaign)] == []
        finally:
            transaction.savepoint_rollback(self.start)


@pytest.mark.slow
def test_every_figure_shown_equals_the_ledgers(gm):
    town, worked = Town(gm), Counter()
    party = [
        town.character(money=400),
        town.character(money=200, classes=["priest"], cult="orlanth"),
    ]
    Item.objects.create(campaign=gm.campaign, key="axe", name="Axe", price=60, supply="on_hand")

    with rolling_with(Random(0)):  # with no shrinking, which takes minutes over a database
        run_state_machine_as_test(
            lambda: Books(gm, party, worked),
            settings=settings(max_examples=10, stateful_step_count=25, phases=[Phase.generate]),
        )
    # A run in which some kind of step was always refused would prove less.
    assert len(+worked) == 13
