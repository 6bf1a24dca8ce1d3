"""Labels whose values stand to their right, or in the same cell."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import takewhile

from yobigoe.files.importing import limits
from yobigoe.files.importing.grids import Cell
from yobigoe.files.importing.layout.survey import Fact, Name, Survey, is_mark, is_number
from yobigoe.files.importing.terms import NAME, Kind, Part, Term
from yobigoe.files.values import means_nothing

_FIGURE = re.compile(
    r"(?P<label>[^\d\s:=、,/|;][^\d:=、,/|;\n]{0,40}?) ?[:=]? *"
    r"(?P<value>[-+]?\d+(?:,\d{3}(?!\d))*(?:\.\d+)?) ?(?:%|L\b|ルナー)?(?![\dD(])"
)
_TEXT = re.compile(r"(?P<label>[^\s:、,/|]{1,12}) ?: *")
_BRACKETED = re.compile(r"【([^【】]{1,12})】 *:?")  # 【名前】アラン
_LONGEST = 2000  # characters; a longer cell is prose
_NEARBY = 3  # rows


def read_names(survey: Survey) -> None:
    """One name beside its label, or one over each column of a party."""
    for label in survey.cells_of(Kind.LABEL):
        if survey.terms.get(label) == NAME and label not in survey.down:
            cells = list(takewhile(lambda x: _may_name(survey, x), survey.plane.after(label)))
            note_names(survey, label, cells[:1] + [x for x in cells[1:] if survey.heads_figures(x)])


def _may_name(survey: Survey, cell: Cell) -> bool:
    term = survey.terms.get(cell)
    if term and term.is_skill:  # a character may be called Hide
        return is_number(survey.plane.below(cell)) and not is_number(survey.plane.beside(cell))
    return survey.is_word(cell) or (term is None and cell.text in ("Nan", "Na"))


def note_names(survey: Survey, label: Cell | None, cells: list[Cell]) -> None:
    for cell in cells:
        left = label.column if label and len(cells) == 1 else cell.column
        survey.names.append(Name(cell, cell.text, left, shares_row=len(cells) > 1))
        survey.take(cell)
        survey.down.discard(cell)


def read_forms(survey: Survey) -> None:
    labels = [x for x in survey.cells_of(Kind.LABEL) if x not in survey.down]
    near_labels = defaultdict[int, set[int]](set)  # rows, by column
    for label in labels:
        near_labels[label.column].update(range(label.row - _NEARBY, label.row + _NEARBY + 1))
    party = {x.cell.column for x in survey.names if x.shares_row}
    families: dict[Cell, bool] = {}

    def may_be_value(label: Cell, cell: Cell) -> bool:
        """Not a label, nor an unknown word in a column of labels."""
        if survey.kind(cell) in (Kind.LABEL, Kind.LIST) or cell in survey.taken:
            return False
        if cell.column in party or not survey.is_word(cell):
            return True
        return cell == survey.plane.beside(label) or cell.row not in near_labels[cell.column]

    for label in labels:
        if (term := survey.terms.get(label)) is None or term == NAME:
            continue
        for row in _rows_of(survey, label):
            cells = takewhile(partial(may_be_value, label), survey.plane.after(label, row))
            if term.is_number:
                found = _in_family(survey, term, _figures(survey, cells, party), families)
            else:
                texts = enumerate(x for x in cells if x not in survey.terms)
                found = [(x, Part.PLAIN) for index, x in texts if not index or x.column in party]
            for cell, part in found:
                survey.note(label, cell, part)


def _rows_of(survey: Survey, label: Cell) -> Iterator[int]:
    """Its own, and those that go on with another part of it: 泳ぎ|基本|15 over |合計|45."""
    plane = survey.plane
    yield from plane.rows_of(label)
    if (first := plane.beside(label)) and survey.kind(first) is Kind.PART:
        for row in plane.rows_after(label.bottom):
            if plane.at(row, label.column) or survey.kind(plane.at(row, first.column)) != Kind.PART:
                return
            yield row


def _figures(survey: Survey, cells: Iterator[Cell], party: set[int]) -> list[tuple[Cell, Part]]:
    """A word where the figure belongs is kept, so that it is reported and not dropped."""
    found, words, named = list[tuple[Cell, Part]](), list[tuple[Cell, Part]](), Part.PLAIN
    for cell in cells:
        part = named or survey.part_over(cell)
        if survey.kind(cell) is Kind.PART:
            named = survey.terms[cell].part
        elif cell in survey.terms:
            if found:
                break
        elif is_number(cell) or means_nothing(cell.text):
            found.append((cell, part))
        elif is_mark(cell):
            found += [(cell, part)] if part and part is not Part.TOTAL else []
        elif cell.column in party or part:
            found.append((cell, part))
        elif found and cell not in survey.heads:
            break
        else:
            words.append((cell, part))
    return found or words[:1]


def _in_family(
    survey: Survey, term: Term, figures: list[tuple[Cell, Part]], families: dict[Cell, bool]
) -> list[tuple[Cell, Part]]:
    """初期値 over the characteristics says nothing of a lone skill or purse further down."""
    heads = [survey.heads[cell] for cell, _part in figures if cell in survey.heads]
    if term.is_figure and all(
        families.setdefault(x, term.is_skill) == term.is_skill for x in heads
    ):
        return figures
    if any(part is Part.TOTAL for _cell, part in figures):
        return figures
    return [(x, Part.PLAIN if x in survey.heads else part) for x, part in figures]


def read_unknown(survey: Survey) -> None:
    """A word before a figure is a label, though nothing says of what."""
    for label in survey.plane.cells:
        if survey.is_word(label):
            following = (x for x in survey.plane.after(label) if not is_mark(x))
            for cell in takewhile(lambda x: is_number(x) and x not in survey.taken, following):
                survey.note(label, cell)


def read_sentences(survey: Survey) -> None:
    """Cells such as 名前：アラン, or STR 11 CON 12."""
    for cell in survey.plane.cells:
        if not survey.is_word(cell) or survey.part_over(cell) is Part.OTHER:
            continue
        if len(cell.text) > _LONGEST:
            continue
        limits.CELLS.check(len(survey.facts))
        text = _BRACKETED.sub(r" \1:", unicodedata.normalize("NFKC", cell.text))
        pairs = [pair for line in text.splitlines() for pair in _pairs(survey, line)]
        if any(term for term, _label, _value in pairs):
            survey.take(cell)
            for term, label, value in pairs:
                part = (term and term.part) or survey.part_over(cell)
                if term == NAME:
                    survey.names.append(Name(cell, value, cell.column))
                else:
                    survey.facts.append(Fact(term, cell, cell, value, label, part))


def _pairs(survey: Survey, line: str) -> Iterator[tuple[Term | None, str, str]]:
    """Prose that only mentions a figure, such as 先週STR 1上昇, gives none."""

    def label_term(text: str) -> Term | None:
        term = survey.vocabulary.term(text.strip())
        return term if term and term.kind in (Kind.LABEL, Kind.LIST) else None

    marks = [found for found in _TEXT.finditer(line) if survey.vocabulary.term(found["label"])]
    ends = [found.start() for found in marks] + [len(line)]
    stretches = [(None, line[: ends[0]])] + [
        (found["label"], line[found.end() : end])
        for found, end in zip(marks, ends[1:], strict=True)
    ]
    for label, text in stretches:
        term = label_term(label) if label else None
        if label and term and not term.is_number:
            yield term, label, text.strip(" 、,/|")
            continue
        figures = f"{label}:{text}" if term else text
        if _FIGURE.sub("", figures).strip(" 、,/|;・%"):
            yield from [(None, figures.strip(), "")] if figures.strip() else []
        else:
            for found in _FIGURE.finditer(figures):
                yield label_term(found["label"]), found["label"].strip(), found["value"]
