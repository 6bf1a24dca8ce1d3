"""An offer's fields as inputs, and the inputs read back into an action."""

import re
import unicodedata
from dataclasses import dataclass, replace
from typing import Any

import msgspec
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.interfaces.widgets import WholeNumber
from sessions.rules.crawl.board import Area, squares_of
from sessions.rules.engine.actions import ACTIONS
from sessions.rules.engine.records import Data, Kind, Shape, shapes
from sessions.words.wording import Wording

MOST_CHIPS = 9  # more choices than this go in a list


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    chosen: bool
    note: str = ""
    squares: str = ""  # those that it covers on the map


@dataclass
class Control:
    name: str
    label: str
    widget: str  # chips, select, flag, number, text or dice
    many: bool = False
    options: tuple[Option, ...] = ()
    value: str = ""
    hint: str = ""
    error: str = ""


def is_open(field: Data) -> bool:
    """Whether there is anything to choose."""
    choices = field.get("choices")
    if choices is None:
        return "least" not in field or field["least"] < field["most"]
    return len(choices) + bool(field["many"] or field["optional"]) > 1


def control(
    field: Data, offer: Data, picture: Data, wording: Wording, sent: QueryDict | None
) -> Control:
    """`sent` is a form that was turned down, whose values it shows again."""
    name, kind, value = field["name"], field["kind"], offer["action"][field["name"]]
    defaults = [_text(one) for one in (value if field["many"] else [value])]
    values = defaults if sent is None else [str(one) for one in sent.getlist(name)]
    label, typed = wording.field(name), " ".join(values)
    if kind == Kind.FACES:
        dice = " ".join(roll["dice"].removeprefix("1") for roll in offer["rolls"])
        return Control(name, label, "dice", value=typed, hint=dice)
    if kind == Kind.FLAG and not field["optional"]:
        return Control(name, label, "flag", value=_text(True) if _text(True) in values else "")
    if "choices" not in field:
        return Control(name, label, "number" if kind == Kind.NUMBER else "text", value=typed)
    options = tuple(
        _option(kind, choice, values, picture, wording)
        for choice in [None] * field["optional"] + field["choices"]
    )
    if rolls := field.get("rolls"):
        options = tuple(
            replace(option, label=f"{option.label} {wording.chance(roll)}")
            for option, roll in zip(options, rolls, strict=True)
        )
    chips = field["many"] or kind == Kind.AREA or len(options) <= MOST_CHIPS
    return Control(name, label, "chips" if chips else "select", field["many"], options)


def _option(kind: str, choice: Any, values: list[str], picture: Data, wording: Wording) -> Option:
    text, label = _text(choice), wording.choice(kind, choice)
    if kind != Kind.AREA or choice is None:
        return Option(text, label, text in values, squares=text if kind == Kind.SQUARE else "")
    squares = sorted(squares_of(Area(choice)))
    odds = sum(picture["candidates"].get(square, 0) for square in squares)
    return Option(text, label, text in values, f"{odds:.0%}", " ".join(squares))


def _text(value: Any) -> str:
    return "" if value is None else str(value)


def read_form(sent: QueryDict) -> Data:
    """The pressed button's action, with the value of each field that its form asked for."""
    try:
        action = msgspec.json.decode(sent.get("action", ""), type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise Invalid(_("Press one of the buttons on offer.")) from error
    kind: type | None = ACTIONS.get(str(action.get("type")))
    for name, shape in shapes(kind).items() if kind else ():
        if name in sent.get("asked", "").split():
            action[name] = _read(name, shape, [str(text) for text in sent.getlist(name)])
    return action


def _read(name: str, shape: Shape, texts: list[str]) -> Any:
    if shape.kind is Kind.FACES:
        faces = re.findall(r"[^\s,、・/]+", unicodedata.normalize("NFKC", " ".join(texts)))
        return [100 if face == "00" else _number(name, face) for face in faces]
    if shape.many:
        return [_value(name, shape, text) for text in texts]
    text = texts[-1] if texts else ""
    return None if shape.optional and not text else _value(name, shape, text)


def _value(name: str, shape: Shape, text: str) -> Any:
    if shape.kind in (Kind.CHARACTER, Kind.NUMBER):
        return _number(name, text)
    return text == _text(True) if shape.kind is Kind.FLAG else text


def _number(name: str, text: str) -> int:
    try:
        return WholeNumber(min_value=-(2**62), max_value=2**62).clean(text)  # type: ignore[no-any-return]
    except ValidationError as error:
        raise Invalid(error.messages[0], name) from error
