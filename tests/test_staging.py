import pytest
from django.db import connection

from campaign.models import Campaign
from campaign.rulesets import RULESETS
from tests.archive.archives import archive_of, contents, history
from yobigoe.audit import findings
from yobigoe.staging import staged


def told(gm):
    """Its size, and its history without the times."""
    sizes = {table: len(rows) for table, rows in contents(archive_of(gm.campaign)).items()}
    return sizes, [(week, *rest) for week, _at, *rest in history(gm)]


@pytest.mark.slow
@pytest.mark.parametrize("ruleset", ["call-of-t", "town"])
def test_a_staged_campaign_is_the_one_that_would_have_been_played_in_place(db, ruleset):
    def play():
        return RULESETS[ruleset].play_sample(1, 1)

    in_place = play()
    with staged(play) as bring_in:
        assert Campaign.objects.count() == 1
        brought = bring_in()
    assert brought.campaign_id == in_place.campaign_id + 1
    assert told(brought) == told(in_place)
    assert list(findings()) == []


def test_nothing_is_written_while_a_campaign_is_staged(db):
    if connection.vendor != "sqlite":
        pytest.skip("only SQLite has one lock for all")
    before = connection.connection.total_changes
    with staged(lambda: RULESETS["call-of-t"].play_sample(0, 1)):
        assert connection.connection.total_changes == before
