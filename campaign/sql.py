"""Plain SQL, for the few statements that most requests send: postings, balances, receipts.

The ORM takes several times longer to write one of these than the database takes to run it.
Everything else uses the ORM. The SQL must suit both SQLite and PostgreSQL.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import connection, models

_BATCH = 1000  # rows in one statement: SQLite takes at most 32,766 parameters


def execute(sql: str, parameters: Sequence[Any]) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return cursor.fetchall() if "RETURNING" in sql or sql.startswith("SELECT") else []


def blanks(count: int) -> str:
    return f"({', '.join(['%s'] * count)})"


def insert(sql: str, rows: Sequence[Sequence[Any]]) -> list[Any]:
    """Fills the statement's `{rows}`. What it returns comes in no set order."""
    returned = []
    for start in range(0, len(rows), _BATCH):
        batch = rows[start : start + _BATCH]
        values = ", ".join([blanks(len(batch[0]))] * len(batch))
        returned += execute(sql.format(rows=values), [value for row in batch for value in row])
    return returned


def timestamp(moment: datetime) -> Any:
    """As the ORM would store it."""
    return models.DateTimeField().get_db_prep_value(moment, connection)
