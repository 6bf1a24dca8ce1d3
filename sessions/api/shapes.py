"""What the OpenAPI schema says of pictures and actions, which the engine builds as plain data."""

from dataclasses import MISSING, dataclass, field, fields
from typing import Any, Literal

from rest_framework.fields import DictField, Field, JSONField, ListField

from sessions.rules.engine.actions import ACTIONS
from sessions.rules.engine.records import Data, Kind, Shape, shapes
from sessions.services.play import COMMANDS

_JSON_TYPES = {
    Kind.CHARACTER: "integer",
    Kind.NUMBER: "integer",
    Kind.FACES: "integer",
    Kind.FLAG: "boolean",
}
_EXAMPLES = {Kind.SQUARE: "C4", Kind.AREA: "B3-C4", Kind.CARD: "10S", Kind.SKILL: "swim"}


def described(by: "Field[Any, Any, Any, Any]") -> Data:
    """For a value whose shape depends on the prompt or the action."""
    return {"serializer_field": by}


@dataclass(frozen=True)
class ShownSeat:
    id: int
    character: int
    name: str


@dataclass(frozen=True)
class ShownMapCard:
    open: bool
    scouted: bool
    suit: str | None
    card: str | None


@dataclass(frozen=True)
class ShownPrompt:
    id: int
    code: str
    data: Data = field(metadata=described(DictField()))
    section: str
    rulings: list[int]
    waiting_for: Any = field(metadata=described(ListField()))


@dataclass(frozen=True)
class OfferedRoll:
    purpose: str
    character: int | None
    skill: str | None
    dice: str
    sides: list[int]
    chance: int | None
    parts: Any = field(metadata=described(ListField(child=ListField())))


@dataclass(frozen=True)
class OfferedField:
    name: str
    kind: Kind
    many: bool
    optional: bool
    choices: Any = field(metadata=described(ListField(required=False)))
    least: int | None = None
    most: int | None = None
    sides: list[int] | None = None
    rolls: list[OfferedRoll] | None = None


@dataclass(frozen=True)
class OfferedAction:
    type: str
    who: Any = field(metadata=described(JSONField(help_text="A seat's id, `party` or `gm`.")))
    any_time: bool
    action: Data = field(metadata=described(DictField()))
    fields: list[OfferedField]
    rolls: list[OfferedRoll]
    quote: Any = field(metadata=described(ListField(child=ListField())))


@dataclass(frozen=True)
class MarshSecrets:
    relic: str
    relic_square: str
    deck: list[str]
    discards: list[str]
    aside: list[str]


@dataclass(frozen=True)
class ShownExpedition:
    id: int
    outing: int
    week: int
    revision: int
    stage: Literal["briefing", "marsh", "suspended", "homecoming", "settled", "cancelled"]
    diverged: bool
    undoable: int | None
    seats: list[ShownSeat]
    cycle: int
    phase: str
    hours_left: int
    distance_home: int
    night: bool
    party: str
    trail: list[str]
    map: dict[str, list[ShownMapCard]]
    hands: dict[str, list[str | None]]
    members: Any = field(metadata=described(ListField(child=DictField())))
    turn_order: list[int]
    resonator: int | None
    target_skill: str
    responses: int
    turned: bool
    relic_recovered: bool
    candidates: dict[str, float]
    silenced: list[str]
    gaze: str | None
    foes: Data = field(metadata=described(DictField()))
    help: dict[str, int]
    treasures: Any = field(metadata=described(ListField(child=DictField())))
    deck_size: int
    resolving: str | None
    prompt: ShownPrompt | None
    offers: list[OfferedAction]
    secrets: MarshSecrets | None = None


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
