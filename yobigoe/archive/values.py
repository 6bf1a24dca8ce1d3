"""A value from a file gets in only if its model field would take it."""

from datetime import UTC, date, datetime
from decimal import Decimal
from typing import Annotated, Any

import msgspec
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from yobigoe.archive.tables import Column

# The first that fits a field counts.
_TYPES: list[tuple[Any, Any]] = [
    (models.ForeignKey | models.IntegerField, int),
    (models.CharField | models.TextField, str),
    (models.BooleanField, bool),
    (models.BinaryField, bytes),  # as base64
    (models.FloatField, float),
    (models.DecimalField, Decimal),
    (models.DateTimeField, Annotated[datetime, msgspec.Meta(tz=True)]),
    (models.DateField, date),
]
# Beyond these, a time could overflow when it is shown in another zone.
_EARLIEST = MinValueValidator(datetime(1970, 1, 1, tzinfo=UTC))
_LATEST = MaxValueValidator(datetime(9000, 1, 1, tzinfo=UTC))


class Cell:
    """Reads one column's values. Raises ValidationError."""

    def __init__(self, field: Column) -> None:
        self.field, self.type = field, type_of(field)
        self.is_adapted = self.type not in (int, str, bool)  # before the database takes it
        self.choices = {value for value, _words in field.flatchoices}
        self.validators = list(field.validators)
        if isinstance(field, models.DateTimeField):
            self.validators += [_EARLIEST, _LATEST]

    def read(self, given: Any) -> Any:
        field = self.field
        if given is None and field.null:
            return None
        try:
            value = given if type(given) is self.type else msgspec.convert(given, self.type)
        except msgspec.ValidationError as error:
            raise ValidationError(str(error)) from error
        if isinstance(value, Decimal) and not value.is_finite():
            raise ValidationError(field.error_messages["invalid"], params={"value": given})
        if value == "":
            if not field.blank:
                raise ValidationError(field.error_messages["blank"])
        elif self.choices and value not in self.choices:
            raise ValidationError(field.error_messages["invalid_choice"], params={"value": given})
        else:
            for validate in self.validators:
                validate(value)
        return value


def type_of(field: Column) -> Any:
    if isinstance(field, models.JSONField):
        return type(field.get_default()) if field.has_default() else dict | list
    for kind, shape in _TYPES:
        if isinstance(field, kind):
            return shape
    raise TypeError(f"An archive cannot hold {field} yet.")
