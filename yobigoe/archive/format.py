"""The file itself: gzipped lines of JSON, from a title to a seal. It knows nothing of models."""

import gzip
import hashlib
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BufferedWriter
from itertools import chain, groupby
from typing import IO, Any, TypeVar

import msgspec
from django.utils.translation import gettext as _

from campaign.errors import Invalid
from yobigoe.archive import limits

FORMAT = "yobigoe-campaign"
VERSION = 2
SUFFIX = ".yobigoe"

T = TypeVar("T")

_LONGEST_TITLE = 1000
_LONGEST_CAUSE = 300
_NUL = re.compile(rb"(?<!\\)(?:\\\\)*\\u0000")


class Title(msgspec.Struct):
    """The first line. Every version keeps these two keys."""

    format: str
    version: int


class Heading(msgspec.Struct, forbid_unknown_fields=True):
    table: str
    columns: list[str]


@dataclass(frozen=True)
class Section:
    """One table. Its rows can be read once, and only before the next section's."""

    table: str
    columns: list[str]
    rows: Iterable[Sequence[Any]]


class Unsound(Invalid):
    """The file is whole, but holds what no Yobigoe would have written."""

    def __init__(self, cause: object) -> None:
        message = _("The archive's contents are not sound, so nothing was imported: %(cause)s")
        super().__init__(message % {"cause": str(cause)[:_LONGEST_CAUSE]}, "file")


def write_sections(file: IO[bytes], sections: Iterable[Section]) -> None:
    records = chain.from_iterable(
        chain([Heading(section.table, section.columns)], section.rows) for section in sections
    )
    digest, encoder = hashlib.sha256(), msgspec.json.Encoder(order="deterministic")
    packer = gzip.GzipFile("", "wb", compresslevel=5, fileobj=file, mtime=0)
    with BufferedWriter(packer) as packed:  # most lines are a few bytes
        for record in chain([Title(FORMAT, VERSION)], records):
            line = encoder.encode(record) + b"\n"
            digest.update(line)
            packed.write(line)
        packed.write(_seal(digest.hexdigest()))


def verify(file: IO[bytes]) -> None:
    """Reads it through without parsing its rows, so that a bad file is turned away early."""
    digest, last = hashlib.sha256(), b""
    for line in _lines(file):
        digest.update(last)
        last = line
    if last != _seal(digest.hexdigest()):
        raise _damaged()


def version_of(file: IO[bytes]) -> int:
    return _decode(next(_lines(file)), Title).version


def read_sections(file: IO[bytes]) -> Iterator[Section]:
    """The tables that have rows, from a file that has been verified."""
    lines = _lines(file)
    next(lines)
    heading = Heading("", [])
    for is_row, run in groupby(_but_last(lines), key=lambda line: line.startswith(b"[")):
        if is_row:
            rows = (_decode(line, list[Any]) for line in run)
            yield Section(heading.table, heading.columns, rows)
        else:
            for line in run:
                heading = _decode(line, Heading)


def _lines(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    with gzip.GzipFile(fileobj=file, mode="rb") as packed:
        yield _title_line(packed)
        size = count = 0
        try:
            while line := packed.readline(limits.LINE.most + 1):
                size, count = size + len(line), count + 1
                limits.LINE.check(len(line))
                limits.UNPACKED.check(size)
                limits.ROWS.check(count)
                yield line
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise _damaged() from error


def _title_line(packed: gzip.GzipFile) -> bytes:
    foreign = Invalid(_("This is not a Yobigoe campaign archive."), "file")
    try:
        line = packed.readline(_LONGEST_TITLE)
        title = msgspec.json.decode(line, type=Title)
    except (EOFError, zlib.error) as error:
        raise _damaged() from error
    except (gzip.BadGzipFile, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise foreign from error
    if title.format != FORMAT or title.version < 1:
        raise foreign
    if title.version > VERSION:
        message = _("A newer Yobigoe made this archive (format %(version)d). Upgrade this one.")
        raise Invalid(message % {"version": title.version}, "file")
    return line


def _but_last(lines: Iterator[bytes]) -> Iterator[bytes]:
    held = next(lines)
    for line in lines:
        yield held
        held = line


def _decode(line: bytes, shape: type[T]) -> T:
    if b"\\u0000" in line and _NUL.search(line):
        raise Unsound(_("It holds a NUL character, which cannot be stored."))
    try:
        return msgspec.json.decode(line, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Unsound(error) from error


def _seal(digest: str) -> bytes:
    return msgspec.json.encode({"sha256": digest}) + b"\n"


def _damaged() -> Invalid:
    message = _("The archive is damaged, incomplete or edited. Export or download it again.")
    return Invalid(message, "file")
