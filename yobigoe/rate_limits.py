"""Refuses requests that come far faster than any table plays."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from limits import RateLimitItem, parse_many
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter

from campaign.models.access import digest_of
from yobigoe.pages.errors import error_response

ALONE_SECONDS = 10  # how long a process counts by itself once Redis has failed


class RateLimitMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.limits = {name: parse_many(text) for name, text in settings.RATE_LIMITS.items()}
        self.own = FixedWindowRateLimiter(MemoryStorage())
        self.alone_until = 0.0
        self.shared = settings.REDIS_URL and FixedWindowRateLimiter(
            RedisStorage(settings.REDIS_URL, wrap_exceptions=True, **settings.REDIS_TIMEOUTS)
        )

    def __call__(self, request: HttpRequest) -> HttpResponse:
        for name, caller in _buckets(request):
            for limit in self.limits[name]:
                if wait := self._wait(limit, name, caller):
                    message = _("Too many requests. Try again in %(seconds)d seconds.")
                    response = error_response(request, 429, message % {"seconds": wait})
                    response["Retry-After"] = wait
                    return response
        return self.get_response(request)

    def _wait(self, limit: RateLimitItem, *bucket: str) -> int:
        if self.shared and time.monotonic() >= self.alone_until:
            try:
                return _hit(self.shared, limit, *bucket)
            except StorageError:  # or each request would wait on a Redis that hangs
                self.alone_until = time.monotonic() + ALONE_SECONDS
        return _hit(self.own, limit, *bucket)


def _hit(limiter: FixedWindowRateLimiter, limit: RateLimitItem, *bucket: str) -> int:
    if limiter.hit(limit, *bucket):
        return 0
    return max(1, math.ceil(limiter.get_window_stats(limit, *bucket).reset_time - time.time()))


def _buckets(request: HttpRequest) -> Iterator[tuple[str, str]]:
    address = _household(request.META.get("REMOTE_ADDR", ""))
    if request.path.startswith("/join/"):
        yield "links", address
    elif request.method == "POST" and request.path in ("/sign-in/", "/return/", "/password/"):
        yield "passwords", address
    else:
        # By credential, since a whole table may share one address.
        session = request.COOKIES.get(settings.SESSION_COOKIE_NAME, address)
        yield "requests", digest_of(request.headers.get("Authorization", session))


def _household(address: str) -> str:
    """Whoever has one IPv6 address can pick any other in its /64."""
    with suppress(ValueError):
        return str(IPv6Address(address).ipv4_mapped or IPv6Network((address, 64), strict=False))
    return address
