import gc
import os
from random import Random

import pytest
from django.db import connection
from django.utils import translation
from hypothesis import HealthCheck, settings

from campaign.chance import rolling_with
from ledger.sheets.services import create_character
from tests.factories import CampaignFactory, gm_of
from yobigoe.demo.party import SAMPLE_PARTY
from yobigoe.tasks import back_up_play

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

SLOW_FIXTURES = {"server", "open_browser", "postgres", "redis_server"}
MAIN_JOURNEYS = {
    f"test_{name}"
    for name in ("first_week", "table", "settlement", "planning", "town", "printing", "sharing")
}


def pytest_collection_modifyitems(items):
    for test in items:
        if SLOW_FIXTURES & set(test.fixturenames) and not test.get_closest_marker("quick"):
            test.add_marker(pytest.mark.slow)
    if os.environ.get("YOBIGOE_TEST_BROWSER"):  # a pass of the main journeys in another browser
        items[:] = [test for test in items if test.path.stem in MAIN_JOURNEYS]
        items[:] = [test for test in items if "open_browser" in test.fixturenames]
    if os.environ.get("YOBIGOE_TEST_DATABASE"):  # a second pass, for what the database can change
        items[:] = [
            test
            for test in items
            if "db" in test.fixturenames or test.get_closest_marker("django_db")
        ]


@pytest.fixture(scope="session", autouse=True)
def _short_collections():
    """Or each full garbage collection would walk every module and every collected test."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _repeatable():
    # A request leaves its language active in the thread.
    with rolling_with(Random(0)), translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def _no_backups_after_play(monkeypatch):
    """Nothing outside a test's transaction can copy its rows. The journeys test these backups."""
    monkeypatch.setattr(back_up_play, "enqueue", lambda asked_at: None)


@pytest.fixture
def gm(db):
    return gm_of(CampaignFactory())


@pytest.fixture
def campaign(gm):
    """The GM's own instance, so it is fresh after each of their writes."""
    return gm.campaign


@pytest.fixture
def party(gm, campaign):
    """The five sample characters, the leader first, each with a player."""
    return [create_character(gm, campaign, sheet) for sheet in SAMPLE_PARTY]


@pytest.fixture
def count_queries(db):
    def count(act):
        ran = []
        with connection.execute_wrapper(lambda run, *query: ran.append(1) or run(*query)):
            act()
        return len(ran)

    return count
