"""Gets due tasks run: by Celery workers if there are any, and else by a child process."""

import logging
import subprocess
import time
from datetime import timedelta

from celery import current_app
from django.conf import settings
from django.db import Error, close_old_connections
from django.db.models import Q, QuerySet
from django.utils import timezone
from kombu.exceptions import OperationalError

from campaign.background import queued, run_queued
from campaign.models import QueuedTask
from yobigoe.backups.standing import record_standing
from yobigoe.cli import child_command, child_environment
from yobigoe.tasks import NIGHTLY, next_night

POLL_SECONDS = 1
RESEND_AFTER = timedelta(seconds=20)
REST_AFTER_FAILURE_SECONDS = 30
WORKERS_PATIENCE = timedelta(minutes=2)
UPKEEP_SECONDS = 10
LONGEST_WAIT = timedelta(days=8)  # a weekly deadline's, with a day to spare
LONGEST_NIGHTLY_WAIT = timedelta(hours=26)

logger = logging.getLogger(__name__)


def due_tasks() -> QuerySet[QueuedTask]:
    known = list(current_app.tasks)  # a newer process may queue what this one cannot run
    return QueuedTask.objects.filter(due_at__lte=timezone.now(), task__in=known).order_by(
        "due_at", "id"
    )


def run_due_tasks() -> None:
    while row := due_tasks().first():
        run_queued(row.pk)


def recall_from_the_future() -> None:
    """A task that was queued while the clock ran ahead would wait for that date to come."""
    now = timezone.now()
    nightly = Q(task__in=[task.name for task in NIGHTLY], due_at__gt=now + LONGEST_NIGHTLY_WAIT)
    stranded = QueuedTask.objects.filter(
        nightly | Q(due_at__gt=now + LONGEST_WAIT) | Q(sent_at__gt=now + WORKERS_PATIENCE)
    )
    if stranded.exists():
        logger.warning("The clock has gone back. The tasks that it had put off run now.")
        stranded.update(due_at=now, sent_at=None)


class Dispatcher:
    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._rest_until = self._upkeep_at = 0.0

    def run(self) -> None:
        """For a thread of the web process."""
        unqueued = list(NIGHTLY)
        while True:
            queued.wait(POLL_SECONDS)
            queued.clear()
            try:
                close_old_connections()
                for task in unqueued:
                    task.enqueue(at=next_night(timezone.now()), key=task.name)
                unqueued = []
                self.dispatch()
                self._keep_up()
            except Exception as error:  # nothing would start this thread again
                expected = isinstance(error, Error | OSError)
                logger.warning("Tasks are waiting: %s", error, exc_info=not expected)

    def _keep_up(self) -> None:
        if time.monotonic() >= self._upkeep_at:
            self._upkeep_at = time.monotonic() + UPKEEP_SECONDS
            recall_from_the_future()
            record_standing()

    def dispatch(self) -> None:
        if self._child and self._child.poll() is not None:
            if self._child.returncode:  # starting takes a second of CPU, and would fail again
                self._rest_until = time.monotonic() + REST_AFTER_FAILURE_SECONDS
            self._child = None
        left = due_tasks()
        if settings.REDIS_URL and self._send(left):
            left = left.filter(due_at__lt=timezone.now() - WORKERS_PATIENCE)
        # A process, not a thread, so that a forecast does not hold up play. It ends by itself.
        if self._child is None and time.monotonic() >= self._rest_until and left.exists():
            self._child = subprocess.Popen(child_command("run_tasks"), env=child_environment())

    def _send(self, due: QuerySet[QueuedTask]) -> bool:
        for row in due.exclude(sent_at__gt=timezone.now() - RESEND_AFTER):
            try:
                run_queued.apply_async((row.pk,), retry=False)
            except OperationalError:
                return False
            QueuedTask.objects.filter(pk=row.pk, due_at=row.due_at).update(sent_at=timezone.now())
        return True
