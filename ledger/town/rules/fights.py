"""The little that the chapter says about fights: how statuses begin and end in them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from ledger.town.rules.bodies import COMBAT_ONLY, HELPLESS, Body, Status, afflict, poison_works
from ledger.town.rules.checks import Roll, check
from ledger.town.rules.figures import Stat, Stats

RECOVERY_MULTIPLIER = 3
RECOVERY_SCORE = {
    Status.SLEEP: Stat.V,
    Status.FEAR: Stat.M,
    Status.CHARM: Stat.M,
    Status.CONFUSION: Stat.M,
}
Recoveries = dict[Status, Roll]
Faces = Mapping[str, int]  # typed in from real dice, by status


def recoverable(body: Body) -> list[Status]:
    """The statuses that a check can end."""
    return [status for status in RECOVERY_SCORE if status in body.statuses]


def begin_turn(body: Body, stats: Stats, dice: Random, typed: Faces) -> tuple[Body, Recoveries]:
    """ステータス: poison takes its point, then each status gets one check of its own."""
    body = poison_works(body, 1)
    return _recover(body, recoverable(body), stats, dice, typed)


def ambush(body: Body, stats: Stats, dice: Random, typed: Faces) -> tuple[Body, Recoveries]:
    """睡眠: everyone begins asleep, and wakes on a 3V check."""
    if body.is_gone:
        return body, {}
    return _recover(afflict(body, Status.SLEEP), [Status.SLEEP], stats, dice, typed)


def after_fight(body: Body) -> Body:
    """ステータス: four of them last only as long as the fight."""
    return replace(body, statuses=body.statuses - COMBAT_ONLY)


def can_attack(body: Body) -> bool:
    """魅了."""
    return not body.statuses & {Status.CHARM, *HELPLESS}


def confused_target(nearest: Sequence[str], dice: Random) -> str:
    """Ruling 135: friend or foe, with ties settled at random."""
    return nearest[dice.randint(1, len(nearest)) - 1]


def _recover(
    body: Body, statuses: list[Status], stats: Stats, dice: Random, typed: Faces
) -> tuple[Body, Recoveries]:
    rolls = {
        one: check(RECOVERY_MULTIPLIER * stats[RECOVERY_SCORE[one]], dice, typed.get(one))
        for one in statuses
    }
    shaken_off = {status for status, roll in rolls.items() if roll.passed}
    return replace(body, statuses=body.statuses - shaken_off), rolls
