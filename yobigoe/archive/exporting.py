"""Writing a campaign out, a row at a time, while play goes on."""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, Any

import msgspec
from django.db import connection, transaction
from django.db.models import JSONField, TextField
from django.db.models.functions import Cast

from campaign.models import Campaign
from yobigoe.archive.format import Section, write_sections
from yobigoe.archive.tables import DatabaseTable, referred_to, tables

_ROWS_AT_A_TIME = 200

Ids = defaultdict[Any, "array[int]"]  # of each model's rows so far, in order


def export_campaign(campaign: Campaign, file: IO[bytes]) -> None:
    """It holds every secret of the GM's, and no credential."""
    ids: Ids = defaultdict(partial(array, "q"))
    sections = (
        Section(name, [field.name for field in table.columns], _rows(table, campaign, ids))
        for name, table in tables().items()
    )
    with _snapshot():
        write_sections(file, sections)


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every read sees the same moment, and no writer has to wait."""
    if connection.in_atomic_block:
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            # Every row is read. A plan made for the first few can take quadratic time.
            cursor.execute("SET LOCAL cursor_tuple_fraction = 1")
            yield
    else:
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")  # `atomic` is set to take the write lock
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")


def _rows(table: DatabaseTable, campaign: Campaign, ids: Ids) -> Iterator[list[Any]]:
    """A row has no id in the file. Others refer to it by its place in its table, from 1."""
    references = [
        (index, ids[field.related_model], field)
        for index, field in enumerate(table.columns)
        if field.is_relation
    ]
    # Most of an archive is JSON, which msgspec reads several times faster than Django does.
    documents = [at for at, field in enumerate(table.columns) if isinstance(field, JSONField)]
    names = [
        Cast(field.attname, TextField()) if at in documents else field.attname
        for at, field in enumerate(table.columns)
    ]
    for pk, *values in table.rows_of(campaign).values_list("pk", *names).iterator(_ROWS_AT_A_TIME):
        for at in documents:
            values[at] = values[at] and msgspec.json.decode(values[at])
        for index, known, field in references:
            if (target := values[index]) is not None:
                place = bisect_left(known, target)
                if place == len(known) or known[place] != target:
                    raise LookupError(f"{field} of row {pk} names no earlier row of its campaign.")
                values[index] = place + 1
        if table.model in referred_to():
            ids[table.model].append(pk)
        yield values
