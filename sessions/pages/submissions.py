"""A form that was sent from the table, read back into an action."""

from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.interfaces.widgets import WholeNumber
from campaign.rules.dice import typed_faces
from sessions.regions.forms import DECIDED
from sessions.rules.engine.actions import ACTIONS
from sessions.rules.engine.records import Data, Kind, Shape, shapes


def read_form(sent: QueryDict) -> Data:
    """The pressed button's action, with the value of each field that its form asked for."""
    try:
        action = msgspec.json.decode(sent.get("action", ""), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise Invalid(_("Press one of the buttons on offer.")) from error
    decided = action.pop(DECIDED, None)
    kind: type | None = ACTIONS.get(str(action.get("type")))
    for name, shape in shapes(kind).items() if kind else ():
        if name in sent.get("asked", "").split() and name != decided:
            action[name] = _read(name, shape, [str(text) for text in sent.getlist(name)])
    return action


def _read(name: str, shape: Shape, texts: list[str]) -> Any:
    if shape.kind is Kind.FACES:
        return [_number(name, face) for face in typed_faces(" ".join(texts))]
    if shape.many:
        return [_value(name, shape, text) for text in texts]
    text = texts[-1] if texts else ""
    return None if shape.optional and not text else _value(name, shape, text)


def _value(name: str, shape: Shape, text: str) -> Any:
    if shape.kind in (Kind.CHARACTER, Kind.NUMBER):
        return _number(name, text)
    return text == str(True) if shape.kind is Kind.FLAG else text


def _number(name: str, text: str) -> int:
    try:
        return WholeNumber(min_value=-(2**62), max_value=2**62).clean(text)  # type: ignore[no-any-return]
    except ValidationError as error:
        raise Invalid(error.messages[0], name) from error
