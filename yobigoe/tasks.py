"""What the server does each night, and after play."""

import logging
from datetime import datetime, timedelta

from django.core.management import call_command
from django.utils import timezone

from campaign.background import RetryLater, background_task
from campaign.models import Link, Receipt, SpentLink
from campaign.models.access import LINK_LIFE
from yobigoe.audit import findings
from yobigoe.backups.folder import back_up, backups_of, name_for

RECEIPT_LIFE = timedelta(days=30)
COMMIT_TIME = timedelta(seconds=5)
# After a backup the next waits by its size, so a large club is not always backing up.
REST_SECONDS_A_BYTE = 1 / 2_000_000

logger = logging.getLogger(__name__)


def next_night(now: datetime) -> datetime:
    """Four in the morning. A server that was off then catches up when it starts."""
    four = timezone.localtime(now).replace(hour=4, minute=0, second=0, microsecond=0)
    return four if four > now else four + timedelta(days=1)


nightly = background_task(lease=timedelta(hours=1), next_due=next_night)


@nightly
def back_up_daily() -> None:
    back_up("daily")


@nightly
def audit_nightly() -> None:
    for finding in findings():
        logger.error("Audit: %s", finding)


@nightly
def forget_expired() -> None:
    Receipt.objects.filter(created_at__lt=timezone.now() - RECEIPT_LIFE).delete()
    Link.objects.filter(expires_at__lt=timezone.now()).delete()
    SpentLink.objects.filter(spent_at__lt=timezone.now() - LINK_LIFE).delete()
    call_command("clearsessions")


NIGHTLY = (back_up_daily, audit_nightly, forget_expired)


def back_up_soon() -> None:
    """For the end of a stretch of play that nobody would want to enter again."""
    back_up_play.enqueue(timezone.now().isoformat())


@background_task(lease=timedelta(minutes=15))
def back_up_play(asked_at: str) -> None:
    for last in backups_of("play")[-1:]:
        # The write that asked may have taken a while to commit.
        if last > name_for("play", datetime.fromisoformat(asked_at) + COMMIT_TIME):
            return
        rest = last.stat().st_size * REST_SECONDS_A_BYTE
        if last > name_for("play", timezone.now() - timedelta(seconds=rest)):
            raise RetryLater(rest)
    back_up("play")
