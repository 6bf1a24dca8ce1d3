"""ステータス: what can be wrong with a character, and what puts it right."""

from dataclasses import dataclass, replace
from enum import StrEnum


class Status(StrEnum):
    SLEEP = "sleep"
    FEAR = "fear"
    CHARM = "charm"
    CONFUSION = "confusion"
    PARALYSIS = "paralysis"
    POISON = "poison"  # the text lost its heading (ruling 134)
    STONE = "stone"
    CURSE = "curse"
    COMA = "coma"
    DEATH = "death"
    ANNIHILATION = "annihilation"


COMBAT_ONLY = frozenset({Status.SLEEP, Status.FEAR, Status.CHARM, Status.CONFUSION})
GONE = frozenset({Status.DEATH, Status.ANNIHILATION})
HELPLESS = GONE | {Status.SLEEP, Status.PARALYSIS, Status.STONE, Status.COMA}
_NOT_WITH_DEATH = COMBAT_ONLY | {Status.COMA}


@dataclass(frozen=True, slots=True)
class Body:
    hp: int
    max_hp: int
    mp: int
    max_mp: int
    vitality: int  # V and M, before hunger and lack of sleep
    mind: int
    statuses: frozenset[Status] = frozenset()
    curses: int = 0
    hunger: int = 0
    sleeplessness: int = 0
    coma_minutes: int = 0

    @property
    def is_gone(self) -> bool:
        return bool(self.statuses & GONE)

    @property
    def has_needs(self) -> bool:
        """Whether they eat, sleep and feel poison; stone suspends all three (ruling 136)."""
        return not (self.is_gone or Status.STONE in self.statuses)

    @property
    def reserve(self) -> int | None:
        """The lower of V and M that deprivation is wearing down, if it is (ruling 150)."""
        vitality = self.vitality - self.hunger - self.sleeplessness
        if self.sleeplessness:
            return min(vitality, self.mind - self.sleeplessness)
        return vitality if self.hunger else None

    @property
    def is_spent(self) -> bool:
        return self.reserve is not None and self.reserve <= 0

    @property
    def is_possible(self) -> bool:
        """Ruling 140: annihilation stands alone, and death excludes a coma and a fight's four."""
        if Status.ANNIHILATION in self.statuses and len(self.statuses) > 1:
            return False
        if Status.DEATH in self.statuses and self.statuses & _NOT_WITH_DEATH:
            return False
        if self.is_gone:
            return self.hp == 0
        standing = self.hp > 0 or Status.COMA in self.statuses
        return standing and self.hp <= self.max_hp and self.mp <= self.max_mp


def can_suffer(body: Body, status: Status) -> bool:
    """Whether the status can stand beside those that they have (ruling 140)."""
    if Status.ANNIHILATION in body.statuses:
        return False
    return not (Status.DEATH in body.statuses and status in _NOT_WITH_DEATH)


def afflict(body: Body, status: Status) -> Body:
    """Adds a status, unless it cannot stand beside the others. Curses stack."""
    if not can_suffer(body, status):
        return body
    statuses = body.statuses | {status}
    match status:
        case Status.ANNIHILATION:
            return replace(body, statuses=frozenset({status}), hp=0, curses=0, coma_minutes=0)
        case Status.DEATH:
            return replace(body, statuses=statuses - _NOT_WITH_DEATH, hp=0, coma_minutes=0)
        case Status.COMA:
            return replace(body, statuses=statuses, hp=0)
        case Status.CURSE:
            return replace(body, statuses=statuses, curses=body.curses + 1)
    return replace(body, statuses=statuses)


def cure(body: Body, status: Status) -> Body:
    """What the right spell or, for a coma, nursing does (rulings 139, 140)."""
    if status not in body.statuses:
        return body
    if status in GONE:
        statuses = body.statuses & {Status.CURSE}
        return replace(body, statuses=statuses, hp=body.max_hp, hunger=0, sleeplessness=0)
    body = replace(body, statuses=body.statuses - {status})
    if status is Status.COMA:
        if body.is_spent:  # or they would fall again the next morning
            body = replace(body, hunger=0, sleeplessness=0)
        return replace(body, hp=max(1, body.hp), coma_minutes=0)
    return replace(body, curses=0) if status is Status.CURSE else body


def hurt(body: Body, damage: int) -> Body:
    """Rulings 136, 137: damage wakes a sleeper, and kills only someone already in a coma."""
    if body.is_gone or damage <= 0:
        return body
    if Status.COMA in body.statuses:
        return afflict(body, Status.DEATH)
    body = replace(cure(body, Status.SLEEP), hp=max(0, body.hp - damage))
    return body if body.hp else afflict(body, Status.COMA)


def heal(body: Body, amount: int) -> Body:
    """昏睡: healing ends a coma, except while hunger or lack of sleep still holds it."""
    if body.is_gone or amount <= 0:
        return body
    statuses = body.statuses if body.is_spent else body.statuses - {Status.COMA}
    return replace(body, hp=min(body.max_hp, body.hp + amount), statuses=statuses, coma_minutes=0)


def poison_works(body: Body, ticks: int) -> Body:
    """Rulings 136, 137: 1 HP a turn or a minute, a coma at 0, and death on the next."""
    if not is_failing(body) or not ticks:
        return body
    if ticks < body.hp:
        return replace(body, hp=body.hp - ticks)
    return afflict(body, Status.COMA if ticks == body.hp else Status.DEATH)


def is_failing(body: Body) -> bool:
    """Whether poison is at work."""
    return Status.POISON in body.statuses and body.has_needs


def succumb(body: Body) -> Body:
    """Ruling 149: V or M worn down to 0 is a coma, and below 0 death."""
    if body.reserve is None or body.reserve > 0 or not body.has_needs:
        return body
    if body.reserve < 0:
        return afflict(body, Status.DEATH)
    return replace(body, statuses=body.statuses | {Status.COMA})


def eat(body: Body) -> Body:
    """食事: a day's food lifts the whole penalty at once."""
    return replace(body, hunger=0)
