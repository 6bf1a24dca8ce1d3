"""Ruling 117: the living cost comes before any shopping. So does whatever is already planned."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaign.errors import Refused
from campaign.models import Character, Member
from ledger.books.units import MONEY
from ledger.downtime.presence import open_plans, shoppers
from ledger.downtime.reckoning import Reckoning
from ledger.downtime.week import Week


@dataclass(frozen=True)
class Budget:
    character: Character
    free: int
    in_marsh: int  # which cannot be spent in town

    def require(self, cost: int) -> None:
        if cost <= self.free:
            return
        if self.in_marsh:
            message = _("This costs %(cost)dL, and %(name)s's purse is in the marsh.")
        else:
            message = _(
                "This costs %(cost)dL, and %(name)s can spare %(spare)dL "
                "after living costs and this week's plan."
            )
        raise Refused(message % {"cost": cost, "name": self.character, "spare": self.free})


def budget_of(actor: Member, character: Character) -> Budget:
    """What may be spent now, so that the week still goes as planned however the GM answers."""
    week = Week(actor)
    sheet, plans = week.sheets[character.pk], open_plans(week, character)
    ends = [
        Reckoning(week, character, plans, hopeful=hope).run().resident for hope in (True, False)
    ]
    left = (end.money if end.supported else 0 for end in ends)
    return Budget(character, min(week.purse(character), *left), sheet.in_marsh[MONEY])


@contextmanager
def still_paying_their_way(actor: Member, character: Character) -> Iterator[None]:
    """Refuses a change that leaves the living cost unpaid by someone who has shopped this week."""
    shopped = character.pk in shoppers(Week(actor))
    bound = shopped and _foresee(actor, character).resident.supported
    yield
    if bound and not (after := _foresee(actor, character)).resident.supported:
        message = _(
            "%(name)s has shopped this week, and would then be unable to pay the living cost of "
            "%(cost)dL. Make up the money first."
        )
        raise Refused(message % {"name": character, "cost": after.living_cost})


def _foresee(actor: Member, character: Character) -> Reckoning:
    week = Week(actor)
    return Reckoning(week, character, open_plans(week, character)).run()
