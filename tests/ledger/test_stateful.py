"""Random life between expeditions, over REST, checked against a separate count of purses."""

from collections import Counter
from itertools import count
from random import Random

import pytest

from campaign.chance import rolling_with
from ledger.audit import CHECKS
from ledger.books.models import Account
from ledger.downtime.models import Plan
from ledger.rules.trade import Supply
from tests.clients import Api
from tests.ledger.downtime.town import TRADE

STEPS = 120
GUARANTEED_SHARE = 50


class Table:
    """Each move sends a request or two, and says what that should do to the purses."""

    def __init__(self, gm, party, chance):
        self.campaign, self.party, self.chance = gm.campaign, party, chance
        self.gm = Api(gm)
        self.players = {one: Api(one.player) for one in party}
        self.ours = f"campaigns/{self.campaign.pk}/"
        self.purses = Counter({one.pk: self.books()[one.pk, "money"] for one in party})
        self.keys, self.sent, self.worked = count(), [], Counter()
        self.reversible = {}  # by entry: what it did to the purses
        self.closings = []  # the same, for each closed week
        self.shoppers, self.reopened = set(), False  # since the last closing
        self.settlements = []  # each outing, with the same
        for one in party[2:]:
            self.gm.post(f"characters/{one.pk}/jobs/", {"name": "Porter", "skills": TRADE})

    def books(self):
        rows = Account.objects.filter(campaign=self.campaign, in_marsh=False).exclude(balance=0)
        return Counter({(row.character_id, row.unit): row.balance for row in rows})

    def send(self, client, path, body=None):
        """The reply, or None for a refusal, which must have changed nothing."""
        before, key = self.books(), str(next(self.keys))
        reply = client.post(path, body, key=key)
        if reply.status_code == 409:
            assert self.books() == before
            return None
        assert reply.status_code in (200, 201), reply.text
        self.sent.append((client, path, body, key, reply.json()))
        return reply.json()

    def expect(self, changes, sign=1):
        self.purses.update({who: sign * amount for who, amount in changes.items()})
        return changes

    def anyone(self):
        one = self.chance.choice(self.party)
        return one, self.players[one]

    def plan(self):
        one, player = self.anyone()
        offers = player.get(f"characters/{one.pk}/activities/offers/").json()["results"]
        if not offers:
            overspent = {"type": "research", "skill": "swim"}
            assert not self.send(player, f"characters/{one.pk}/activities/", overspent)
            return False
        kind = self.chance.choice(sorted({offer["type"] for offer in offers}))
        offer = self.chance.choice([offer for offer in offers if offer["type"] == kind])
        planned = self.send(player, f"characters/{one.pk}/activities/", offer["action"])
        assert planned, f"{offer} was offered, and then refused"
        return True

    def withdraw(self):
        plans = list(self.campaign.plan_set.order_by("-id")[:4])
        return plans and self.send(self.gm, f"activities/{self.chance.choice(plans).pk}/withdraw/")

    def repeat(self):
        one, player = self.anyone()
        return self.send(player, f"characters/{one.pk}/repeat-week/")

    def stand(self):
        one, player = self.anyone()
        follow = {"follow": self.chance.random() < 0.8}
        return self.send(player, f"characters/{one.pk}/standing-plan/", follow)

    def retry(self):
        if self.sent:
            client, path, body, key, first = self.chance.choice(self.sent)
            before = self.books()
            assert client.post(path, body, key=key).json() == first
            assert self.books() == before
        return self.sent

    def give(self):
        giver, taker = self.chance.sample(self.party, 2)
        purse = self.purses[giver.pk]
        amount = max(1, self.chance.choice([7, purse // 2, purse, purse + 1]))
        gift = {"to": taker.pk, "money": amount}
        entry = self.send(self.players[giver], f"characters/{giver.pk}/gifts/", gift)
        # Someone who has shopped must keep the living cost, and a reopened week's purse is less.
        if not (giver.pk in self.shoppers or self.reopened):
            assert bool(entry) == (amount <= purse)
        assert amount <= purse or not entry
        if entry:
            self.reversible[entry["id"]] = self.expect({giver.pk: -amount, taker.pk: amount})
        return entry

    def buy(self):
        one, player = self.anyone()
        goods = self.campaign.item_set.filter(supply__in=[Supply.ON_HAND, Supply.CIRCULATING])
        item = self.chance.choice(list(goods.filter(price__range=(1, 100))))
        bought = self.send(player, f"characters/{one.pk}/purchases/", {"item": item.key})
        if bought:
            self.shoppers.add(one.pk)
            self.reversible[self.campaign.entry_set.latest("id").pk] = self.expect(
                {one.pk: -item.price}
            )
        return bought

    def adjust(self):
        one, _player = self.anyone()
        unit, amount = self.chance.choice([("money", 400), ("money", -60), ("wound:head", 4)])
        change = {"character": one.pk, "unit": unit, "amount": amount, "reason": "fate"}
        if entry := self.send(self.gm, f"{self.ours}entries/", change):
            self.reversible[entry["id"]] = self.expect({one.pk: amount * (unit == "money")})
        return entry

    def reverse(self):
        if not self.reversible:
            return False
        entry = self.chance.choice(list(self.reversible)[-5:])
        if reversal := self.send(self.gm, f"entries/{entry}/reverse/", {"reason": "slip"}):
            self.expect(self.reversible[entry], -1)
        return reversal

    def settle(self):
        went = [self.party[0], *self.chance.sample(self.party[1:], self.chance.randint(2, 4))]
        outing = self.send(self.gm, f"{self.ours}outings/", {"characters": [o.pk for o in went]})
        assert not self.send(self.gm, f"{self.ours}close-week/", {"week": self.campaign.week})
        cash = self.chance.choice([1, 333, 1001])
        draft = {"relic_recovered": True, "loot": [{"kind": "cash", "worth": cash}]}
        assert self.gm.patch(f"outings/{outing['id']}/", draft).status_code == 200
        assert self.send(self.gm, f"outings/{outing['id']}/settle/")
        shares = {one.pk: max(GUARANTEED_SHARE, cash // len(went)) for one in went}
        self.settlements.append((outing["id"], self.expect(shares)))
        return True

    def unsettle(self):
        if not self.settlements:
            return False
        outing, shares = self.settlements[-1]
        if reopened := self.send(self.gm, f"outings/{outing}/reopen/"):
            assert self.send(self.gm, f"outings/{outing}/cancel/")
            self.expect(shares, -1)
            self.settlements.pop()
        return reopened

    def close(self):
        foreseen = self.gm.get(f"{self.ours}week/").json()
        assert self.send(self.gm, f"{self.ours}close-week/", {"week": foreseen["week"]})
        changes = {one["character"]: one["leaves"] - one["money"] for one in foreseen["characters"]}
        self.closings.append(self.expect(changes))
        if not self.reopened:
            self.shoppers.clear()
        self.reopened = False
        return True

    def reopen(self):
        if not self.closings:
            return False
        if reopened := self.send(self.gm, f"{self.ours}reopen-week/", {"week": len(self.closings)}):
            self.expect(self.closings.pop(), -1)
            self.reopened = True
        return reopened

    def close_twice(self):
        """Reopening restores every balance, and closing again comes out the same."""
        before = self.books()
        self.close()
        after = self.books()
        assert self.reopen()
        assert self.books() == before
        self.close()
        assert self.books() == after
        return True

    def check(self):
        self.campaign.refresh_from_db()
        books = self.books()
        assert {one.pk: books[one.pk, "money"] for one in self.party} == dict(self.purses)
        assert min(self.purses.values()) >= 0
        planned = self.campaign.plan_set.filter(week=self.campaign.week, status__in=Plan.OPEN)
        for one in self.party:
            spent = sum(plan.points for plan in planned if plan.character_id == one.pk)
            assert (books[one.pk, "activity_points"], spent <= 3) == (3 - spent, True)
        assert self.campaign.week == len(self.closings) + 1

    def audit(self):
        assert [finding for check in CHECKS for finding in check(self.campaign)] == []
        return True


WEIGHTS = {
    Table.plan: 9,
    Table.withdraw: 2,
    Table.repeat: 2,
    Table.stand: 2,
    Table.retry: 2,
    Table.give: 3,
    Table.buy: 2,
    Table.adjust: 2,
    Table.reverse: 2,
    Table.settle: 1,
    Table.unsettle: 2,
    Table.close: 2,
    Table.reopen: 2,
    Table.close_twice: 1,
    Table.audit: 1,
}


@pytest.mark.parametrize("seed", range(2))
def test_nothing_is_created_or_lost_and_nobody_overspends(gm, party, seed):
    chance = Random(seed)
    table = Table(gm, party, chance)
    with rolling_with(Random(seed)):
        for move in chance.choices(list(WEIGHTS), list(WEIGHTS.values()), k=STEPS):
            table.worked[move] += bool(move(table))
            table.check()
    table.audit()
    # A mix in which everything was refused would prove nothing.
    assert len(+table.worked) >= len(WEIGHTS) - 2
