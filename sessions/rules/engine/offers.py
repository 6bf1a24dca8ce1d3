"""Offers are the only list of legal moves. Pages, REST, bots and validation all read it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, fields
from functools import cache
from typing import Any

from msgspec import Struct, structs

from sessions.rules.engine.actions import LONGEST_TEXT, MOMENT, Action
from sessions.rules.engine.records import Data, Kind, Shape, shapes
from sessions.rules.engine.refusals import Illegal, Malformed, NotYours, Reason, Refusal
from sessions.rules.engine.throws import Throw
from sessions.rules.engine.viewers import Audience, Role, Viewer


class Between(Struct, frozen=True):
    least: int
    most: int
    default: int


class Several(Struct, frozen=True):
    """For a tuple field: different choices, from `least` to `most` of them."""

    choices: Sequence[Any]
    default: tuple[Any, ...] = ()
    least: int = 0
    most: int | None = None


Limit = Sequence[Any] | Between | Several


class Offer(Struct, frozen=True):
    """One action that someone may take.

    `limits` holds each field's legal values; the first is the default, except that an optional
    field defaults to None. A `character` field is `who` unless limited. Flags, enums and text
    need no limit. Any other field without one must keep its default.
    """

    kind: type[Action]
    who: Audience
    limits: Mapping[str, Limit] = {}
    throws: Sequence[Throw] = ()  # the rolls that it carries in its `faces` field
    by_skill: Sequence[Throw] = ()  # the roll that each choice of its skill would make
    quote: Mapping[str, int] = {}  # what it buys and costs, each a code that the words know
    turn: int = 0  # how often its like has been taken at this prompt, which shows up a double tap

    def choices(self, name: str) -> Sequence[Any]:
        limit = self._limit(name, _fields(self.kind)[name][0])
        if isinstance(limit, Between):
            return range(limit.least, limit.most + 1)
        return limit.choices if isinstance(limit, Several) else limit or ()

    def action(self, **chosen: Any) -> Action:
        """The complete action, with defaults for whatever is not chosen."""
        for name, (shape, default) in _fields(self.kind).items():
            if name in chosen or shape.optional:
                continue
            if name in self.limits or default is MISSING:
                limit = self._limit(name, shape)
                assert limit is not None
                chosen[name] = limit.default if isinstance(limit, Between | Several) else limit[0]
        return self.kind(**chosen)

    def fault(self, action: Action) -> Refusal | None:
        for name, (shape, default) in _fields(self.kind).items():
            value = getattr(action, name)
            if shape.kind is Kind.FACES:
                fault = self._fault_in_faces(name, value) if value else None
            elif (limit := self._limit(name, shape)) is None:
                free = shape.kind is Kind.TEXT or value == default
                fault = None if free else Illegal(Reason.NOT_A_CHOICE, name)
            else:
                fault = None if value is None else _fault_in(name, value, limit)
            if fault:
                return fault
        return None

    def data(self, prompt: int | None) -> Data:
        """Its values are the engine's own, which `as_json` makes plain."""
        action, described = self.action(), []
        values: Data = {"type": self.kind.type}
        if prompt is not None:
            values.update(prompt=prompt, turn=self.turn)
        for name, (shape, _) in _fields(self.kind).items():
            values[name] = getattr(action, name)
            if about := self._describe(name, shape):
                about.update(name=name, kind=shape.kind, many=shape.many, optional=shape.optional)
                described.append(about)
        return {
            "type": self.kind.type,
            "who": self.who,
            "any_time": prompt is None,
            "action": values,
            "fields": described,
            "rolls": [self._shown(throw).data() for throw in self.throws],
            "quote": list(self.quote.items()),
        }

    @property
    def sides(self) -> list[int]:
        return [throw.dice.sides for throw in self.throws for _ in range(throw.dice.count)]

    def _shown(self, throw: Throw) -> Throw:
        """A player may make a secret roll, but not learn its chance."""
        return structs.replace(throw, parts=()) if throw.secret and self.who != Role.GM else throw

    def _limit(self, name: str, shape: Shape) -> Limit | None:
        if name in self.limits:
            return self.limits[name]
        if name == "character" and not isinstance(self.who, Role):
            return (self.who,)
        if shape.options:
            return Several(shape.options) if shape.many else shape.options
        return (False, True) if shape.kind is Kind.FLAG else None

    def _fault_in_faces(self, name: str, faces: Sequence[int]) -> Refusal | None:
        sides = self.sides
        if len(faces) != len(sides):
            dice = ", ".join(str(throw.dice) for throw in self.throws)
            return Malformed(Reason.WRONG_FACES, name, dice=dice)
        for face, most in zip(faces, sides, strict=True):
            if not 0 < face <= most:
                return Malformed(Reason.NO_SUCH_FACE, name, face=face, sides=most)
        return None

    def _describe(self, name: str, shape: Shape) -> Data:
        if shape.kind is Kind.FACES:
            return {"sides": self.sides} if self.throws else {}
        if shape.kind is Kind.TEXT:
            return {"most": LONGEST_TEXT}
        limit = self._limit(name, shape)
        if isinstance(limit, Between):
            return {"least": limit.least, "most": limit.most}
        about: Data = {}
        if isinstance(limit, Several):
            most = len(limit.choices) if limit.most is None else limit.most
            about = {"choices": limit.choices, "least": limit.least, "most": most}
        elif limit:
            about = {"choices": limit}
        if shape.kind is Kind.SKILL and self.by_skill:
            about["rolls"] = [throw.data() for throw in self.by_skill]
        return about


def admit(action: Action, viewer: Viewer, offers: Sequence[Offer]) -> None:
    """Raises unless one of the viewer's offers covers the action."""
    character = getattr(action, "character", None)
    alike = [offer for offer in offers if offer.kind is type(action)]
    meant = [o for o in alike if isinstance(o.who, Role) or character in (None, o.who)]
    if fighter := getattr(action, "fighter", None):
        meant = [offer for offer in meant if fighter in offer.choices("fighter")] or meant
    own = [offer for offer in meant if viewer.is_among(offer.who)]
    if not own:
        # Ownership comes before the fields, so that a refusal tells nothing of another's hand.
        if meant or not (character is None or viewer.is_among(character)):
            raise NotYours(Reason.NOT_YOURS)
        raise Illegal(Reason.NOT_OFFERED, "character" if alike else "type")
    faults = [fault for offer in own if (fault := offer.fault(action))]
    if len(faults) == len(own):
        # Of several offers, the one that matched furthest was the one meant.
        order: list[str | None] = list(_fields(type(action)))
        raise max(faults, key=lambda fault: order.index(fault.field))
    action.vet()


def _fault_in(name: str, value: Any, limit: Limit) -> Refusal | None:
    if isinstance(limit, Between):
        if limit.least <= value <= limit.most:
            return None
        return Illegal(Reason.OUT_OF_RANGE, name, least=limit.least, most=limit.most)
    if not isinstance(limit, Several):
        return None if value in limit else Illegal(Reason.NOT_A_CHOICE, name)
    most = len(limit.choices) if limit.most is None else limit.most
    if not limit.least <= len(set(value)) == len(value) <= most:
        return Illegal(Reason.WRONG_COUNT, name, least=limit.least, most=most)
    return None if set(value) <= set(limit.choices) else Illegal(Reason.NOT_A_CHOICE, name)


def _read_fields(kind: type) -> dict[str, tuple[Shape, Any]]:
    return {
        declared.name: (shapes(kind)[declared.name], declared.default)
        for declared in fields(kind)
        if declared.name not in MOMENT
    }


_fields: Callable[[type], dict[str, tuple[Shape, Any]]] = cache(_read_fields)
