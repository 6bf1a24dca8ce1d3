"""Settles which words head columns, and whether each label reads right or down."""

from collections.abc import Iterator
from itertools import islice

from yobigoe.files.importing.grids import Cell
from yobigoe.files.importing.layout.survey import Survey, is_mark, is_number
from yobigoe.files.importing.terms import HEADING, NAME, OTHER_PART, Kind, Part, Term
from yobigoe.files.values import Words, means_nothing

_ANSWERS = Words(any="隊長, Leader, No, クラブ, Club")
_ASKING = ("leader", "exempt", "allied_spirit", "suit")
_ALSO_HEADS = ("", "notes", "culture", "occupation", "age")
_REACH = 8  # cells; a value lies no further from its label


def find_heads(survey: Survey) -> None:
    """Notes the heading over each figure of a list, such as 基本 or 合計."""
    _free_answers(survey)
    _demote(survey)
    plane, current = survey.plane, dict[int, Cell]()
    for row in plane.rows:
        for run in _runs(survey, row):
            heading = _is_list_heading(survey, run)
            in_list = False  # in a table of characters, 攻撃 and 受け may follow 武器
            for cell in run:
                kind = survey.kind(cell)
                in_list = kind is Kind.LIST or (in_list and kind is Kind.PART)
                if (heading or (in_list and kind is Kind.PART)) and not is_number(
                    plane.beside(cell)
                ):
                    is_head = kind in (Kind.PART, Kind.LIST, None)
                    for column in plane.columns_of(cell):
                        current.pop(column, None)
                        current |= {column: cell} if is_head else {}
                elif survey.terms.get(cell) == NAME:
                    current = {at: x for at, x in current.items() if x.bottom + 1 >= row}
                elif head := current.get(cell.column):
                    survey.heads[cell] = head


def _runs(survey: Survey, row: int) -> Iterator[list[Cell]]:
    """A row's cells, parted by empty cells and after numbers."""
    run: list[Cell] = []
    for cell in (one for one in survey.plane.in_row(row) if one.row == row):
        if run and (is_number(run[-1]) or run[-1].right + 1 < cell.column):
            yield run
            run = []
        run.append(cell)
    if run:
        yield run


def _is_list_heading(survey: Survey, run: list[Cell]) -> bool:
    if is_number(run[-1]):
        return False
    kinds = [survey.kind(cell) for cell in run]
    if any(survey.terms[cell].is_number for cell in run if cell in survey.terms):
        return False
    return Kind.PART in kinds or (kinds[0] is Kind.HEADING and len(run) > 1)


def _demote(survey: Survey) -> None:
    """In 名称|攻撃|SR|備考, the first word heads a list and the others head its columns."""
    terms = survey.terms
    for row in survey.plane.rows:
        _unmark(survey, row)
        for run in _runs(survey, row):
            parts = {terms[cell].part for cell in run if survey.kind(cell) is Kind.PART}
            if is_number(run[-1]) or any(terms[x].is_number for x in run if x in terms):
                continue
            if not (parts or (len(run) > 1 and survey.kind(run[0]) in (Kind.LIST, Kind.HEADING))):
                continue
            if terms.get(run[0]) == NAME and survey.kind(run[1]) is Kind.PART:
                terms[run[0]] = _list_named(survey, run[0], parts)
            if parts or (survey.kind(run[0]) is Kind.LIST and all(x in terms for x in run)):
                for cell in run[1:]:
                    if survey.kind(cell) is Kind.LABEL and terms[cell].key in _ALSO_HEADS:
                        terms[cell] = OTHER_PART


def _unmark(survey: Survey, row: int) -> None:
    """○, ✓ and % head a column only in a row of headings; among figures they are marks."""
    cells = survey.plane.in_row(row)
    for before, cell, after in zip([None, *cells], cells, [*cells[1:], None], strict=False):
        if survey.kind(cell) is not Kind.PART or not is_mark(cell):
            continue
        if is_number(before) or is_number(after) or not _heads_figures(survey, cell, before):
            del survey.terms[cell]


def _free_answers(survey: Survey) -> None:
    """隊長 and クラブ are labels, but in line with 役割 or スート they are its answers."""
    labels = survey.cells_of(Kind.LABEL)
    answers = [cell for cell in labels if _ANSWERS.get(cell.text)]
    asking = [x for x in labels if survey.terms[x].key in _ASKING and not _ANSWERS.get(x.text)]
    rows, columns = {x.row: x.column for x in asking}, {x.column: x.row for x in asking[::-1]}
    for cell in answers:
        beside = cell.column > rows.get(cell.row, cell.column)
        if beside or cell.row > columns.get(cell.column, cell.row):
            del survey.terms[cell]


def _heads_figures(survey: Survey, cell: Cell, before: Cell | None) -> bool:
    if survey.kind(before) is Kind.LABEL:
        return is_number(survey.plane.below(before)) if before else False
    return survey.kind(before) is not None or survey.kind(survey.plane.beside(cell)) is not None


def _list_named(survey: Survey, cell: Cell, parts: set[Part]) -> Term:
    above = survey.plane.above(cell)
    if above and survey.kind(above) in (Kind.LIST, Kind.HEADING):
        return survey.terms[above]
    if parts & {Part.ATTACK, Part.PARRY}:
        return Term(Kind.LIST, "weapons")
    if Part.COUNT in parts:
        return Term(Kind.LIST, "belongings")
    below = survey.plane.below(cell)
    return HEADING if below and survey.kind(below) is Kind.LABEL and Part.TOTAL in parts else NAME


def orient(survey: Survey) -> None:
    """A label reads to the right, unless its value can only lie below or its neighbours' do."""
    labels = survey.cells_of(Kind.LABEL)
    ways = {cell: (_fits_right(survey, cell), _fits_below(survey, cell)) for cell in labels}
    sure = {cell for cell in labels if ways[cell] == (False, True) and _wants_number(survey, cell)}
    survey.down |= sure
    for row in {survey.plane.rows_of(cell)[-1] for cell in sure}:
        for upper in (row, survey.plane.previous_row(row)):
            for run in _stretches(survey, upper):
                if upper == row and not sure.intersection(run):
                    continue
                survey.down.update(x for x in run if x in ways and _joins(survey, x, row))
    survey.down.update(cell for cell in labels if ways[cell] == (False, True))


def _wants_number(survey: Survey, label: Cell) -> bool:
    term = survey.terms[label]
    return term.is_number or (not term.key and is_number(_value_below(survey, label)))


def _stretches(survey: Survey, row: int) -> Iterator[list[Cell]]:
    """A row's cells, parted by numbers. The label just before a number is that number's."""
    stretch: list[Cell] = []
    for cell in survey.plane.in_row(row):
        if is_number(cell):
            yield stretch[:-1]
            stretch = []
        else:
            stretch.append(cell)
    yield stretch


def _joins(survey: Survey, label: Cell, row: int) -> bool:
    """Whether it is one of the headings that end in this row."""
    if label.bottom < row:
        return survey.plane.at(row, label.column) is None and not _has_value_beside(survey, label)
    below = survey.plane.below(label)
    return not (survey.kind(below) is Kind.LABEL and _has_value_beside(survey, label))


def _has_value_beside(survey: Survey, label: Cell) -> bool:
    beside = survey.plane.beside(label)
    return beside is not None and beside not in survey.terms


def _fits_right(survey: Survey, label: Cell) -> bool:
    wants_number = survey.terms[label].is_number
    for cell in islice(survey.plane.after(label), _REACH):
        if survey.kind(cell) in (Kind.LABEL, Kind.LIST):
            break
        if cell not in survey.terms and (not wants_number or is_number(cell)):
            return True
    return False


def _fits_below(survey: Survey, label: Cell) -> bool:
    below = _value_below(survey, label)
    if below is None or below in survey.terms or below in survey.taken:
        return False
    if survey.terms[label].is_number:
        return is_number(below) or means_nothing(below.text)
    # An unknown label is followed by its own value: 釣り|45 under 所持金 is not money.
    return survey.terms[label] == NAME or is_number(below) or not _leads_a_row(survey, label, below)


def _leads_a_row(survey: Survey, label: Cell, below: Cell) -> bool:
    return survey.plane.beside(label) is None and survey.plane.beside(below) is not None


def _value_below(survey: Survey, label: Cell) -> Cell | None:
    """Past a second row of headings, or a row that only has a subtitle."""
    plane = survey.plane
    row = plane.next_row(label.bottom)
    below = plane.at(row, label.column)
    if survey.kind(below) is Kind.PART or (below is None and len(plane.in_row(row)) == 1):
        return plane.at(plane.next_row(row), label.column)
    return below
