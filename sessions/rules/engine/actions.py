"""An action is one frozen dataclass. On the wire it is its fields and a `type`."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, ClassVar, TypeVar, dataclass_transform

import msgspec

from sessions.rules.engine.records import Data, Face, Kind, as_json, register, shapes
from sessions.rules.engine.refusals import Malformed, Reason

LONGEST_TEXT = 2000
MOMENT = ("prompt", "turn")  # the fields that say when an action was offered

Faces = tuple[Face, ...]  # typed in from real dice; when empty, the server rolls


@dataclass(frozen=True, slots=True)
class Action:
    type: ClassVar[str]
    needs_books: ClassVar[bool] = False  # the service must supply `Books` beside it
    posts: ClassVar[bool] = False  # it reaches the ledger, so undo stops here

    prompt: int | None = field(default=None, kw_only=True)
    turn: int | None = field(default=None, kw_only=True)  # see `Offer.turn`

    def vet(self) -> None:
        """Refuse a combination of fields that the offer's choices cannot rule out."""

    def data(self) -> Data:
        """What was done, without the moment at which it was offered."""
        values = as_json(self)
        return {"type": self.type} | {k: v for k, v in values.items() if k not in MOMENT}

    def repeats(self, other: "Action") -> bool:
        """Whether it does the same, whatever the dice."""
        return self.data() | {"faces": ()} == other.data() | {"faces": ()}


A = TypeVar("A", bound=Action)
ACTIONS: dict[str, type[Action]] = {}


@dataclass_transform(frozen_default=True)
def action(declared: type[A]) -> type[A]:
    """Declares an action, whose `type` is its name in snake case."""
    made = dataclass(frozen=True, slots=True)(declared)
    made.type = register(ACTIONS, made)
    return made


@action
class CarryOn(Action):
    """Moves on, leaving whatever else was on offer."""


def parse(data: Mapping[str, Any]) -> Action:
    tag = data.get("type")
    if not isinstance(tag, str) or tag not in ACTIONS:
        raise Malformed(Reason.UNKNOWN_ACTION, "type")
    kind = ACTIONS[tag]
    values = {name: _read(kind, name, value) for name, value in data.items() if name != "type"}
    for declared in fields(kind):
        if declared.default is MISSING and declared.name not in values:
            raise Malformed(Reason.MISSING_FIELD, declared.name)
    return kind(**values)


def _read(kind: type, name: str, value: object) -> Any:
    shape = shapes(kind).get(name)
    if shape is None:
        raise Malformed(Reason.UNKNOWN_FIELD, name)
    try:
        read = msgspec.convert(value, shape.hint)
    except (msgspec.ValidationError, UnicodeError):
        raise Malformed(Reason.WRONG_TYPE, name) from None
    if shape.kind is Kind.TEXT and not _can_be_stored(read):
        raise Malformed(Reason.BAD_TEXT, name, most=LONGEST_TEXT)
    return read


def _can_be_stored(text: str) -> bool:
    # A database takes neither NUL nor half of a surrogate pair.
    unfit = any(char == "\0" or "\ud800" <= char <= "\udfff" for char in text)
    return len(text) <= LONGEST_TEXT and not unfit
