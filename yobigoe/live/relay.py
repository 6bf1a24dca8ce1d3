"""Carries campaigns' revisions between processes, through Redis."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import redis
import redis.asyncio
from django.conf import settings
from redis.connection import parse_url

from campaign import live

RECONNECT_SECONDS = 1


def channel() -> str:
    """Channels ignore Redis's database numbers, so another server's campaign 1 would be heard."""
    return f"yobigoe:revisions:{parse_url(settings.REDIS_URL).get('db', 0)}"  # type: ignore[no-untyped-call]


def start_publishing() -> None:
    client = redis.Redis.from_url(settings.REDIS_URL, **settings.REDIS_TIMEOUTS)

    def publish(campaign: int, revision: int) -> None:
        with suppress(redis.RedisError):  # each process's own poll will find the write
            client.publish(channel(), f"{campaign} {revision}")

    live.listeners.append(publish)


async def subscribe(hear: Callable[[int, int], None]) -> None:
    client = redis.asyncio.Redis.from_url(settings.REDIS_URL)
    while True:
        with suppress(redis.RedisError):
            async with client.pubsub(ignore_subscribe_messages=True) as feed:
                await feed.subscribe(channel())
                async for message in feed.listen():
                    hear(*map(int, message["data"].split()))
        await asyncio.sleep(RECONNECT_SECONDS)
