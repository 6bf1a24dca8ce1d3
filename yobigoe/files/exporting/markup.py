"""Writes a document as atwiki or as Markdown, so that its text stays text."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from yobigoe.files.exporting.documents import (
    Block,
    Bullets,
    Document,
    Fold,
    Grid,
    Heading,
    Paragraph,
)

_ATWIKI_SYNTAX = re.compile(
    r"""[&|\#{}]                     # plugins and cells
    | (['%\[\]_/(])(?=\1)           # ''bold'', %%struck%%, [[links]], ((notes)), //comments
    | ^[-*+>:~^=,・] | ~$           # what begins a block or joins cells
    | ^[A-Z](?=[A-Z]{3,}(?:\(.*\))?:)  # CENTER: and BGCOLOR(red):
    """,
    re.VERBOSE,
)
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|&#~$@]|^[-+=]|(?<=\d)[.)](?=\s|$)|:(?=//)|(?<=www)\.")


@dataclass(frozen=True)
class Markup:
    escape: Callable[[str], str]  # one line
    title: str
    heading: str
    bullet: str
    line_break: str
    table: Callable[[list[list[str]]], Iterable[str]]
    fold: str  # holds {title} and {body}

    def write(self, document: Document) -> str:
        blocks = [self.title + self._line(document.title), *map(self._block, document.blocks)]
        return "\n\n".join(filter(None, blocks)) + "\n"

    def _block(self, block: Block) -> str:
        match block:
            case Heading(text):
                return self.heading + self._line(text)
            case Paragraph(text):
                return self.line_break.join(map(self._line, text.splitlines()))
            case Bullets(items):
                return "\n".join(self.bullet + self._line(item) for item in items)
            case Grid(header, rows):
                cells = [[self._cell(cell) for cell in row] for row in [header, *rows]]
                return "\n".join(self.table(cells))
            case Fold(title, blocks):
                body = "\n\n".join(map(self._block, blocks))
                return self.fold.format(title=self._line(title), body=body)

    def _cell(self, cell: str | int) -> str:
        return str(cell) if isinstance(cell, int) else self._line(cell)

    def _line(self, text: str) -> str:
        return self.escape(" ".join(text.split()))


def _atwiki_table(rows: list[list[str]]) -> list[str]:
    header, *body = (f"|{'|'.join(row)}|" for row in rows)
    return [f"{header}h", *body]


def _markdown_table(rows: list[list[str]]) -> list[str]:
    return [f"| {' | '.join(row)} |" for row in [rows[0], ["---"] * len(rows[0]), *rows[1:]]]


ATWIKI = Markup(
    escape=lambda line: _ATWIKI_SYNTAX.sub(lambda mark: f"&#{ord(mark[0])};", line),
    title="*",
    heading="**",
    bullet="-",
    line_break="\n",
    table=_atwiki_table,
    fold="#region(close,{title})\n{body}\n#endregion",
)
MARKDOWN = Markup(
    escape=lambda line: _MARKDOWN_SYNTAX.sub(r"\\\g<0>", line),
    title="# ",
    heading="## ",
    bullet="- ",
    line_break="  \n",
    table=_markdown_table,
    fold="<details><summary>{title}</summary>\n\n{body}\n\n</details>",
)
