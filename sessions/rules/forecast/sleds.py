"""The same party with a sled or without one, for a forecast to compare (§12, §25)."""

from collections.abc import Sequence
from dataclasses import replace

from ledger.rules.loads import weigh
from ledger.rules.outings import Carry, CharacterId, Explorer, Gear, Use

SLED = Gear("sled", 1, 10, Carry.PACKED, frozenset([Use.SLED]))  # ruling 126


def without_sleds(party: Sequence[Explorer]) -> tuple[Explorer, ...]:
    """What rode on them goes, piece by piece, to whoever has the most strength to spare."""
    lines = _all_but_sleds(party)
    cargo = [line for gear in lines.values() for line in gear if line.carry is Carry.SLED]
    packs = {who: [line for line in gear if line not in cargo] for who, gear in lines.items()}
    for line in sorted(cargo, key=lambda line: -line.enc):
        for _ in range(line.count):
            bearer = max(party, key=lambda one: _spare(one, packs[one.id]))
            packs[bearer.id].append(replace(line, count=1, carry=Carry.PACKED))
    return tuple(replace(one, gear=tuple(packs[one.id])) for one in party)


def with_one_sled(party: Sequence[Explorer]) -> tuple[Explorer, ...]:
    """Every pack rides on it, and whoever then has the most strength to spare pulls."""
    lines = _all_but_sleds(party)
    stowed = (Carry.PACKED, Carry.SLED)
    cargo = [replace(g, carry=Carry.SLED) for gs in lines.values() for g in gs if g.carry in stowed]
    packs = {who: [g for g in gear if g.carry not in stowed] for who, gear in lines.items()}
    packs[max(party, key=lambda one: _spare(one, packs[one.id])).id] += [SLED, *cargo]
    return tuple(replace(one, gear=tuple(packs[one.id])) for one in party)


def _all_but_sleds(party: Sequence[Explorer]) -> dict[CharacterId, list[Gear]]:
    return {one.id: [line for line in one.gear if Use.SLED not in line.uses] for one in party}


def _spare(explorer: Explorer, gear: Sequence[Gear]) -> float:
    return explorer.characteristics.STR - weigh(gear).travel
