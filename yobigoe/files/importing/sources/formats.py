"""Tells a file's format by its content, since names and media types are often wrong."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import charset_normalizer
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _

from campaign.errors import Rejection
from yobigoe.files.importing import limits
from yobigoe.files.importing.faults import Unreadable
from yobigoe.files.importing.grids import Grid
from yobigoe.files.importing.sources import delimited, pieces, wikis, workbooks
from yobigoe.files.importing.sources.trees import parse_xml

# What Japanese Excel saves; this UTF-16 has a BOM. With EUC-JP or UTF-16 without one among them,
# short cp932 files are mistaken for those.
_ENCODINGS = ["utf_8", "utf_16", "cp932"]
_FENCE = re.compile(r"\A```\w*|```\Z")  # around a piece that was shared in a chat
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# Kinds that people try and that cannot be read: by how they start, and by a part of their zip.
_STARTS = {
    b"%PDF-": "PDF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"GIF8": "GIF",
    b"RIFF": "WebP",
    b"{\\rtf": "RTF",
    b"7z\xbc\xaf": "7z",
    b"Rar!": "RAR",
    b"\x1f\x8b": "gzip",
    b"SQLite format": "SQLite",
}
_PARTS = {
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    "xl/workbook.bin": "Excel .xlsb",
    "Index/Document.iwa": "Numbers",
    "__data.json": "CCFOLIA room",
}
_HTML = re.compile(r"<(?:!doctype html|html|table|meta)", re.I)


def content_of(upload: UploadedFile) -> bytes:
    limits.UPLOAD.check(upload.size or 0)
    return bytes(upload.read())


def read_file(content: bytes, is_label: Callable[[str], bool]) -> list[Grid]:
    for start, kind in _STARTS.items():
        if content.startswith(start):
            raise _other_kind(kind)
    if content.startswith(_OLD_OFFICE):
        with _intact():
            return workbooks.read_xls(content)
    if content.startswith(_ZIP):
        return _read_zip(content)
    limits.TEXT.check(len(content))
    return read_pasted(_decode(content), is_label)


def read_pasted(text: str, is_label: Callable[[str], bool]) -> list[Grid]:
    start = _FENCE.sub("", text.strip()).lstrip()
    if start.startswith("{") or start.removeprefix("[").lstrip().startswith("{"):
        return pieces.read_ccfolia(start)
    if _HTML.match(start):
        raise _other_kind("HTML")
    if start.startswith(("<?xml", "<!", "<character", "<room")):
        if grids := pieces.read_udonarium([parse_xml(StringIO(start))]):
            return grids
        raise _other_kind("XML")
    if wikis.is_wiki(start):
        return [wikis.read_wiki(start)]
    return [delimited.read_delimited(text, is_label)]


def _read_zip(content: bytes) -> list[Grid]:
    names, parts = _unpack(content)
    for name in names & _PARTS.keys():
        raise _other_kind(_PARTS[name])
    if "xl/workbook.xml" in parts:
        trees = [parse_xml(BytesIO(part)) for part in parts.values()]
        with _intact():
            return workbooks.read_xlsx(content, trees)
    if "content.xml" in parts:
        with _intact():
            return workbooks.read_ods(parse_xml(BytesIO(parts["content.xml"])))
    rooms = (parse_xml(StringIO(_decode(part))) for part in parts.values())
    if grids := pieces.read_udonarium(rooms):
        return grids
    raise _other_kind("zip")


def _decode(content: bytes) -> str:
    # No threshold, or a table of half-width kana and marks would be refused as no language.
    match = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=math.inf
    ).best()
    if match is None:
        raise Unreadable(_("This is not text in UTF-8, Shift_JIS or UTF-16 with a BOM."))
    return str(match)


def _unpack(content: bytes) -> tuple[set[str], dict[str, bytes]]:
    """Every member's name, and the XML among them, less a room's chat, which may be huge."""
    with _intact(), ZipFile(BytesIO(content)) as archive:
        members = archive.infolist()
        # Other methods unpack without a bound, and neither Excel nor Udonarium uses them.
        if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
            raise BadZipFile
        limits.UNPACKED.check(sum(member.file_size for member in members))
        wanted = [
            member
            for member in members
            if member.filename.lower().endswith(".xml")
            and not re.search(r"__MACOSX|(?:^|/)(?:fly_)?chat\.xml", member.filename)
        ]
        limits.TEXT.check(sum(member.file_size for member in wanted))
        # Never more than the size that a member declares.
        parts = {one.filename: archive.open(one).read(one.file_size) for one in wanted}
        return set(archive.namelist()), parts


@contextmanager
def _intact() -> Iterator[None]:
    """The workbook libraries let out whatever a damaged part causes."""
    try:
        yield
    except Rejection:
        raise
    except Exception as error:
        raise Unreadable(_("The file is damaged, or is locked with a password.")) from error


def _other_kind(kind: str) -> Unreadable:
    message = _(
        "This kind of file (%(kind)s) cannot be read. Use a workbook, CSV, a wiki table, "
        "or a piece from CCFOLIA or Udonarium."
    )
    return Unreadable(message % {"kind": kind})
