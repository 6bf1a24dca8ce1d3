"""Whose each fact is: the name over it, the title of its sheet, or the name on its tab."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable
from itertools import groupby, takewhile

from yobigoe.files.importing.grids import Cell
from yobigoe.files.importing.layout.forms import note_names
from yobigoe.files.importing.layout.survey import Fact, Name, Survey, is_number
from yobigoe.files.importing.terms import Kind
from yobigoe.files.values import read_name

_SHEET = (
    r"(?:キャラクター|キャラ|PC)?シート|技能(?:表|一覧)?|能力値|持ち物|所持品|装備|呪文|データ"
    r"|(?:character )?sheet|skills|stats"
)
_DRESSING = re.compile(
    rf"^[#*■□◆◇●◎★☆▼【\[〈《<「\s]+|[】\]〉》>」■□◆◇●◎★☆\s]+$|^(?:PC ?\d*|\d+)[.:：_ ]+"
    rf"|^(?:{_SHEET})[:：_ (（]+|(?<=\S\S)(?:の|'s |[-_ (（・]*)(?:{_SHEET})[)）]?$",
    re.I,
)
_NO_NAME = re.compile(
    rf"(?:{_SHEET}|PC|キャラ(?:クター)?|page|tab|表|yobigoe|[a-z])? ?\(?\d*\)?"
    r"|パーティー?|探索隊|party|characters?|メイン|まとめ|表紙|[表裏]面?|続き|詳細|その他|front|back"
    r"|(?:一般|戦闘|非戦闘|武器|魔術|魔法|基本|追加|専門|習得|取得|所持)系?(?:スキル)?"
    r"|general|combat|.{41,}|.*。.*|※.*",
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
        words = [cell for cell in words if survey.heads_figures(cell) or _heads_parts(survey, cell)]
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
    if any(name.shares_row for name in survey.names):
        return
    plane, labels = survey.plane, {fact.label for fact in survey.facts}
    starts = sorted({fact.label for fact in survey.facts if fact.term and fact.term.key == "STR"})

    def is_title(cell: Cell) -> bool:
        return survey.is_word(cell) and cell not in labels and bool(name_in(cell.text))

    alone = [cells[0] for cells in map(plane.in_row, plane.rows) if len(cells) == 1]
    chosen = {cell for cell in alone if is_title(cell) and is_known(name_in(cell.text))}
    if not survey.names and (len(starts) > 1 or not has_tab_name):
        first = 0
        for row, group in groupby(starts, lambda label: label.row):
            between = plane.cells[first : bisect_left(plane.cells, Cell(row, 0, ""))]
            first += len(between)
            titles = list(filter(is_title, between))
            if titles and not chosen.intersection(titles):
                for label in group:
                    above = (x for x in reversed(titles) if x.column <= label.column + 1)
                    chosen.add(next(above, titles[-1]))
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
        self._last_rows: dict[Name, int] = {}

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
        if name.shares_column and (index < 0 or cell.row > self._last_row(name)):
            return None
        return name

    def _is_under(self, name: Name, fact: Fact) -> bool:
        column, head = fact.cell.column, self._survey.heads.get(fact.cell)
        if name.cell.column <= column <= name.cell.right:
            return True
        if column < name.cell.column or head is None or head.row <= name.cell.row:
            return False
        return self._survey.plane.at(name.cell.row, column) is None

    def _last_row(self, name: Name) -> int:
        """A row with no name belongs to the one above, unless the table has ended."""
        if name not in self._last_rows:
            plane, last = self._survey.plane, name.cell.bottom
            for row in plane.rows_after(last):
                if not self._survey.touches(last, row) or plane.at(row, name.cell.column):
                    break
                last = row
            self._last_rows[name] = last
        return self._last_rows[name]
