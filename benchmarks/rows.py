"""What a benchmark reports, and the two forms in which it is printed."""

import json
import traceback
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal

from harness.programs import Missing

FAILED = "failed, see the traceback"


@dataclass(frozen=True)
class Target:
    bound: Literal["at most", "at least"]
    figure: float

    def strain(self, measured: float) -> float:
        """Above 1, the target is missed."""
        return measured / self.figure if self.bound == "at most" else self.figure / measured


@dataclass(frozen=True)
class Row:
    name: str
    measured: float | None
    unit: str = ""
    target: Target | None = None
    note: str = ""
    detail: bool = False  # the short table has it only if it misses its target

    @property
    def strain(self) -> float | None:
        if self.target is None or self.measured is None:
            return None
        return self.target.strain(self.measured)

    @property
    def met(self) -> bool | None:
        return None if self.strain is None else self.strain <= 1


LINEAR = Target("at most", 12)  # for ten times the input
STEADY = Target("at most", 1.25)


def surviving(title: str, rows: Iterable[Row]) -> Iterator[Row]:
    """A failure becomes a row, so that it costs no other measurement. `rows` must be lazy."""
    try:
        yield from rows
    except Missing as missing:
        yield Row(title, None, note=str(missing))
    except Exception:
        traceback.print_exc()
        yield Row(title, None, note=FAILED)


def worst_of(rows: Iterable[Row], target: Target, about: str) -> Iterator[Row]:
    """One headline for all the ratios that have this target."""
    if ratios := [row.measured for row in rows if row.measured and row.target == target]:
        over = sum(target.strain(ratio) > 1 for ratio in ratios)
        note = f"the median is {median(ratios):.2f}×, and {over} are over the target"
        yield Row(f"Worst of {len(ratios)} {about}", max(ratios), "×", target, note)


def ms(seconds: float) -> str:
    return f"{_rounded(seconds * 1000)} ms"


def worst_first(rows: Sequence[Row]) -> list[Row]:
    """By strain. Then those with no target, the largest of each unit first; then the unmeasured."""
    return sorted(
        rows,
        key=lambda row: (-(row.strain or 0), row.measured is None, row.unit, -(row.measured or 0)),
    )


def as_json(rows: Sequence[Row]) -> str:
    listed = [
        {
            "name": row.name,
            "measured": row.measured,
            "target": row.target and row.target.figure,
            "met": row.met,
            "bound": row.target and row.target.bound,
            "unit": row.unit.strip(),
            "note": row.note,
        }
        for row in worst_first(rows)
    ]
    return json.dumps(listed, ensure_ascii=False, indent=1)


def as_markdown(rows: Sequence[Row], *, everything: bool) -> str:
    shown = [row for row in worst_first(rows) if everything or not row.detail or row.met is False]
    lines = ["| Work | Measured | Target | Met | Note |", "|---|--:|---|---|---|"]
    lines += [f"| {' | '.join(_cells(row))} |" for row in shown]
    if left_out := len(rows) - len(shown):
        lines += ["", f"`--all` shows {left_out:,} more rows, none of which misses a target."]
    return "\n".join(lines)


def _cells(row: Row) -> list[str]:
    return [
        row.name,
        "not measured" if row.measured is None else _rounded(row.measured) + row.unit,
        f"{row.target.bound} {row.target.figure:g}{row.unit}" if row.target else "",
        {True: "yes", False: "**no**", None: ""}[row.met],
        row.note,
    ]


def _rounded(figure: float) -> str:
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.3g}"
