"""The one source of chance. It logs faces and shuffles, not a seed, so a log outlives Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from campaign.rules.dice import Dice
from sessions.rules.engine.refusals import Diverged, Reason

T = TypeVar("T")


class Luck:
    """Repeats what `script` logged, then draws on `chance`."""

    __slots__ = ("_chance", "_script", "log")

    def __init__(self, chance: Random | None, script: Iterable[Sequence[int]] = ()) -> None:
        self._chance = chance
        self._script = iter(script)
        self.log: list[Sequence[int]] = []

    def follow(self, script: Iterable[Sequence[int]]) -> None:
        self._script = iter(script)

    def throw(self, dice: Dice) -> tuple[int, ...]:
        faces = tuple(next(self._script, ()))
        if not dice.can_show(faces):
            faces = dice.throw(self._fresh())
        self.log.append(faces)
        return faces

    def shuffled(self, things: Sequence[T]) -> list[T]:
        order, places = next(self._script, ()), list(range(len(things)))
        if sorted(order) != places:
            self._fresh().shuffle(places)
            order = places
        self.log.append(order)
        return [things[place] for place in order]

    def _fresh(self) -> Random:
        if self._chance is None:
            raise Diverged(Reason.DIVERGED)
        return self._chance
