"""The marsh as it is drawn, from a picture or from a stored scene."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from sessions.pages.forms import Button
from sessions.rules.crawl.board import COLUMNS, GATE, ROWS, SQUARES, Square
from sessions.rules.crawl.cards import SPADES
from sessions.rules.engine.records import Data
from sessions.rules.engine.state import RESPONSES_TO_TURN

_SHADES = 4
_SQUARE = 100  # units of the overlay's view box
_MOST_HOUR_MARKS = 24


@dataclass(frozen=True)
class Ground:
    """What lies on a square, which changes less often than what can be done there."""

    name: str
    stack: Sequence[Data]
    odds: str
    shade: int
    party: bool
    gate: bool
    visited: bool
    relic: bool
    silenced: bool
    hunted: bool


@dataclass(frozen=True)
class Cell:
    ground: Ground
    buttons: Sequence[Button]
    pickable: bool  # a tap aims an area at it


@dataclass(frozen=True)
class Board:
    cells: list[Cell]
    trail: str
    light: tuple[int, int]
    mood: str
    hours: list[bool]  # one for each hour of daylight: whether it is still to come
    responses: list[bool]


def draw(
    scene: Data,
    buttons: Mapping[str, Sequence[Button]] | None = None,
    pickable: Collection[str] = (),
) -> Board:
    left = scene["hours_left"]
    spent = 0 if scene["night"] else max(0, scene["cycle"] - 1)
    return Board(
        cells=[
            Cell(_ground(scene, at), (buttons or {}).get(at, ()), at in pickable) for at in SQUARES
        ],
        trail=" ".join("{},{}".format(*_centre(square)) for square in scene["trail"]),
        light=_centre(scene["party"]),
        mood=" ".join(mood for mood in ("turned", "night") if scene[mood]),
        hours=([True] * left + [False] * spent)[:_MOST_HOUR_MARKS],
        responses=[count < scene["responses"] for count in range(RESPONSES_TO_TURN)],
    )


def _ground(scene: Data, square: Square) -> Ground:
    stack = scene["map"].get(square, ())
    lost = not scene["relic_recovered"]
    odds = scene["candidates"].get(square, 0) * lost
    spades = any(laid["open"] and laid["suit"] == SPADES for laid in stack)
    return Ground(
        name=square,
        stack=stack,
        odds=f"{odds:.0%}" if odds else "",
        shade=ceil(odds**0.5 * _SHADES),
        party=square == scene["party"],
        gate=square == GATE,
        visited=square in scene["trail"],
        relic=lost and square == scene.get("secrets", {}).get("relic_square"),
        silenced=square in scene["silenced"],
        hunted=(spades and scene["turned"]) or square == scene["gaze"],
    )


def _centre(square: str) -> tuple[int, int]:
    column, row = COLUMNS.index(square[0]), ROWS.index(square[1])
    return column * _SQUARE + _SQUARE // 2, row * _SQUARE + _SQUARE // 2
