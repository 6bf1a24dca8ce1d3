"""§24-3, ruling 120: calling a teacher from another town."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from django.db.models import F
from django.utils.translation import gettext_lazy as _

from campaign.actions import Confirm, ask
from campaign.errors import Invalid, Refused
from campaign.interfaces.forms import Choices
from campaign.models import Member
from campaign.permissions import owner_or_gm
from campaign.writes import service
from ledger.books.units import SKILL
from ledger.books.vocabulary import Wording
from ledger.choices import keyed_choices
from ledger.downtime.activity import Activity, Effect, Quote
from ledger.downtime.living_costs import teachers
from ledger.downtime.models import HIGHEST_CAP, Plan, Teacher
from ledger.downtime.plans import withdraw_plans
from ledger.downtime.week import Resident
from ledger.fields import HIGHEST_PRICE
from ledger.rules.week import ACTIVITY_POINTS_PER_WEEK, procurement_points

_PRICE = {"min_value": 0, "max_value": HIGHEST_PRICE, "help_text": _("Empty is the least.")}
_POINTS = {"min_value": 1, "max_value": ACTIVITY_POINTS_PER_WEEK}


@dataclass(frozen=True)
class HireTeacher:
    skill: str = ask(_("Skill"))
    cap: int = ask(_("Teaches up to (%)"), 75, min_value=1, max_value=HIGHEST_CAP)
    deposit: int | None = ask(_("Deposit (L)"), None, **_PRICE)
    retainer: int | None = ask(_("Weekly retainer (L)"), None, **_PRICE)
    points: int = ask(_("Activity points"), 1, **_POINTS)


@dataclass(frozen=True)
class FetchTeacher:
    teacher: str = ask(_("Teacher"))
    points: int = ask(_("Activity points"), 1, **_POINTS)


def _progress(due: int, points: int) -> str:
    if points > due:
        raise Refused(_("Only %(due)d more points are needed.") % {"due": due}, "points")
    if points == due:
        return str(_("The teacher arrives next week"))
    return _("%(due)d more points until the teacher arrives") % {"due": due - points}


class Hiring(Activity[HireTeacher]):
    code = "hire_teacher"
    label = _("Hire a teacher from another town")
    intro = _(
        "The GM decides who comes. It takes a point for each 1,000L of the deposit, over as many"
        " weeks as you like. The weekly retainer then covers every lesson."
    )
    order = 80
    has_form = True

    def choices(self, resident: Resident) -> Choices:
        return {"skill": keyed_choices(resident.sheet.catalogue)}

    def resolve(self, resident: Resident, action: HireTeacher) -> HireTeacher:
        rates = resident.week.rates
        terms = {"deposit": rates.teacher_deposit, "retainer": rates.teacher_retainer}
        for field, least in terms.items():
            if (offered := getattr(action, field)) is not None:
                if offered < least:
                    raise Invalid(_("No teacher comes for less than %dL.") % least, field)
                terms[field] = offered
        skill = resident.week.skills.find(action.skill, "skill")
        return replace(
            action, skill=skill.key, deposit=terms["deposit"], retainer=terms["retainer"]
        )

    def title(self, action: HireTeacher, wording: Wording) -> str:
        return _("Hire a teacher of %(skill)s") % {"skill": wording.name(SKILL, action.skill)}

    def particulars(self, action: HireTeacher, wording: Wording) -> str:
        words = _("Up to %(cap)d%%, for %(retainer)dL a week")
        return words % {"cap": action.cap, "retainer": action.retainer}

    def needs_approval(self, action: HireTeacher) -> bool:
        return True

    def quote(self, resident: Resident, action: HireTeacher) -> Quote:
        outcome = _progress(self._points_needed(resident, action), action.points)
        return Quote(action.points, action.deposit or 0, outcome)

    def perform(self, resident: Resident, action: HireTeacher, quote: Quote) -> Effect:
        skill = resident.sheet.skills[action.skill].skill
        teacher = Teacher.objects.filter(hired_in=resident.plan).first() or Teacher(
            campaign=resident.week.campaign,
            name=f"{skill.name[:90]}の教官",
            english_name=f"Teacher of {(skill.english_name or skill.name)[:80]}",
            cap=action.cap,
            employer=resident.character,
            retainer=action.retainer or 0,
            hired_in=resident.plan,
        )
        teacher.dismissed = False
        teacher.points_due = self._points_needed(resident, action) - action.points
        teacher.save()
        teacher.skills.add(skill)
        return Effect()

    def undo(self, actor: Member, plan: Plan) -> None:
        # The row stays, so that plans which wait for the next week still find their teacher.
        Teacher.objects.filter(hired_in=plan).update(dismissed=True)

    def _points_needed(self, resident: Resident, action: HireTeacher) -> int:
        """By the GM's price if they set one, and never fewer than were already planned."""
        agreed = resident.plan.fee if resident.plan else None
        if agreed is None:
            return max(1, procurement_points(action.deposit or 0))
        return max(action.points, procurement_points(agreed))


class Fetching(Activity[FetchTeacher]):
    code = "fetch_teacher"
    label = _("Arrange a hired teacher's journey")
    order = 80

    def offers(self, resident: Resident) -> Iterable[FetchTeacher]:
        return [
            FetchTeacher(teacher=key, points=points)
            for key in self._awaited(resident)
            for points in range(1, ACTIVITY_POINTS_PER_WEEK + 1)
        ]

    def choices(self, resident: Resident) -> Choices:
        return {"teacher": keyed_choices(self._awaited(resident).values())}

    def quote(self, resident: Resident, action: FetchTeacher) -> Quote:
        if (teacher := self._awaited(resident).get(action.teacher)) is None:
            raise Refused(_("No such teacher is on the way."), "teacher")
        earlier = [one for one in resident.earlier(FetchTeacher) if one.teacher == action.teacher]
        due = teacher.points_due - sum(one.points for one in earlier)
        return Quote(action.points, outcome=f"{teacher}: {_progress(due, action.points)}")

    def perform(self, resident: Resident, action: FetchTeacher, quote: Quote) -> Effect:
        self._change_due(resident.week.actor, action, -action.points)
        return Effect()

    def undo(self, actor: Member, plan: Plan) -> None:
        self._change_due(actor, self.read(plan.action), plan.points)

    def _awaited(self, resident: Resident) -> dict[str, Teacher]:
        return {
            one.key: one
            for one in resident.week.shared(teachers)
            if one.employer_id == resident.character.pk and one.points_due
        }

    def _change_due(self, actor: Member, action: FetchTeacher, change: int) -> None:
        teacher = Teacher.objects.filter(campaign=actor.campaign, key=action.teacher)
        teacher.update(points_due=F("points_due") + change)


@service(owner_or_gm)
def dismiss_teacher(actor: Member, teacher: Teacher, action: Confirm) -> Teacher:
    """Ends the lessons and the retainer, from the open week on."""
    teacher.dismissed = True
    teacher.save()
    withdraw_plans(
        actor, actor.campaign.plan_set.filter(type=Fetching.code, action__teacher=teacher.key)
    )
    return teacher
