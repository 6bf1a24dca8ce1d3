"""§24-3, ruling 123: who would teach a character, how far, and at what fee."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Skill
from campaign.rules.sheets import CHARACTERISTICS
from ledger.downtime.living_costs import teachers
from ledger.downtime.week import Resident, Week
from ledger.rules.growth import TRAINING_LIMIT
from ledger.rules.week import training_fee

TAUGHT_CHARACTERISTICS = ("STR", "CON", "DEX")
COURTESAN = "courtesan"


@dataclass(frozen=True)
class Lesson:
    cap: int
    fee: int


@dataclass(frozen=True)
class _School:
    """A teacher or a cult, as one character meets them."""

    skills: set[int]
    cap: int
    free: bool
    weapons: bool = False
    hired: bool = False  # and so approved by the GM, even to teach past RQ3's 75%

    def teaches(self, skill: Skill) -> bool:
        return skill.pk in self.skills or (self.weapons and skill.is_for_a_weapon)


def lesson_in(resident: Resident, subject: str) -> Lesson:
    if lesson := find_lesson(resident, subject):
        return lesson
    raise Refused(_("Nobody in town teaches this. Research it, or hire a teacher."), "skill")


def find_lesson(resident: Resident, subject: str) -> Lesson | None:
    found = resident.week.shared(_found)
    key = resident.character.pk, resident.retainers_paid, subject
    if key not in found:
        found[key] = _best_lesson(resident, subject)
    return found[key]


def _found(week: Week) -> dict[object, Lesson | None]:
    """The plan page asks about each subject many times over."""
    return {}


def _best_lesson(resident: Resident, subject: str) -> Lesson | None:
    """The cheapest that still has something to teach, going by the start of the week."""
    rates = resident.week.rates
    if subject in TAUGHT_CHARACTERISTICS:
        original = resident.sheet.original[subject]
        return Lesson(original + rates.characteristic_gain, rates.characteristic_fee)
    lessons = [] if subject in CHARACTERISTICS else list(_lessons(resident, subject))
    if not lessons:
        return None
    percent = resident.opening_sheet.skills[subject].total
    if useful := [lesson for lesson in lessons if lesson.cap > percent]:
        return min(useful, key=lambda lesson: (lesson.fee, -lesson.cap))
    return max(lessons, key=lambda lesson: lesson.cap)


def _lessons(resident: Resident, key: str) -> Iterator[Lesson]:
    rates, line = resident.week.rates, resident.opening_sheet.skills[key]
    surcharge = rates.courtesan_surcharge if key == COURTESAN else 0
    for school in _schools(resident):
        if school.teaches(line.skill):
            limited = line.skill.has_check and not school.hired
            cap = min(school.cap, TRAINING_LIMIT) if limited else school.cap
            yield Lesson(cap, surcharge + (0 if school.free else training_fee(line.total, rates)))


def _schools(resident: Resident) -> Iterator[_School]:
    week, character = resident.week, resident.character
    for employer, school in week.shared(_teachers):
        if employer is None or (employer == character.pk and resident.retainers_paid):
            yield school
    if own := character.cult_id:
        cults, friends = week.shared(_cults), week.shared(_friends)
        for cult in cults.keys() & {own, *friends[own]}:
            yield replace(cults[cult], free=cult == own)


def _teachers(week: Week) -> list[tuple[int | None, _School]]:
    skills = _grouped(week.campaign.teacher_set.values_list("pk", "skills"))
    return [
        (one.employer_id, _School(skills[one.pk], one.cap, hired, one.weapons, hired))
        for one in week.shared(teachers)
        for hired in [bool(one.employer_id)]
        if not one.points_due
    ]


def _cults(week: Week) -> dict[int, _School]:
    """Those that teach anything, by id."""
    schools: dict[int, _School] = {}
    teaching = week.campaign.cult_set.filter(teaching_cap__gt=0)
    for cult, cap, skill in teaching.values_list("pk", "teaching_cap", "skills"):
        schools.setdefault(cult, _School(set(), cap, free=False)).skills.add(skill)
    return schools


def _friends(week: Week) -> defaultdict[int, set[int]]:
    return _grouped(week.campaign.cult_set.values_list("pk", "friends"))


def _grouped(pairs: Iterable[tuple[int, int]]) -> defaultdict[int, set[int]]:
    groups = defaultdict[int, set[int]](set)
    for key, member in pairs:
        groups[key].add(member)
    return groups
