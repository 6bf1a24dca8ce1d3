"""睡眠, 食事 and 年齢: what passing time does to a body."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ledger.town.rules.bodies import Body, Status, eat, heal, is_failing, poison_works, succumb
from ledger.town.rules.calendar import DAY, HOUR, next_morning
from ledger.town.rules.checks import odds
from ledger.town.rules.fights import after_fight

ENOUGH_SLEEP = 6 * HOUR
TIME_TO_EAT = HOUR
LAST_SAFE_AGE = 50


@dataclass(frozen=True, slots=True)
class Night:
    """What a character has arranged for the coming morning."""

    fed: bool = False
    abed_since: int | None = None


@dataclass(frozen=True, slots=True)
class Routine:
    """Since when the GM has taken meals and sleep for granted, without a break.

    Both take their time, so a few minutes that happen to cross 06:00 give neither.
    """

    meals_since: int | None = None
    sleep_since: int | None = None

    def continued(self, now: int, *, meals: bool, sleep: bool) -> "Routine":
        return Routine(
            _earliest(self.meals_since, now) if meals else None,
            _earliest(self.sleep_since, now) if sleep else None,
        )

    @property
    def late_meal(self) -> int | None:
        return _overrun(self.meals_since, TIME_TO_EAT)

    @property
    def late_rising(self) -> int | None:
        return _overrun(self.sleep_since, ENOUGH_SLEEP)

    def next_reckoning(self, now: int) -> int:
        """The next morning or, if it is sooner, the end of a late meal or sleep."""
        late = (moment for moment in (self.late_meal, self.late_rising) if moment and moment > now)
        return min([next_morning(now), *late])


def _earliest(*moments: int | None) -> int | None:
    return min((moment for moment in moments if moment is not None), default=None)


def _overrun(since: int | None, minutes: int) -> int | None:
    """When something that was begun too late for the morning is over."""
    if since is None or since + minutes <= next_morning(since):
        return None
    return since + minutes


@dataclass(frozen=True, slots=True)
class Passage:
    body: Body
    night: Night
    fell_at: int | None = None
    died_at: int | None = None


def live(body: Body, night: Night, routine: Routine, start: int, end: int) -> Passage:
    """Minute by minute, with a reckoning each morning (ruling 148)."""
    passage, now = Passage(after_fight(body), night), start
    while now < end:
        before, morning = passage, next_morning(now)
        then = min(end, routine.next_reckoning(now))
        passage = _minutes(passage, now, then - now)
        if then == morning:
            woken = _morning(passage.body, passage.night, routine, morning)
            passage = replace(_noting(passage, woken, morning), night=Night())
        else:
            passage = replace(passage, body=_made_up(passage.body, routine, then))
        if passage == before and then - now == DAY:
            break  # every further day would be the same
        now = then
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
    catered = routine.meals_since is not None and morning - routine.meals_since >= TIME_TO_EAT
    body = eat(body) if night.fed or catered else replace(body, hunger=body.hunger + 1)
    abed_since = _earliest(night.abed_since, routine.sleep_since)
    if abed_since is not None and sleeps_enough(abed_since, morning):
        body = _rested(body)
    elif body.hp:  # whoever lies senseless from wounds loses no sleep
        body = replace(body, sleeplessness=body.sleeplessness + 1)
    return succumb(body)


def _made_up(body: Body, routine: Routine, now: int) -> Body:
    """A meal or a sleep that missed the morning counts as soon as it is over."""
    if body.has_needs and now == routine.late_meal:
        body = eat(body)
    return _rested(body) if body.has_needs and now == routine.late_rising else body


def _rested(body: Body) -> Body:
    """Ruling 139: sleep cures no status, so it does not raise someone in a coma."""
    body = replace(body, sleeplessness=0)
    return body if Status.COMA in body.statuses else replace(body, hp=body.max_hp, mp=body.max_mp)


def sleeps_enough(abed_since: int, morning: int) -> bool:
    """Ruling 148: six unbroken hours."""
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
