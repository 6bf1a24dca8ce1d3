"""Turns the engine's codes into sentences in the active language. Results are plain text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Any

from django.utils.translation import pgettext

from sessions.rules.crawl.gear import FOUND
from sessions.rules.engine import game  # noqa: F401  (declares every event and prompt
from sessions.rules.engine.records import EVENTS, Kind, shapes
from sessions.rules.engine.refusals import Refusal
from sessions.rules.engine.table import PROMPTS
from sessions.rules.engine.throws import CHARACTERISTIC
from sessions.words import (
    bodies,
    cards,
    encounters,
    fighters,
    fights,
    journey,
    meetings,
    obstacles,
    overrides,
    own_rolls,
    spirits,
    table,
    trade,
)
from sessions.words.phrases import Names, Phrases, Words

AREAS = (
    table.WORDS,
    journey.WORDS,
    bodies.WORDS,
    spirits.WORDS,
    fights.WORDS,
    fighters.WORDS,
    encounters.WORDS,
    cards.WORDS,
    obstacles.WORDS,
    meetings.WORDS,
    trade.WORDS,
    overrides.WORDS,
    own_rolls.WORDS,
)
WORDS = Words(
    *(
        {k: v for area in AREAS for k, v in getattr(area, part.name).items()}
        for part in fields(Words)
    )
)

_SUIT_SIGNS = {"S": "♠", "D": "♦", "H": "♥", "C": "♣"}

_CLAUSE, _FIELD = re.compile(r"\[(.*?)\]"), re.compile(r"\{(\w+)\}")

StoredRecord = Mapping[str, Any]


class Wording:
    def __init__(self, names: Names) -> None:
        self._names = names

    def event(self, event: StoredRecord) -> str:
        return self._sentence(WORDS.events, EVENTS, event)

    def prompt(self, prompt: StoredRecord) -> str:
        return self._sentence(WORDS.prompts, PROMPTS, prompt)

    def error(self, refusal: Refusal) -> str:
        return str(WORDS.errors[refusal.code]).format_map(refusal.data)

    def action(self, code: str) -> str:
        return str(WORDS.actions.get(code, code))

    def field(self, name: str) -> str:
        return str(WORDS.fields.get(name, name))

    def term(self, code: str) -> str:
        return str(WORDS.terms.get(code, code))

    def who(self, who: int | str) -> str:
        """An offer's `who`."""
        return self.term(who) if isinstance(who, str) else self.choice(Kind.CHARACTER, who)

    def in_seat_order(self, people: Iterable[Any]) -> list[Any]:
        """People keep one order in every list. Roles come last."""
        seats = {number: seat for seat, number in enumerate(self._names.characters)}
        return sorted(people, key=lambda who: seats.get(who, len(seats)))

    def choice(self, kind: str, value: Any) -> str:
        """One value of a field of this kind."""
        if value is None:
            return self.term("nobody")
        match kind:
            case Kind.CHARACTER:
                return self._names.characters.get(value, f"#{value}")
            case Kind.ITEM:
                return self._names.items.get(value) or self.term(value.removeprefix(FOUND))
            case Kind.SKILL | Kind.CREATURE | Kind.WEAPON | Kind.SPELL:
                names: Mapping[str, str] = getattr(self._names, f"{kind}s")
                return names.get(value) or self.term(value)
            case Kind.FIGHTER:
                return self._fighter(value)
            case Kind.CARD:
                return _SUIT_SIGNS[value[-1]] + str(value[:-1])
            case Kind.CHOICE:
                return self.term(value)
            case Kind.FLAG:
                return self.term("yes" if value else "no")
        return f"{value:g}" if isinstance(value, float) else str(value)

    def roll(self, roll: StoredRecord) -> str:
        """One of an offer's `rolls`: "scouting 45% (48 skill set − 3 fatigue)"."""
        purpose = self._purpose(roll)
        if roll["chance"] is None:
            return f"{purpose} {roll['dice']}"
        return f"{purpose} {self.chance(roll)}"

    def chance(self, roll: StoredRecord) -> str:
        return f"{roll['chance']}% ({self.parts(roll['parts'], roll.get('basis', ''))})"

    def quote(self, quote: Iterable[Sequence[Any]]) -> list[str]:
        """What an offer buys and costs: "value 5", "50L"."""
        return [str(WORDS.quotes[code]).format(amount=amount) for code, amount in quote]

    def parts(self, parts: Iterable[Sequence[Any]], basis: str = "") -> str:
        """A `basis`, such as "INT×3", names the part that is a characteristic."""
        phrase, said = pgettext("part of a chance", "{amount} {term}"), []
        for term, by in parts:
            name = basis if basis and term == CHARACTERISTIC else self.term(term)
            said += ["−" if by < 0 else "+", phrase.format(amount=abs(by), term=name)]
        return " ".join(said).removeprefix("+ ")

    def _fighter(self, key: str) -> str:
        creature, _, number = key.rpartition("#")
        if not creature:
            return self.choice(Kind.CHARACTER, int(number))
        name = pgettext("one of several foes", "{creature} {number}")
        return name.format(creature=self.choice(Kind.CREATURE, creature), number=number)

    def _purpose(self, roll: StoredRecord) -> str:
        purpose = self.term(roll["purpose"])
        if not roll.get("skill"):
            return purpose
        skill = self.choice(Kind.SKILL, roll["skill"])
        # "Broadsword attack" already says that it is an attack.
        needless = purpose.casefold() in skill.casefold()
        return f"〈{skill}〉" if needless else f"{purpose} 〈{skill}〉"

    def _sentence(self, phrases: Phrases, kinds: Mapping[str, type], record: StoredRecord) -> str:
        # A stored event may be older than today's words, so nothing here may fail on one.
        code, data = record["code"], record["data"]
        known = shapes(kinds[code]) if code in kinds else {}
        said: dict[str, str] = defaultdict(lambda: "?")
        for name, value in data.items():
            said[name] = self._value(known[name].kind if name in known else Kind.TEXT, value)
        if "parts" in data:
            parts = self.parts(data["parts"], data.get("basis", ""))
            said |= {"parts": parts, "chance": f"{data['chance']}%"}
        if "purpose" in data:
            said["purpose"] = self._purpose(data)
            if data.get("character") is None:
                fighter = data.get("fighter")
                said["character"] = self._fighter(fighter) if fighter else self.term("gm")
        phrase = _CLAUSE.sub(lambda found: _clause(found[1], data), str(phrases.get(code, code)))
        return phrase.format_map(said).strip()

    def _value(self, kind: Kind, value: Any) -> str:
        if not isinstance(value, list):
            return self.choice(kind, value)
        if kind is Kind.CHARACTER:
            value = self.in_seat_order(value)
        separator = pgettext("between the names in a list", ", ")
        return separator.join(self.choice(kind, each) for each in value) or self.term("nobody")


def _clause(text: str, data: StoredRecord) -> str:
    if not all(data.get(name) for name in _FIELD.findall(text)):
        return ""
    return _FIELD.sub(lambda field: "" if data[field[1]] is True else field[0], text)
