"""§24-2: Chalana Arroy raises the dead, and returns the deposits that nobody needed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask_roll
from campaign.errors import Refused
from campaign.models import Character, Member
from campaign.rules.dice import D100
from ledger.books.posting import gain
from ledger.books.vocabulary import Wording
from ledger.downtime.activity import Activity, Effect, Quote
from ledger.downtime.models import Plan
from ledger.downtime.week import Resident, Week
from ledger.magic.activities.town import grimoire_in
from ledger.magic.deposits import Cover, covers, give_back
from ledger.magic.models import DEPOSIT, Deposit, Resurrection
from ledger.outings.fates import change_status
from ledger.rules.magic import resurrection_wait, week_after
from ledger.rules.week import ACTIVITY_POINTS_PER_WEEK


@dataclass(frozen=True)
class Resurrect:
    roll: int | None = ask_roll(D100, help_text=_("Empty is the server's roll."))


class Resurrecting(Activity[Resurrect]):
    """Rulings 113 and 122. What the days of death cost the body is the GM's to rule."""

    code = "resurrection"
    label = _("Be resurrected")
    order = 1
    needs_support = False
    for_dead = True
    repeatable = False
    has_form = True
    fewest_points = ACTIVITY_POINTS_PER_WEEK
    intro = _("If the wait was rolled at the table, type the die here.")

    def offers(self, resident: Resident) -> Iterator[Resurrect]:
        yield Resurrect()

    def form_is_open(self, resident: Resident) -> bool:
        return not (
            resident.character.pk in resident.week.shared(_waiting) or _deposit_for(resident)
        )

    def quote(self, resident: Resident, action: Resurrect) -> Quote:
        if resident.earlier(Resurrect) or resident.character.pk in resident.week.shared(_waiting):
            raise Refused(_("This resurrection is already arranged."))
        if deposit := _deposit_for(resident):
            outcome = _("Paid by the deposit of %(name)s: no wait.") % {"name": deposit.character}
            used = gain(deposit.character, DEPOSIT, -deposit.amount)
            return Quote(ACTIVITY_POINTS_PER_WEEK, 0, outcome, [used])
        if action.roll:
            outcome = self.report(_wait(resident, action.roll, typed=True), resident.week.wording)
        else:
            outcome = _("After a wait of 0 to %(days)d days.") % _wait(resident, D100.sides)
        return Quote(ACTIVITY_POINTS_PER_WEEK, grimoire_in(resident).tariff.resurrection, outcome)

    def perform(self, resident: Resident, action: Resurrect, quote: Quote) -> Effect:
        assert resident.plan
        result: dict[str, int] = {}
        if deposit := _deposit_for(resident):
            deposit.used_in = resident.plan
            deposit.save(update_fields=["used_in"])
        else:
            roll = D100.roll(resident.dice("resurrection"), action.roll)
            result = _wait(resident, roll, typed=bool(action.roll))
        days = result.get("days", 0)
        Resurrection.objects.create(
            campaign=resident.week.campaign,
            plan=resident.plan,
            character=resident.character,
            days=days,
            due=week_after(resident.week.number, days),
        )
        return Effect(quote.moves, result)

    def report(self, result: Mapping[str, Any], wording: Wording) -> str:
        if result.get("typed"):
            return _("D100 %(roll)d (typed): a wait of %(days)d days") % result
        return _("D100 %(roll)d: a wait of %(days)d days") % result if result else ""

    def undo(self, actor: Member, plan: Plan) -> None:
        Resurrection.objects.filter(plan=plan).delete()
        Deposit.objects.filter(used_in=plan).update(used_in=None)


def _wait(resident: Resident, roll: int, *, typed: bool = False) -> dict[str, int]:
    days = resurrection_wait(roll, resident.sheet.characteristics.POW)
    return {"roll": roll, "days": days, "typed": typed}


def _waiting(week: Week) -> set[int]:
    unfinished = week.campaign.resurrection_set.filter(due__gte=week.number)
    return set(unfinished.values_list("character", flat=True))


def _covers(week: Week) -> list[Cover]:
    return covers(week.campaign)


def _deposit_for(resident: Resident) -> Deposit | None:
    """The dead keep their own deposits; the others go to whoever asked first."""
    week, me = resident.week, resident.character.pk
    free, taken = list(week.shared(_covers)), dict[int, Deposit]()

    def take(character: int, *, own: bool) -> None:
        for cover in free:
            fits = character in cover.party and (not own or cover.deposit.character_id == character)
            if fits and character not in taken:
                taken[character] = cover.deposit
                free.remove(cover)
                return

    for character, sheet in week.sheets.items():
        if sheet.character.status == Character.Status.DEAD:
            take(character, own=True)
    for plan in week.plans:
        if plan.type == Resurrecting.code and plan.status in (*Plan.OPEN, Plan.Status.DONE):
            take(plan.character_id, own=False)
    take(me, own=False)
    return taken.get(me)


def notices(week: Week) -> Iterator[str]:
    """What the GM should know before closing the week."""
    asked = {
        plan.character_id
        for plan in week.plans
        if plan.type == Resurrecting.code and plan.status in Plan.OPEN
    }
    for character in sorted(asked | week.shared(_waiting)):
        message = _("%(name)s is to be resurrected. Any lasting harm is yours to rule on.")
        yield message % {"name": week.sheets[character].character}


def raise_those_due(week: Week) -> None:
    for due in week.campaign.resurrection_set.filter(due=week.number).select_related("character"):
        if due.character.status == Character.Status.DEAD:
            change_status(week.actor, due.character, Character.Status.ACTIVE)
            due.risen = True
            due.save(update_fields=["risen"])


def return_unused_deposits(week: Week) -> None:
    if departed := [cover for cover in covers(week.campaign) if cover.outing]:
        # While one of its party is dead, a deposit may yet be needed.
        dead = week.campaign.character_set.filter(status=Character.Status.DEAD)
        in_need = set(dead.values_list("pk", flat=True)) - _waiting(week)
        for cover in departed:
            if not cover.party & in_need:
                give_back(week.actor, cover)


def take_back_risings(week: Week) -> None:
    """For a reopened week, whose entries that raised and healed them are already reversed."""
    risen = week.campaign.resurrection_set.filter(due=week.number, risen=True)
    Character.objects.filter(resurrection__in=risen).update(status=Character.Status.DEAD)
    risen.update(risen=False)
