"""Drawing regions, once for everyone who sees them alike.

A region is drawn from its part's JSON and nothing else, and that JSON is its key in the cache. So
it cannot go stale, and it cannot show a viewer anything that they did not bring to it.
"""

import re
from collections.abc import Callable, Container
from functools import lru_cache
from hashlib import blake2b
from html import escape
from typing import ClassVar, NamedTuple

import msgspec
from django.template import Context, Engine
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from msgspec import Struct
from msgspec.structs import asdict

from sessions.rules.engine.records import Data
from sessions.words.phrases import Names
from sessions.words.wording import Wording

_KEPT = 16_384  # what a hundred tables have on their screens
# Marks where a form's keys go. No user's text can imitate it, since a template escapes "<".
_KEYS = SafeString("<!--keys-->")
_SLOT = re.compile(r'(<page-region data-region="([^"]+)"(?: data-folded)?)></page-region>')


class Part(Struct, frozen=True):
    """All the facts of one region. Any field may hold further regions."""

    template: ClassVar[str]

    def context(self, wording: Wording) -> Data:
        """What the template gets beside the fields. It runs only if the part is new."""
        return {}


class Region:
    """A named place on the page. In a template it prints as the slot that its part will fill.

    A part that is given as a function is folded: it is built only for someone who has opened the
    `<details>` that directly holds the slot.
    """

    __slots__ = ("folded", "name", "part")

    def __init__(self, name: str, part: Part | Callable[[], Part]) -> None:
        self.name, self.part, self.folded = name, part, callable(part)

    def __str__(self) -> str:
        folded = " data-folded" if self.folded else ""
        return SafeString(f'<page-region data-region="{escape(self.name)}"{folded}></page-region>')


class Drawn(NamedTuple):
    digest: str
    html: bytes  # as UTF-8, since one Japanese letter doubles the size of a whole string


Drawing = dict[str, Drawn]  # by name, each region before those inside it


def draw(root: Region, names: Names, opened: Container[str] = ()) -> Drawing:
    """Every region from `root` down, less the folded ones that are not `opened`."""
    language, vocabulary = get_language(), msgspec.json.encode(names)
    regions, drawing = [root], {}

    def as_slot(inner: Region) -> tuple[str, bool]:
        regions.append(inner)
        return inner.name, inner.folded

    encode = msgspec.json.Encoder(enc_hook=as_slot).encode
    for region in regions:
        if not region.folded or region.name in opened:
            part = region.part() if callable(region.part) else region.part
            drawing[region.name] = _draw(type(part), encode(part), language, vocabulary)
    return drawing


def whole(drawing: Drawing, keys: Callable[[], str] = str) -> SafeString:
    """The regions inside one another, for a page. `keys` gives each form its hidden keys."""

    def fill(slot: re.Match[str]) -> str:
        if not (drawn := drawing.get(slot[2])):
            return slot[0]
        inner = _SLOT.sub(fill, drawn.html.decode())
        return f'{slot[1]} data-digest="{drawn.digest}">{inner}</page-region>'

    html = _SLOT.sub(fill, str(Region(next(iter(drawing)), Part())))
    return SafeString(re.sub(_KEYS, lambda _mark: keys(), html))


@lru_cache(maxsize=_KEPT)
def _draw(kind: type[Part], facts: bytes, language: str, vocabulary: bytes) -> Drawn:
    part = msgspec.json.decode(facts, type=kind, dec_hook=_slot)
    values = asdict(part) | part.context(_wording(vocabulary)) | {"keys": _KEYS}
    text = Engine.get_default().get_template(part.template).render(Context(values, use_l10n=False))
    html = re.sub(r"\n\s+", "\n", text).strip().encode()
    return Drawn(blake2b(html, digest_size=6).hexdigest(), html)


def _slot(kind: type, encoded: tuple[str, bool]) -> Region:
    name, folded = encoded
    return Region(name, Part if folded else Part())


@lru_cache(maxsize=256)
def _wording(vocabulary: bytes) -> Wording:
    return Wording(msgspec.json.decode(vocabulary, type=Names))
