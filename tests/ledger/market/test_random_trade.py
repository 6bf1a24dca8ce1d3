from contextlib import suppress
from random import Random

import pytest

from campaign.actions import Confirm
from campaign.errors import Rejection
from ledger.lodge.belongings import Gift, give
from ledger.lodge.holdings import Holdings
from ledger.lodge.packs import Packs
from ledger.market.purchases import Buy, buy, cancel_order
from ledger.market.sales import Sell, sell
from tests.ledger.lodge.ledgers import come_home, depart, findings, gear_of, pack, taken


@pytest.mark.parametrize("seed", range(3))
def test_no_rope_is_made_lost_or_promised_twice(gm, campaign, ann, bo, close, reopen, seed):
    chance, people = Random(seed), [ann, bo]

    def go_out(who):
        before = gear_of(who)
        depart(who)
        assert gear_of(who) == before

    moves = [
        lambda who: pack(who, "rope", chance.randint(0, 3)),
        lambda who: pack(who, "rope", chance.randint(0, 2), "wielded"),
        lambda who: buy(gm, who, Buy(item="rope")),
        lambda who: [cancel_order(gm, one, Confirm()) for one in who.order_set.all()[:1]],
        lambda who: give(gm, who, Gift(to=chance.choice([ann.pk, bo.pk, None]), item="rope")),
        lambda who: sell(gm, who, Sell(item="rope")),
        go_out,
        come_home,
        lambda who: close(),
        lambda who: reopen(),
    ]
    for _step in range(50):
        with suppress(Rejection):
            chance.choice(moves)(chance.choice(people))
        delivered = campaign.order_set.filter(status="done").count()
        ropes = 2 + delivered - campaign.entry_set.filter(cause="sale").count()
        assert Holdings(campaign.pk).everything()["rope"] == ropes
        assert sum(sum(taken(who).values()) for who in people) <= ropes
        assert Packs(campaign.pk).spare["rope"] >= 0
    for who in people:
        come_home(who)
    assert findings(campaign) == []
