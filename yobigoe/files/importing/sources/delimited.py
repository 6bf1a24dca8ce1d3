"""CSV, TSV and pasted cells."""

import csv
import re
from collections.abc import Callable, Iterator
from io import StringIO

from django.utils.translation import gettext as _

from yobigoe.files.formulas import unguard
from yobigoe.files.importing import limits
from yobigoe.files.importing.faults import Unreadable
from yobigoe.files.importing.grids import Budget, Cell, Grid
from yobigoe.files.values import as_number

_SEPARATORS = "\t,;|，、"
_SAMPLE = 5000  # characters, from the start, by which the separator is chosen
_THOUSANDS = re.compile(r"(?<!\d)(?=((?!0)\d{1,3}[,，、]\d{3})(?![\d%％]))")


def read_delimited(text: str, is_label: Callable[[str], bool]) -> Grid:
    """The separator is the one that sets the most labels apart, or else parts most lines."""
    lines = text[:_SAMPLE].splitlines()

    def fit(separator: str) -> tuple[int, bool]:
        split = [line.split(separator) for line in lines if separator in line]
        labels = sum(is_label(piece.strip('" ')) for pieces in split for piece in pieces)
        return labels, 2 * len(split) > len(lines)

    separator = max(_SEPARATORS, key=fit)
    # A table that was copied from a web page or a PDF has only spaces.
    headings = (words for words in map(str.split, lines) if len(words) > 3)
    if not fit(separator)[0] and any(all(map(is_label, words[1:4])) for words in headings):
        text, separator = text.replace("\u3000", " "), " "
    cells = Budget().take(_cells(text.rstrip("\r\n\x1a"), separator))
    return Grid("", cells, is_delimited=True)


def _rows(text: str, separator: str) -> dict[int, list[str]]:
    """Those that hold something, by number."""
    reader = csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    rows, number, filled, last = {}, 0, 0, ""
    try:
        for number, row in enumerate(reader, 1):
            if count := len(row) - row.count(""):
                rows[number], last, filled = row, row[-1], filled + count
                limits.CELLS.check(filled)
    except csv.Error as error:
        raise _unclosed(number + 1) from error
    # An unclosed quotation mark swallows every later line into the last cell.
    if "\n" in last and text.count('"') % 2:
        raise _unclosed(number)
    return rows


def _cells(text: str, separator: str) -> Iterator[Cell]:
    rows, usual_width = _rows(text, separator), 0
    typings = set(_THOUSANDS.findall(text))  # and not parted by a space or a quotation mark
    for number, row in rows.items():
        filled = [(at, unguard(cell).strip()) for at, cell in enumerate(row) if cell]
        if len(filled) > 1 and all(as_number(cell) is None for _at, cell in filled):
            usual_width = len(row)
        # Only a row of another length than its headings can have a comma too many.
        is_odd = len(row) != usual_width
        for at, cell in filled:
            pair = separator.join(row[at : at + 2])
            split = is_odd and (found := _THOUSANDS.match(pair)) and found[1] in typings
            yield Cell(number, at + 1, cell, doubt=pair if split else "")


def _unclosed(row: int) -> Unreadable:
    return Unreadable(_("Row %(row)d: a quotation mark is never closed.") % {"row": row})
