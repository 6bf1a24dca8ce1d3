"""Banking ○ by training or research (ruling 109). A subject is a skill's key, or such as "STR"."""

from dataclasses import dataclass

from campaign.chance import server_dice
from campaign.rules.dice import Dice
from campaign.rules.sheets import CHARACTERISTICS, Category
from ledger.books.posting import Move, gain
from ledger.books.units import SKILL
from ledger.growth.units import BANKED
from ledger.rules.growth import (
    HOURS_PER_CIRCLE,
    Attempt,
    Level,
    Method,
    Progress,
    characteristic_limit,
    spend_hours,
)
from ledger.sheets.sheet import Sheet


@dataclass(frozen=True)
class Prospect:
    """What some study would come to, before any die is rolled: "○ 3/5 → 4/5"."""

    value: int  # the skill's total, or the characteristic
    cap: int | None
    before: Progress
    after: Progress  # when it is `ripe`, a gain follows

    @property
    def capped(self) -> bool:
        """Nothing more can be gained this way."""
        return self.cap is not None and self.value >= self.cap


@dataclass(frozen=True)
class Studied:
    moves: list[Move]
    attempts: list[Attempt]  # one for each course that was completed

    @property
    def gain(self) -> int:
        return sum(attempt.gain for attempt in self.attempts)


def level_of(sheet: Sheet, subject: str) -> Level:
    if subject in CHARACTERISTICS:
        return Level(sheet.balances[subject], is_characteristic=True)
    line = sheet.skills[subject]
    learned = bool(line.skill.base or line.points or line.skill.pk in sheet.learned)
    return Level(line.unmodified, sheet.modifiers[Category(line.skill.category)], learned)


def unit_of(subject: str) -> str:
    return subject if subject in CHARACTERISTICS else SKILL(subject)


def progress_of(sheet: Sheet, subject: str, method: Method) -> Progress:
    return Progress(sheet.balances[BANKED[method](subject)], level_of(sheet, subject).hours_needed)


def preview_study(
    sheet: Sheet, subject: str, method: Method, circles: int, *, cap: int | None = None
) -> Prospect:
    """`cap` is the teacher's. RQ3's own limit on a characteristic applies as well."""
    if subject in CHARACTERISTICS:
        limit = characteristic_limit(subject, sheet.original)
        cap = limit if cap is None else min(cap, limit)
    before = progress_of(sheet, subject, method)
    after = Progress(before.hours + circles * HOURS_PER_CIRCLE, before.hours_needed)
    return Prospect(level_of(sheet, subject).total, cap, before, after)


def study(
    sheet: Sheet,
    subject: str,
    method: Method,
    circles: int,
    *,
    cap: int | None = None,
    fixed: bool = False,
) -> Studied:
    """Banks the ○ and takes any gain with the server's dice, or the `fixed` one. Posts nothing."""
    prospect = preview_study(sheet, subject, method, circles, cap=cap)
    left, attempts = spend_hours(
        level_of(sheet, subject),
        prospect.after.hours,
        method,
        prospect.cap,
        fixed,
        server_throw,
        sheet.character.campaign.house_rules,
    )
    character, bank = sheet.character, BANKED[method](subject)
    moves = [
        gain(character, bank, circles * HOURS_PER_CIRCLE),
        gain(character, bank, left - prospect.after.hours),
        gain(character, unit_of(subject), sum(attempt.gain for attempt in attempts)),
    ]
    return Studied(moves, attempts)


def server_throw(dice: Dice) -> int:
    return dice.throw(server_dice())[0]
