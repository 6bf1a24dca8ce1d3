"""RQ3 keeps wounds separate, because First Aid treats each one once."""

from collections.abc import Iterable


def divide(total: int, wounds: Iterable[int]) -> tuple[int, ...]:
    """A location's damage as wounds, given those that it had when they were last counted.

    What has healed since comes off the newest first, and what was added is one more wound.
    """
    parts = []
    for wound in (*wounds, total):
        if (part := min(wound, total)) > 0:
            parts.append(part)
            total -= part
    return tuple(parts)


def lessen(wounds: Iterable[int], wound: int, amount: int) -> tuple[int, ...]:
    """After healing the first wound of that size, if there is one."""
    parts = list(wounds)
    if wound in parts:
        parts[parts.index(wound)] -= amount
    return tuple(part for part in parts if part > 0)
