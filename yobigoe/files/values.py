"""One cell's text as people type it, read as a value."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.rules.skills import spelling

HONORIFIC = re.compile(r"(?:さん|氏|くん|君|ちゃん|様)$|^@")
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
# Not the joiner U+200D, which holds an emoji together.
_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u180e\u200b\u200c\u200e\u200f\u202a-\u202e"
    "\u2060-\u2069\u3164\ufeff\uffa0]|(?<![^\\w\\s])\u200d"
)
_MARKUP = re.compile(
    r"\*\*([^*]+)\*\*|\[\[([^\[\]>]+)(?:>[^\[\]]*)?\]\]|\[([^\[\]]+)\]\([^()\s]*\)"
)
_REMARKED = re.compile(r"(?P<name>[^(（]+?) ?[(（](?P<remark>[^()（）]+)[)）]")
_ODD_WIDTH = re.compile("[０-９Ａ-Ｚａ-ｚ｡-ﾟ\xa0]+")
_NOTHING = re.compile(r"[-‐–—―−ー]+|なし|無し|none|null|nan|n/?a")
_LONGEST = 200  # characters of a name or a number, which bounds what the caches hold
_ALSO_NAMES = ("Nan", "Na")  # and not NaN or NA
_NUMBER = re.compile(
    r"(?P<whole>-?(?:[0-9]{1,12}|[1-9][0-9]{0,2}(?:[,'’][0-9]{3}){1,3})"
    r"|[1-9](?:\.[0-9]{1,9})?e\+?0?[0-9])(?:[.,]00?)?"
    r"(?:%|l|ルナー|ルナ|lunars?|個|本|回|点|pts?|ポイント)?"
)


def gist(text: str) -> str:
    """A name less its punctuation and its choice of kana: 製作(地図) is 製作：地図."""
    return _gist(text[:_LONGEST])


@lru_cache(maxsize=4096)
def _gist(text: str) -> str:
    folded = spelling(text).translate(_TO_KATAKANA)
    return "".join(filter(str.isalnum, folded)) or folded.replace("\ufe0f", "")


def means_nothing(text: str) -> bool:
    return bool(_NOTHING.fullmatch(spelling(text)))


def read_text(text: str) -> str:
    return re.sub("\r\n?", "\n", text)


def read_name(text: str) -> str:
    """One line, whose letters, digits and kana take their usual width; markup is dropped."""
    usual = _ODD_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    one_line = re.sub(r"[\t\r\n]+", " ", _INVISIBLE.sub("", _MARKUP.sub(r"\1\2\3", usual)))
    return unicodedata.normalize("NFC", one_line).strip()


def read_label(text: str) -> str:
    return "" if means_nothing(text) and text not in _ALSO_NAMES else read_name(text)


def split_remark(text: str) -> tuple[str, str]:
    """STR(筋力) is STR, with the remark 筋力."""
    parts = _REMARKED.fullmatch(text)
    return (parts["name"], parts["remark"]) if parts else (text, "")


def as_number(text: str) -> int | None:
    return _number_in(text) if len(text) <= _LONGEST and re.search(r"\d", text) else None


@lru_cache(maxsize=4096)
def _number_in(text: str) -> int | None:
    found = _NUMBER.fullmatch(spelling(read_name(text)).replace("−", "-").removeprefix("'"))
    # Spaces may group thousands, but "4 5" is two numbers.
    if not found or re.search(r"\d\s+(?!\d{3}(?!\d))\d", text):
        return None
    number = Decimal(re.sub("[,'’]", "", found["whole"]))
    return None if number % 1 else int(number)


def read_number(text: str) -> int | None:
    """None for a dash and the like."""
    number = as_number(text)
    if number is not None or means_nothing(text):
        return number
    message = _("“%(text)s” is not a whole number. Write it like 45 or 1200.")
    if spelling(text).startswith(("+", "-", "−", "±")):
        message = _("“%(text)s” looks like a change. Write the new total, with no sign.")
    raise Invalid(message % {"text": text[:40]})


class Words:
    """Each value's names, between commas: the Japanese, the English, then any others."""

    def __init__(
        self, names: Mapping[Any, str] | None = None, *, nothing: Any = None, **keyed: str
    ) -> None:
        self._nothing = nothing
        self._names = {
            value: [name.strip() for name in listed.split(",")]
            for value, listed in (names or keyed).items()
        }
        self._values = {gist(n): value for value, ns in self._names.items() for n in ns if n}

    @property
    def keys(self) -> list[Any]:
        return list(self._names)

    def get(self, text: str) -> Any:
        return self._values.get(gist(text))

    def read_all(self, text: str) -> list[Any]:
        if means_nothing(text):
            return [self._nothing]
        parts = [text] if self.get(text) is not None else re.findall(r"[\w?]+", read_name(text))
        found = {self.get(part) for part in parts}
        if not found or None in found:
            raise self._unknown(text)
        return [value for value in self._names if value in found]

    def read(self, text: str) -> Any:
        value, *others = self.read_all(text)
        if others:
            raise self._unknown(text)
        return value

    def write(self, value: Any) -> str:
        return "" if value is None else self._names[value][get_language() == "en"]

    def write_all(self, values: Iterable[Any]) -> str:
        return "/".join(map(self.write, values))

    def _unknown(self, text: str) -> Invalid:
        known = self.write_all(value for value in self._names if self.write(value))
        message = _("“%(text)s” is not one of these: %(known)s.")
        return Invalid(message % {"text": text[:40], "known": known})
