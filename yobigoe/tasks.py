"""What the server does each night."""

import logging
from datetime import datetime, timedelta

from django.core.management import call_command
from django.utils import timezone

from campaign.background import background_task
from campaign.models import Link, Receipt
from yobigoe.audit import findings
from yobigoe.backups import back_up

RECEIPT_LIFE = timedelta(days=30)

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
    call_command("clearsessions")


NIGHTLY = (back_up_daily, audit_nightly, forget_expired)
