"""Whose each fact is: the name over it, the title of its sheet, or the name on its tab."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise, takewhile

from yobigoe.files.importing.grids import Cell
from yobigoe.files.importing.layout.forms import heads_values, note_names
from yobigoe.files.importing.layout.survey import Fact, Name, Survey, is_number
from yobigoe.files.importing.terms import Kind
from yobigoe.files.values import read_name

_SHEET = (
    r"(?:キャラクター|キャラ|PC)?シート|技能(?:表|一覧)?|能力値|持ち物|所持品|装備|呪文|データ"
    r"|(?:character )?sheet|skills|stats"
)
_DRESSING = re.compile(
    rf"^[■□◆◇●◎★☆▼【\[〈《<「\s]+|[】\]〉》>」■□◆◇●◎★☆\s]+$|^(?:PC ?\d*|\d+)[.:：_ ]+"
    rf"|^(?:{_SHEET})[:：_ (（]+|(?<=\S\S)(?:の|'s |[-_ (（・]*)(?:{_SHEET})[)）]?$",
    re.I,
)
_NO_NAME = re.compile(
    rf"(?:{_SHEET}|PC|キャラ(?:クター)?|page|tab|表|yobigoe|[a-z])? ?\(?\d*\)?"
    r"|パーティー?|探索隊|party|characters?|メイン|まとめ|表紙|戦闘|.{41,}|.*。.*|※.*",
    re.I | re.S,
)


def name_in(title: str) -> str:
    """アラン, from ■アラン or アランの技能; nothing from Sheet1."""
    whole = read_name(title[:100])
    name = _DRESSING.sub("", _DRESSING.sub("", whole))
    is_list = re.search("一覧|名簿|リスト$", whole) and not re.search("の技能", whole)
    return "" if is_list or _NO_NAME.fullmatch(name) else name


def find_corner_names(survey: Survey, is_known: Callable[[str], bool], has_tab_name: bool) -> None:
    """Words over the columns of figures, with nothing before them or a word such as 項目."""
    plane, own = survey.plane, {name.text for name in survey.names}
    for row in plane.rows:
        cells = plane.in_row(row)
        start = len(list(takewhile(lambda x: survey.kind(x) in (Kind.HEADING, Kind.PART), cells)))
        words = list(takewhile(survey.is_word, cells[start:]))
        rest = cells[start + len(words) :]
        if not words or any(map(is_number, rest)):
            continue
        words = [cell for cell in words if heads_values(survey, cell) or _heads_parts(survey, cell)]
        known = any(cell.text in own or is_known(cell.text) for cell in words)
        # Beside 基本 or 合計, an unknown word is more likely another part of the figure.
        doubts = [has_tab_name, len(words) < 2, any(survey.kind(x) is Kind.PART for x in cells)]
        likely = not own and sum(doubts) < 2 and all(name_in(cell.text) for cell in words)
        if words and (known or likely) and words[0].column > plane.columns[0]:
            note_names(survey, cells[0] if start else None, words)
            own.update(cell.text for cell in words)


def _heads_parts(survey: Survey, cell: Cell) -> bool:
    return survey.kind(survey.plane.below(cell)) is Kind.PART


def find_titles(survey: Survey, is_known: Callable[[str], bool], has_tab_name: bool) -> None:
    """A title names a sheet that has no other name, and any part of a known character's sheet."""
    labels = {fact.label for fact in survey.facts}
    titles = [x for x in survey.plane.cells if survey.is_word(x) and x not in labels]
    titles = [cell for cell in titles if name_in(cell.text)]
    chosen = {x for x in titles if is_known(name_in(x.text)) and survey.plane.in_row(x.row) == [x]}
    firsts = sorted({f.label for f in survey.facts if f.term and f.term.key == "STR"})
    if not survey.names and (len(firsts) > 1 or not has_tab_name):
        rows = sorted({0, *(label.row for label in firsts)})
        earlier = {row: before for before, row in pairwise(rows)}
        for label in firsts:
            near = [x for x in titles if earlier.get(label.row, 0) < x.row < label.row]
            near = [x for x in near if x.column <= label.column + 1] or near
            if near and not chosen.intersection(near):
                chosen.add(max(near))
            elif near and len(firsts) > 1:
                chosen.add(max(x for x in near if x.row == max(chosen.intersection(near)).row))
    elif survey.names:
        chosen = {x for x in chosen if not any(name.shares_row for name in survey.names)}
    for cell in chosen:
        survey.names.append(Name(cell, name_in(cell.text), cell.column))
        survey.take(cell)


class Owners:
    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._by_cell = {name.cell: name for name in survey.names}
        self._by_row = defaultdict[int, list[Name]](list)
        named_rows = {name.cell.row for name in survey.names}
        for name in sorted(survey.names, key=lambda one: one.left):
            self._by_row[self._top(name, named_rows)].append(name)
        self._rows = sorted(self._by_row)

    def _top(self, name: Name, named_rows: set[int]) -> int:
        """A sheet may start a few rows above its name, after an empty row."""
        plane, row = self._survey.plane, name.cell.row
        if name.shares_column:
            return row
        while (above := plane.previous_row(row)) > 0 and self._survey.touches(above, row):
            if above in named_rows:
                return name.cell.row
            row = above
        return row

    def of(self, fact: Fact) -> Name | None:
        if fact.name:
            return self._by_cell.get(fact.name)
        if not self._rows:
            return None
        cell = fact.cell
        index = bisect_right(self._rows, cell.row) - 1
        names = self._by_row[self._rows[max(0, index)]]
        name = next((one for one in reversed(names) if one.left <= cell.column), names[0])
        if name.shares_row and not self._is_under(name, fact):
            return None
        if name.shares_column and (index < 0 or not self._goes_on(name, cell)):
            return None
        return name

    def _is_under(self, name: Name, fact: Fact) -> bool:
        column, head = fact.cell.column, self._survey.heads.get(fact.cell)
        if name.cell.column <= column <= name.cell.right:
            return True
        if column < name.cell.column or head is None or head.row <= name.cell.row:
            return False
        return self._survey.plane.at(name.cell.row, column) is None

    def _goes_on(self, name: Name, cell: Cell) -> bool:
        """A row with no name belongs to the one above, unless the table has ended."""
        plane, last = self._survey.plane, name.cell.bottom
        for row in takewhile(lambda row: row <= cell.row, plane.rows_after(last)):
            if not self._survey.touches(last, row) or plane.at(row, name.cell.column):
                return False
            last = row
        return True
