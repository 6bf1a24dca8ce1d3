from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from django.db import transaction

from sessions.models import Expedition
from sessions.rules.engine.game import Game
from sessions.store.steps import OpenCycle, digest_at
from sessions.view.seating import Seating

_MOST_IN_PLAY = 256
# By expedition: the game as this process last had it.
_in_play: dict[int, tuple[OpenCycle, Game]] = {}


class Position:
    """An expedition as it stands, loaded once for both a step and the reply that shows it.

    Taking a step moves it on. It is spent once a write through it has failed.
    """

    def __init__(self, expedition: Expedition) -> None:
        self.expedition, self.seating = expedition, Seating(expedition)

    @classmethod
    def take_up(cls, expedition: Expedition) -> "Position":
        """For a write. Only its commit puts the game back, and then it is no longer this one's."""
        position = cls._with_kept_game(expedition)
        transaction.on_commit(position._put_back)
        return position

    @classmethod
    @contextmanager
    def borrowed(cls, expedition: Expedition) -> Iterator["Position"]:
        """For a read."""
        position = cls._with_kept_game(expedition)
        yield position
        transaction.on_commit(position._put_back)

    @classmethod
    def _with_kept_game(cls, expedition: Expedition) -> "Position":
        """Spares the replay, if nothing has happened since this process last had the game.

        A game cannot be copied, so it is taken away. Whoever comes meanwhile replays their own.
        """
        position = cls(expedition)
        if kept := _in_play.pop(expedition.pk, None):
            last = kept[0].last
            if last.number == expedition.revision and last.digest == digest_at(expedition):
                position.cycle, position.game = kept
        return position

    def _put_back(self) -> None:
        for oldest in list(_in_play)[: 1 - _MOST_IN_PLAY]:
            _in_play.pop(oldest, None)
        # After an undo or a settlement the newest step is not the cycle's, and cannot vouch for it.
        if "game" in vars(self) and self.cycle.last.number == self.expedition.revision:
            _in_play[self.expedition.pk] = self.cycle, self.game

    @cached_property
    def cycle(self) -> OpenCycle:
        return OpenCycle.of(self.expedition)

    @cached_property
    def game(self) -> Game:
        """Raises `Diverged` if today's rules no longer reproduce the cycle."""
        return self.cycle.restore()
