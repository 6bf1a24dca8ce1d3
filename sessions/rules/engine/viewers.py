"""Who is looking or acting, and whom an offer or an event is for."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from ledger.rules.outings import CharacterId


class Role(StrEnum):
    GM = "gm"
    PARTY = "party"  # any player of the expedition
    PUBLIC = "public"


Audience = CharacterId | Role


class Viewer(Struct, frozen=True):
    gm: bool = False
    characters: frozenset[CharacterId] = frozenset()

    def is_among(self, audience: Audience) -> bool:
        """The GM sees everything and may act for anyone."""
        if self.gm or audience == Role.PUBLIC:
            return True
        return bool(self.characters) if audience == Role.PARTY else audience in self.characters


GM = Viewer(gm=True)
PUBLIC = Viewer()


def player(characters: Iterable[int]) -> Viewer:
    return Viewer(characters=frozenset(map(CharacterId, characters)))
