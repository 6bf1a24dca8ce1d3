"""Obstacles that make everyone roll once, each for themselves (§19-3)."""

from collections.abc import Callable, Iterator

from ledger.rules.outings import CharacterId
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.rolls import Result, Roll, RollAll, cast
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.throws import Throw
from sessions.rules.engine.viewers import Role
from sessions.rules.obstacles.attempts import Obstructed, attempt


class Ordeal(Obstructed):
    """`done` have rolled."""

    adjustable = ()

    def throws(self, state: State) -> dict[CharacterId, Throw]:
        raise NotImplementedError

    def waiting(self, state: State) -> dict[CharacterId, Throw]:
        return {who: throw for who, throw in self.throws(state).items() if who not in self.done}

    def offers(self, state: State) -> Iterator[Offer]:
        """After the first roll it is too late to turn back."""
        return self.ways_on(state) if self.done else super().offers(state)

    def ways_on(self, state: State) -> Iterator[Offer]:
        waiting = self.waiting(state)
        yield Offer(RollAll, Role.GM, throws=list(waiting.values()))
        for who, throw in waiting.items():
            yield Offer(Roll, who, throws=(throw,))


def undergo(
    table: Table, ordeal: Ordeal, note: Callable[[CharacterId, Result], None]
) -> Procedure[bool]:
    """Hands each roll to `note` as it is made, and says whether anyone used real dice."""
    typed = False
    while True:
        answer = yield from attempt(table, ordeal)
        if not isinstance(answer, Roll | RollAll):
            continue  # it was the lore roll
        faces, typed = iter(answer.faces), typed or bool(answer.faces)
        for who, throw in ordeal.waiting(table.state).items():
            if isinstance(answer, RollAll) or who == answer.character:
                ordeal.done.append(who)
                note(who, cast(table, throw, faces))
        if not ordeal.waiting(table.state):
            return typed
