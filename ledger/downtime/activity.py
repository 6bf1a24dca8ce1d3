"""How any package adds a row to the table of §24: subclass `Activity`, in its `activities`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, ClassVar, Generic, TypeVar, get_args

import msgspec
from django_stubs_ext import StrOrPromise

from campaign.interfaces.forms import Choices
from campaign.models import Character, Member
from ledger.books.posting import Move
from ledger.books.vocabulary import Wording
from ledger.downtime.models import Plan
from ledger.downtime.week import Resident

A = TypeVar("A")

ACTIVITIES: dict[str, "Activity[Any]"] = {}


class Stage(IntEnum):
    """Ruling 111: wages come in before the living cost goes out, and all else follows."""

    WORK = 1
    LEISURE = 2


@dataclass(frozen=True)
class Quote:
    """What an action would cost and do."""

    points: int
    fee: int = 0  # the week takes it from the purse; leave it out of `moves`
    outcome: StrOrPromise = ""  # such as "○ 3/5 → 4/5"
    moves: Sequence[Move] = ()  # those that are certain; later activities see them
    provisional: bool = False  # rests on something that the GM has yet to approve


@dataclass(frozen=True)
class Effect:
    """What an action did. It is posted, with the fee, as one entry."""

    moves: Sequence[Move] = ()
    result: Mapping[str, Any] = field(default_factory=dict)  # plain data, for `report`


class Activity(ABC, Generic[A]):
    """`A` is a frozen dataclass of `ask` fields. It is stored, so it names rows by key, not id.

    A subclass with a `code` is registered. Only `perform` and `undo` may write or roll.
    """

    code: ClassVar[str]  # the `type` in REST
    label: ClassVar[StrOrPromise]
    action_type: type[A]
    order: ClassVar[int] = 50  # on the plan page: work is 10, study 20 and requests 90
    stage: ClassVar[Stage] = Stage.LEISURE
    needs_support: ClassVar[bool] = True  # barred while the living cost is unpaid (ruling 117)
    for_dead: ClassVar[bool] = False  # for the dead alone; all else is for the living alone
    repeatable: ClassVar[bool] = True  # by "repeat last week" and in a standing plan
    has_form: ClassVar[bool] = False  # needs typed input, so the plan page links to its form
    fewest_points: ClassVar[int] = 1  # the link is hidden when fewer are left
    intro: ClassVar[StrOrPromise] = ""  # above the form
    switches: ClassVar[tuple[str, ...]] = ()  # yes-or-no fields, shown above the offers

    def __init_subclass__(cls) -> None:
        if "code" in vars(cls):
            (cls.action_type,) = get_args(cls.__orig_bases__[0])  # type: ignore[attr-defined]
            ACTIVITIES[cls.code] = cls()

    @property
    def for_status(self) -> Character.Status:
        return Character.Status.DEAD if self.for_dead else Character.Status.ACTIVE

    def offers(self, resident: Resident) -> Iterable[A]:
        """Candidates for one tap. Those that `quote` refuses, or that cost too much, are hidden."""
        return ()

    def choices(self, resident: Resident) -> Choices:
        """The options of the form's fields."""
        return {}

    def form_is_open(self, resident: Resident) -> bool:
        """Whether the plan page links to the form: not if a field has nothing to choose from."""
        return all(self.choices(resident).values())

    def resolve(self, resident: Resident, action: A) -> A:
        """The action as it is stored: with keys in place of the names that were typed."""
        return action

    def title(self, action: A, wording: Wording) -> str:
        """Public words for a resolved action."""
        return str(self.label)

    def heading(self, resident: Resident, action: A) -> str:
        """Offers with one heading share a row of the plan page."""
        return self.title(action, resident.week.wording)

    def particulars(self, action: A, wording: Wording) -> str:
        """More words, which only the player and the GM see."""
        return ""

    def needs_approval(self, action: A) -> bool:
        """Whether it is a request, which happens only if the GM agrees."""
        return False

    @abstractmethod
    def quote(self, resident: Resident, action: A) -> Quote:
        """Raises Invalid or Refused. Asked when planning, and again as the week closes."""

    def perform(self, resident: Resident, action: A, quote: Quote) -> Effect:
        """At closing. Roll with `resident.dice`; tie any new row to `resident.plan`.

        Whatever can stop the action must stop `quote`: a refusal here stops the whole closing.
        """
        return Effect(quote.moves)

    def report(self, result: Mapping[str, Any], wording: Wording) -> str:
        """Words for an effect's `result`, such as the dice."""
        return ""

    def undo(self, actor: Member, plan: Plan) -> None:
        """Takes back the rows that `perform` wrote. Its entries are already reversed."""

    def read(self, stored: Mapping[str, Any]) -> A:
        return msgspec.convert(stored, self.action_type)


def activity_of(action: object) -> Activity[Any]:
    return next(one for one in ACTIVITIES.values() if one.action_type is type(action))
