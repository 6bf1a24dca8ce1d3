"""Carrying the GM's edits of a draft over to a newer report from the marsh."""

from typing import Any


def carry_over(before: Any, edited: Any, now: Any, *, signed: bool = False) -> Any:
    """`now`, with whatever turned `before` into `edited`. All three are plain JSON values."""
    if edited in (before, now):  # not edited, or the same was then put right in the marsh
        return now
    match before, edited, now:
        case (bool(), _, _):
            return edited
        case (int(), int(), int()):
            total = now + edited - before
            return total if signed else max(0, total)
        case (list(), list(), list()):
            return sorted({*now, *edited} - (set(before) - (set(edited) & set(now))))
        case (dict(), dict(), dict()):
            carried = {
                key: carry_over(*(each.get(key, 0) for each in (before, edited, now)))
                for key in before | edited | now
            }
            return {key: value for key, value in carried.items() if value != 0}
    return edited
