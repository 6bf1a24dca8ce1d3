from collections.abc import Iterable
from inspect import cleandoc
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiParameter

from campaign.interfaces.problems import MEDIA_TYPE, ProblemSerializer
from campaign.receipts import MAX_KEY_LENGTH

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    {"type": "string", "maxLength": MAX_KEY_LENGTH},
    OpenApiParameter.HEADER,
    description="Send the same key again to get the first reply without acting twice.",
)

_LIMITS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "maxLength", "maxItems")


class Schema(AutoSchema):
    """Adds what every endpoint shares: the idempotency key and problem documents."""

    def get_override_parameters(self) -> list[Any]:
        return [] if self.method == "GET" else [IDEMPOTENCY_KEY]

    def get_description(self) -> str:  # type: ignore[override]
        """Never a base class's docstring, which is written for this project's developers."""
        handler = getattr(self.view, self.method.lower())
        return cleandoc(handler.__doc__ or type(self.view).__doc__ or "")

    def get_operation_id(self) -> str:
        return "_".join([self.method.lower(), *self.path.strip("/").split("/")[2:]]).translate(
            str.maketrans("-", "_", "{}")
        )

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        if variants := getattr(self.view, "variants", None):
            return self._either(variants.values(), *args, **kwargs)
        operation = super().get_operation(*args, **kwargs)
        if operation:
            schema = self.resolve_serializer(ProblemSerializer(), "response").ref
            operation["responses"]["4XX"] = {
                "description": "Nothing was changed.",
                "content": {MEDIA_TYPE: {"schema": schema}},
            }
        return operation

    def _either(
        self,
        endpoints: Iterable[Any],
        path: str,
        regex: str,
        prefix: str,
        method: str,
        registry: Any,
    ) -> dict[str, Any]:
        """One operation, whose bodies are those of any ruleset's endpoint."""
        operations = []
        for endpoint in endpoints:
            schema = getattr(endpoint, method.lower()).kwargs["schema"]()
            schema.view = endpoint(request=self.view.request, kwargs={}, format_kwarg=None)
            operations.append(schema.get_operation(path, regex, prefix, method, registry))
        for bodies in zip(*map(_bodies, operations), strict=True):
            bodies[0]["schema"] = {"anyOf": [body["schema"] for body in bodies]}
        return dict(operations[0])


def unlimit_replies(result: dict[str, Any], **hook: Any) -> dict[str, Any]:
    """Drops input limits from the schemas of replies, where a total or a text may exceed them."""
    for name, schema in result["components"]["schemas"].items():
        if not name.endswith("Request"):
            _unlimit(schema)
    return result


def _unlimit(schema: Any) -> None:
    if isinstance(schema, dict):
        for name in _LIMITS:
            schema.pop(name, None)
        inner = [schema.get("items"), schema.get("additionalProperties")]
        for part in (*inner, *schema.get("properties", {}).values()):
            _unlimit(part)


def _bodies(operation: dict[str, Any]) -> list[dict[str, Any]]:
    replies = [reply for status, reply in operation["responses"].items() if status != "4XX"]
    parts = [operation.get("requestBody", {}), *replies]
    return [body for part in parts for body in part.get("content", {}).values()]
