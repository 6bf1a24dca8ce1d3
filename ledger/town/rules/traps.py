"""鍵と罠."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from campaign.rules.dice import D100
from ledger.town.rules.bodies import Body, Status, afflict, hurt
from ledger.town.rules.checks import Roll, check
from ledger.town.rules.figures import Stat, Stats

FALSE_FROM = 91
BLAST_MULTIPLIER = 3
POISON_MULTIPLIER = 5


class Lock(StrEnum):
    NONE = "none"
    ORDINARY = "ordinary"
    MAGIC = "magic"


class Trap(StrEnum):
    NONE = "none"
    BLAST = "blast"
    NEEDLE = "needle"
    PARALYSING_GAS = "paralysing_gas"
    POISON_GAS = "poison_gas"
    PETRIFYING_GAS = "petrifying_gas"


_INFLICTS = {
    Trap.NEEDLE: Status.POISON,
    Trap.PARALYSING_GAS: Status.PARALYSIS,
    Trap.POISON_GAS: Status.POISON,
    Trap.PETRIFYING_GAS: Status.STONE,
}


def examine(trap: Trap, roll: Roll, dice: Random) -> Trap | None:
    """Ruling 142: what the examiner is told. From 91 it is false, whatever their skill."""
    if roll.face >= FALSE_FROM:
        return dice.choice([other for other in Trap if other is not trap])
    return trap if roll.passed else None


class Disarming(NamedTuple):
    lock: Lock
    trap: Trap
    fires: bool = False


def disarm(lock: Lock, trap: Trap, picks_lock: bool, declared: Trap, passed: bool) -> Disarming:
    """Ruling 143: the lock and the trap as the attempt leaves them."""
    if Trap.NONE not in (trap, declared) and declared is not trap:
        return Disarming(lock, trap, fires=True)
    if not passed:
        return Disarming(lock, trap)
    return Disarming(
        Lock.NONE if picks_lock and lock is Lock.ORDINARY else lock,
        Trap.NONE if declared is trap else trap,
    )


def spell_unlocks(lock: Lock, lock_level: int, caster_level: int) -> bool:
    """Ruling 145: a magic lock needs a strictly higher level."""
    return lock is not Lock.MAGIC or caster_level > lock_level


def reaches_bystanders(trap: Trap) -> bool:
    """鍵と罠: all but the needle reach 5 m."""
    return trap is not Trap.NEEDLE


def blast_damage(dice: Random, typed: int | None = None) -> int:
    """Ruling 145: one roll for everyone."""
    return D100.roll(dice, typed)


def suffer(
    trap: Trap, damage: int, body: Body, stats: Stats, dice: Random, typed: int | None = None
) -> tuple[Body, Roll]:
    """鍵と罠: 3A halves a blast, and 5V resists a needle or a gas."""
    if trap is Trap.BLAST:
        save = check(BLAST_MULTIPLIER * stats[Stat.A], dice, typed)
        return hurt(body, damage // 2 if save.passed else damage), save
    save = check(POISON_MULTIPLIER * stats[Stat.V], dice, typed)
    return body if save.passed else afflict(body, _INFLICTS[trap]), save
