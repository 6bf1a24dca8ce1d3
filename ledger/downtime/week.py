"""What an activity may look at: the open week, and one character's way through it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, TypeVar

import msgspec

from campaign.models import Campaign, Character, Member, Skill
from campaign.services.catalogues import Index
from ledger.books.balances import Balances, not_yet_received
from ledger.books.posting import Holder, Move
from ledger.books.units import ACTIVITY_POINTS, MONEY
from ledger.books.vocabulary import Wording
from ledger.downtime.dice import KeptDice
from ledger.downtime.models import KeptRoll, Plan, Tariff
from ledger.rows import save_all
from ledger.rules.week import Rates
from ledger.sheets.sheet import Sheet, sheets_of

T = TypeVar("T")


class Week:
    """One reading of the open week, by `actor`. Each part is fetched once, when it is needed."""

    def __init__(self, actor: Member) -> None:
        self.actor = actor
        self.campaign: Campaign = actor.campaign
        self.number = self.campaign.week
        self.wording = Wording(actor)
        self.adopted: list[Plan] = []  # from standing plans, as they are taken up
        self._shared: dict[Callable[[Week], Any], Any] = {}
        self._dice: dict[tuple[int | None, str], KeptDice] = {}

    def shared(self, load: Callable[["Week"], T]) -> T:
        """`load(week)`, called only once: how an activity reads its catalogue."""
        if load not in self._shared:
            self._shared[load] = load(self)
        found: T = self._shared[load]
        return found

    @cached_property
    def sheets(self) -> dict[int, Sheet]:
        """Every character's, by their id, as it stood before the closing."""
        characters = list(self.campaign.character_set.select_related("cult", "player"))
        for character in characters:
            character.campaign = self.campaign
        return {sheet.character.pk: sheet for sheet in sheets_of(characters)}

    @property
    def characters(self) -> list[Character]:
        return [sheet.character for sheet in self.sheets.values()]

    def purse(self, character: Character) -> int:
        """What they have in town, less any income of the week after a reopened one."""
        held = self.sheets[character.pk].balances[MONEY]
        return max(0, held - self._not_yet_received[character.pk][MONEY])

    @cached_property
    def _not_yet_received(self) -> dict[int, Balances]:
        return not_yet_received(self.campaign)

    @cached_property
    def skills(self) -> Index[Skill]:
        return Index(next((sheet.catalogue for sheet in self.sheets.values()), []))

    @cached_property
    def rates(self) -> Rates:
        return Tariff.objects.get(campaign=self.campaign).rates

    @cached_property
    def plans(self) -> list[Plan]:
        """Everyone's, oldest first, less those that were withdrawn."""
        plans = self.campaign.plan_set.filter(week=self.number)
        return list(plans.exclude(status=Plan.Status.WITHDRAWN).select_related("character"))

    def note(self, plan: Plan) -> None:
        """Keeps this reading true after a plan has been made from it."""
        self.plans.append(plan)
        self.sheets[plan.character_id].balances[ACTIVITY_POINTS] -= plan.points

    def dice(self, purpose: str, character: Character | None = None) -> Random:
        """For closing only. The same purpose shows the same faces after a reopening."""
        owner = character.pk if character else None
        if (owner, purpose) not in self._dice:
            kept = self._kept_rolls.get((owner, purpose)) or KeptRoll(
                campaign=self.campaign, week=self.number, character=character, purpose=purpose
            )
            self._dice[owner, purpose] = KeptDice(kept)
        return self._dice[owner, purpose]

    def keep_dice(self) -> None:
        save_all([dice.kept for dice in self._dice.values() if dice.thrown])

    @cached_property
    def _kept_rolls(self) -> dict[tuple[int | None, str], KeptRoll]:
        rolls = KeptRoll.objects.filter(campaign=self.campaign, week=self.number)
        return {(roll.character_id, roll.purpose): roll for roll in rolls}


@dataclass
class Resident:
    """One character partway through the week: `sheet` shows what has happened so far."""

    week: Week
    sheet: Sheet
    done: list[Any] = field(default_factory=list)  # the actions that went ahead, in order
    plan: Plan | None = None  # the one being judged; None for an action not yet planned
    supported: bool = True  # the living cost is paid (ruling 117)
    retainers_paid: bool = True

    @property
    def character(self) -> Character:
        return self.sheet.character

    @property
    def opening_sheet(self) -> Sheet:
        return self.week.sheets[self.character.pk]

    @property
    def money(self) -> int:
        return self.sheet.balances[MONEY]

    @property
    def points_left(self) -> int:
        return self.sheet.balances[ACTIVITY_POINTS]

    def earlier(self, action_type: type[T]) -> list[T]:
        """What this character has already done of one kind this week."""
        return [action for action in self.done if isinstance(action, action_type)]

    def party_earlier(self, code: str, action_type: type[T]) -> list[T]:
        """The same for the whole party, for a shared quota: first planned, first served."""
        limit = self.plan.pk if self.plan else None
        return self.earlier(action_type) + [
            msgspec.convert(plan.action, action_type)
            for plan in (*self.week.plans, *self.week.adopted)
            if plan.type == code
            and plan.character_id != self.character.pk
            and plan.status in (*Plan.OPEN, Plan.Status.DONE)
            and (limit is None or (plan.pk is not None and plan.pk < limit))
        ]

    def dice(self, purpose: str) -> Random:
        return self.week.dice(purpose, self.character)

    def apply(self, moves: Iterable[Move]) -> None:
        balances, home = Counter(self.sheet.balances), Holder(self.character.pk)
        for move in moves:
            balances[move.unit] += move.amount * ((move.target == home) - (move.source == home))
        self.sheet = replace(self.sheet, balances=balances)
