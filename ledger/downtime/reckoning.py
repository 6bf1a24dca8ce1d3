"""One character's week, a line for each plan. Offers, previews and the closing all read it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from django.utils.translation import gettext as _

from campaign.errors import Refused, Rejection
from campaign.models import Character
from ledger.books.posting import Move, gain
from ledger.books.units import ACTIVITY_POINTS, MONEY
from ledger.books.vocabulary import Cause
from ledger.downtime.activity import ACTIVITIES, Activity, Quote, Stage
from ledger.downtime.causes import LIVING_COST, RETAINER
from ledger.downtime.living_costs import retainers_of, station_of
from ledger.downtime.models import Plan, Stay
from ledger.downtime.presence import undead_slain
from ledger.downtime.week import Resident, Week
from ledger.rules.week import Work, living_cost


class Hindrance(Refused):
    """A refusal that the week itself makes, and can record as a code."""

    def __init__(self, skip: Plan.Skip, message: str = "") -> None:
        super().__init__(message or skip.label)
        self.skip = skip


@dataclass
class PlanLine:
    plan: Plan
    activity: Activity[Any]
    action: Any
    quote: Quote | None = None
    refusal: Rejection | None = None

    @property
    def skip(self) -> str:
        if isinstance(self.refusal, Hindrance):
            return self.refusal.skip
        return Plan.Skip.IMPOSSIBLE if self.refusal else ""


class Reckoning:
    """Writes and rolls nothing. A `hopeful` one supposes that the GM approves every request."""

    def __init__(
        self, week: Week, character: Character, plans: Iterable[Plan], *, hopeful: bool = False
    ) -> None:
        self.week, self.hopeful = week, hopeful
        self.resident = Resident(week, week.sheets[character.pk])
        self.character = self.resident.character
        lines = [
            PlanLine(plan, one, one.read(plan.action))
            for plan in plans
            for one in [ACTIVITIES[plan.type]]
        ]
        self.lines = sorted(lines, key=lambda line: line.activity.stage)
        self.presence = Stay.Presence.PRESENT
        self.living_cost = self.retainers = 0
        # A purse that is out with the party comes home before the week can close.
        self.money_before = week.purse(character) + self.resident.sheet.in_marsh[MONEY]
        self.resident.apply([gain(self.character, MONEY, self.money_before - self.resident.money)])

    def run(self, presence: Stay.Presence = Stay.Presence.PRESENT) -> Self:
        """Ruling 111: wages come in, the living cost goes out, and all else follows."""
        self.presence = presence
        self._take(Stage.WORK)
        if self.character.is_active and presence != Stay.Presence.FROZEN:
            self._pay_keep()
        self._take(Stage.LEISURE)
        self.resident.plan = None
        return self

    @property
    def work(self) -> Work:
        codes = [line.activity.code for line in self.lines if line.quote and not line.refusal]
        return next((work for work in Work if work in codes), Work.NONE)

    @property
    def points_left(self) -> int:
        return self.resident.points_left

    def judge(self, activity: Activity[Any], action: Any, plan: Plan | None = None) -> Quote:
        """What `action` would cost as the next line. Raises why it cannot be taken."""
        resident = self.resident
        resident.plan = plan if plan and plan.pk else None
        require_fit(self.character, activity)
        quote = activity.quote(resident, action)
        if plan and plan.fee is not None:
            quote = replace(quote, fee=plan.fee)
        if not resident.plan and quote.points > self.points_left:
            message = _("This takes %(needed)d activity points, and %(left)d are left.")
            raise Refused(message % {"needed": quote.points, "left": self.points_left}, "points")
        if not self.hopeful and (quote.provisional or (plan and plan.approved is False)):
            raise Hindrance(Plan.Skip.UNANSWERED)
        if activity.stage is Stage.LEISURE and activity.needs_support and not resident.supported:
            message = _("The living cost of %(cost)dL cannot be paid, and that must come first.")
            raise Hindrance(Plan.Skip.BARRED, message % {"cost": self.living_cost})
        if quote.fee > resident.money:
            message = _("This costs %(fee)dL, and only %(left)dL would be left for it.")
            raise Hindrance(
                Plan.Skip.TOO_DEAR, message % {"fee": quote.fee, "left": resident.money}
            )
        return quote

    def carry_out(self, line: PlanLine, quote: Quote) -> list[Move]:
        """Gives what the line moved."""
        return [*quote.moves, gain(self.character, MONEY, -quote.fee)]

    def adopt(self, draft: Plan, points: int) -> None:
        """Spends the points of an activity that was never planned, such as a standing one."""
        draft.points = points
        if draft.standing:
            self.week.adopted.append(draft)
        self.resident.apply([gain(self.character, ACTIVITY_POINTS, -points)])

    def charge(self, cause: Cause, amount: int) -> None:
        self.resident.apply([gain(self.character, MONEY, -amount)])

    def refuse(self, line: PlanLine, refusal: Rejection) -> None:
        line.refusal = refusal

    def _take(self, stage: Stage) -> None:
        for line in self.lines:
            if line.activity.stage is not stage:
                continue
            try:
                line.quote = self.judge(line.activity, line.action, line.plan)
            except Rejection as refusal:
                self.refuse(line, refusal)
                continue
            if line.plan.pk is None:
                self.adopt(line.plan, line.quote.points)
            self.resident.apply(self.carry_out(line, line.quote))
            self.resident.done.append(line.action)

    def _pay_keep(self) -> None:
        """Ruling 117: each is paid whole or not at all, and leaves no debt."""
        resident, week = self.resident, self.week
        slain = week.shared(undead_slain).get(self.character.pk, 0)
        self.living_cost = living_cost(station_of(self.character), self.work, week.rates, slain)
        resident.supported = self.living_cost <= resident.money
        if resident.supported:
            self.charge(LIVING_COST, self.living_cost)
        self.retainers = retainers_of(week, self.character)
        resident.retainers_paid = not self.retainers or (
            resident.supported and self.retainers <= resident.money
        )
        if resident.retainers_paid:
            self.charge(RETAINER, self.retainers)


def require_fit(character: Character, activity: Activity[Any]) -> None:
    if character.status != activity.for_status:
        message = _("%(name)s cannot do this (%(status)s).")
        raise Refused(message % {"name": character, "status": character.get_status_display()})
