"""Reads a tab as blocks of labels and values, wherever they lie."""

from collections import Counter
from collections.abc import Callable

from yobigoe.files.importing import limits
from yobigoe.files.importing.grids import Cell, Grid, letters
from yobigoe.files.importing.layout import forms, headings, lists, owners, tables
from yobigoe.files.importing.layout.survey import Survey
from yobigoe.files.importing.mapping import IGNORE, Mapping
from yobigoe.files.importing.terms import Kind, Term, Vocabulary

Terms = dict[Cell, Term | None]
Test = Callable[[str], bool]


def survey_tab(
    grid: Grid, mapping: Mapping, vocabulary: Vocabulary, is_name: Test, is_thing: Test
) -> Survey:
    survey = Survey(grid, _terms(grid, mapping, vocabulary), vocabulary, is_thing)
    if grid.is_piece:
        _read_piece(survey)
        return survey
    keys = Counter(term.key for term in survey.terms.values())
    limits.BLOCKS.check(max(keys["name"], keys["STR"]))
    has_tab_name = bool(name_on_tab(grid, vocabulary))
    headings.find_heads(survey)
    lists.read_lists(survey)
    headings.orient(survey)
    forms.read_names(survey)
    tables.read_tables(survey)
    owners.find_corner_names(survey, is_name, has_tab_name)
    forms.read_forms(survey)
    forms.read_sentences(survey)
    forms.read_unknown(survey)
    owners.find_titles(survey, is_name, has_tab_name)
    return survey


def name_on_tab(grid: Grid, vocabulary: Vocabulary) -> str:
    term = vocabulary.term(grid.title)
    return "" if term and not term.is_skill else owners.name_in(grid.title)


def _read_piece(survey: Survey) -> None:
    """A piece is a label and a value to a row, so there is no layout to find."""
    for row in survey.plane.rows:
        label, value = survey.plane.at(row, 1), survey.plane.at(row, 2)
        if label and value and row == 1:
            forms.note_names(survey, label, [value])
        elif label and value:
            survey.note(label, value)


def _terms(grid: Grid, mapping: Mapping, vocabulary: Vocabulary) -> Terms:
    """A rule for a row or a column replaces its heading, or gives it one."""
    rows = {row: mapping.for_row(grid, row) for row in {x.row for x in grid.cells}}
    columns = {at: mapping.for_column(grid, at) for at in {x.column for x in grid.cells}}
    terms = {
        cell: vocabulary.term(cell.text)
        for cell in grid.cells
        if not (rows[cell.row] == IGNORE and cell.height == 1)
        and not (columns[cell.column] == IGNORE and cell.width == 1)
    }
    known = [cell for cell, term in terms.items() if term]
    top, side = Counter(sorted(x.row for x in known)), Counter(sorted(x.column for x in known))
    at = {(cell.row, cell.column): cell for cell in terms}
    for column, rule in columns.items():
        if rule and rule != IGNORE and (term := vocabulary.meaning(rule)):
            row = _line_of_headings(top, term)
            terms[at.get((row, column)) or Cell(row, column, letters(column))] = term
    for row, rule in rows.items():
        if rule and rule != IGNORE and (term := vocabulary.meaning(rule)):
            column = _line_of_headings(side, term)
            terms[at.get((row, column)) or Cell(row, column, str(row))] = term
    return terms


def _line_of_headings(known: Counter[int], term: Term) -> int:
    """The one with most known words, or 0 to put a heading before the first line."""
    line, count = next(iter(known.most_common(1)), (0, 0))
    return line if count > 1 or term.kind is not Kind.PART else 0
