from datetime import UTC, datetime, timedelta

import pytest
from django.db import transaction
from django.utils import timezone

from campaign.background import MOST_ATTEMPTS, RetryLater, background_task, run_queued
from campaign.models import QueuedTask, Receipt
from tests.clients import Api
from yobigoe.dispatcher import run_due_tasks
from yobigoe.tasks import forget_expired, next_night

ran = []


@background_task()
def sample(outcome):
    ran.append(outcome)
    if outcome == "fail":
        raise OSError
    if outcome == "wait":
        raise RetryLater(300)
    if outcome == "again":
        run_queued(QueuedTask.objects.get().pk)  # the broker delivers it a second time, meanwhile


@pytest.fixture(autouse=True)
def _nothing_has_run(db):
    ran.clear()


def seconds_until_due():
    return round((QueuedTask.objects.get().due_at - timezone.now()).total_seconds(), -1)


def test_a_task_is_queued_only_if_its_transaction_commits():
    with transaction.atomic():
        sample.enqueue("lost")
        transaction.set_rollback(True)
    sample.enqueue("kept")
    run_due_tasks()
    assert (ran, QueuedTask.objects.count()) == (["kept"], 0)


def test_a_task_delivered_twice_runs_once():
    sample.enqueue("again")
    run_due_tasks()
    assert ran == ["again"]


def test_a_task_is_called_with_the_arguments_that_it_declares():
    sample("called")
    sample.apply(["applied"])
    assert ran == ["called", "applied"]


def test_a_key_keeps_a_second_task_out():
    for outcome in ("first", "second"):
        sample.enqueue(outcome, key="k")
    run_due_tasks()
    assert ran == ["first"]


def test_a_failing_task_backs_off_and_is_given_up_in_the_end(caplog):
    sample.enqueue("fail")
    waits = []
    for _ in range(MOST_ATTEMPTS):
        run_due_tasks()
        waits.append(seconds_until_due())
        QueuedTask.objects.update(due_at=timezone.now())
    run_due_tasks()
    assert (waits[:3], len(ran), QueuedTask.objects.count()) == ([10, 20, 40], MOST_ATTEMPTS, 0)
    assert "Gave up" in caplog.text


def test_a_task_waits_as_long_as_it_was_told_to():
    sample.enqueue("wait")
    run_due_tasks()
    assert seconds_until_due() == 300


def test_the_night_is_four_in_the_morning_local_time():
    four = datetime(2027, 1, 1, 19, tzinfo=UTC)
    assert next_night(four - timedelta(minutes=1)) == four
    assert next_night(four) == four + timedelta(days=1)


def test_a_nightly_task_forgets_old_receipts_and_comes_round_again(gm, campaign):
    for key in ("old", "new"):
        Api(gm).post(f"campaigns/{campaign.pk}/tokens/", {"name": "x"}, key=key)
    Receipt.objects.filter(key="old").update(created_at=timezone.now() - timedelta(days=31))
    forget_expired.enqueue()
    run_due_tasks()
    assert [receipt.key for receipt in Receipt.objects.all()] == ["new"]
    assert QueuedTask.objects.get().due_at == next_night(timezone.now())
