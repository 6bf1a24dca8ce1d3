"""What a sheet has waiting: rolls to make and ○ in the bank."""

from collections.abc import Mapping
from dataclasses import dataclass

from campaign.rules.dice import Dice
from campaign.rules.skill_sets import SkillSet
from ledger.growth.causes import RollKind
from ledger.growth.study import level_of, progress_of
from ledger.growth.units import BANKED, CHECK, POW, SET_CHECK
from ledger.rules.growth import (
    CHARACTERISTIC_GAIN,
    EXPERIENCE_GAIN,
    Gain,
    Method,
    pow_gain_chance,
    study_gain,
)
from ledger.sheets.sheet import Sheet

MOST_LISTED = 5  # rolls for one subject; any more appear once these are made


def _gain(kind: RollKind, sheet: Sheet) -> Gain:
    if kind is RollKind.RESEARCH:
        return study_gain(sheet.character.campaign.house_rules)
    return CHARACTERISTIC_GAIN if kind is RollKind.POW else EXPERIENCE_GAIN


@dataclass(frozen=True)
class DueRoll:
    """The D100 succeeds from `lowest` to `highest`."""

    character: int
    kind: RollKind
    subject: str
    name: str
    value: int
    lowest: int
    highest: int
    gain_dice: str
    fixed_gain: int

    @property
    def chance(self) -> int:
        return max(0, self.highest - self.lowest + 1)

    @property
    def die(self) -> Dice:
        return Dice.parse(self.gain_dice)


@dataclass(frozen=True)
class BankedStudy:
    subject: str
    name: str
    method: Method
    hours: int
    hours_needed: int
    circles: int
    circles_needed: int

    @property
    def unit(self) -> str:
        return BANKED[self.method](self.subject)


def name_of(sheet: Sheet, subject: str) -> str:
    return str(sheet.skills[subject].skill) if subject in sheet.skills else subject


def rolls_due(sheet: Sheet) -> list[DueRoll]:
    """§23: one for each check, and one for research that the ○ of a set check completed."""
    checks = CHECK.among(sheet.balances)
    researched = BANKED[Method.RESEARCH].among(sheet.balances)
    due = [(RollKind.EXPERIENCE, key) for key in sheet.skills for _check in _listed(checks, key)]
    due += [
        (RollKind.RESEARCH, key)
        for key in sheet.skills
        if key in researched and progress_of(sheet, key, Method.RESEARCH).ripe
    ]
    due += [(RollKind.POW, POW) for _check in _listed(checks, POW)]
    return [_due(sheet, kind, subject) for kind, subject in due]


def _listed(checks: Mapping[str, int], subject: str) -> range:
    return range(min(checks.get(subject, 0), MOST_LISTED))


def _due(sheet: Sheet, kind: RollKind, subject: str) -> DueRoll:
    level, by_pow = level_of(sheet, subject), kind is RollKind.POW
    gain = _gain(kind, sheet)
    return DueRoll(
        character=sheet.character.pk,
        kind=kind,
        subject=subject,
        name=name_of(sheet, subject),
        value=level.total,
        lowest=1 if by_pow else level.lowest_improving_roll,
        highest=min(100, pow_gain_chance(level.total)) if by_pow else 100,
        gain_dice=str(gain.dice),
        fixed_gain=gain.fixed,
    )


def sets_checked(sheet: Sheet) -> list[SkillSet]:
    return [each for each in SkillSet if sheet.balances[SET_CHECK(each)]]


def banked_studies(sheet: Sheet) -> list[BankedStudy]:
    return [
        BankedStudy(
            subject,
            name_of(sheet, subject),
            method,
            hours,
            progress.hours_needed,
            progress.circles,
            progress.circles_needed,
        )
        for method, bank in BANKED.items()
        for subject, hours in sorted(bank.among(sheet.balances).items())
        for progress in [progress_of(sheet, subject, method)]
    ]
