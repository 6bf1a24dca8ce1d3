"""One tab while it is read: each cell's term, and what has been made of the cells so far."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from yobigoe.files.importing.grids import Cell, Grid, Plane
from yobigoe.files.importing.terms import NAME, Kind, Part, Term, Vocabulary
from yobigoe.files.values import as_number, means_nothing

TICKED = re.compile(r"(?P<figure>\d+[%％]?) ?[✓✔☑レ○◯〇●★☆*＊]+")  # 45✓
_NUMBER_LIKE = re.compile(
    rf"[-+±−＋－]?[\d.,，\s]*\d\s*[%％LＬ]?|\d+/\d+|=.*|#[A-Z/0]+[!?]?|{TICKED.pattern}", re.S
)
_DICE = re.compile(
    r"[-+]?\d{1,2}[DdＤｄ]\d{1,3}(?:[-+＋−][\dDdＤｄ]{1,5})* ?(?:[(（][\d.-]+[)）])?"
)
_MARKS = re.compile(r"[□■☐☑✓✔レ○◯〇●×:：=→%％L]|[○◯〇●]+|true|false", re.I)


class Role(StrEnum):
    """What a cell was taken for. A cell with no role is left out."""

    HEADING = "heading"
    NAME = "name"
    PROFILE = "profile"
    SCORE = "score"
    SKILL = "skill"
    BALANCE = "balance"
    THING = "thing"
    FAULT = "fault"


@dataclass(frozen=True)
class Fact:
    """A label's value, or an entry of a list with the figures beside it."""

    term: Term | None  # None under a label that is not known
    label: Cell
    cell: Cell
    text: str
    heading: str
    part: Part = Part.PLAIN
    figures: dict[Part, Cell] = field(default_factory=dict)
    name: Cell | None = None  # whose it is, where its own row says
    head: str = ""  # of its column in a list, such as 基本


@dataclass(frozen=True)
class Name:
    """A character's name, which claims what lies below it and to its right."""

    cell: Cell
    text: str
    left: int
    shares_row: bool = False  # it heads one column of several
    shares_column: bool = False  # it heads one row of several


class Survey:
    def __init__(
        self,
        grid: Grid,
        terms: dict[Cell, Term | None],
        vocabulary: Vocabulary,
        is_thing: Callable[[str], bool],
    ) -> None:
        self.grid, self.vocabulary, self.is_thing = grid, vocabulary, is_thing
        self.plane = Plane(terms)
        self.terms = {cell: term for cell, term in terms.items() if term}
        self.down: set[Cell] = set()  # labels whose values lie below them, not to their right
        self.taken: set[Cell] = set()
        self.heads: dict[Cell, Cell] = {}  # the heading over a figure, such as 合計
        self.facts: list[Fact] = []
        self.names: list[Name] = []
        self.strays: list[Cell] = []  # values past the last heading of delimited text
        self._hidden_rows = set(grid.hidden_rows)

    def kind(self, cell: Cell | None) -> Kind | None:
        term = self.terms.get(cell) if cell else None
        return term.kind if term else None

    def cells_of(self, kind: Kind) -> list[Cell]:
        return [cell for cell in self.plane.cells if self.kind(cell) is kind]

    def is_word(self, cell: Cell | None) -> bool:
        """Free text, such as a name or a label that is not known."""
        if cell is None or cell in self.terms or cell in self.taken:
            return False
        return is_wordy(cell)

    def heads_figures(self, cell: Cell) -> bool:
        """Whether some label's figure stands below it."""
        return self._last_figures.get(cell.column, 0) > cell.row

    @cached_property
    def _last_figures(self) -> dict[int, int]:
        """By column, the last row in which a figure follows a label."""
        last: dict[int, int] = {}
        for row in self.plane.rows:
            labelled = False
            for cell in self.plane.in_row(row):
                if is_number(cell):
                    last |= {cell.column: row} if labelled else {}
                elif is_wordy(cell):
                    labelled = self.kind(cell) in (Kind.LABEL, Kind.PART)
        return last

    @cached_property
    def rows_that_head_names(self) -> set[int]:
        """Those with a heading for names that has no name beside it."""
        return {
            row
            for cell, term in self.terms.items()
            if term == NAME
            and (self.kind(self.plane.beside(cell)) or self.is_word(self.plane.below(cell)))
            for row in self.plane.rows_of(cell)
        }

    def touches(self, upper: int, lower: int) -> bool:
        """No empty row shows between these two."""
        return all(row in self._hidden_rows for row in range(upper + 1, lower))

    def part_over(self, cell: Cell) -> Part:
        if (head := self.heads.get(cell)) is None:
            return Part.PLAIN
        if (term := self.terms.get(head)) is None:
            return Part.OTHER if self.vocabulary.declines(head.text) else Part.PLAIN
        return Part.RESONANCES if term.key == Part.RESONANCES else term.part

    def take(self, cell: Cell) -> None:
        """A value is no label, whatever its words."""
        self.taken.add(cell)
        self.terms.pop(cell, None)

    def note(
        self, label: Cell, cell: Cell, part: Part = Part.PLAIN, name: Cell | None = None
    ) -> None:
        term = self.terms.get(label)
        part = (term and term.part) or part
        head = self.heads[cell].text if cell in self.heads else ""
        self.facts.append(Fact(term, label, cell, cell.text, label.text, part, {}, name, head))
        self.take(cell)


def is_number(cell: Cell | None) -> bool:
    """Or meant for one: a signed or broken number, dice, a formula or an error."""
    if cell is None:
        return False
    text = cell.text[:40]
    return as_number(cell.text) is not None or bool(_NUMBER_LIKE.fullmatch(text)) or is_dice(text)


def is_dice(text: str) -> bool:
    return bool(_DICE.fullmatch(text))


def is_wordy(cell: Cell) -> bool:
    return not (is_number(cell) or is_mark(cell) or means_nothing(cell.text[:20]))


def is_mark(cell: Cell) -> bool:
    return bool(_MARKS.fullmatch(cell.text))
