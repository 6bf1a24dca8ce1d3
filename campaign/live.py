"""Announces each committed write, so that open pages can follow their campaign."""

from collections.abc import Callable

listeners: list[Callable[[int, int], None]] = []


def announce(campaign_id: int, revision: int) -> None:
    for listener in listeners:
        listener(campaign_id, revision)
