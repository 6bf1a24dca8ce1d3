"""The pieces of CCFOLIA and Udonarium, each as a tab of labels and values."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal
from xml.etree.ElementTree import Element

import msgspec
from django.utils.translation import gettext as _

from yobigoe.files.columns import HEADINGS, unprefixed
from yobigoe.files.importing import limits
from yobigoe.files.importing.faults import Unreadable
from yobigoe.files.importing.grids import Budget, Cell, Grid
from yobigoe.files.importing.sources.palettes import read_palette
from yobigoe.files.values import gist

Pairs = list[tuple[str, str]]


@dataclass(frozen=True)
class _Figure:
    label: str | None = None
    value: str | int | float | None = None


@dataclass(frozen=True)
class _Data:
    name: str | None = None
    memo: str | None = None
    commands: str | None = None
    status: list[_Figure] | None = None
    params: list[_Figure] | None = None


@dataclass(frozen=True)
class _Piece:
    kind: Literal["character"]
    data: _Data = field(default_factory=_Data)


def read_ccfolia(text: str) -> list[Grid]:
    try:
        found = msgspec.json.decode(text, type=_Piece | list[_Piece])
    except (msgspec.DecodeError, RecursionError) as error:
        message = _("This is not a CCFOLIA piece: %(cause)s")
        raise Unreadable(message % {"cause": error}) from error
    pieces, budget, grids = found if isinstance(found, list) else [found], Budget(), []
    limits.TABS.check(len(pieces))
    for data in (piece.data for piece in pieces):
        pairs = [(HEADINGS.write("notes"), data.memo or "")] + [
            (one.label, str(one.value))
            for one in [*(data.status or ()), *(data.params or ())]
            if one.label and one.value is not None
        ]
        name = (data.name or "").strip()
        grids.append(Grid(name, _cells(name, pairs, data.commands or "", budget), is_piece=True))
    return grids


def read_udonarium(roots: Iterable[Element]) -> list[Grid]:
    pieces = [
        piece
        for root in roots
        for piece in root.iterfind(".//{*}data/..")
        if piece.tag.rpartition("}")[2] == "character"
    ]
    limits.TABS.check(len(pieces))
    budget, grids = Budget(), []
    for piece in pieces:
        name = piece.findtext(".//{*}data[@name='common']/{*}data[@name='name']", "").strip()
        pairs = [
            (leaf.get("name", ""), _current_value(leaf))
            for leaf in piece.iterfind(".//{*}data[@name='detail']//{*}data[@name]")
            if not len(leaf)
        ]
        cells = _cells(name, pairs, piece.findtext("{*}chat-palette", ""), budget)
        discarded = piece.get("location.name") == "graveyard"
        grids.append(Grid(name, cells, hidden=discarded, is_piece=True))
    return grids


def _current_value(leaf: Element) -> str:
    """A resource's text is its maximum."""
    text = leaf.text or ""
    return leaf.get("currentValue", text) if leaf.get("type") == "numberResource" else text


def _cells(name: str, pairs: Pairs, palette: str, budget: Budget) -> list[Cell]:
    """A piece that was made by hand often has its skills in the palette alone.

    A second roll of one skill is a variant, such as one at half chance, and is only listed.
    """
    rows = [(HEADINGS.write("name"), name), *(pair for pair in pairs if pair[1].strip())]
    given = {gist(unprefixed(label)): value for label, value in rows}
    for label, chance in read_palette(palette, dict(pairs)):
        if not chance or gist(label) not in given:
            rows.append((label, chance))
            given[gist(label)] = chance
        elif given[gist(label)] != chance:
            rows.append((f"1D100<={chance} {label}", ""))
    return budget.take(
        Cell(row, column, text.strip())
        for row, pair in enumerate(rows, 1)
        for column, text in enumerate(pair, 1)
    )
