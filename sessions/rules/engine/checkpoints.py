"""Checkpoints: the state as a chapter or a fight's round begins, ready for JSON.

A chapter starts from its state alone. A round lies deep inside procedures, which cannot be stored,
so its checkpoint also holds what is `beneath` it: an earlier checkpoint and the inputs that led
from there to the fight. Restoring replays those, then gives the state the round's values.
"""

from typing import Any

import msgspec
from msgspec import Struct

from sessions.rules.engine.luck import Luck
from sessions.rules.engine.records import Data, as_json
from sessions.rules.engine.state import State


class Journal:
    """The newest checkpoint and the inputs since, which together restore the game."""

    __slots__ = ("_beneath", "_drawn", "awaited", "checkpoint", "inputs")

    def __init__(self, awaited: Data | None = None) -> None:
        self.awaited = awaited  # the checkpoint being restored, until play arrives at it
        self.checkpoint: Data = {}
        self.inputs: list[Data] = []
        self._beneath: Data | None = None
        self._drawn: int | None = None  # the luck used before this step's checkpoint, if it has one

    def begin_chapter(self, state: State, luck: Luck) -> None:
        self._beneath = None
        self.take_checkpoint(state, luck)

    def anchor(self, state: State, luck: Luck) -> None:
        """Comes in a step before anything has read its books."""
        if self.awaited:
            _graft(state, load(self.awaited["state"], State))
            self._beneath = self.awaited["beneath"]
            luck.follow(self.awaited["luck"])
        else:
            # The last input is replayed only this far, and its books are large.
            *earlier, last = self.inputs
            steps = as_json([*earlier, last | {"books": None}])
            self._beneath = {"checkpoint": self.checkpoint, "steps": steps}

    def take_checkpoint(self, state: State, luck: Luck) -> None:
        if self.awaited:
            self.checkpoint, self.awaited = self.awaited, None
        else:
            self.checkpoint, self._drawn = {"state": as_json(state)}, len(luck.log)
            if self._beneath:
                self.checkpoint["beneath"] = self._beneath
        self.inputs = []

    def end_step(self, luck: Luck) -> Data | None:
        """The checkpoint that this step took, if it took one."""
        if self._drawn is None:
            return None
        # Play has drawn on luck since the checkpoint, and must do the same when restored.
        self.checkpoint["luck"], self._drawn = as_json(luck.log[self._drawn :]), None
        return self.checkpoint


def load(data: Data, kind: type[Any]) -> Any:
    return msgspec.convert(data, kind, str_keys=True)


def _graft(live: Any, stored: Any) -> Any:
    """Gives the stored values in the live objects, which waiting procedures still refer to."""
    if _is_mutable(live) and type(stored) is type(live):
        for name in live.__struct_fields__:
            setattr(live, name, _graft(getattr(live, name), getattr(stored, name)))
    elif isinstance(live, list) and isinstance(stored, list):
        known = {_name(each): each for each in live if _is_mutable(each)}
        if known:  # each is used once, or two records of one name would become one object
            stored = [_graft(known.pop(_name(each), None), each) for each in stored]
        live[:] = stored
    elif isinstance(live, dict) and isinstance(stored, dict):
        grafted = {key: _graft(live.get(key), value) for key, value in stored.items()}
        live.clear()
        live.update(grafted)
    else:
        return stored
    return live


def _is_mutable(value: object) -> bool:
    return isinstance(value, Struct) and not value.__struct_config__.frozen


def _name(record: Struct) -> object:
    """In a list, a record's first field tells it from the others."""
    return getattr(record, record.__struct_fields__[0])
