"""Sorts every tab's facts by whose they are, and lists what is left over."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from campaign.rules.sheets import CHARACTERISTICS
from yobigoe.files.columns import HEADINGS
from yobigoe.files.importing import limits
from yobigoe.files.importing.catalogues import Catalogues, Finder
from yobigoe.files.importing.drafts import Draft, Source
from yobigoe.files.importing.grids import Cell, Grid, letters
from yobigoe.files.importing.layout.owners import Owners
from yobigoe.files.importing.layout.survey import Fact, Role, Survey, is_mark, is_number
from yobigoe.files.importing.layout.tabs import name_on_tab, survey_tab
from yobigoe.files.importing.mapping import BESTIARY, CHARACTER, IGNORE, LODGE
from yobigoe.files.importing.outcome import Outcome, Tab
from yobigoe.files.importing.terms import Kind, Vocabulary
from yobigoe.files.values import means_nothing, read_name, split_remark

_TABS = {
    IGNORE: r".*(?:テンプレ(?:ート)?|ひな[形型]|雛[形型]|原本|記入例|見本|template)|サンプル"
    r"|example|ルール.*|使い方|はじめに|収支.*|出納帳?|家計簿|rules|readme|(?:session )?log"
    r"|(?:セッション|プレイ|成長|更新|変更)?(?:ログ|履歴|記録)|history",
    LODGE: r"(?:ロイの)?小屋.*|共有(?:財産|装備|品)|在庫|備品|貸出品|(?:the )?lodge.*|stock",
    BESTIARY: r"敵(?:データ|一覧)?|(?:モンスター|エネミー|クリーチャー|怪物).*|bestiary|monsters"
    r"|creatures",
}
_NO_LABEL = re.compile(r".{41}|\b(?:SR|AP) ?\d", re.S)  # a sentence, or a roll that a palette words
_ASIDE = re.compile(r"(?:PL|プレイヤー|担当|player)[:： ].*|隊長|leader", re.I)
_LODGES = ("fund", "fame", "stock")


@dataclass
class Subject:
    """A draft, and the facts that are to fill it."""

    draft: Draft
    facts: list[tuple[Tab, Fact]] = field(default_factory=list)


@dataclass
class Reading:
    characters: dict[str, Subject] = field(default_factory=dict)
    creatures: dict[str, Subject] = field(default_factory=dict)
    lodge: Subject | None = None


class Reader:
    def __init__(
        self, outcome: Outcome, catalogues: Catalogues, vocabulary: Vocabulary, known: list[str]
    ) -> None:
        self._outcome, self._catalogues, self._vocabulary = outcome, catalogues, vocabulary
        self._reading = Reading()
        self._names = Finder[str]()
        for name in known:
            self._names.add(name, name)

    def read(self, grids: list[Grid]) -> Reading:
        surveys = []
        for grid in grids:
            tab = Tab(grid.without_dittos(), self._meaning(grid))
            self._outcome.tabs.append(tab)
            if tab.meaning == IGNORE:
                self._outcome.leave_out(grid.name)
            elif grid.cells:
                surveys.append((tab, self._survey(tab)))
        # A saved room also holds monsters and markers, which are left out if it holds a party.
        has_party = any(_is_a_sheet(survey) for _tab, survey in surveys)
        sheets = [(tab, survey) for tab, survey in surveys if tab.meaning == CHARACTER]
        names = {self._name(name.text) for _tab, survey in sheets for name in survey.names}
        titles = (self._tab_name(tab) for tab, survey in sheets if not survey.names)
        names |= set(map(self._name, titles)) - {""}
        # In a file of one character, a tab such as 技能 is that character's.
        only = names.pop() if len(names) == 1 else ""
        for tab, survey in surveys:
            is_extra = tab.grid.is_piece and has_party and not _is_a_sheet(survey)
            if is_extra and tab.grid.title not in self._outcome.mapping.tabs:
                tab.meaning = IGNORE
                self._outcome.leave_out(tab.grid.name)
            else:
                self._sort(tab, survey, self._tab_name(tab) or only * (tab.meaning == CHARACTER))
        return self._reading

    def _meaning(self, grid: Grid) -> str:
        rule = self._outcome.mapping.tabs.get(grid.title)
        if rule and not (grid.hidden and grid.is_piece):  # which may share a kept piece's name
            return rule
        if grid.hidden:
            return IGNORE
        title = "" if grid.is_piece else read_name(grid.title)
        return next(
            (x for x, words in _TABS.items() if re.fullmatch(words, title, re.I)), CHARACTER
        )

    def _name(self, typed: str) -> str:
        """Less a player or a role in brackets. Any other remark may tell two people apart."""
        name, remark = split_remark(whole := read_name(typed))
        is_aside = _ASIDE.fullmatch(remark) or (remark and self._catalogues.players.get(remark))
        if not is_aside or self._names.get(whole):
            return whole
        self._outcome.leave_out(remark)
        return name

    def _tab_name(self, tab: Tab) -> str:
        is_general = re.fullmatch(_TABS.get(tab.meaning, "(?!)"), tab.grid.title, re.I)
        return "" if is_general or tab.meaning == LODGE else name_on_tab(tab.grid, self._vocabulary)

    def _survey(self, tab: Tab) -> Survey:
        things = self._outcome.mapping.things
        survey = survey_tab(
            tab.grid,
            self._outcome.mapping,
            self._vocabulary,
            lambda text: self._names.get(text) is not None,
            lambda text: text in things or self._catalogues.thing(text) is not None,
        )
        if tab.meaning == CHARACTER:
            for name in (self._name(one.text) for one in survey.names):
                if self._names.get(name) is None:
                    self._names.add(name, name)
        return survey

    def _sort(self, tab: Tab, survey: Survey, tab_name: str) -> None:
        owners, homeless = Owners(survey), defaultdict[Cell | None, list[Fact]](list)
        owned = [(owners.of(fact), fact) for fact in survey.facts]
        owned.sort(key=lambda pair: pair[0].cell if pair[0] else pair[1].label)
        for name, fact in owned:
            if fact.term is None or not (fact.term.key or tab.meaning == BESTIARY):
                self._pass_over(survey, fact)
            elif fact.term.key in _LODGES or tab.meaning == LODGE:
                self._lodge(tab, fact).facts.append((tab, fact))
            elif name:
                self._add(tab, name.text, name.cell, fact)
            elif tab_name and not (survey.names or fact.name):
                self._add(tab, tab_name, fact.label, fact)
            else:
                homeless[fact.name].append(fact)
        for row, facts in homeless.items():
            self._disown(tab, survey, row, facts)
        self._outcome.faults += _misplaced(tab, survey)
        for words in self._leftovers(tab, survey):
            self._outcome.leave_out(words)

    def _add(self, tab: Tab, typed: str, cell: Cell, fact: Fact) -> None:
        name = self._name(typed)
        if self._vocabulary.declines(name):
            self._outcome.leave_out(name)
            return
        reading = self._reading
        subjects = reading.creatures if tab.meaning == BESTIARY else reading.characters
        if tab.meaning != BESTIARY:
            name = self._names.get(name) or self._names.add(name, name)
        if name not in subjects:
            subjects[name] = Subject(Draft(name, Source(tab, cell)))
            limits.CHARACTERS.check(len(subjects))
        subjects[name].facts.append((tab, fact))
        if cell != fact.label:
            tab.roles[cell] = Role.NAME

    def _lodge(self, tab: Tab, fact: Fact) -> Subject:
        if self._reading.lodge is None:
            self._reading.lodge = Subject(Draft(_("The lodge"), Source(tab, fact.label)))
        return self._reading.lodge

    def _pass_over(self, survey: Survey, fact: Fact) -> None:
        if not means_nothing(fact.text):
            self._outcome.leave_out(fact.heading)
        asks = fact.term is None and fact.text and (survey.grid.is_piece or fact.label != fact.cell)
        if asks and is_number(fact.cell) and not _NO_LABEL.search(fact.heading):
            self._outcome.unknown.setdefault(("labels", read_name(fact.heading)), IGNORE)

    def _disown(self, tab: Tab, survey: Survey, row: Cell | None, facts: list[Fact]) -> None:
        """Scores with no name are a fault, since a whole character would be lost."""
        scores = [x for x in facts if x.term and x.term.key in CHARACTERISTICS and not x.part]
        headed = {x.column for name in survey.names for x in survey.plane.in_row(name.cell.row)}
        shifted = [x for x in facts if is_number(x.cell) and x.cell.column > max(headed, default=0)]
        if scores and (row or not survey.names):
            cause = _("The name is missing. Head it “%(name)s”, or write it on the tab.")
            where = Source(tab, row or scores[0].label)
            self._outcome.faults.append(where.fault(cause % {"name": HEADINGS.write("name")}))
        elif shifted and tab.grid.is_delimited and any(name.shares_row for name in survey.names):
            self._outcome.faults.append(_stray(tab, shifted[0].cell))
        for fact in facts:
            self._outcome.leave_out(fact.head or f"{fact.heading} {fact.text}")

    def _leftovers(self, tab: Tab, survey: Survey) -> Iterator[str]:
        grid, labels = tab.grid, {fact.label for fact in survey.facts}
        for cell, term in survey.terms.items():
            tab.roles[cell] = Role.HEADING
            if term.kind is Kind.LABEL and cell not in labels and re.search(r"\d", cell.text):
                yield cell.text
        for cell in grid.cells:
            if cell in survey.taken or cell in survey.terms or cell in labels:
                continue
            if not (is_mark(cell) or means_nothing(cell.text)):
                yield grid.place(cell, cell.text) if is_number(cell) else cell.text
        yield from (one.text for one in survey.names if one.cell not in tab.roles)
        for row in grid.hidden_rows:
            yield f"{grid.title} {_('Hidden row %(row)d') % {'row': row}}"
        for column in grid.hidden_columns:
            yield f"{grid.title} {_('Hidden column %(column)s') % {'column': letters(column)}}"


def _is_a_sheet(survey: Survey) -> bool:
    scores = {fact.term.key for fact in survey.facts if fact.term}.intersection(CHARACTERISTICS)
    return 2 * len(scores) > len(CHARACTERISTICS)


def _misplaced(tab: Tab, survey: Survey) -> Iterator[str]:
    read = {fact.cell for fact in survey.facts if fact.term}
    yield from (_stray(tab, cell) for cell in survey.strays if cell not in read)
    if score := _unread_score(survey):
        yield Source(tab, score).fault(_("Put each value to the right of its label, or below it."))


def _unread_score(survey: Survey) -> Cell | None:
    """Scores that stand before their labels are a fault, since a whole character would be lost."""
    before = [
        next(survey.plane.before(label.row, label.column), None)
        for label, term in survey.terms.items()
        if term.key in CHARACTERISTICS
    ]
    unread = [cell for cell in before if is_number(cell) and cell not in survey.taken]
    return unread[0] if unread[3:] and not _is_a_sheet(survey) else None


def _stray(tab: Tab, cell: Cell) -> str:
    cause = _("“%(text)s” has no heading. Is there a comma too many before it?")
    return Source(tab, cell).fault(cause % {"text": cell.text[:40]})
