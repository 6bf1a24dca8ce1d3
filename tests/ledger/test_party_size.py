from functools import partial
from random import Random

from campaign.actions import Confirm
from campaign.chance import rolling_with
from ledger.downtime.activities.study import Research
from ledger.downtime.plans import plan_activity
from ledger.growth.rolls import RollGrowth, roll_growth
from ledger.outings.departures import depart, open_outing
from ledger.outings.returns import come_home
from ledger.outings.settlements import settle
from ledger.rules.outings import Haul, Outcome
from ledger.weeks.closing import CloseWeek, close_week
from tests.factories import CampaignFactory, CharacterFactory, gm_of
from tests.ledger.lodge.ledgers import pack

DEEDS = {
    "checks": frozenset(["scan"]),
    "set_checks": {"scouting": ()},
    "gear_gone": {"ration": 1},
    "wounds": {"chest": 2},
}


class HighRolls(Random):
    def randint(self, a, b):
        return b


def a_weeks_writes(size, count):
    campaign = CampaignFactory()
    gm, party = gm_of(campaign), CharacterFactory.create_batch(size, campaign=campaign, money=100)
    for one in party:
        pack(one, "ration")
        plan_activity(gm, one, Research(skill="swim", points=3))
    yield count(partial(open_outing, gm, [one.pk for one in party]))
    outing = campaign.outing_set.get()
    yield count(partial(depart, gm, outing))
    outcome = Outcome(tuple(Haul(one.pk, **DEEDS) for one in party), 7, True)
    yield count(partial(come_home, gm, outing, outcome))
    yield count(partial(settle, gm, outing, Confirm()))
    yield count(partial(roll_growth, gm, campaign, RollGrowth()))
    yield count(partial(close_week, gm, campaign, CloseWeek(week=1)))


def test_no_write_of_the_week_takes_more_queries_for_a_larger_party(count_queries):
    with rolling_with(HighRolls()):
        assert list(a_weeks_writes(6, count_queries)) == list(a_weeks_writes(2, count_queries))
