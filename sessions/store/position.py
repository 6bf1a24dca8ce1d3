from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

from django.db import transaction

from sessions.models import Expedition
from sessions.rules.engine.game import Game
from sessions.rules.engine.records import Data
from sessions.store.steps import OpenCycle, digest_and_revision, undone_from
from sessions.view.seating import Seating


class Kept(NamedTuple):
    """An expedition as this process last had it."""

    cycle: OpenCycle
    game: Game
    undone_from: frozenset[str] | None
    seating: Seating
    seated_at: int | None  # a revision of the campaign at which the seating is true


_MOST_IN_PLAY = 256
_in_play: dict[int, Kept] = {}  # by expedition


class Position:
    """An expedition as it stands, loaded once for both a step and the reply that shows it.

    Taking a step moves it on. It is spent once a write through it has failed.
    """

    def __init__(self, expedition: Expedition) -> None:
        self.expedition, self.seating = expedition, Seating(expedition)
        self._seated_at: int | None = None
        self._undone_from: frozenset[str] | None = None

    @classmethod
    def take_up(cls, expedition: Expedition) -> "Position":
        """For a write. Only its commit puts the game back, and then it is no longer this one's.

        If the write changes the party or a name, it must give the position a new `Seating`.
        """
        position = cls._with_what_was_kept(expedition, own_writes=1)
        transaction.on_commit(position._put_back)
        return position

    @classmethod
    @contextmanager
    def borrowed(cls, expedition: Expedition) -> Iterator["Position"]:
        """For a read."""
        position = cls._with_what_was_kept(expedition, own_writes=0)
        if not transaction.get_autocommit():  # the write around this read may yet change anything
            position._seated_at = None
        yield position
        transaction.on_commit(position._put_back)

    @classmethod
    def _with_what_was_kept(cls, expedition: Expedition, own_writes: int) -> "Position":
        """Spares the replay if no other step has been taken, and the seating's queries if nothing
        else in the campaign has been written.

        A game cannot be copied, so it is taken away. Whoever comes meanwhile replays their own.
        """
        position = cls(expedition)
        kept = _in_play.pop(expedition.pk, None)
        if not kept or kept.cycle.last.number != expedition.revision:
            return position
        digest, position._seated_at = digest_and_revision(expedition)
        if digest == kept.cycle.last.digest:
            position.cycle, position.game = kept.cycle, kept.game
            position._undone_from = kept.undone_from  # an undo is a step, so there has been none
            if kept.seated_at == position._seated_at - own_writes:
                position.seating = kept.seating
        return position

    def _put_back(self) -> None:
        for oldest in list(_in_play)[: 1 - _MOST_IN_PLAY]:
            _in_play.pop(oldest, None)
        # After an undo or a settlement the newest step is not the cycle's, and cannot vouch for it.
        if "game" in vars(self) and self.cycle.last.number == self.expedition.revision:
            kept = Kept(self.cycle, self.game, self._undone_from, self.seating, self._seated_at)
            _in_play[self.expedition.pk] = kept

    @cached_property
    def cycle(self) -> OpenCycle:
        return OpenCycle.of(self.expedition)

    @cached_property
    def game(self) -> Game:
        """Raises `Diverged` if today's rules no longer reproduce the cycle."""
        return self.cycle.restore()

    def lenders(self) -> list[Data]:
        """The undone steps whose rolls a redo gets. There is seldom any to look up."""
        if self._undone_from is None:
            self._undone_from = undone_from(self.expedition)
        return self.cycle.lenders() if self.cycle.last.digest in self._undone_from else []
