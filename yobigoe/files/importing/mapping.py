"""The GM's corrections to how a file is read."""

from dataclasses import dataclass, field, fields
from typing import Self

import msgspec
from django.utils.translation import gettext as _

from campaign.errors import Invalid
from yobigoe.files.importing import limits
from yobigoe.files.importing.grids import Cell, Grid, letters
from yobigoe.files.values import gist, read_name

IGNORE, NEW = "ignore", "new"
FILE, CAMPAIGN = "file", "campaign"  # the sides of a conflict
CHARACTER, LODGE, BESTIARY = "character", "lodge", "bestiary"  # what a tab may hold

Rules = dict[str, str]


@dataclass(frozen=True)
class Mapping:
    labels: Rules = field(default_factory=dict)  # a heading or a name, wherever it stands
    columns: Rules = field(default_factory=dict)  # "C", or in one tab "Tab!C"
    rows: Rules = field(default_factory=dict)  # "7" or "Tab!7"
    tabs: Rules = field(default_factory=dict)
    players: Rules = field(default_factory=dict)  # these three: a known name, NEW or IGNORE
    cults: Rules = field(default_factory=dict)
    things: Rules = field(default_factory=dict)
    conflicts: Rules = field(default_factory=dict)  # "name/key"

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            parts = msgspec.json.decode(text or "{}", type=dict[str, Rules])
        except (msgspec.DecodeError, UnicodeError) as error:
            message = _("The mapping cannot be read: %(cause)s")
            raise Invalid(message % {"cause": error}, "mapping") from error
        return cls.checked(parts)

    @classmethod
    def checked(cls, parts: dict[str, Rules]) -> Self:
        for part in parts.keys() - set(PARTS):
            raise Invalid(_("Unknown field."), f"mapping.{part}")
        limits.RULES.check(sum(map(len, parts.values())))
        if any("\0" in key + value for rules in parts.values() for key, value in rules.items()):
            raise Invalid(_("It holds a NUL character, which cannot be stored."), "mapping")
        return cls(**parts)

    def __or__(self, newer: Self) -> Self:
        """An empty meaning takes a rule away."""
        joined = {part: getattr(self, part) | getattr(newer, part) for part in PARTS}
        return type(self)(
            **{part: {k: v for k, v in rules.items() if v} for part, rules in joined.items()}
        )

    def for_column(self, grid: Grid, column: int) -> str:
        return _for_line(self.columns, grid, letters(column))

    def for_row(self, grid: Grid, row: int) -> str:
        return _for_line(self.rows, grid, str(row))


PARTS = [part.name for part in fields(Mapping)]


def line_key(grid: Grid, line: str) -> str:
    return f"{grid.title}!{line}" if grid.title else line


def _for_line(rules: Rules, grid: Grid, line: str) -> str:
    return rules.get(line_key(grid, line)) or rules.get(line, "")


def by_gist(rules: Rules) -> Rules:
    return {gist(read_name(text)): meaning for text, meaning in rules.items()}


def signatures(grids: list[Grid]) -> Rules:
    """Each row's and column's first word, by which a rule for it is known to apply again."""
    found: Rules = {}
    for grid in grids:
        for cell in sorted(filter(_is_word, grid.cells), reverse=True):
            for line in (letters(cell.column), str(cell.row)):
                found[line_key(grid, line)] = found[line] = cell.text[:100]
    return found


def _is_word(cell: Cell) -> bool:
    return not cell.text[0].isdigit()
