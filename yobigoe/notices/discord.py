"""Sending a document to a campaign's Discord webhook, within Discord's limits."""

import logging
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from importlib.metadata import version
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext as _

from campaign.background import RetryLater, background_task
from campaign.errors import Refused
from campaign.models import Campaign, Member
from campaign.writes import writing
from yobigoe.files.exporting.documents import Document
from yobigoe.files.exporting.markup import MARKDOWN
from yobigoe.notices.models import Post, Webhook

if TYPE_CHECKING:
    from httpx import Response

ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d+)?"
    r"(/webhooks/\d+/[\w-]+(?:\?thread_id=\d+)?)",
    re.ASCII,
)
LONGEST_POST = 2000
MOST_FAILURES = 8
MOST_WAITING = 200
LONGEST_WAIT_SECONDS = 24 * 60 * 60
SUPPRESS_EMBEDS = 1 << 2

# Discord has no tables and no folds.
_MARKUP = replace(MARKDOWN, line_break="\n", table=lambda rows: map(" / ".join, rows), fold="")
_PIECE = re.compile(r"(?:\\.|.){1,450}")  # of a long line, never between a \ and what it escapes

logger = logging.getLogger(__name__)


def is_connected(campaign: Campaign) -> bool:
    return Webhook.objects.filter(campaign=campaign, gone=False).exists()


def require_connected(campaign: Campaign) -> None:
    if not is_connected(campaign):
        raise Refused(_("Connect Discord first."))


def announce(campaign: Campaign, write: Callable[[Member], Document]) -> bool:
    """Whether it was queued. Call it under the campaign's lock. `write` gets an onlooker."""
    webhook = Webhook.objects.filter(campaign=campaign, gone=False).first()
    if webhook is None or webhook.posts.count() >= MOST_WAITING:
        return False
    with translation.override(webhook.language):
        text = _MARKUP.write(write(Member.onlooker(campaign)))
    Post.objects.bulk_create(Post(webhook=webhook, content=part) for part in split(text))
    _send_next(webhook)
    return True


def _send_next(webhook: Webhook) -> None:
    if post := webhook.posts.first():
        send.enqueue(post.pk, key=f"discord:{post.pk}")


def split(text: str) -> Iterator[str]:
    post = ""
    for piece in _PIECE.findall(text):
        if len(f"{post}\n{piece}".encode("utf-16-le")) // 2 > LONGEST_POST:
            yield post
            post = ""
        post = f"{post}\n{piece}".lstrip("\n")
    yield post


@background_task()
def send(post_id: int) -> None:
    post = Post.objects.select_related("webhook__campaign").filter(pk=post_id).first()
    if post is None:
        return
    webhook, reply = post.webhook, _execute(post)
    status = reply.status_code if reply else HTTPStatus.SERVICE_UNAVAILABLE
    if reply and status == HTTPStatus.TOO_MANY_REQUESTS and (wait := _wait_asked_by(reply)):
        raise RetryLater(wait)
    if (status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500) and post.failures < MOST_FAILURES:
        Post.objects.filter(pk=post.pk).update(failures=post.failures + 1)
        raise RetryLater(10 * 2**post.failures)
    if status != HTTPStatus.OK:
        logger.warning("Discord answered %d to a post of campaign %d.", status, webhook.campaign_id)

    with writing(webhook.campaign):
        gone = status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND)
        refusal = None if status == HTTPStatus.OK else status
        Webhook.objects.filter(pk=webhook.pk).update(gone=gone, last_refusal=refusal)
        (webhook.posts.all() if gone else webhook.posts.filter(pk=post.pk)).delete()
        _send_next(webhook)


def _wait_asked_by(reply: "Response") -> float | None:
    """Discord says how long in the body. The proxy in front of it sends only the header."""
    for read in (lambda: reply.json()["retry_after"], lambda: reply.headers["Retry-After"]):
        with suppress(ValueError, KeyError, TypeError):
            return min(max(1, float(read())), LONGEST_WAIT_SECONDS)
    return None


def _execute(post: Post) -> "Response | None":
    import httpx  # megabytes, which most servers never need

    message = {"content": post.content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    # Without `wait`, Discord drops a message that it cannot save and says nothing.
    address = httpx.URL(settings.DISCORD_API + post.webhook.path).copy_set_param("wait", "true")
    # Discord may block a client that does not name itself in this form. The server's own
    # address is the table's secret.
    agent = f"DiscordBot (http://localhost/yobigoe, {version('yobigoe')})"
    try:
        return httpx.post(address, json=message, headers={"User-Agent": agent}, timeout=15)
    except httpx.RequestError:
        return None
