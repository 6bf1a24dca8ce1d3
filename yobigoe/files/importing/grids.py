"""What every kind of file is read as: tabs of cells, each with the text that it shows."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import product
from string import ascii_uppercase

from django.utils.translation import gettext as _

from yobigoe.files.importing import limits

_DITTOS = ("〃", "同上", "々")


@dataclass(frozen=True, slots=True, order=True)
class Cell:
    """Rows and columns count from 1. A merged cell is several high or wide."""

    row: int
    column: int
    text: str
    height: int = 1
    width: int = 1
    doubt: str = ""  # this and the next cell as typed, if a comma may have split one number

    @property
    def bottom(self) -> int:
        return self.row + self.height - 1

    @property
    def right(self) -> int:
        return self.column + self.width - 1


@dataclass(frozen=True)
class Grid:
    title: str
    cells: list[Cell]  # only those that show something
    hidden_rows: list[int] = field(default_factory=list)
    hidden_columns: list[int] = field(default_factory=list)
    hidden: bool = False  # the whole tab, or a discarded piece
    is_piece: bool = False
    is_delimited: bool = False  # so a stray separator moves the cells after it

    def place(self, cell: Cell, heading: str = "") -> str:
        """Where a cell stands, in words for a message."""
        spot = _("Row %(row)d, column %(column)s") % {
            "row": cell.row,
            "column": letters(cell.column),
        }
        words = [self.name] if self.is_piece else [self.title, spot]
        return " ".join(filter(None, [*words, heading and f"({heading[:40]})"]))

    def without_dittos(self) -> "Grid":
        """Each 〃 becomes what stands above it."""
        cells, above = [], dict[int, str]()
        for cell in sorted(self.cells):
            repeats = cell.text in _DITTOS and cell.column in above
            cells.append(replace(cell, text=above[cell.column]) if repeats else cell)
            above[cell.column] = cells[-1].text
        return replace(self, cells=cells)

    @property
    def name(self) -> str:
        return _("Piece “%(name)s”") % {"name": self.title[:40]} if self.is_piece else self.title


def letters(column: int) -> str:
    rest, last = divmod(column - 1, 26)
    return (letters(rest) if rest else "") + ascii_uppercase[last]


class Budget:
    """Counts one file's cells as they are read, so that a huge file is refused early."""

    def __init__(self) -> None:
        self._cells = self._area = 0

    def cover(self, area: int) -> None:
        self._area += area
        limits.AREA.check(self._area)

    def take(self, cells: Iterable[Cell]) -> list[Cell]:
        taken = []
        for cell in cells:
            if cell.text:
                self._cells += 1
                limits.CELLS.check(self._cells)
                limits.LINES.check(max(cell.row, cell.column))
                self.cover(cell.height * cell.width - 1)
                taken.append(cell)
        return taken


class Plane:
    """Finds a cell's neighbours. A row or column in which no cell starts is stepped over."""

    def __init__(self, cells: Iterable[Cell]) -> None:
        self.cells = sorted(cells)
        self.rows = sorted({cell.row for cell in self.cells})
        self.columns = sorted({cell.column for cell in self.cells})
        self._at: dict[tuple[int, int], Cell] = {}
        self._in_row: dict[int, list[Cell]] = {row: [] for row in self.rows}
        for cell in sorted(self.cells, key=_column):
            rows = self.rows_of(cell)
            for spot in product(rows, self.columns_of(cell)):
                self._at[spot] = cell
            for row in rows:
                self._in_row[row].append(cell)

    def at(self, row: int, column: int) -> Cell | None:
        return self._at.get((row, column))

    def in_row(self, row: int) -> list[Cell]:
        return self._in_row.get(row, [])

    def rows_after(self, row: int) -> Iterator[int]:
        return (self.rows[index] for index in range(bisect_right(self.rows, row), len(self.rows)))

    def rows_of(self, cell: Cell) -> list[int]:
        return _between(self.rows, cell.row, cell.bottom)

    def columns_of(self, cell: Cell) -> list[int]:
        return _between(self.columns, cell.column, cell.right)

    def next_row(self, row: int) -> int:
        """-1 if there is none, as for the next two."""
        return _item(self.rows, bisect_right(self.rows, row))

    def previous_row(self, row: int) -> int:
        return _item(self.rows, bisect_left(self.rows, row) - 1)

    def next_column(self, column: int) -> int:
        return _item(self.columns, bisect_right(self.columns, column))

    def below(self, cell: Cell) -> Cell | None:
        return self.at(self.next_row(cell.bottom), cell.column)

    def above(self, cell: Cell) -> Cell | None:
        return self.at(self.previous_row(cell.row), cell.column)

    def beside(self, cell: Cell) -> Cell | None:
        return self.at(cell.row, self.next_column(cell.right))

    def after(self, cell: Cell, row: int | None = None) -> Iterator[Cell]:
        """The cells to its right, nearest first."""
        cells = self.in_row(cell.row if row is None else row)
        start = bisect_right(cells, cell.right, key=_column)
        return (cells[index] for index in range(start, len(cells)))

    def before(self, row: int, column: int) -> Iterator[Cell]:
        """The cells to the left, nearest first."""
        cells = self.in_row(row)
        return (cells[index] for index in reversed(range(bisect_left(cells, column, key=_column))))


def _column(cell: Cell) -> int:
    return cell.column


def _item(lines: list[int], index: int) -> int:
    return lines[index] if 0 <= index < len(lines) else -1


def _between(lines: list[int], first: int, last: int) -> list[int]:
    return lines[bisect_left(lines, first) : bisect_right(lines, last)]
