"""Events, and the vocabulary that they share with prompts and actions."""

import re
from enum import Enum, StrEnum
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, NewType, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct

from ledger.rules.outings import CharacterId
from sessions.rules.crawl.board import Area, Square
from sessions.rules.crawl.cards import Card

Data = dict[str, Any]  # ready for JSON

SkillKey = NewType("SkillKey", str)
ItemKey = NewType("ItemKey", str)
CreatureKey = NewType("CreatureKey", str)
FighterKey = NewType("FighterKey", str)  # "#7" is character 7, and "zombie#3" the third zombie
WeaponKey = NewType("WeaponKey", str)
SpellKey = NewType("SpellKey", str)
Term = NewType("Term", str)  # a code that the words translate
Face = NewType("Face", int)


class Kind(StrEnum):
    """What a field holds, which tells a page how to ask for it and the words how to say it."""

    SQUARE = "square"
    AREA = "area"
    CARD = "card"
    CHARACTER = "character"
    SKILL = "skill"
    ITEM = "item"
    CREATURE = "creature"
    FIGHTER = "fighter"
    WEAPON = "weapon"
    SPELL = "spell"
    CHOICE = "choice"
    NUMBER = "number"
    FLAG = "flag"
    FACES = "faces"
    TEXT = "text"


class Shape(Struct, frozen=True):
    hint: Any
    kind: Kind
    many: bool
    optional: bool
    options: tuple[Any, ...]  # of an enum


_KINDS: dict[object, Kind] = {
    Square: Kind.SQUARE,
    Area: Kind.AREA,
    Card: Kind.CARD,
    CharacterId: Kind.CHARACTER,
    SkillKey: Kind.SKILL,
    ItemKey: Kind.ITEM,
    CreatureKey: Kind.CREATURE,
    FighterKey: Kind.FIGHTER,
    WeaponKey: Kind.WEAPON,
    SpellKey: Kind.SPELL,
    Term: Kind.CHOICE,
    Face: Kind.FACES,
    int: Kind.NUMBER,
    bool: Kind.FLAG,
}


@cache
def shapes(record: type) -> dict[str, Shape]:
    """The fields of an action, event or prompt, read from its annotations."""
    hints = get_type_hints(record).items()
    return {name: _shape(hint) for name, hint in hints if get_origin(hint) is not ClassVar}


def _shape(hint: Any) -> Shape:
    optional = get_origin(hint) in (Union, UnionType) and NoneType in get_args(hint)
    one = get_args(hint)[0] if optional else hint
    many = get_origin(one) in (tuple, list)
    one = get_args(one)[0] if many else one
    options = tuple(one) if isinstance(one, type) and issubclass(one, Enum) else ()
    kind = Kind.CHOICE if options else _KINDS.get(one, Kind.TEXT)
    return Shape(hint, kind, many, optional, options)


def register(registry: dict[str, Any], record: type) -> str:
    """A record's code is its class name in snake case."""
    code = re.sub(r"(?<!^)(?=[A-Z])", "_", record.__name__).lower()
    if registry.setdefault(code, record) is not record:
        raise TypeError(f"Two records are called {code}")
    return code


def plain(value: object) -> Any:
    """As `as_json`, but slower: keys and sets come in order, so equal values give equal data."""
    return as_json(msgspec.to_builtins(value, str_keys=True, order="deterministic"))


def as_json(value: object) -> Any:
    """The value exactly as it would come back from JSON."""
    return msgspec.json.decode(msgspec.json.encode(value))


EVENTS: dict[str, type["Event"]] = {}


class Event(Struct, frozen=True):
    """Something that happened. It is stored as a code and data, and worded only when shown."""

    code: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.code = register(EVENTS, cls)
