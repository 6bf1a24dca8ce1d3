"""A list's cell read as entries, each with its figures: たいまつ×3、治癒 2、ダガー 45/30%."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from yobigoe.files.importing import limits
from yobigoe.files.importing.layout.survey import Fact
from yobigoe.files.importing.terms import Part
from yobigoe.files.values import read_label, read_number

_SEPARATOR = re.compile(r"(?:[、;\n]|(?<![\d%])[,/]|[,/](?! ?[\d—–-]))(?![^()]{0,40}\))")
_CHANCES = re.compile(
    r"(?P<name>.+?) ?[:(]? ?(?:攻撃? ?)?(?P<attack>\d{1,3})"
    r"(?:%?[ /]+受け? ?(?=\d)|%? ?/ ?(?=\d{1,3}%)|(?:/[—–-])?%)(?P<parry>\d{1,3})?.*"
)
_AMOUNT = re.compile(
    r"(?P<name>.+?) ?[×x*:(]? ?(?P<first>\d{1,4})"
    r"(?: ?/ ?(?P<second>\d{1,4}))? ?(?:個|本|枚|点|pts?|ポイント)?\)?"
)
_NARROW = str.maketrans("，；／：（）％＊", ",;/:()%*")


@dataclass(frozen=True)
class Entry:
    heading: str  # the list's key
    name: str
    figures: dict[Part, int]
    typed: str

    def figure(self, *parts: Part) -> int | None:
        return next((self.figures[part] for part in parts if part in self.figures), None)


def entries_in(fact: Fact, is_known: Callable[[str], bool]) -> Iterator[Entry]:
    """A known name is taken whole, though it may end in a number: ろうそく(12本)."""
    assert fact.term
    figures = {part: read_number(cell.text) for part, cell in fact.figures.items()}
    beside = {part: figure for part, figure in figures.items() if figure is not None}
    pieces = _SEPARATOR.split(fact.text.translate(_NARROW))
    limits.LINES.check(len(pieces))
    for piece in [fact.text] if is_known(fact.text) else pieces:
        name, own = read_label(piece).lstrip("・- "), dict[Part, int]()
        if len(name) <= 150 and not is_known(name):
            name, own = _with_figures(name, is_weapon=fact.term.key == "weapons")
        if name:
            yield Entry(fact.term.key, name, beside | own, piece)


def _with_figures(text: str, *, is_weapon: bool) -> tuple[str, dict[Part, int]]:
    if is_weapon and (found := _CHANCES.fullmatch(text)):
        if found["parry"] is None:
            return found["name"], {
                Part.PLAIN if "/" not in text else Part.ATTACK: int(found["attack"])
            }
        return found["name"], {Part.ATTACK: int(found["attack"]), Part.PARRY: int(found["parry"])}
    if not (found := _AMOUNT.fullmatch(text)):
        return text, {}
    first = int(found["first"])
    if found["second"] is None:
        is_chance = is_weapon and not re.search(r"[×x*] ?\d+$|[本個]$", text)
        return found["name"], {Part.PLAIN if is_chance else Part.COUNT: first}
    second = int(found["second"])
    if is_weapon:
        return found["name"], {Part.ATTACK: first, Part.PARRY: second}
    return found["name"], {Part.COUNT: second, Part.SPENT: max(0, second - first)}  # ready, of all
