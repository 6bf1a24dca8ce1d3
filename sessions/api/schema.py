"""The OpenAPI schema of an expedition and of its actions, read from their own types."""

from dataclasses import MISSING, fields
from typing import Any

import msgspec
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import Direction
from rest_framework import serializers

from sessions.rules.engine.actions import ACTIONS
from sessions.rules.engine.records import Data, Kind, Shape, shapes
from sessions.services.play import COMMANDS
from sessions.view.expedition import ShownExpedition

_REFERENCE = "#/components/schemas/Table{name}"  # the prefix keeps them apart from the sheet's
_NULL = {"type": "null"}
_JSON_TYPES = {
    Kind.CHARACTER: "integer",
    Kind.NUMBER: "integer",
    Kind.FACES: "integer",
    Kind.FLAG: "boolean",
}
_EXAMPLES = {Kind.SQUARE: "C4", Kind.AREA: "B3-C4", Kind.CARD: "10S", Kind.SKILL: "swim"}


class ExpeditionSerializer(serializers.Serializer[ShownExpedition]):
    """Stands for `ShownExpedition` in an endpoint's declaration."""


class ExpeditionSchema(OpenApiSerializerExtension):  # type: ignore[no-untyped-call]
    target_class = ExpeditionSerializer

    def get_name(self, auto_schema: AutoSchema, direction: Direction) -> str:
        return ShownExpedition.__name__

    def map_serializer(self, auto_schema: AutoSchema, direction: Direction) -> Data:
        _, schemas = msgspec.json.schema_components([ShownExpedition], ref_template=_REFERENCE)
        expedition = schemas.pop(ShownExpedition.__name__)
        for title, schema in schemas.items():
            name = f"Table{title}"
            part = ResolvedComponent(name, ResolvedComponent.SCHEMA, _for_openapi(schema), name)  # type: ignore[no-untyped-call]
            auto_schema.registry.register_on_missing(part)
        return _for_openapi(expedition)


def _for_openapi(schema: Data) -> Data:
    """OpenAPI 3.0 has `nullable` where JSON Schema has a null type, and has no tuples."""
    schema = {key: value for key, value in schema.items() if key != "propertyNames"}
    if schema.get("required") == []:  # not allowed there
        del schema["required"]
    if "prefixItems" in schema:
        schema["items"] = {"anyOf": schema.pop("prefixItems")}
    if "properties" in schema:
        schema["properties"] = {key: _for_openapi(one) for key, one in schema["properties"].items()}
    for key in schema.keys() & {"items", "additionalProperties"}:
        schema[key] = _for_openapi(schema[key])
    if options := schema.get("anyOf"):
        schema["anyOf"] = [_for_openapi(one) for one in options if one != _NULL]
        schema |= {"nullable": True} if _NULL in options else {}
    return {"items": {}} | schema if schema.get("type") == "array" else schema


def any_action() -> Data:
    kinds = ACTIONS | {name: command.action_type for name, command in COMMANDS.items()}
    return {"oneOf": [_action(name, kind) for name, kind in sorted(kinds.items())]}


def _action(name: str, kind: Any) -> Data:
    properties = {key: _field(shape) for key, shape in shapes(kind).items()}
    return {
        "title": name,
        "type": "object",
        "properties": {"type": {"type": "string", "enum": [name]}, **properties},
        "required": ["type", *(one.name for one in fields(kind) if one.default is MISSING)],
        "additionalProperties": False,
    }


def _field(shape: Shape) -> Data:
    one: Data = {"type": _JSON_TYPES.get(shape.kind, "string")}
    if shape.options:
        one["enum"] = [option.value for option in shape.options]
    if shape.kind in _EXAMPLES:
        one["example"] = _EXAMPLES[shape.kind]
    schema = {"type": "array", "items": one} if shape.many else one
    return schema | ({"nullable": True} if shape.optional else {})
