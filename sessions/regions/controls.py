"""An offer's fields as inputs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from msgspec.structs import asdict

from campaign.rules.sheets import Category
from campaign.words import choices
from sessions.rules.crawl.board import Area, Square, squares_of
from sessions.rules.engine.records import Kind
from sessions.rules.engine.seen import SeenField, SeenOffer
from sessions.words.wording import Wording

MOST_CHIPS = 9  # more choices than this go in a list


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    chosen: bool
    note: str = ""
    squares: str = ""  # those that it covers on the map


@dataclass(frozen=True)
class Control:
    name: str
    label: str
    widget: str  # chips, select, flag, number, text or dice
    many: bool = False
    options: tuple[Option, ...] = ()
    value: str = ""
    hint: str = ""
    groups: tuple[tuple[str, tuple[Option, ...]], ...] = ()  # the options, under headings


def asked_in(offer: SeenOffer) -> list[SeenField]:
    return [one for one in offer.fields if is_open(one)]


def is_open(field: SeenField) -> bool:
    """Whether there is anything to choose."""
    if field.choices is None:
        return field.least is None or field.least != field.most
    return len(field.choices) + (field.many or field.optional) > 1


def control(
    field: SeenField,
    offer: SeenOffer,
    odds: Mapping[Square, float],
    wording: Wording,
    sent: Mapping[str, list[str]] | None,
) -> Control:
    """`sent` is a form that was turned down, whose values it shows again."""
    name, kind, value = field.name, field.kind, offer.action[field.name]
    defaults = [_text(one) for one in (value if field.many else [value])]
    values = defaults if sent is None else sent.get(name, [])
    label, typed = wording.field(name), " ".join(values)
    if kind is Kind.FACES:
        dice = " ".join(roll.dice.removeprefix("1") for roll in offer.rolls)
        return Control(name, label, "dice", value=typed, hint=dice)
    if kind is Kind.FLAG and not field.optional:
        return Control(name, label, "flag", value=_text(True) if _text(True) in values else "")
    if field.choices is None:
        return Control(name, label, "number" if kind is Kind.NUMBER else "text", value=typed)
    options = tuple(
        _option(kind, choice, values, odds, wording)
        for choice in [None] * field.optional + field.choices
    )
    if field.rolls:
        options = tuple(
            replace(option, label=f"{option.label} {wording.chance(asdict(roll))}")
            for option, roll in zip(options, field.rolls, strict=True)
        )
    chips = field.many or kind is Kind.AREA or len(options) <= MOST_CHIPS
    return Control(name, label, "chips" if chips else "select", field.many, options)


def by_category(skills: Control, categories: Mapping[str, str]) -> Control:
    """Skills under their categories, as on the sheet."""
    groups = [
        (str(heading), tuple(one for one in skills.options if categories.get(one.value) == key))
        for key, heading in choices(Category)
    ]
    return replace(skills, groups=tuple(group for group in groups if group[1]))


def _option(
    kind: Kind, choice: Any, values: list[str], odds: Mapping[Square, float], wording: Wording
) -> Option:
    text, label = _text(choice), wording.choice(kind, choice)
    if kind is not Kind.AREA or choice is None:
        return Option(text, label, text in values, squares=text if kind is Kind.SQUARE else "")
    squares = sorted(squares_of(Area(choice)))
    total = sum(odds.get(square, 0) for square in squares)
    return Option(text, label, text in values, f"{total:.0%}" if odds else "", " ".join(squares))


def _text(value: Any) -> str:
    return "" if value is None else str(value)
