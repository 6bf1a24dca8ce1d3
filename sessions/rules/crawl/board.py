"""The 5×5 map: columns A to E, rows 1 to 5 (§3, §7, §8)."""

from functools import cache
from typing import NewType

from sessions.rules.crawl.cards import Card

Square = NewType("Square", str)
Area = NewType("Area", str)  # its top left and bottom right squares: "B3-C4"

COLUMNS, ROWS = "ABCDE", "12345"
SQUARES = tuple(Square(column + row) for row in ROWS for column in COLUMNS)
GATE = Square("C5")
INITIAL_MAP = tuple(
    Square(square)
    for row in ("A1 D1", "B2 C2 D2", "A3 C3 D3", "A4 B4 C4 E4", "D5")
    for square in row.split()
)
_RELIC_SQUARES = {
    "9": "B1",
    "2": "C1",
    "A": "C1",
    "7": "D1",
    "4": "B2",
    "K": "B2",
    "6": "C2",
    "Q": "C2",
    "8": "D2",
    "J": "D2",
    "5": "B3",
    "10": "C3",
    "3": "D3",
}


def relic_square(diamond: Card) -> Square:
    """§8."""
    return Square(_RELIC_SQUARES[diamond[:-1]])


def shifted(square: Square, right: int, down: int) -> Square | None:
    column, row = COLUMNS.index(square[0]) + right, ROWS.index(square[1]) + down
    inside = 0 <= column < len(COLUMNS) and 0 <= row < len(ROWS)
    return Square(COLUMNS[column] + ROWS[row]) if inside else None


@cache
def distance(start: Square, end: Square) -> int:
    return abs(ord(start[0]) - ord(end[0])) + abs(ord(start[1]) - ord(end[1]))


@cache
def neighbours(square: Square) -> tuple[Square, ...]:
    """Ruling 3: no diagonals."""
    return tuple(other for other in SQUARES if distance(square, other) == 1)


@cache
def steps_towards(start: Square, end: Square) -> tuple[Square, ...]:
    """Ruling 48: the step that matches the column, then the one that matches the row."""
    closer = (at for at in neighbours(start) if distance(at, end) < distance(start, end))
    return tuple(sorted(closer, key=lambda at: at[0] == start[0]))


def beyond(start: Square, over: Square) -> Square | None:
    return shifted(over, ord(over[0]) - ord(start[0]), ord(over[1]) - ord(start[1]))


@cache
def squares_of(area: Area) -> frozenset[Square]:
    left, top, _, right, bottom = area
    return frozenset(at for at in SQUARES if left <= at[0] <= right and top <= at[1] <= bottom)


@cache
def areas_around(inner: frozenset[Square], sizes: tuple[tuple[int, int], ...]) -> tuple[Area, ...]:
    """Ruling 31: the areas of these sizes that hold `inner` and stay on the map."""
    areas = (
        Area(f"{corner}-{opposite}")
        for width, height in sizes
        for corner in SQUARES
        if (opposite := shifted(corner, width - 1, height - 1))
    )
    return tuple(area for area in areas if inner <= squares_of(area))
