"""Paging for lists that keep growing, such as the history."""

from typing import TypeVar

from django.db.models import Model, QuerySet

M = TypeVar("M", bound=Model)


def newest_page(rows: QuerySet[M], before: int | None, size: int) -> tuple[list[M], int | None]:
    """The newest rows with ids below `before`, and the next page's `before` if there is one."""
    found = list((rows.filter(pk__lt=before) if before else rows).order_by("-pk")[: size + 1])
    return found[:size], found[size - 1].pk if len(found) > size else None
