import pytest

from ledger.weeks.closing import CloseWeek, close_week
from ledger.weeks.reopening import ReopenWeek, reopen_week
from tests.ledger.lodge.conftest import ann, bo, roy

__all__ = ["ann", "bo", "roy"]


@pytest.fixture
def close(gm, campaign):
    def close():
        campaign.refresh_from_db()
        close_week(gm, campaign, CloseWeek(week=campaign.week))

    return close


@pytest.fixture
def reopen(gm, campaign):
    return lambda: reopen_week(gm, campaign, ReopenWeek(week=campaign.week - 1))
