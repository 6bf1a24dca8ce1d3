"""The spells on a sheet that can be cast in a moment, which a ritual cannot."""

from collections.abc import Iterable, Mapping

from ledger.rules.spells import KnownSpell
from ledger.spells.models import DIVINE, SPIRIT_SPELL, Spell


def known_spells(balances: Mapping[str, int], spells: Iterable[Spell]) -> tuple[KnownSpell, ...]:
    held = SPIRIT_SPELL.among(balances) | DIVINE.among(balances)
    return tuple(
        row.known_to(held[row.key]) for row in spells if row.key in held and not row.ritual
    )
