"""Whether today's rules agree with a stored step."""

from collections.abc import Sequence
from typing import Any

from sessions.rules.engine.records import EVENTS, Data


def happened_again(stored: Sequence[Data], replayed: Sequence[Data]) -> bool:
    """Every stored event did, in order. Later versions may add events, and add or drop fields."""
    if stored == replayed:
        return True
    rest = iter(replayed)
    return all(
        any(told["code"] == again["code"] and agree(told["data"], again["data"]) for again in rest)
        for told in stored
        if told["code"] in EVENTS
    )


def agree(stored: Any, today: Any) -> bool:
    """Equal in every field that both have."""
    if isinstance(stored, dict) and isinstance(today, dict):
        return all(agree(value, today[name]) for name, value in stored.items() if name in today)
    if isinstance(stored, list) and isinstance(today, list):
        return len(stored) == len(today) and all(map(agree, stored, today))
    return bool(stored == today)
