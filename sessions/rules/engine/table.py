"""What a procedure works with: it asks, rolls and records."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, ClassVar, TypeVar

from msgspec import Struct, structs

from campaign.rules.house_rules import HouseRules
from ledger.rules.outings import Explorer
from sessions.rules.combat.bestiary import Creature
from sessions.rules.engine.actions import Action
from sessions.rules.engine.checkpoints import Journal
from sessions.rules.engine.luck import Luck
from sessions.rules.engine.offers import Offer
from sessions.rules.engine.records import Event, register
from sessions.rules.engine.state import Phase, State
from sessions.rules.engine.viewers import Audience, Role

PROMPTS: dict[str, type["Prompt"]] = {}


class Prompt(Struct, kw_only=True):
    """A question to the table. Its fields are public, unless `withheld`.

    Asking the same object again keeps its id, so answers to it may come in any order.
    """

    code: ClassVar[str]
    section: ClassVar[str] = ""
    rulings: ClassVar[tuple[int, ...]] = ()
    withheld: ClassVar[tuple[str, ...]] = ()
    adjustable: ClassVar[tuple[str, ...]] = ()  # fields that the GM may set, each also a term

    id: int = 0

    def __init_subclass__(cls) -> None:
        cls.code = register(PROMPTS, cls)

    def offers(self, state: State) -> Iterable[Offer]:
        """The first offer is the default: taking it again and again must move the game on."""
        raise NotImplementedError


T = TypeVar("T")
Question = tuple[Prompt, list[Offer]]
Procedure = Generator[Question, Action, T]
Hook = Callable[["Table"], Procedure[None] | None]
Strategies = Mapping[type[Prompt], Callable[[Any, Any], Action | None]]  # (picture, prompt)


@dataclass(frozen=True, slots=True)
class Interlude(Action):
    """An action that plays itself out, after which the open prompt is asked again."""

    def perform(self, table: "Table") -> Procedure[None] | None:
        raise NotImplementedError


class Skipped(Exception):
    """Ends the card being resolved, leaving it where it lies, or else the phase."""


class Halted(Exception):
    """Ends the cycle at once, because the stage has changed."""


class Moment(Enum):
    LEAVING = auto()  # the party is about to leave its square
    RECORD_PHASE = auto()  # of a round, just before its deaths
    FIGHT_OVER = auto()


@dataclass(frozen=True, slots=True)
class Extension:
    """How one area of the rules reaches into the others."""

    beside: Sequence[tuple[type[Prompt], Callable[[State, Any], Iterable[Offer]]]] = ()
    any_time: Sequence[Callable[[State, Prompt], Iterable[Offer]]] = ()
    at: Sequence[tuple[Phase | Moment, Hook]] = ()  # a phase's hooks run as it starts
    strategies: Strategies = field(default_factory=dict)


class Books(Struct, frozen=True):
    """What the service brings beside an action that `needs_books`."""

    explorers: tuple[Explorer, ...]
    house_rules: HouseRules | None = None
    bestiary: tuple[Creature, ...] = ()
    gm_alone: bool = False  # no player has a screen of their own this evening


class Table:
    __slots__ = (
        "_taken",
        "asking",
        "books",
        "events",
        "journal",
        "luck",
        "revealed",
        "rules",
        "state",
    )

    def __init__(self, state: State, rules: Extension, luck: Luck, journal: Journal | None) -> None:
        self.state, self.rules, self.journal = state, rules, journal
        self.asking: Prompt | None = None  # what an interlude has interrupted, as it starts
        self._taken: dict[int, list[Action]] = {}  # the answers so far, by prompt
        self.begin_step(luck, None)

    def begin_step(self, luck: Luck, books: Books | None) -> None:
        self.luck, self.books = luck, books
        self.events: list[tuple[Event, Audience]] = []
        self.revealed = False  # whether this step rolled anything or showed anything hidden

    def record(self, event: Event, audience: Audience = Role.GM) -> None:
        self.events.append((event, audience))

    def announce(self, event: Event) -> None:
        self.events.append((event, Role.PUBLIC))

    def offers(self, prompt: Prompt) -> list[Offer]:
        offers = list(prompt.offers(self.state))
        for kind, more in self.rules.beside:
            if isinstance(prompt, kind):
                offers += more(self.state, prompt)
        if prompt.id in self._taken:
            return [self._with_turn(prompt, offer) for offer in offers]
        return offers

    def ask(self, prompt: Prompt, *, if_needed: bool = False) -> Procedure[Action]:
        """The one place that asks. An answer has been checked against the offers.

        With `if_needed`, a lone offer is taken without asking anyone.
        """
        if not prompt.id:
            self.state.prompts += 1
            prompt.id = self.state.prompts
        while offers := self.offers(prompt):
            if if_needed and len(offers) == 1:
                return offers[0].action()
            answer = yield prompt, offers
            if not isinstance(answer, Interlude):
                if self.journal:  # without one, nobody is tapping
                    self._taken.setdefault(prompt.id, []).append(answer)
                return answer
            self.asking = prompt
            yield from answer.perform(self) or ()
        raise Skipped  # an override has left nobody who could answer

    def was_just_taken(self, action: Action, prompt: Prompt) -> bool:
        """Whether somebody has done the very same since this action was offered."""
        if action.turn is None:
            return False
        taken = self._alike(prompt, type(action), getattr(action, "character", None))
        return any(map(action.repeats, taken[action.turn :]))

    def _with_turn(self, prompt: Prompt, offer: Offer) -> Offer:
        character = None if isinstance(offer.who, Role) else offer.who
        return structs.replace(offer, turn=len(self._alike(prompt, offer.kind, character)))

    def _alike(self, prompt: Prompt, kind: type[Action], character: int | None) -> list[Action]:
        return [
            action
            for action in self._taken.get(prompt.id, ())
            if type(action) is kind and getattr(action, "character", character) == character
        ]

    def anchor(self) -> None:
        """Marks where a restored round rejoins play. Read the state afresh after it."""
        if self.journal:
            self.journal.anchor(self.state, self.luck)

    def take_checkpoint(self) -> None:
        """For a loop that follows an `anchor`, and keeps all that it knows in the state."""
        if self.journal:
            self.journal.take_checkpoint(self.state, self.luck)

    def reach(self, moment: Phase | Moment) -> Procedure[None]:
        for when, hook in self.rules.at:
            if when is moment:
                yield from hook(self) or ()
