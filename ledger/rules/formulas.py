"""Dice and numbers added together, as a weapon's damage is written: `1D8+1+1D4`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

from campaign.rules.dice import Dice, tidy

MOST_TERMS = 6
_TERM = r"(?:[0-9]{0,2}D[0-9]{1,3}|[0-9]{1,3})"
_WHOLE = re.compile(rf"[+-]?{_TERM}(?:[+-]{_TERM}){{0,{MOST_TERMS - 1}}}")


@dataclass(frozen=True, slots=True)
class Formula:
    text: str
    dice: tuple[tuple[int, Dice], ...]  # each with its sign
    bonus: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """Raises `ValueError` unless it has at least one die."""
        text = tidy(text)
        if not (_WHOLE.fullmatch(text) and "D" in text):
            raise ValueError(f"Not dice: {text!r}")
        terms = re.findall(r"([+-]?)([^+-]+)", text)
        signed = [(-1 if sign == "-" else 1, term) for sign, term in terms]
        dice = tuple((sign, Dice.parse(term)) for sign, term in signed if "D" in term)
        return cls(text, dice, sum(sign * int(term) for sign, term in signed if "D" not in term))

    def throw(self, throw: Callable[[Dice], Sequence[int]]) -> tuple[tuple[int, ...], int]:
        """Every face, and the total."""
        thrown = [(sign, throw(dice)) for sign, dice in self.dice]
        faces = tuple(face for _sign, shown in thrown for face in shown)
        return faces, self.bonus + sum(sign * sum(shown) for sign, shown in thrown)
