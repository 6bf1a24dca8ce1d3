"""The form of an action. A nested value's input is named by its path: `loot.0.worth`."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import MISSING
from enum import Enum
from itertools import groupby
from typing import Any

from django import forms
from django.forms.renderers import TemplatesSetting
from django_stubs_ext import StrOrPromise
from rest_framework import fields as drf
from rest_framework.exceptions import ValidationError

from campaign.errors import Rejection
from campaign.interfaces.serializers import (
    LONGEST_LIST,
    LONGEST_TEXT,
    ActionSerializer,
    field_errors,
)
from campaign.interfaces.widgets import Dropdown, FlatChoices, Number, TextBox, WholeNumber
from campaign.words import label

# By path, less row numbers: a field's options, or the keys that a dict field shows.
Choices = Mapping[str, Sequence[tuple[Any, Any]]]
Reader = Callable[[], Any]  # gives one value of the action's data from `cleaned_data`

SPARE_ROWS = 3


class Renderer(TemplatesSetting):
    form_template_name = "forms/form.html"
    field_template_name = "forms/field.html"


class ActionForm(forms.Form):
    """Parses and shows the inputs; the action's serializer judges them, as it does for REST."""

    template_name = "forms/action.html"

    def __init__(
        self,
        action_type: type[Any],
        data: Any = None,
        *,
        values: Mapping[str, Any] | None = None,
        choices: Choices | None = None,
        spare_rows: Mapping[str, int] | None = None,
        **options: Any,
    ) -> None:
        super().__init__(data, label_suffix="", **options)
        self.choices = choices or {}
        self.spare_rows = spare_rows or {}
        self._legends: dict[str, StrOrPromise] = {}
        self._input_paths: dict[str, str] = {}  # a row's path once empty rows are left out
        self._read = self._add(ActionSerializer(dataclass=action_type), "", values or {}, True)

    def action_data(self) -> dict[str, Any]:
        data: dict[str, Any] = self._read()
        return data

    def reject(self, error: Rejection | ValidationError) -> None:
        """Shows each message beside the input that it concerns, or else above the form."""
        if isinstance(error, Rejection):
            self._show_error(error.field, error.message)
        else:
            for path, message in field_errors(error.detail):
                self._show_error(path, message)

    def _show_error(self, path: str, message: str) -> None:
        for row, inputs in self._input_paths.items():
            if f"{path}.".startswith(f"{row}."):
                path = inputs + path.removeprefix(row)
                break
        name = next((n for n in (path, path.rpartition(".")[0]) if n in self.fields), None)
        if name is None and self._legends.get(path):
            message = f"{self._legends[path]}: {message}"
        self.add_error(name, message)

    def sections(self) -> Iterator[tuple[StrOrPromise, list[list[forms.BoundField]]]]:
        """The visible inputs, as (legend, rows). Plain fields have no legend."""
        for top, inputs in groupby(self.visible_fields(), lambda f: _parent(f.name).split(".")[0]):
            rows = [list(row) for _path, row in groupby(inputs, lambda f: _parent(f.name))]
            yield self._legends.get(top, ""), rows

    def within(self, path: str) -> list[forms.BoundField]:
        """The inputs under a path, for a template that lays them out itself."""
        return [self[name] for name in self.fields if name.startswith(f"{path}.")]

    def _add(self, field: Any, path: str, value: Any, required: bool) -> Reader:
        if isinstance(field, ActionSerializer):
            return self._add_object(field, path, value or {}, required)
        if isinstance(field, drf.DictField):
            return self._add_mapping(field, path, value or {})
        if isinstance(field, drf.ListField) and not self._options(field.child, path):
            return self._add_rows(field, path, value or [])
        self.fields[path] = form_field = self._input(field, path)
        form_field.label, form_field.help_text = field.label, field.help_text or ""
        form_field.initial = value.value if isinstance(value, Enum) else value
        form_field.required = (
            required and field.required and not isinstance(field, drf.BooleanField)
        )

        def read() -> Any:
            given = self.cleaned_data[path]
            if given not in ("", None) or (given == "" and getattr(field, "allow_blank", False)):
                return given
            return None if field.allow_null else MISSING

        return read

    def _add_object(self, field: Any, path: str, values: Any, required: bool) -> Reader:
        self._legends[path] = field.label or ""
        readers = {}
        for name, inner in field.fields.items():
            default = field.dataclass_definition.fields[name].default
            value = values.get(name, None if default is MISSING else default)
            readers[name] = self._add(inner, f"{path}.{name}".lstrip("."), value, required)
        return lambda: _read_all(readers)

    def _add_mapping(self, field: Any, path: str, values: Any) -> Reader:
        self._legends[path] = field.label
        readers = {}
        for key, words in self.choices.get(_unnumbered(path), ()):
            field.child.label = words
            readers[key] = self._add(field.child, f"{path}.{key}", values.get(key), False)
        return lambda: _read_all(readers)

    def _add_rows(self, field: Any, path: str, values: Sequence[Any]) -> Reader:
        self._legends[path] = field.label
        count = len(values) + self.spare_rows.get(_unnumbered(path), SPARE_ROWS)
        readers = []
        # A stored row is never left out, or saving the form would drop it.
        for index in range(max(len(values), min(count, LONGEST_LIST))):
            field.child.label = f"{field.label} {index + 1}"
            value = values[index] if index < len(values) else None
            readers.append(self._add(field.child, f"{path}.{index}", value, False))

        def read() -> list[Any]:
            rows: list[Any] = []
            for index, read_row in enumerate(readers):
                inputs, row = f"{path}.{index}", read_row()
                typed = any(f"{name}.".startswith(f"{inputs}.") for name in self.changed_data)
                if row is not MISSING and (typed or index < len(values)):
                    self._input_paths[f"{path}.{len(rows)}"] = inputs
                    rows.append(row)
            return rows

        return read

    def _options(self, field: Any, path: str) -> list[tuple[Any, Any]] | None:
        if _unnumbered(path) in self.choices:
            return list(self.choices[_unnumbered(path)]) or [("", "")]
        if enum := getattr(field, "enum_class", None):
            return [(member.value, label(member)) for member in enum]
        return list(field.choices.items()) if isinstance(field, drf.ChoiceField) else None

    def _input(self, field: Any, path: str) -> forms.Field:
        if isinstance(field, drf.ListField):
            options = [pair for pair in self._options(field.child, path) or () if pair[0] != ""]
            return forms.MultipleChoiceField(choices=options, widget=forms.CheckboxSelectMultiple)
        if choices := self._options(field, path):
            blank = field.required or field.allow_null or getattr(field, "allow_blank", False)
            choices = [("", "—")] * blank + [pair for pair in choices if pair[0] != ""]
            return forms.ChoiceField(choices=FlatChoices(choices), widget=Dropdown)
        if isinstance(field, drf.BooleanField):
            return forms.BooleanField()
        if isinstance(field, drf.DateTimeField):
            picker = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")
            return forms.DateTimeField(widget=picker)
        if isinstance(field, drf.IntegerField | drf.FloatField | drf.DecimalField):
            number = WholeNumber if isinstance(field, drf.IntegerField) else Number
            return number(min_value=field.min_value, max_value=field.max_value)  # type: ignore[arg-type]
        if field.max_length > LONGEST_TEXT:
            return LongText(max_length=field.max_length, widget=forms.Textarea({"rows": 3}))
        return forms.CharField(max_length=field.max_length, widget=TextBox)


class LongText(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        # Browsers send CRLF, which would make an untouched form look edited.
        return super().to_python(value and value.replace("\r\n", "\n"))


def _read_all(readers: Mapping[str, Reader]) -> dict[str, Any]:
    return {name: value for name, read in readers.items() if (value := read()) is not MISSING}


def _parent(path: str) -> str:
    return path.rpartition(".")[0]


def _unnumbered(path: str) -> str:
    return re.sub(r"\.\d+(?=\.|$)", "", path)
