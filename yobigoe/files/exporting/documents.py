"""A document in no markup at all. Every string in it is plain text, for a writer to escape."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True)
class Grid:
    header: Sequence[str]
    rows: Sequence[Sequence[str | int]]


@dataclass(frozen=True)
class Fold:
    """What few will read. A markup that cannot fold it leaves it out."""

    title: str
    blocks: Sequence["Block"]


Block = Heading | Paragraph | Bullets | Grid | Fold


@dataclass(frozen=True)
class Document:
    title: str
    blocks: Sequence[Block]


def section(heading: object, *blocks: Block) -> list[Block]:
    """Less its empty blocks, and nothing at all if every one is empty."""
    filled = [block for block in blocks if _content(block)]
    return [Heading(str(heading)), *filled] if filled else []


def _content(block: Block) -> Sequence[object]:
    if isinstance(block, Grid):
        return block.rows
    if isinstance(block, Fold):
        return block.blocks
    return block.items if isinstance(block, Bullets) else block.text
