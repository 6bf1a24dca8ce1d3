"""The rolls of a chat palette, as labels and chances."""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from yobigoe.files.columns import HEADINGS
from yobigoe.files.importing import limits

_VARIABLE = re.compile(r"//\s*([^=]{1,100}?)\s*=\s*(.*)")
_ROLL = re.compile(
    r"(?<![a-z])S?(?:1?D100|CCB?|RQG?) ?<= ?"
    r"(?P<chance>(?:\{[^{}]{1,100}\}|[-+*/\d]|\((?=[\d{(])|\))+)%?",
    re.I,
)
_REFERENCE = re.compile(r"\{([^{}]+)\}")
_SUM = re.compile(r"\d{1,4}(?:[-+]\d{1,4}){0,9}")
_OWN_FIGURE = re.compile(r"(\d{1,4})(?:[-+]\{[^{}]+\})+")
_DRESSING = re.compile(r"^(?:x|rep|repeat)\d+ |ロール$| roll$", re.I)  # x2 repeats a roll
_BRACKETS = " 【】〈〉<>[]「」:"


def read_palette(palette: str, figures: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """A line that gives no skill's chance comes whole, with no value, so that it is listed."""
    lines = [line.strip() for line in unicodedata.normalize("NFKC", palette).splitlines()]
    limits.LINES.check(len(lines))
    variables = {found[1]: found[2] for line in lines if (found := _VARIABLE.fullmatch(line))}
    known = {**figures, **variables}
    for line in filter(None, lines):
        if variable := _VARIABLE.fullmatch(line):
            yield (variable[1], chance) if (chance := _chance(variable[2], known)) else (line, "")
        elif (roll := _ROLL.search(line)) and (chance := _chance(roll["chance"], known)):
            label = f"{line[: roll.start()]} {line[roll.end() :]}".strip(_BRACKETS)
            label = _DRESSING.sub("", label).strip(_BRACKETS)
            label = label or "".join(_REFERENCE.findall(roll["chance"])[:1])
            # A roll under STR is STR×5, and 《》 hold a spell, which may share a skill's name.
            is_skill = label and not (HEADINGS.get(label) or label.startswith("《"))
            yield (label, chance) if is_skill else (line, "")
        else:
            yield line, ""


def _chance(formula: str, known: Mapping[str, str]) -> str:
    """In 55-{fatigue} the skill is 55: what a reference adds to a figure changes in play."""
    if formula.startswith("(") and formula.endswith(")"):
        formula = formula[1:-1]
    if reference := _REFERENCE.match(formula):
        formula = known.get(reference[1], "?") + formula[reference.end() :]
    if own := _OWN_FIGURE.fullmatch(formula):
        return own[1]
    return str(sum(map(int, re.findall(r"[-+]?\d+", formula)))) if _SUM.fullmatch(formula) else ""
