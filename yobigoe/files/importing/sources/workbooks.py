"""Workbooks, read as a spreadsheet program shows them.

The libraries are imported late: they take megabytes, which most servers never need.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from io import BytesIO, StringIO
from itertools import product
from typing import Any
from xml.etree.ElementTree import Element

from yobigoe.files.importing import limits
from yobigoe.files.importing.grids import Budget, Cell, Grid

# In a number format, these neither scale nor round: quoted text, escapes and [Red].
_FOR_SHOW = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')
_DIGITS = re.compile(r"[0#?][0#?,]*(?:\.([0#?]*))?")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"

Spans = Mapping[tuple[int, int], tuple[int, int]]  # height and width, by the top left corner


def read_xlsx(content: bytes, parts: Iterable[Element]) -> list[Grid]:
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    budget = Budget()
    last_row, last_column, uncalculated = _survey(parts, budget)
    workbook = load_workbook(BytesIO(content), data_only=True)
    # A formula that was never calculated shows as itself, and so is no number.
    formulas = load_workbook(BytesIO(content)) if uncalculated else workbook

    def cells(sheet: Any) -> Iterator[Cell]:
        rows, columns = min(sheet.max_row, last_row), min(sheet.max_column, last_column)
        budget.cover(rows * columns)
        twin = formulas[sheet.title]
        for row, column in product(range(1, rows + 1), range(1, columns + 1)):
            cell = sheet.cell(row, column)
            value = cell.value
            if value is None and uncalculated and cell.data_type == "n":
                value = twin.cell(row, column).value
            if value is not None:
                yield Cell(row, column, unescape(shown(value, cell.number_format)).strip())

    return [
        _visible(
            Grid(
                sheet.title,
                budget.take(cells(sheet)),
                [row for row, line in sheet.row_dimensions.items() if line.hidden],
                [
                    column
                    for line in sheet.column_dimensions.values()
                    if line.hidden
                    for column in range(line.min or 1, min(line.max or 0, last_column) + 1)
                ],
                sheet.sheet_state != "visible",
            ),
            {(x.min_row, x.min_col): (x.size["rows"], x.size["columns"]) for x in merged},
        )
        for sheet in workbook.worksheets
        for merged in [sheet.merged_cells.ranges]
    ]


def _survey(parts: Iterable[Element], budget: Budget) -> tuple[int, int, bool]:
    """The last row and column with a value, and whether a formula lacks its result.

    openpyxl makes an object of every cell in a range, however empty, so ranges are measured first.
    """
    from openpyxl.utils import coordinate_to_tuple
    from openpyxl.worksheet.cell_range import CellRange

    last_row = last_column = filled = 0
    uncalculated = False
    for part in parts:
        limits.TABS.check(len(part.findall("{*}sheets/*")))
        for ranged in [*part.iterfind("{*}mergeCells/*"), *part.iterfind("{*}hyperlinks/*")]:
            size = CellRange(ranged.attrib["ref"]).size
            budget.cover(size["rows"] * size["columns"])
        for number, line in enumerate(part.iterfind("{*}sheetData/{*}row"), 1):
            row, column = int(line.get("r", number)), 0
            for cell in line:
                column = coordinate_to_tuple(at)[1] if (at := cell.get("r")) else column + 1
                if len(cell):
                    last_row, last_column = max(last_row, row), max(last_column, column)
                    uncalculated |= cell.find("{*}f") is not None and not cell.findtext("{*}v")
                    filled += 1
    limits.LINES.check(max(last_row, last_column))
    limits.CELLS.check(filled)
    return last_row, last_column, uncalculated


def read_xls(content: bytes) -> list[Grid]:
    import xlrd

    budget = Budget()
    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    limits.TABS.check(book.nsheets)

    def cells(sheet: Any) -> Iterator[Cell]:
        for row, line in enumerate(sheet.get_rows(), 1):
            budget.cover(len(line))
            for column, cell in enumerate(line, 1):
                is_error = cell.ctype == xlrd.XL_CELL_ERROR
                value = xlrd.error_text_from_code[cell.value] if is_error else cell.value
                if value != "":
                    style = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
                    yield Cell(row, column, shown(value, style or "").strip())

    return [
        _visible(
            Grid(
                sheet.name,
                budget.take(cells(sheet)),
                [row + 1 for row, line in sheet.rowinfo_map.items() if line.hidden],
                [column + 1 for column, line in sheet.colinfo_map.items() if line.hidden],
                bool(sheet.visibility),
            ),
            {(r + 1, c + 1): (r_end - r, c_end - c) for r, r_end, c, c_end in sheet.merged_cells},
        )
        for sheet in book.sheets()
    ]


def read_ods(root: Element) -> list[Grid]:
    """OpenDocument stores each cell's text as it is shown, and a run of like lines only once."""
    budget = Budget()
    tables = root.findall(f".//{_TABLE}table")
    limits.TABS.check(len(tables))
    hidden_styles = {
        value
        for style in root.iterfind(f".//{{*}}table-properties[@{_TABLE}display='false']/..")
        for name, value in style.items()
        if name.endswith("}name")
    }

    def runs(lines: Iterable[Element], unit: str) -> Iterator[tuple[range, Element]]:
        start = 1
        for line in lines:
            count = int(line.get(f"{_TABLE}number-{unit}-repeated", 1))
            yield range(start, start + count), line
            start += count

    def hidden(lines: Iterable[Element], unit: str) -> list[int]:
        return [
            number
            for numbers, line in runs(lines, unit)
            if line.get(f"{_TABLE}visibility", "visible") != "visible"
            for number in range(numbers.start, min(numbers.stop, limits.LINES.most + 1))
        ]

    def cells(table: Element) -> Iterator[Cell]:
        for rows, line in runs(table.iter(f"{_TABLE}table-row"), "rows"):
            for columns, cell in runs(line, "columns"):
                text = "\n".join("".join(p.itertext()) for p in cell.iterfind("{*}p")).strip()
                if text and cell.tag == f"{_TABLE}table-cell":
                    span = [
                        max(1, int(cell.get(f"{_TABLE}number-{unit}-spanned", 1)))
                        for unit in ("rows", "columns")
                    ]
                    yield from (Cell(r, c, text, span[0], span[1]) for r in rows for c in columns)

    return [
        _visible(
            Grid(
                table.get(f"{_TABLE}name", ""),
                budget.take(cells(table)),
                hidden(table.iter(f"{_TABLE}table-row"), "rows"),
                hidden(table.iter(f"{_TABLE}table-column"), "columns"),
                table.get(f"{_TABLE}style-name") in hidden_styles,
            ),
            {},
        )
        for table in tables
    ]


def shown(value: object, number_format: str) -> str:
    """A number scaled and rounded as its format says: 0.446 under 0% is 45."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    style = _FOR_SHOW.sub("", number_format).partition(";")[0]
    number = Decimal(f"{value * (100 if '%' in style else 1):.12g}")
    if (digits := _DIGITS.search(style)) and not re.search("[Ee][-+]|/", style):
        places = len(digits[1] or "")
        number = number.scaleb(places).to_integral_value(ROUND_HALF_UP).scaleb(-places)
    return f"{number.normalize():f}"


def _visible(grid: Grid, spans: Spans) -> Grid:
    """A merged cell shows for as long as any part of it does."""
    no_rows, no_columns = set(grid.hidden_rows), set(grid.hidden_columns)
    cells, lost = [], []
    for cell in grid.cells:
        height, width = spans.get((cell.row, cell.column), (cell.height, cell.width))
        rows = [row for row in range(cell.row, cell.row + height) if row not in no_rows]
        columns = [x for x in range(cell.column, cell.column + width) if x not in no_columns]
        if rows and columns:
            height, width = rows[-1] - rows[0] + 1, columns[-1] - columns[0] + 1
            cells.append(Cell(rows[0], columns[0], cell.text, height, width))
        else:
            lost.append(cell)
    return replace(
        grid,
        cells=cells,
        hidden_rows=sorted(no_rows.intersection(cell.row for cell in lost)),
        hidden_columns=sorted(no_columns.intersection(cell.column for cell in lost)),
    )
