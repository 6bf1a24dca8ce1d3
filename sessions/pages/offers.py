"""Offers as forms. Offers that differ only in who acts share one form, with a button each."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import msgspec

from sessions.pages.controls import MOST_CHIPS, control, is_open
from sessions.pages.forms import Button, Chance, OfferForm, Rebuff, Spot
from sessions.rules.crawl.board import Square, shifted
from sessions.rules.crawl.effects import Effect
from sessions.rules.crawl.scouting import Move, Wait
from sessions.rules.engine.actions import ACTIONS
from sessions.rules.engine.records import Data, Kind
from sessions.rules.engine.viewers import Role
from sessions.words.wording import Wording

_FOR_EVERYONE = "_all"  # the ending of an action that does one thing for the whole party
_BEARINGS = (
    ((0, -1), "↑", "ArrowUp"),
    ((1, 0), "→", "ArrowRight"),
    ((0, 1), "↓", "ArrowDown"),
    ((-1, 0), "←", "ArrowLeft"),
)


class Offers:
    def __init__(self, picture: Data, wording: Wording, rebuff: Rebuff | None = None) -> None:
        self._picture, self._wording, self._rebuff = picture, wording, rebuff
        self._default = next((o for o in picture["offers"] if not o["any_time"]), None)
        self.forms = list(self._forms())

    def at(self, spot: Spot, who: int | None = None) -> list[OfferForm]:
        return [form for form in self.forms if form.spot is spot and who in (None, form.who)]

    def by_square(self) -> dict[str, list[Button]]:
        """What one tap on the map can do, with every other choice left at its default."""
        buttons: dict[str, list[Button]] = {}
        for offer in self._picture["offers"]:
            squares = _field_of(offer, Kind.SQUARE)
            if squares and not squares["many"] and self._spot(offer) is Spot.PROMPT:
                quote = self._wording.quote(offer)
                label = _joined(self._wording.action(offer["type"]), self._actor(offer), *quote)
                for square in squares["choices"]:
                    action = _json(offer, {squares["name"]: square})
                    buttons.setdefault(square, []).append(Button(action, label, self._odds(offer)))
        return buttons

    def _spot(self, offer: Data) -> Spot:
        who, default = offer["who"], offer is self._default
        if not isinstance(who, int):
            if offer["any_time"]:
                return Spot.GM if who == Role.GM else Spot.FOLD
            fiddly = who == Role.GM and len(_asked(offer)) > 1 and not offer["rolls"]
            return Spot.FOLD if fiddly and not default else Spot.PROMPT
        if self._hand_cards(offer):
            return Spot.PROMPT if default and not _is_effect(offer) else Spot.HAND
        lists = any(one["many"] and one["kind"] != Kind.FACES for one in offer["fields"])
        asked_of = self._picture["prompt"]["data"].get("character") == who
        return Spot.SEAT if offer["any_time"] or (lists and not asked_of) else Spot.PROMPT

    def _hand_cards(self, offer: Data) -> list[str]:
        cards = _field_of(offer, Kind.CARD)
        if not cards or cards["optional"]:
            return []
        hand = self._picture["hands"].get(str(offer["who"]), ())
        return cards["choices"] if set(cards["choices"]) <= set(hand) else []

    def _forms(self) -> Iterator[OfferForm]:
        groups: dict[tuple[Any, ...], list[Data]] = {}
        for offer in self._picture["offers"]:
            spot = self._spot(offer)
            # Limits that no control shows may differ within a form; the engine checks them.
            asked = [
                (one["name"], one.get("choices"), offer["action"][one["name"]])
                for one in _asked(offer)
            ]
            owner = "" if spot is Spot.PROMPT else offer["who"]
            key = (spot, owner, offer["type"].removesuffix(_FOR_EVERYONE), repr(asked))
            groups.setdefault(key, []).append(offer)
        seen = Counter[str]()
        for (spot, owner, kind, _fields), offers in groups.items():
            # An id lasts as long as its prompt, and with it whatever has been typed.
            name = f"{kind}-{owner}-{offers[0]['action'].get('prompt', 0)}"
            seen[name] += 1
            yield self._form(f"{name}-{seen[name]}", spot, offers)

    def _form(self, name: str, spot: Spot, offers: list[Data]) -> OfferForm:
        first = min(offers, key=lambda offer: offer["type"])  # one person's, before everyone's
        form = OfferForm(name, self._wording.action(first["type"]), spot, first["who"])
        form.effect_cards = self._hand_cards(first) if _is_effect(first) else []
        asked = _asked(first)
        alike = [self._settled(offer, spot) for offer in offers if offer["type"] == first["type"]]
        shared = [word for word in alike[0] if asked and all(word in each for each in alike)]
        form.title = _joined(form.title, *shared)
        if len(offers) == 1 and (choices := _as_buttons(asked, spot)):
            form.buttons = [self._choice(first, choices, value) for value in choices["choices"]]
            form.is_choice = True
            return form
        rebuff = self._rebuff if self._rebuff and self._rebuff.sent.get("form") == name else None
        sent = rebuff.sent if rebuff else None
        form.controls = [control(one, first, self._picture, self._wording, sent) for one in asked]
        form.buttons = [self._button(offer, form, shared, len(offers) == 1) for offer in offers]
        if rebuff:
            form.error = rebuff.message
            for one in form.controls:
                one.error = rebuff.message if one.name == rebuff.field else ""
        return form

    def _button(self, offer: Data, form: OfferForm, titled: list[str], alone: bool) -> Button:
        """It leaves out what the form's title has said."""
        kind = offer["type"]
        settled = [word for word in self._settled(offer, form.spot) if word not in titled]
        for_everyone = kind.endswith(_FOR_EVERYONE)
        named = settled and form.controls and not for_everyone
        label = _joined("" if named else self._wording.action(kind), *settled)
        # Beside a button for everyone, each character's own button shows their rolls.
        chances = self._odds(offer, only_the_gms=for_everyone and not alone)
        # Waiting is the engine's default, but it costs an hour and is seldom what is meant.
        lit = offer is self._default and kind != Wait.type
        keys = {"n": lit, "r": for_everyone, "w": kind == Wait.type}
        shortcuts = " ".join(key for key, applies in keys.items() if applies)
        return Button(_json(offer), label, chances, lit, shortcuts)

    def _choice(self, offer: Data, asked: Data, value: Any) -> Button:
        label, shortcut = self._wording.choice(asked["kind"], value), ""
        if asked["kind"] == Kind.SQUARE:
            for step, arrow, key in _BEARINGS:
                if shifted(Square(self._picture["party"]), *step) == value:
                    label = f"{arrow} {label}"
                    shortcut = f"Shift+{key}" if offer["type"] == Move.type else ""
        return Button(_json(offer, {asked["name"]: value}), label, shortcuts=shortcut)

    def _actor(self, offer: Data) -> str:
        return self._wording.who(offer["who"]) if isinstance(offer["who"], int) else ""

    def _settled(self, offer: Data, spot: Spot) -> list[str]:
        """Who acts, unless the form is at their seat, each field with no choice, the price."""
        actor = self._actor(offer)
        values = [
            self._wording.choice(one["kind"], offer["action"][one["name"]])
            for one in offer["fields"]
            if "choices" in one and not (is_open(one) or one["many"] or one["kind"] == Kind.FLAG)
            if not (actor and one["name"] == "character")
        ]
        values += self._wording.quote(offer)
        return [actor, *values] if actor and spot is Spot.PROMPT else values

    def _odds(self, offer: Data, *, only_the_gms: bool = False) -> tuple[Chance, ...]:
        if any("rolls" in one for one in offer["fields"]):
            return ()  # each choice shows its own
        rolls = [r for r in offer["rolls"] if not (only_the_gms and r["character"] is not None)]
        return tuple(self._chance(roll, offer["who"]) for roll in rolls)

    def _chance(self, roll: Data, who: int | str) -> Chance:
        purpose = self._wording.term(roll["purpose"])
        if roll["skill"]:
            purpose = self._wording.choice(Kind.SKILL, roll["skill"])
        if roll["character"] not in (None, who):
            purpose = _joined(self._wording.who(roll["character"]), purpose)
        if roll["chance"] is None:
            return Chance(purpose, roll["dice"], "")
        return Chance(purpose, f"{roll['chance']}%", self._wording.parts(roll["parts"]))


def _as_buttons(asked: list[Data], spot: Spot) -> Data | None:
    """A lone, short choice is quicker as a row of buttons."""
    if len(asked) != 1 or spot not in (Spot.PROMPT, Spot.HAND):
        return None
    one = asked[0]
    plain = not (one["many"] or one["optional"] or one["kind"] in (Kind.FLAG, Kind.AREA))
    short = spot is Spot.HAND or len(one.get("choices", ())) <= MOST_CHIPS
    return one if plain and short and "choices" in one else None


def _field_of(offer: Data, kind: Kind) -> Data | None:
    return next((one for one in offer["fields"] if one["kind"] == kind), None)


def _json(offer: Data, chosen: Data | None = None) -> str:
    return msgspec.json.encode(offer["action"] | (chosen or {})).decode()


def _asked(offer: Data) -> list[Data]:
    return [one for one in offer["fields"] if is_open(one)]


def _is_effect(offer: Data) -> bool:
    return issubclass(ACTIONS[offer["type"]], Effect)


def _joined(*words: str) -> str:
    return " · ".join(filter(None, words))
