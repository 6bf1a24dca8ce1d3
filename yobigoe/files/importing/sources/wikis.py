"""A page of atwiki, PukiWiki or Markdown: its tables as cells, and each other line as one."""

import html
import re
from collections.abc import Iterator
from dataclasses import replace

from yobigoe.files.columns import HEADINGS
from yobigoe.files.importing import limits
from yobigoe.files.importing.grids import Budget, Cell, Grid

_ROW = re.compile(r"^ {0,3}\|(?P<cells>.*)\| ?(?P<kind>[hfc]?)[ \t\r]*$", re.M | re.I)
_RULE = re.compile(r"[\s|:]*-[-\s|:]*")  # under a Markdown table's headings
_HEADING = re.compile(r"(?:\*{1,3}(?!.*\*$)|#{1,6} )\s*")
_BULLET = re.compile(r"[-+・]{1,3}\s*|\* ")
_UNSHOWN = re.compile(r"//.*|#[a-z_]{2,20}(?:\(.*\))?")  # a comment or a plugin
_DEFINITION = re.compile(r":{1,3}([^|]+)\|(.*)")
_STYLE = re.compile(r"^(?:~|(?:LEFT|CENTER|RIGHT|TOP|MIDDLE|BOTTOM|[A-Z]{4,7}\([^()]*\)):)+")
_MARKS = [
    (re.compile(r"\[#\w{1,20}\]$"), ""),  # a heading's anchor
    (re.compile(r"&br(?:\(\))?;?|<br ?/?>"), "\n"),
    (re.compile(r"&\w{1,12}(?:\([^()]{0,99}\))?\{([^{}]*)\};?"), r"\1"),  # &bold(){text}
    (re.compile(r"(?<!\\)(?:%%[^%]*%%|~~[^~]*~~)"), ""),  # struck out
    (re.compile(r"(?<!\\)(?:'{2,3}|\*\*|__|`)"), ""),
]
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


def is_wiki(text: str) -> bool:
    return bool(_ROW.search(text))


def read_wiki(text: str) -> Grid:
    lines = text.rstrip().splitlines()
    limits.LINES.check(len(lines))
    budget, cells = Budget(), dict[tuple[int, int], Cell]()
    covered: dict[tuple[int, int], tuple[int, int]] = {}  # which cell reaches each spot
    for row, texts in _rows(lines):
        first = 1
        for column, typed in enumerate(texts, 1):
            if typed == ">":  # joins the cell to its right
                continue
            if typed == "~" and (above := covered.get((row - 1, column))):
                cells[above] = replace(cells[above], height=row - above[0] + 1)
                covered[row, column] = above
            for cell in budget.take([Cell(row, first, _plain(typed), 1, column - first + 1)]):
                cells[row, first], covered[row, column] = cell, (row, first)
            first = column + 1
    return Grid("", list(cells.values()))


def _rows(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """What stands under a heading such as Notes is one cell, however many lines it has."""
    notes: list[str] | None = None
    for number, line in enumerate([*map(str.strip, lines), "*end"], 1):
        table, heading = _ROW.match(line), _HEADING.match(line)
        if notes is not None and not (table or heading):
            notes.append(line)
            continue
        if notes:
            yield number - len(notes), ["\n".join(notes).strip()]
        notes = None
        if number > len(lines) or _RULE.fullmatch(line) or _UNSHOWN.fullmatch(line):
            continue
        if defined := _DEFINITION.fullmatch(line):
            yield number, [defined[1].strip(), defined[2].strip()]
        elif not table:
            mark = heading or _BULLET.match(line)
            words = line[mark.end() :] if mark else line
            yield number, [words]
            notes = [] if heading and HEADINGS.get(_plain(words)) == "notes" else None
        elif table["kind"].lower() != "c":  # which only sets the columns' styles
            yield number, [cell.strip() for cell in re.split(r"(?<!\\)\|", table["cells"])]


def _plain(typed: str) -> str:
    text = _STYLE.sub("", typed)
    for mark, kept in _MARKS:
        text = mark.sub(kept, text)
    return html.unescape(_ESCAPE.sub(r"\1", text)).strip()
