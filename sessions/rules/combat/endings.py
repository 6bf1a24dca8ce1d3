"""How a fight ends, and the GM's standing right to end it."""

from collections.abc import Sequence
from enum import StrEnum

from ledger.rules.outings import CharacterId
from sessions.rules.engine.actions import action
from sessions.rules.engine.offers import Offer, Several
from sessions.rules.engine.state import State
from sessions.rules.engine.table import Interlude, Table
from sessions.rules.engine.viewers import Role


class Ending(StrEnum):
    WON = "won"
    FLED = "fled"  # without the packs
    WITHDREW = "withdrew"  # with them
    LOST = "lost"  # what the victors do is the GM's to say


class Called(Exception):
    """Cuts a fight short, wherever it has got to. With no ending, it goes on, on paper."""

    def __init__(self, ending: Ending | None, winded: Sequence[CharacterId] = ()) -> None:
        self.ending, self.winded = ending, winded


@action
class EndFight(Interlude):
    ending: Ending = Ending.WON
    winded: tuple[CharacterId, ...] = ()  # on paper: whose fatigue points fell below 0

    def perform(self, table: Table) -> None:
        raise Called(self.ending, self.winded)


@action
class FightOnPaper(Interlude):
    def perform(self, table: Table) -> None:
        raise Called(None)


def end_offer(state: State, likeliest: Ending = Ending.WON) -> Offer:
    endings = list(dict.fromkeys([likeliest, *Ending]))
    present = [delver.id for delver in state.present]
    return Offer(EndFight, Role.GM, {"ending": endings, "winded": Several(present)})
