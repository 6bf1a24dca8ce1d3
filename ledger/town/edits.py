"""Changing a row so that the change can be taken back."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Campaign, Keyed
from ledger.town.models import Edit, Traced

Row = Traced | Keyed


def addition(row: Row) -> Edit:
    row.save()
    return _edit_of(row)


def alteration(row: Row, values: Mapping[str, Any]) -> Edit:
    before = _read(row, values)
    _write(row, values)
    return _edit_of(row, before=before, after=_read(row, values))


def undo(edit: Edit, campaign: Campaign) -> None:
    # Through the campaign, so that a town that is turned back sets this very campaign's day.
    row = getattr(campaign, f"{edit.table}_set").filter(key=edit.key).first()
    if not edit.before:
        if row:
            row.delete()
    elif edit.changed:
        if row is None or edit.after | _read(row, edit.changed) != edit.after:
            raise Refused(_("What it changed has since been edited in the tables. Edit it there."))
        _write(row, {name: _found(row, name, edit.before[name]) for name in edit.changed})


def _edit_of(row: Row, **values: dict[str, Any]) -> Edit:
    table = str(row._meta.model_name)
    return Edit(campaign_id=row.campaign_id, table=table, key=row.key, **values)


def _many(row: Row) -> set[str]:
    return {field.name for field in row._meta.many_to_many}


def _read(row: Row, names: Iterable[str]) -> dict[str, Any]:
    """As JSON, with another row as its key."""
    values = {name: getattr(row, name) for name in names}
    values |= {name: list(values[name].all()) for name in _many(row) & values.keys()}
    return msgspec.to_builtins(values, enc_hook=lambda other: other.key)  # type: ignore[no-any-return]


def _found(row: Row, name: str, stored: Any) -> Any:
    """The opposite of `_read`, for one column."""
    targets: dict[str, Any] = {field.name: field.related_model for field in row._meta.get_fields()}
    if stored is None or not targets.get(name):
        return stored
    rows = targets[name].objects.filter(campaign=row.campaign_id)
    return rows.filter(key__in=stored) if name in _many(row) else rows.get(key=stored)


def _write(row: Row, values: Mapping[str, Any]) -> None:
    for name, value in values.items():
        if name in _many(row):
            getattr(row, name).set(value)
        else:
            setattr(row, name, value)
    row.save()
