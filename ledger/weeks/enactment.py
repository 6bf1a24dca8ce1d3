"""One character's week as the closing really takes it."""

from django.conf import settings
from django.utils import translation

from campaign.errors import Rejection
from campaign.models import Character
from ledger.books.posting import Move, Posting, gain
from ledger.books.units import MONEY
from ledger.books.vocabulary import Cause
from ledger.downtime.activity import Quote
from ledger.downtime.causes import ACTIVITY
from ledger.downtime.models import Closing, Plan, Stay
from ledger.downtime.plans import spend_points
from ledger.downtime.reckoning import PlanLine, Reckoning
from ledger.downtime.week import Week
from ledger.rules.week import Work


class Enactment(Reckoning):
    """Rolls the dice and writes the activities' own rows. The closing posts its `journal`."""

    def __init__(self, week: Week, character: Character, plans: list[Plan]) -> None:
        super().__init__(week, character, plans)
        self.journal: list[tuple[Posting, Plan | None]] = []  # with the plan whose effect it is

    def carry_out(self, line: PlanLine, quote: Quote) -> list[Move]:
        self.resident.plan = plan = line.plan
        effect = line.activity.perform(self.resident, line.action, quote)
        moves = [gain(self.character, MONEY, -quote.fee), *effect.moves]
        details = plan.details | {"fee": quote.fee, "result": dict(effect.result)}
        self.journal.append((Posting(ACTIVITY, moves, details), plan))
        plan.status = Plan.Status.DONE
        return moves

    def adopt(self, draft: Plan, points: int) -> None:
        super().adopt(draft, points)
        spend_points(self.week.actor, draft)

    def charge(self, cause: Cause, amount: int) -> None:
        if amount:
            self.journal.append((Posting(cause, [gain(self.character, MONEY, -amount)]), None))
        super().charge(cause, amount)

    def refuse(self, line: PlanLine, refusal: Rejection) -> None:
        """The books will have moved on when it is read, so the reason is kept in each language."""
        super().refuse(line, refusal)
        line.plan.status, line.plan.skip = Plan.Status.SKIPPED, line.skip
        if line.skip == Plan.Skip.IMPOSSIBLE:
            for language, _name in settings.LANGUAGES:
                with translation.override(language):
                    try:
                        self.judge(line.activity, line.action, line.plan)
                    except Rejection as worded:
                        line.plan.skip_notes[language] = worded.message

    def stay(self, closing: Closing) -> Stay:
        return Stay(
            campaign=self.week.campaign,
            closing=closing,
            character=self.character,
            presence=self.presence,
            living_cost=self.living_cost,
            paid=self.resident.supported,
            retainers=self.retainers,
            retainers_paid=self.resident.retainers_paid,
            worked=self.work is Work.JOB,
        )
