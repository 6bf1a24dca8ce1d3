"""Offers as a form: its title, its inputs and its buttons."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import msgspec
from django.utils.translation import pgettext
from msgspec import Struct

from campaign.words import joined
from sessions.regions.controls import MOST_CHIPS, asked_in, by_category, control, is_open
from sessions.regions.drawing import Part, Region
from sessions.rules.crawl.board import Square, shifted
from sessions.rules.crawl.scouting import Move, Wait
from sessions.rules.engine.readiness import NotReady, Point
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.rolls import Roll, RollAll
from sessions.rules.engine.seen import SeenField, SeenOffer, SeenRoll
from sessions.rules.engine.viewers import Audience, Role
from sessions.words.wording import Wording

FOR_EVERYONE = "_all"  # the ending of an action that does one thing for the whole party
DECIDED = "_decided"  # in a button's action: the field for which it overrules its form
# Either may be the default, but an hour lost or a word taken back is seldom what is meant.
_NEVER_LIT = (Wait.type, NotReady.type)
_BEARINGS = (
    ((0, -1), "↑", "ArrowUp"),
    ((1, 0), "→", "ArrowRight"),
    ((0, 1), "↓", "ArrowDown"),
    ((-1, 0), "←", "ArrowLeft"),
)


class Spot(Enum):
    """Where on the page a form goes."""

    PROMPT = auto()
    HAND = auto()  # it plays one of a character's cards
    SEAT = auto()  # a character's other business, folded away
    FOLD = auto()  # under the prompt, but folded away
    GM = auto()
    FIGHT = auto()  # the fight's regions place it


class Rebuff(Struct, frozen=True):
    """A form that was turned down."""

    sent: dict[str, list[str]]
    message: str
    field: str


class Fold(Struct, frozen=True):
    """A form behind its title."""

    title: str
    form: Region
    open: bool


@dataclass(frozen=True)
class Chance:
    purpose: str
    figure: str  # a percent, or the dice of a plain roll
    parts: str


@dataclass(frozen=True)
class Button:
    action: str  # as JSON
    label: str
    chances: tuple[Chance, ...] = ()
    primary: bool = False
    shortcuts: str = ""


class OfferForm(Part, frozen=True):
    template = "sessions/regions/offer.html"

    id: str
    spot: Spot
    offers: list[SeenOffer]
    default: int | None  # which of them is the prompt's default
    shortcuts: bool
    party: Square
    odds: dict[Square, float]  # the relic's, if the form asks for an area
    rebuff: Rebuff | None
    categories: dict[str, str] = {}  # of the skills, if it lists them all

    @property
    def first(self) -> SeenOffer:
        """One person's offer comes before everyone's."""
        return min(self.offers, key=lambda offer: offer.type)

    @property
    def choice(self) -> SeenField | None:
        """A lone, short choice, which is quicker as a row of buttons."""
        asked = asked_in(self.offers[0])
        if len(self.offers) > 1 or len(asked) != 1 or self.spot not in (Spot.PROMPT, Spot.HAND):
            return None
        [one] = asked
        if one.choices is None or one.many or one.optional or one.kind in (Kind.FLAG, Kind.AREA):
            return None
        return one if self.spot is Spot.HAND or len(one.choices) <= MOST_CHIPS else None

    @property
    def is_quick(self) -> bool:
        """Its buttons say everything."""
        return bool(self.choice) or not asked_in(self.first)

    @property
    def is_lit(self) -> bool:
        return self.default is not None and self.offers[self.default].type not in _NEVER_LIT

    def region(self) -> Region:
        return Region(self.id, self)

    def fold(self, wording: Wording, *, loaded: bool = False) -> Fold:
        """Unless it is `loaded`, the form is sent only when someone opens it."""
        refused = bool(self.rebuff)
        form = self.region() if loaded or refused else Region(self.id, lambda: self)
        return Fold(self._title(wording), form, refused)

    def context(self, wording: Wording) -> Data:
        context: Data = {"title": self._title(wording)}
        context["titled"] = self.spot is Spot.PROMPT and bool(asked_in(self.first))
        if choice := self.choice:
            buttons = [self._choice_button(choice, one, wording) for one in choice.choices or ()]
            return context | {"buttons": buttons, "is_choice": True}
        sent = self.rebuff.sent if self.rebuff else None
        controls = [control(f, self.first, self.odds, wording, sent) for f in asked_in(self.first)]
        if self.categories:
            controls = [by_category(one, self.categories) for one in controls]
        return context | {
            "controls": controls,
            "dice_order": self._dice_order(wording),
            "buttons": [self._button(offer, wording) for offer in self.offers],
        }

    def _dice_order(self, wording: Wording) -> list[str]:
        """Dice typed for everyone go in the order of play, and the buttons in that of the seats."""
        rolls = [r for one in self.offers if one.type.endswith(FOR_EVERYONE) for r in one.rolls]
        names = [wording.who(roll.character or Role.GM) for roll in rolls]
        return names if len(set(names)) > 1 else []

    def _title(self, wording: Wording) -> str:
        return joined(_verb(self.first, wording), *self._shared(wording))

    def _shared(self, wording: Wording) -> list[str]:
        """What every button would say, and so the title says for them."""
        if not asked_in(first := self.first):
            return []
        alike = [self._settled(one, wording) for one in self.offers if one.type == first.type]
        return [word for word in alike[0] if all(word in each for each in alike)]

    def _settled(self, offer: SeenOffer, wording: Wording) -> list[str]:
        """Who acts, unless the form is at their seat, each field with no choice, the price."""
        actor = actor_of(offer, wording)
        values = [
            wording.choice(one.kind, offer.action[one.name])
            for one in offer.fields
            if one.choices is not None and not (is_open(one) or one.many or one.kind is Kind.FLAG)
            if not (actor and one.name == "character")
        ]
        values += wording.quote(offer.quote)
        return [actor, *values] if actor and self.spot is Spot.PROMPT else values

    def _button(self, offer: SeenOffer, wording: Wording) -> Button:
        shared = self._shared(wording)
        settled = [word for word in self._settled(offer, wording) if word not in shared]
        for_everyone = offer.type.endswith(FOR_EVERYONE)
        named = settled and asked_in(self.first) and not for_everyone
        label = joined("" if named else _verb(offer, wording), *settled)
        # Beside a button for everyone, each character's own button shows their rolls.
        chances = chances_of(offer, wording, only_the_gms=for_everyone and len(self.offers) > 1)
        lit = self.is_lit and offer is self.offers[self.default or 0]
        keys = {"n": lit, "r": for_everyone, "w": offer.type == Wait.type}
        shortcuts = " ".join(key for key, applies in keys.items() if applies)
        return Button(action_json(offer), label, chances, lit, shortcuts)

    def _choice_button(self, asked: SeenField, value: Any, wording: Wording) -> Button:
        offer, label, shortcut = self.first, wording.choice(asked.kind, value), ""
        if asked.kind is Kind.SQUARE:
            for step, arrow, key in _BEARINGS:
                if shifted(self.party, *step) == value:
                    label = f"{arrow} {label}"
                    shortcut = f"Shift+{key}" if offer.type == Move.type else ""
            if offer.type == Point.type and value == self.party:
                label = pgettext("pointing", "wait")
        # People are listed by seat, so the one whom the engine suggests is lit.
        lit = self.is_lit and asked.kind is Kind.CHARACTER and value == offer.action[asked.name]
        return Button(action_json(offer, {asked.name: value}), label, (), lit, shortcut)


def _verb(offer: SeenOffer, wording: Wording) -> str:
    """The GM's own dice are not rolled "for everyone"."""
    alone = offer.type == RollAll.type and all(roll.character is None for roll in offer.rolls)
    return wording.action(Roll.type if alone else offer.type)


def actor_of(offer: SeenOffer, wording: Wording) -> str:
    return "" if isinstance(offer.who, Role) else wording.who(offer.who)


def chances_of(
    offer: SeenOffer, wording: Wording, *, only_the_gms: bool = False
) -> tuple[Chance, ...]:
    if any(one.rolls for one in offer.fields):
        return ()  # each choice shows its own
    rolls = [roll for roll in offer.rolls if not only_the_gms or roll.character is None]
    return tuple(_chance(roll, offer.who, wording) for roll in rolls)


def _chance(roll: SeenRoll, who: Audience, wording: Wording) -> Chance:
    purpose = wording.choice(Kind.SKILL, roll.skill) if roll.skill else wording.term(roll.purpose)
    if roll.character is not None and roll.character != who:
        purpose = joined(wording.who(roll.character), purpose)
    if roll.chance is None:
        return Chance(purpose, roll.dice, "")
    return Chance(purpose, f"{roll.chance}%", wording.parts(roll.parts, roll.basis))


def action_json(offer: SeenOffer, chosen: Data | None = None) -> str:
    return msgspec.json.encode(offer.action | (chosen or {})).decode()
