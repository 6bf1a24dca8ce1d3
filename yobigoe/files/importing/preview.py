"""An outcome on the page: the GM's own grids in colour, and the menus that correct them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.rules.sheets import Category
from campaign.words import label
from ledger.books import units
from yobigoe.files.columns import COLUMNS, HEADINGS
from yobigoe.files.importing.catalogues import Catalogues
from yobigoe.files.importing.grids import Cell, Plane, letters
from yobigoe.files.importing.layout.survey import Role, is_number
from yobigoe.files.importing.mapping import (
    BESTIARY,
    CHARACTER,
    IGNORE,
    LODGE,
    NEW,
    by_gist,
    line_key,
)
from yobigoe.files.importing.outcome import Outcome, Tab
from yobigoe.files.importing.terms import LISTS, LODGE_FIGURES, NEW_SKILL, Part
from yobigoe.files.values import gist, read_name

UNCHANGED = "-"
_MOST_QUESTIONS = 60
_MOST_SPOTS = 12_000  # of all grids together, filled or not

Options = list[tuple[str, list[tuple[str, str]]]]  # in groups, the first of which has no name


@dataclass(frozen=True)
class Menu:
    name: str
    title: str
    chosen: str
    options: Options


@dataclass(frozen=True)
class Spot:
    text: str = ""
    role: str = ""
    rows: int = 1
    columns: int = 1
    pick: str = ""  # the rule that tapping it makes
    note: str = ""  # what a rule made of it


@dataclass(frozen=True)
class ShownTab:
    title: str
    menu: Menu | None
    is_open: bool
    columns: list[Spot]
    rows: list[tuple[Spot, list[Spot]]]
    is_cut: bool


class Preview:
    def __init__(self, outcome: Outcome, catalogues: Catalogues) -> None:
        self._outcome, self._catalogues = outcome, catalogues
        self._labels = by_gist(outcome.mapping.labels)

    @property
    def legend(self) -> dict[str, str]:
        return {
            Role.NAME: HEADINGS.write("name"),
            Role.PROFILE: _("Profile"),
            Role.SCORE: _("Characteristics"),
            Role.SKILL: _("Skills"),
            Role.BALANCE: _("Money and counters"),
            Role.THING: _("Gear and spells"),
            Role.FAULT: _("Cannot be read"),
            "left-out": pgettext("import", "Left out"),
        }

    @cached_property
    def meanings(self) -> Options:
        new_skill = _("New skill: %(category)s")
        parts = {
            Part.TOTAL: _("The total"),
            Part.BASE: _("The base or starting value"),
            Part.TRAINING: _("○ banked by training"),
            Part.RESEARCH: _("○ banked by research"),
            Part.ATTACK: _("Attack chance"),
            Part.PARRY: _("Parry chance"),
            Part.COUNT: _("How many, or points"),
        }
        return [
            ("", [(IGNORE, _("Leave it out"))]),
            (_("On the sheet"), [(key, HEADINGS.write(key)) for key in COLUMNS]),
            (
                _("Add a skill"),
                [(f"{NEW_SKILL}:{x}", new_skill % {"category": label(x)}) for x in Category],
            ),
            (_("One of several figures"), list(parts.items())),
            (_("A list"), [(LISTS.write(key),) * 2 for key in LISTS.keys]),
            (_("The lodge"), [(LODGE_FIGURES.write(key),) * 2 for key in LODGE_FIGURES.keys]),
            (_("Skills"), [(units.SKILL(x.key), str(x)) for x in self._catalogues.skills]),
        ]

    @property
    def questions(self) -> list[Menu]:
        """The names that the campaign lacks, with those that the GM has already answered for."""
        mapping = self._outcome.mapping
        shown = {gist(read_name(x.text)) for tab in self._outcome.tabs for x in tab.grid.cells}
        asked = {("labels", name): IGNORE for name in mapping.labels if gist(name) in shown}
        menus = []
        for (part, name), default in list((asked | self._outcome.unknown).items())[
            :_MOST_QUESTIONS
        ]:
            chosen = by_gist(getattr(mapping, part)).get(gist(name), default)
            menus.append(Menu(f"{part}:{name}", name, chosen, self._options(part, chosen)))
        return menus

    def _options(self, part: str, chosen: str) -> Options:
        catalogues = self._catalogues
        if part == "labels":  # a rule that came by REST may be in other words
            return self.meanings + ([] if chosen in self._names else [("", [(chosen, chosen)])])
        add, known = {
            "players": (_("Add as a player"), [x.name for x in catalogues.players.rows]),
            "cults": (_("Add as a cult"), [x.name for x in catalogues.cults.rows]),
            "things": (
                _("Add as it is"),
                [x.name for x in (*catalogues.items.rows, *catalogues.spells.rows)],
            ),
        }[part]
        return [
            ("", [(IGNORE, _("Leave it out")), (NEW, add)]),
            (_("The same as"), [(name, name) for name in known]),
        ]

    @cached_property
    def _names(self) -> dict[str, str]:
        return {value: name for _group, options in self.meanings for value, name in options}

    @property
    def tabs(self) -> Iterator[ShownTab]:
        tabs = [tab for tab in self._outcome.tabs if tab.grid.cells]
        for index, tab in enumerate(tabs):
            is_open = not index or Role.FAULT in tab.roles.values()
            yield self._tab(tab, _MOST_SPOTS // len(tabs), is_open)

    def _tab(self, tab: Tab, spots: int, is_open: bool) -> ShownTab:
        grid, mapping, plane = tab.grid, self._outcome.mapping, Plane(tab.grid.cells)
        columns = plane.columns[:spots]
        rows = plane.rows[: max(1, spots // len(columns))]

        def line(part: str, name: str, rule: str) -> Spot:
            return Spot(name, pick=f"{part}:{line_key(grid, name)}", note=self._note(rule))

        def spots_in(row: int) -> Iterator[Spot]:
            for column in columns:
                cell = plane.at(row, column)
                if cell is None:
                    yield Spot()
                elif (cell.row, cell.column) == (row, column):
                    yield self._spot(tab, plane, cell)

        kinds = [
            (CHARACTER, _("Characters")),
            (LODGE, _("The lodge")),
            (BESTIARY, _("Bestiary")),
            (IGNORE, _("Leave it out")),
        ]
        menu = Menu(f"tabs:{grid.title}", _("This tab holds"), tab.meaning, [("", kinds)])
        return ShownTab(
            grid.name or _("The file"),
            menu if grid.title and not (grid.hidden and grid.is_piece) else None,
            is_open,
            [line("columns", letters(x), mapping.for_column(grid, x)) for x in columns],
            [(line("rows", str(x), mapping.for_row(grid, x)), list(spots_in(x))) for x in rows],
            len(rows) < len(plane.rows) or len(columns) < len(plane.columns),
        )

    def _spot(self, tab: Tab, plane: Plane, cell: Cell) -> Spot:
        role, name = tab.roles.get(cell), read_name(cell.text)
        is_word = len(name) <= 40 and not is_number(cell)
        pickable = is_word and role in (None, Role.HEADING, Role.NAME)
        return Spot(
            cell.text,
            role or "left-out",
            len(plane.rows_of(cell)),
            len(plane.columns_of(cell)),
            f"labels:{name}" if pickable else "",
            self._note(self._labels.get(gist(name), "")) if pickable else "",
        )

    def _note(self, rule: str) -> str:
        return self._names.get(rule, rule)
