"""Inserting an archive's rows under new ids. History cannot be updated, so each goes in whole."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import chain
from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connections, models
from django.utils.translation import gettext as _

from campaign.models import Campaign
from yobigoe.archive.exporting import Ids
from yobigoe.archive.format import Section, Unsound
from yobigoe.archive.tables import DatabaseTable, referred_to, tables
from yobigoe.archive.values import Cell

_BATCH_ROWS = 500
_BATCH_BYTES = 1024 * 1024


def load(sections: Iterable[Section]) -> Campaign:
    """Call it in a transaction, which must end if it raises."""
    ids: Ids = defaultdict(partial(array, "q"))
    waiting = dict(tables())
    for section in sections:
        table = waiting.pop(section.table, None)
        if not table or sorted(section.columns) != sorted(field.name for field in table.columns):
            message = _("The table “%(table)s” is unknown, is repeated or has other columns.")
            raise Unsound(message % {"table": section.table})
        if table.model is not Campaign:
            _the_campaign(ids)
        _Loader(table, section.columns, ids).load(section.rows)
    _plan_afresh()
    return Campaign.objects.get(pk=_the_campaign(ids))


def _plan_afresh() -> None:
    """Or every new row's references may be checked by a scan that suited the tables when small."""
    if (database := connections[DEFAULT_DB_ALIAS]).vendor == "postgresql":
        with database.cursor() as cursor:
            cursor.execute("DISCARD PLANS")


def _the_campaign(ids: Ids) -> int:
    if len(ids[Campaign]) != 1:
        raise Unsound(_("It must begin with exactly one campaign."))
    return ids[Campaign][0]


class _Loader:
    """Rows stay plain lists, since model instances and the ORM cost far more than the insert."""

    def __init__(self, table: DatabaseTable, columns: list[str], ids: Ids) -> None:
        fields = {field.name: field for field in table.columns}
        self.table, self.ids, self.database = table, ids, connections[DEFAULT_DB_ALIAS]
        self.cells = [Cell(fields[name]) for name in columns]
        self.fields = [*(cell.field for cell in self.cells), *table.campaign_fields]
        self.adapted = [(at, cell.field) for at, cell in enumerate(self.cells) if cell.is_adapted]
        self.batch: list[list[Any]] = []

    def load(self, rows: Iterable[Sequence[Any]]) -> None:
        most = self.database.ops.bulk_batch_size(self.fields, [None] * _BATCH_ROWS)
        most, size = min(most, _BATCH_ROWS), 0
        for place, values in enumerate(rows, 1):
            try:
                row = self._row(values)
            except ValidationError as error:
                column = "".join(f", {name}" for name in getattr(error, "error_dict", ()))
                raise Unsound(f"{self.table.name} #{place}{column}: {error.messages[0]}") from error
            self.batch.append(row)
            size += len(msgspec.json.encode(values))
            if len(self.batch) >= most or size > _BATCH_BYTES:
                self._insert()
                size = 0
        self._insert()

    def _row(self, values: Sequence[Any]) -> list[Any]:
        if len(values) != len(self.cells):
            raise ValidationError(_("It needs one value for each column."))
        row = list(map(self._value, self.cells, values))
        if self.table.model.clean is not models.Model.clean:
            row = self._cleaned(row)
        for at, field in self.adapted:
            row[at] = field.get_db_prep_save(row[at], self.database)
        return row + [self.ids[Campaign][0] for _field in self.table.campaign_fields]

    def _cleaned(self, row: list[Any]) -> list[Any]:
        """While it has no campaign, or each row would be compared with every other."""
        names = [cell.field.attname for cell in self.cells]
        instance = self.table.model(**dict(zip(names, row, strict=True)))
        instance.clean()
        return [getattr(instance, name) for name in names]

    def _value(self, cell: Cell, given: Any) -> Any:
        try:
            value = cell.read(given)
            if cell.field.is_relation and value is not None:
                return self._id_at(cell.field.related_model, value)
        except ValidationError as error:
            raise ValidationError({cell.field.name: error}) from error
        return value

    def _id_at(self, model: Any, place: int) -> int:
        """Only this import's own rows can be reached, so no other campaign ever is."""
        known = self.ids[model]
        if model is self.table.model and place > len(known):
            self._insert()
        if not 0 < place <= len(known):
            raise ValidationError(_("It refers to a row that does not come before it."))
        return known[place - 1]

    def _insert(self) -> None:
        if not self.batch:
            return
        model, quoted = self.table.model, self.database.ops.quote_name
        columns = ", ".join(quoted(str(field.column)) for field in self.fields)
        blanks = ", ".join([f"({', '.join(['%s'] * len(self.fields))})"] * len(self.batch))
        # Not `bulk_create`, which would stamp every `auto_now_add` with this moment.
        sql = f"INSERT INTO {quoted(self.table.name)} ({columns}) VALUES {blanks}"
        sql += f" RETURNING {quoted(str(model._meta.pk.column))}"
        try:
            with self.database.cursor() as cursor:
                cursor.execute(sql, list(chain.from_iterable(self.batch)))
                made = cursor.fetchall()
        except (IntegrityError, DataError) as error:
            raise Unsound(f"{self.table.name}: {str(error).splitlines()[0]}") from error
        if model in referred_to():
            self.ids[model].extend(pk for (pk,) in made)
        self.batch.clear()
