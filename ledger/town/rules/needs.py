"""睡眠, 食事 and 年齢: what passing time does to a body."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ledger.town.rules.bodies import Body, Status, afflict, eat, heal, is_failing, poison_works
from ledger.town.rules.calendar import DAY, HOUR, next_morning
from ledger.town.rules.checks import odds
from ledger.town.rules.fights import after_fight

ENOUGH_SLEEP = 6 * HOUR
LAST_SAFE_AGE = 50


@dataclass(frozen=True, slots=True)
class Night:
    """What a character has arranged for the coming morning."""

    fed: bool = False
    abed_since: int | None = None


@dataclass(frozen=True, slots=True)
class Routine:
    """What the GM takes for granted on every day that passes."""

    meals: bool
    sleep: bool


@dataclass(frozen=True, slots=True)
class Passage:
    body: Body
    night: Night
    fell_at: int | None = None
    died_at: int | None = None


def live(body: Body, night: Night, routine: Routine, start: int, end: int) -> Passage:
    """Rulings 137, 139, 148: minute by minute, with a reckoning each morning."""
    passage, now = Passage(after_fight(body), night), start
    while now < end:
        before, morning = passage, next_morning(now)
        passage = _minutes(passage, now, min(end, morning) - now)
        if morning <= end:
            woken = _morning(passage.body, passage.night, routine, morning)
            passage = replace(_noting(passage, woken, morning), night=Night())
        if passage == before and morning - now == DAY:
            break  # every further day would be the same
        now = morning
    return passage


def _minutes(passage: Passage, now: int, minutes: int) -> Passage:
    body = passage.body
    if is_failing(body):
        to_coma = min(minutes, body.hp)
        passage = _noting(passage, poison_works(body, to_coma), now + to_coma)
        return _noting(passage, poison_works(body, minutes), now + body.hp + 1)
    if body.hp or body.is_gone:
        return passage
    lain = body.coma_minutes + minutes
    return replace(passage, body=heal(body, 1) if lain >= DAY else replace(body, coma_minutes=lain))


def _morning(body: Body, night: Night, routine: Routine, morning: int) -> Body:
    if not body.has_needs:
        return body
    body = eat(body) if night.fed or routine.meals else replace(body, hunger=body.hunger + 1)
    slept = routine.sleep if night.abed_since is None else sleeps_enough(night.abed_since, morning)
    if slept:
        body = replace(body, sleeplessness=0)
        if Status.COMA not in body.statuses:
            body = replace(body, hp=body.max_hp, mp=body.max_mp)
    elif body.hp:  # whoever lies senseless from wounds loses no sleep
        body = replace(body, sleeplessness=body.sleeplessness + 1)
    if body.reserve is None or body.reserve > 0:
        return body
    if body.reserve < 0:  # ruling 149
        return afflict(body, Status.DEATH)
    return replace(body, statuses=body.statuses | {Status.COMA})


def sleeps_enough(abed_since: int, morning: int) -> bool:
    """Ruling 148."""
    return morning - abed_since >= ENOUGH_SLEEP


def _noting(passage: Passage, body: Body, moment: int) -> Passage:
    new = body.statuses - passage.body.statuses
    return replace(
        passage,
        body=body,
        fell_at=passage.fell_at or (moment if Status.COMA in new else None),
        died_at=moment if Status.DEATH in new else passage.died_at,
    )


class AgeRule(StrEnum):
    """The number from which the age is taken."""

    GENTLE = "150"
    HARSH = "100"
    AS_PRINTED = "50"


def age_chance(age: int, rule: AgeRule) -> int | None:
    """Ruling 146: the chance to outlive the birthday, or none if it needs no check."""
    return odds(int(rule) - age) if age > LAST_SAFE_AGE else None
