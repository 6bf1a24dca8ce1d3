"""Background work: Celery tasks, queued as rows in the transaction of the write that needs them.

A rolled-back write therefore queues nothing, and a broker that loses a message loses no work.
"""

import logging
import threading
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from celery import Task, current_app, shared_task
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from campaign.models import QueuedTask

MOST_ATTEMPTS = 10
FIRST_RETRY = timedelta(seconds=10)  # then twice as long each time

logger = logging.getLogger(__name__)
queued = threading.Event()  # wakes this process's dispatcher


class RetryLater(Exception):
    """For a task that has been told how long to wait. It does not count as a failure."""

    def __init__(self, seconds: float) -> None:
        self.wait = timedelta(seconds=seconds)


class BackgroundTask(Task):  # type: ignore[type-arg]
    """It must be safe to run twice: a worker may die after the work and before the row is gone."""

    lease: timedelta  # how long before a task whose worker has died runs again
    next_due: Callable[[datetime], datetime] | None

    def enqueue(self, *arguments: Any, at: datetime | None = None, key: str | None = None) -> None:
        """While a task with this `key` is waiting or running, no second one is queued."""
        row = QueuedTask(task=self.name, arguments=arguments, due_at=at or timezone.now(), key=key)
        QueuedTask.objects.bulk_create([row], ignore_conflicts=True)
        transaction.on_commit(queued.set)


def background_task(
    *,
    lease: timedelta = timedelta(minutes=1),
    next_due: Callable[[datetime], datetime] | None = None,
) -> Callable[[Callable[..., None]], BackgroundTask]:
    """Declares a Celery task. With `next_due`, it is queued again each time that it succeeds."""
    options: dict[str, Any] = {"lease": lease, "next_due": next_due and staticmethod(next_due)}
    return shared_task(base=BackgroundTask, **options)


@shared_task
def run_queued(row_id: int) -> None:
    """Claims a row, so that a message delivered twice runs once, and calls its task."""
    now, row = timezone.now(), QueuedTask.objects.filter(pk=row_id)
    due = row.filter(due_at__lte=now)
    if not (call := due.first()):
        return
    task: Any = current_app.tasks[call.task]
    if not due.update(due_at=now + task.lease, sent_at=None, attempts=F("attempts") + 1):
        return
    try:
        if call.attempts >= MOST_ATTEMPTS:
            logger.error("Gave up on %s after %d attempts.", call, MOST_ATTEMPTS)
        else:
            task(*call.arguments)
    except RetryLater as later:
        row.update(due_at=timezone.now() + later.wait, attempts=0)
    except Exception:
        logger.exception("%s failed, and will run again.", call)
        row.update(due_at=timezone.now() + FIRST_RETRY * 2**call.attempts)
    else:
        if task.next_due:
            row.update(due_at=task.next_due(timezone.now()), attempts=0)
        else:
            row.delete()
