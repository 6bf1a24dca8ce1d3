from collections.abc import Mapping
from typing import IO, Any

import msgspec
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser

DEEPEST = 32


class JSONParser(BaseParser):
    """Unlike DRF's own, it obeys the size limit and refuses text that could not be stored."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        body = (parser_context or {})["request"].body
        try:
            data = msgspec.json.decode(body, type=dict[str, Any])
            _require_shallow(data, DEEPEST)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
            message = _("The body must be one JSON object: %(cause)s") % {"cause": error}
            raise ParseError(message) from error
        return data


def _require_shallow(value: object, depth: int) -> None:
    """Refuses deep nesting, which may decode here and still overflow the stack later."""
    if isinstance(value, dict | list):
        if not depth:
            raise RecursionError(f"nested more than {DEEPEST} deep")
        for inner in value.values() if isinstance(value, dict) else value:
            _require_shallow(inner, depth - 1)
