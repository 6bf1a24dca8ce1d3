"""Weapons, spells and belongings: entries under a heading, or to its right."""

from collections.abc import Iterator
from itertools import chain, takewhile

from yobigoe.files.importing.grids import Cell
from yobigoe.files.importing.layout.survey import Fact, Survey, is_number, is_wordy
from yobigoe.files.importing.terms import UNKEPT, Kind, Part
from yobigoe.files.values import split_remark


def read_lists(survey: Survey) -> None:
    """These come first, since the spell 筋力 would otherwise be taken for STR."""
    for heading in survey.cells_of(Kind.LIST):
        if (term := survey.terms.get(heading)) is None:
            continue
        walk = _to_the_right if _reads_right(survey, heading) else _downwards
        for cell in list(walk(survey, heading)):
            figures = _figures(survey, cell)
            survey.facts.append(Fact(term, heading, cell, cell.text, heading.text, figures=figures))
            for one in (cell, *figures.values()):
                survey.take(one)
            for other in _other_figures(survey, cell):
                head = survey.heads[other]
                survey.facts.append(Fact(UNKEPT, head, other, other.text, head.text))
                survey.take(other)


def _is_entry(survey: Survey, heading: Cell, cell: Cell) -> bool:
    if term := survey.terms.get(cell):
        if survey.terms[heading].key == Part.RESONANCES:
            return term.is_skill and not is_number(survey.plane.beside(cell))
        # 筋力 is a spell and a characteristic, and ダガー a weapon and its skill.
        names = cell.text, split_remark(cell.text)[0]
        is_spell = survey.terms[heading].key.endswith("spells")
        return (is_spell or term.is_skill) and any(map(survey.is_thing, names))
    return survey.is_word(cell)


def _reads_right(survey: Survey, heading: Cell) -> bool:
    beside = survey.plane.beside(heading)
    if beside is None or not _is_entry(survey, heading, beside):
        return False
    below = survey.plane.below(heading)
    if beside in survey.terms and is_number(survey.plane.below(beside)):
        return is_number(survey.plane.beside(beside))  # or it heads a column of its own
    if below is None or not _is_entry(survey, heading, below) or survey.is_thing(beside.text):
        return True
    return not (survey.is_thing(below.text) or heading.row in survey.rows_that_head_names)


def _to_the_right(survey: Survey, heading: Cell) -> Iterator[Cell]:
    """The list goes on in the rows below, while nothing else stands under its heading."""
    plane, last = survey.plane, heading.row
    for row in chain([heading.row], plane.rows_after(heading.row)):
        if plane.at(row, heading.column) not in (heading, None) or not survey.touches(last, row):
            return
        cells = (x for x in plane.after(heading, row) if is_wordy(x))
        entries = list(takewhile(lambda x: _is_entry(survey, heading, x), cells))
        if not entries:
            return
        yield from entries
        last = row


def _downwards(survey: Survey, heading: Cell) -> Iterator[Cell]:
    """An empty cell ends a list, but not a column of a table of characters."""
    plane, last, in_table = survey.plane, None, heading.row in survey.rows_that_head_names
    for row in plane.rows_after(heading.bottom):
        cell = plane.at(row, heading.column)
        if in_table and row in survey.rows_that_head_names:
            return
        if not in_table and last and (cell is None or not survey.touches(last.bottom, row)):
            return
        if cell is None or cell.row != row or not is_wordy(cell):
            if cell is None and not (in_table or _is_second_row(survey, row)):
                return
            continue
        if _is_entry(survey, heading, cell):
            yield cell
            last = cell
        elif last or survey.kind(cell) is not Kind.HEADING:
            return


def _is_second_row(survey: Survey, row: int) -> bool:
    return any(survey.kind(cell) is Kind.PART for cell in survey.plane.in_row(row))


def _figures(survey: Survey, entry: Cell) -> dict[Part, Cell]:
    """Those under known headings, or else a number right beside it that has no heading at all."""
    figures: dict[Part, Cell] = {}
    for cell in survey.plane.after(entry):
        head = survey.heads.get(cell)
        if head is None or survey.kind(head) is Kind.LIST or cell in survey.terms:
            beside = cell == survey.plane.beside(entry)
            if beside and is_number(cell) and not _is_labelled(survey, cell):
                figures[Part.PLAIN] = cell
            break
        if (part := survey.part_over(cell)) and part is not Part.OTHER:
            figures.setdefault(part, cell)
    return figures


def _other_figures(survey: Survey, entry: Cell) -> list[Cell]:
    """Such as damage and ENC, which a character takes from the catalogue."""
    cells = takewhile(
        lambda x: survey.kind(survey.heads.get(x)) is Kind.PART and x not in survey.terms,
        survey.plane.after(entry),
    )
    return [cell for cell in cells if cell not in survey.taken]


def _is_labelled(survey: Survey, cell: Cell) -> bool:
    """Whether a word stands over this column of figures."""
    above = survey.plane.above(cell)
    while is_number(above) and above:
        above = survey.plane.above(above)
    return survey.kind(above) is Kind.LABEL
