"""§24, §24-3: training with a teacher, and research alone."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, TypeVar

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import ask
from campaign.chance import rolling_with
from campaign.errors import Invalid, Refused
from campaign.interfaces.forms import Choices
from campaign.rules.sheets import CHARACTERISTICS
from campaign.rules.skills import spelling
from campaign.words import joined
from ledger.books.posting import gain
from ledger.books.units import SKILL
from ledger.books.vocabulary import Wording
from ledger.downtime.activity import Activity, Effect, Quote
from ledger.downtime.lessons import Lesson, find_lesson, lesson_in
from ledger.downtime.week import Resident
from ledger.growth.due import name_of
from ledger.growth.study import Prospect, level_of, preview_study, study
from ledger.growth.units import BANKED
from ledger.rules.growth import (
    CHARACTERISTIC_GAIN,
    STUDIED_CHARACTERISTICS,
    Method,
    study_gain,
)
from ledger.rules.week import ACTIVITY_POINTS_PER_WEEK, worth_of


@dataclass(frozen=True)
class Study:
    skill: str = ask(_("Skill or characteristic"))
    points: int = ask(_("Activity points"), 1, min_value=1)
    fixed: bool = ask(_("Take the fixed gain instead of rolling for it"), False)


@dataclass(frozen=True)
class Train(Study):
    """With a teacher, for a fee and up to their cap."""


@dataclass(frozen=True)
class Research(Study):
    """Alone and free, but a gain takes an experience roll."""


S = TypeVar("S", bound=Study)


class Studying(Activity[S]):
    method: ClassVar[Method]
    order = 20
    switches = ("fixed",)

    @abstractmethod
    def lesson(self, resident: Resident, subject: str) -> Lesson | None: ...

    def offers(self, resident: Resident) -> Iterable[S]:
        sheet, bank = resident.sheet, BANKED[self.method]
        subjects = sorted(sheet.skills, key=lambda key: -sheet.skills[key].total)
        subjects += STUDIED_CHARACTERISTICS
        if self.method is Method.TRAINING:
            subjects = [subject for subject in subjects if find_lesson(resident, subject)]
        subjects.sort(key=lambda subject: not sheet.balances[bank(subject)])  # those begun first
        return [
            self.action_type(skill=subject, points=points)
            for subject in subjects
            for points in range(1, min(resident.points_left, ACTIVITY_POINTS_PER_WEEK) + 1)
        ]

    def choices(self, resident: Resident) -> Choices:
        subjects = [*resident.sheet.skills, *STUDIED_CHARACTERISTICS]
        return {"skill": [(key, name_of(resident.sheet, key)) for key in subjects]}

    def resolve(self, resident: Resident, action: S) -> S:
        name = spelling(action.skill).upper()
        if name not in CHARACTERISTICS:
            name = resident.week.skills.find(action.skill, "skill").key
        elif name not in STUDIED_CHARACTERISTICS:
            raise Invalid(_("%(name)s cannot be raised by study.") % {"name": name}, "skill")
        return replace(action, skill=name)

    def title(self, action: S, wording: Wording) -> str:
        words = {"activity": self.label, "subject": wording.name(SKILL, action.skill)}
        return _("%(activity)s: %(subject)s") % words

    def heading(self, resident: Resident, action: S) -> str:
        prospect, suffix = self._prospect(resident, action, 0), _suffix(action.skill)
        words = f"{name_of(resident.sheet, action.skill)} {prospect.value}{suffix}"
        if prospect.cap is None:
            return words
        return _("%(now)s (up to %(cap)s)") % {"now": words, "cap": f"{prospect.cap}{suffix}"}

    def quote(self, resident: Resident, action: S) -> Quote:
        prospect = self._prospect(resident, action, self._circles(resident, action))
        if prospect.capped:
            cap = f"{prospect.cap}{_suffix(action.skill)}"
            raise Refused(_("This cannot go past %(cap)s this way.") % {"cap": cap}, "skill")
        lesson = self.lesson(resident, action.skill)
        fee = lesson.fee if lesson and not self._points_so_far(resident, action) else 0
        after = prospect.after
        hours = after.hours - prospect.before.hours - after.hours_needed * after.ripe
        banked = gain(resident.character, BANKED[self.method](action.skill), hours)
        return Quote(action.points, fee, self._outcome(resident, action, prospect), [banked])

    def perform(self, resident: Resident, action: S, quote: Quote) -> Effect:
        sheet, circles = resident.sheet, self._circles(resident, action)
        prospect = self._prospect(resident, action, circles)
        with rolling_with(resident.dice(f"{self.code}:{action.skill}")):
            studied = study(
                sheet, action.skill, self.method, circles, cap=prospect.cap, fixed=action.fixed
            )
        level = level_of(sheet, action.skill)
        result = {
            "circles": circles,
            "before": f"{level.total}{_suffix(action.skill)}",
            "after": f"{level.raised(studied.gain).total}{_suffix(action.skill)}",
            "rolls": [attempt.roll for attempt in studied.attempts],
        }
        return Effect(studied.moves, result)

    def report(self, result: Mapping[str, Any], wording: Wording) -> str:
        words = [f"○ +{result['circles']}"]
        words += [f"D100 {roll}" for roll in result["rolls"] if roll]
        if result["rolls"]:
            words.append(f"{result['before']} → {result['after']}")
        return joined(*words)

    def _points_so_far(self, resident: Resident, action: S) -> int:
        earlier = resident.earlier(self.action_type)
        return sum(one.points for one in earlier if one.skill == action.skill)

    def _circles(self, resident: Resident, action: S) -> int:
        so_far = self._points_so_far(resident, action)
        if so_far + action.points > ACTIVITY_POINTS_PER_WEEK:
            raise Refused(_("A week holds at most 3 points of study in one subject."), "points")
        return worth_of(action.points, so_far)

    def _prospect(self, resident: Resident, action: S, circles: int) -> Prospect:
        lesson = self.lesson(resident, action.skill)
        cap = lesson.cap if lesson else None
        return preview_study(resident.sheet, action.skill, self.method, circles, cap=cap)

    def _outcome(self, resident: Resident, action: S, prospect: Prospect) -> str:
        words = f"○ {prospect.before} → {prospect.after}"
        if not prospect.after.ripe:
            return words
        is_skill = action.skill not in CHARACTERISTICS
        prize = study_gain(resident.week.campaign.house_rules) if is_skill else CHARACTERISTIC_GAIN
        if is_skill and self.method is Method.RESEARCH:
            then = _("%(circles)s, then a roll for +%(gain)s")
        else:
            then = _("%(circles)s, then +%(gain)s")
        return then % {"circles": words, "gain": prize.fixed if action.fixed else prize.dice}


def _suffix(subject: str) -> str:
    return "" if subject in CHARACTERISTICS else "%"


class Training(Studying[Train]):
    code = "training"
    label = pgettext_lazy("study", "Training")
    method = Method.TRAINING

    def lesson(self, resident: Resident, subject: str) -> Lesson:
        return lesson_in(resident, subject)


class Researching(Studying[Research]):
    code = "research"
    label = pgettext_lazy("study", "Research")
    method = Method.RESEARCH

    def lesson(self, resident: Resident, subject: str) -> None:
        return None
