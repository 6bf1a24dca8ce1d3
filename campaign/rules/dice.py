"""Dice, written the way the guideline writes them."""

import re
import unicodedata
from dataclasses import dataclass
from random import Random
from typing import Self

MOST_DICE = 40
_WRITTEN = re.compile(r"([0-9]{0,2})D([0-9]{1,3})([+-][0-9]{1,3})?")


def tidy(text: str) -> str:
    """Dice as they were typed, in half-width capitals."""
    return "".join(unicodedata.normalize("NFKC", text).upper().replace("−", "-").split())


def typed_faces(text: str) -> list[str]:
    """The faces of real dice as someone typed them in one box. On a D100, 00 is 100."""
    faces = re.findall(r"[^\s,、・/]+", unicodedata.normalize("NFKC", text))
    return ["100" if face == "00" else face for face in faces]


@dataclass(frozen=True, slots=True)
class Dice:
    count: int
    sides: int
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads `1D8+1`, in either case and either width. Anything else is a `ValueError`."""
        if found := _WRITTEN.fullmatch(tidy(text)):
            dice = cls(int(found[1] or 1), int(found[2]), int(found[3] or 0))
            if 1 <= dice.count <= MOST_DICE and dice.sides >= 1:
                return dice
        raise ValueError(f"Not dice: {text!r}")

    @property
    def lowest(self) -> int:
        return self.count + self.bonus

    @property
    def highest(self) -> int:
        return self.count * self.sides + self.bonus

    def __str__(self) -> str:
        return f"{self.count}D{self.sides}" + (f"{self.bonus:+}" if self.bonus else "")

    def throw(self, chance: Random) -> tuple[int, ...]:
        # By `randint`, which is what the dice of a reopened week override to show the same faces.
        return tuple([chance.randint(1, self.sides) for _ in range(self.count)])

    def roll(self, chance: Random, typed: int | None = None) -> int:
        """The total that was typed in from real dice, or else that of a new throw."""
        return self.total(self.throw(chance)) if typed is None else typed

    def can_show(self, faces: tuple[int, ...]) -> bool:
        return len(faces) == self.count and all(1 <= face <= self.sides for face in faces)

    def total(self, faces: tuple[int, ...]) -> int:
        return sum(faces) + self.bonus


D3 = Dice(1, 3)
D6 = Dice(1, 6)
D10 = Dice(1, 10)
D20 = Dice(1, 20)
D100 = Dice(1, 100)
