"""Labels that stand side by side, with their values in the rows below."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from yobigoe.files.importing.grids import Cell
from yobigoe.files.importing.layout.survey import Name, Survey, is_mark, is_number
from yobigoe.files.importing.terms import NAME, Kind, Part
from yobigoe.files.values import read_label


@dataclass(frozen=True)
class Column:
    at: int
    label: Cell
    part: Part


@dataclass(frozen=True)
class Block:
    foot: int  # the last row of its headings
    columns: list[Column]
    first: int  # the first and last columns that it may reach
    last: int


def read_tables(survey: Survey) -> None:
    """The widest goes first, so that a value such as the name Hide is not taken for a label."""
    for block in sorted(_blocks(survey), key=lambda one: -len(one.columns)):
        if all(column.label not in survey.taken for column in block.columns):
            _read(survey, block)


def _blocks(survey: Survey) -> Iterator[Block]:
    plane, by_foot = survey.plane, defaultdict[int, list[Cell]](list)
    rows = {plane.rows_of(label)[-1] for label in survey.down}
    for label in survey.down:
        row = plane.rows_of(label)[-1]
        rows.update([plane.next_row(row)] if _is_second_row(survey, plane.below(label)) else [])
    for label in sorted(survey.down, key=lambda cell: cell.column):
        row, below = plane.rows_of(label)[-1], plane.below(label)
        sinks = plane.next_row(row) in rows and (below is None or _is_second_row(survey, below))
        by_foot[plane.next_row(row) if sinks else row].append(label)
    for foot, labels in sorted(by_foot.items()):
        first = 0
        groups = list(_groups(survey, foot, labels))
        for group, following in zip(groups, [*groups[1:], None], strict=True):
            last = following[0].column - 1 if following else plane.columns[-1]
            first, last = _reach(survey, foot, group, first, last)
            yield Block(foot, list(_columns(survey, foot, group, first, last)), first, last)
            first = group[-1].right + 1


def _is_second_row(survey: Survey, below: Cell | None) -> bool:
    if below is None or survey.kind(below) is not Kind.PART:
        return False
    return not is_number(next(survey.plane.after(below), None))


def _groups(survey: Survey, foot: int, labels: list[Cell]) -> Iterator[list[Cell]]:
    """A second heading for names starts a second table."""
    group: list[Cell] = []
    for label in labels:
        if survey.terms[label] == NAME and any(survey.terms[x] == NAME for x in group):
            yield group
            group = []
        group.append(label)
    yield group


def _reach(survey: Survey, foot: int, group: list[Cell], first: int, last: int) -> tuple[int, int]:
    """A table ends short of a number in its row of headings, and of a label that reads right."""
    for cell in survey.plane.in_row(foot):
        if is_number(cell) or (survey.kind(cell) is Kind.LABEL and cell not in survey.down):
            if cell.column > group[-1].column:
                last = min(last, cell.column - 1)
            elif cell.column < group[0].column:
                first = max(first, cell.right + (1 if is_number(cell) else 2))
    return min(first, group[0].column), last


def _columns(
    survey: Survey, foot: int, labels: list[Cell], first: int, last: int
) -> Iterator[Column]:
    plane, starts = survey.plane, {label.column: label for label in labels}
    owner: Cell | None = None
    for at in (column for column in plane.columns if first <= column <= last):
        cell = plane.at(foot, at)
        if at not in starts and owner and owner.bottom < foot:
            upper = plane.at(owner.row, at)
            owner = owner if upper in (owner, None) else None
        owner = None if survey.kind(cell) is Kind.LIST else starts.get(at, owner)
        if cell and survey.kind(cell) is Kind.PART:
            part = survey.terms[cell].part
            # Beside a label, not under it, 合計 is the sum of the row.
            is_its = owner and (owner.bottom < foot or part not in (Part.TOTAL, Part.BASE))
            if owner and is_its and survey.terms[owner] != NAME:
                yield Column(at, owner, part)
        elif owner and owner.column <= at <= owner.right:
            yield Column(at, owner, Part.PLAIN)
        elif cell and cell.column == at and survey.is_word(cell):
            owner = None
            yield Column(at, cell, Part.PLAIN)


def _read(survey: Survey, block: Block) -> None:
    rows = list(_rows(survey, block))
    names_at = _column_of_names(survey, block, rows)
    columns = [one for one in block.columns if one.at != names_at]
    names: dict[Cell, None] = {}
    for index, row in enumerate(rows):
        cells = [(one, cell) for one in columns if (cell := survey.plane.at(row, one.at))]
        part, name = _part_of_row(survey, block, row), None
        if names_at is None and index and not part:
            break  # nothing says whose a second row is
        if names_at is not None:
            above = next(reversed(names), None) if survey.touches(rows[index - 1], row) else None
            if not (
                name := _name_of_row(
                    survey, Cell(row, names_at, ""), cells, above if part else None
                )
            ):
                continue
            names |= {name: None} if name.text else {}
            survey.strays += _strays(survey, block, row)
        for column, cell in cells:
            if cell.column == column.at and (cell not in survey.taken or cell.height > 1):
                survey.note(column.label, cell, column.part or part, name)
    several = len({name.text for name in names}) > 1
    for name in names:
        survey.take(name)
        survey.names.append(Name(name, name.text, block.first, shares_column=several))


def _name_of_row(
    survey: Survey, blank: Cell, cells: list[tuple[Column, Cell]], continued: Cell | None
) -> Cell | None:
    """None for a sum or a remark, and the blank itself for figures that lack a name."""
    name = survey.plane.at(blank.row, blank.column)
    if name is None:
        if continued:
            return continued
        terms = (survey.terms.get(column.label) for column, cell in cells if is_number(cell))
        return blank if sum(bool(term and term.is_number) for term in terms) > 1 else None
    is_remark = name.text.startswith("※") or any(cell == name for _column, cell in cells)
    return (
        None if is_remark or survey.kind(name) is Kind.PART or not read_label(name.text) else name
    )


def _rows(survey: Survey, block: Block) -> Iterator[int]:
    """As far as the next label, or the headings of a list, in one of its columns."""
    labelled = [
        (column.at, term)
        for column in block.columns
        if (term := survey.terms.get(column.label)) and column.label.column == column.at
    ]
    for row in survey.plane.rows_after(block.foot):
        cells = [(survey.plane.at(row, at), term) for at, term in labelled]
        numbers = sum(is_number(cell) for cell, _term in cells)
        for cell, term in cells:
            if not cell or cell.row != row or survey.kind(cell) is None:
                continue
            if survey.kind(cell) is Kind.PART:
                if term.is_number and not (numbers or is_mark(cell)):
                    return
            # Among a row of figures, a name or a note may be any word.
            elif term.is_number or numbers < 2 or _has_label_below(survey, cell):
                return
        yield row


def _has_label_below(survey: Survey, cell: Cell) -> bool:
    return survey.kind(cell) is Kind.LABEL and survey.kind(survey.plane.below(cell)) is Kind.LABEL


def _column_of_names(survey: Survey, block: Block, rows: list[int]) -> int | None:
    """The one so headed, or else the words that stand before the first label, under no heading."""
    known = [one for one in block.columns if one.label in survey.terms]
    for column in known:
        if survey.terms[column.label] == NAME:
            return column.at
    if not (rows and known):
        return None
    corner = next(survey.plane.before(rows[0], known[0].at), None)
    if not corner or corner.column < block.first or not survey.is_word(corner):
        return None
    heading = survey.plane.at(block.foot, corner.column)
    return corner.column if heading is None or survey.kind(heading) is Kind.HEADING else None


def _part_of_row(survey: Survey, block: Block, row: int) -> Part:
    """Such as 初期値 or ×5, before the row's figures."""
    for cell in survey.plane.in_row(row):
        if block.first <= cell.column <= block.last and survey.kind(cell) is Kind.PART:
            return survey.terms[cell].part
    return Part.PLAIN


def _strays(survey: Survey, block: Block, row: int) -> list[Cell]:
    if not survey.grid.is_delimited or len(block.columns) < 2:
        return []
    headed = survey.plane.in_row(block.foot)[-1].right
    return [
        cell
        for cell in survey.plane.in_row(row)
        if cell.column > max(headed, block.columns[-1].at) and is_number(cell)
    ]
