"""The entries of a list: weapons, armour, belongings, spells and past resonances."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError

from campaign.errors import Invalid
from campaign.models import Member
from campaign.services.catalogues import save_record
from ledger.books import units
from ledger.lodge.models import Item
from ledger.outings.vocabulary import RESONANCE
from ledger.rules.grimoire import School
from ledger.rules.trade import Supply
from ledger.spells.models import DIVINE, DIVINE_SPENT, SPIRIT_SPELL, Spell
from yobigoe.files.importing import limits
from yobigoe.files.importing.catalogues import Catalogues
from yobigoe.files.importing.drafts import Draft, Source
from yobigoe.files.importing.layout.survey import Fact, Role
from yobigoe.files.importing.mapping import IGNORE, NEW, by_gist
from yobigoe.files.importing.outcome import Outcome
from yobigoe.files.importing.terms import Part
from yobigoe.files.values import gist, read_label, read_name, read_number

_SEPARATOR = re.compile(r"(?:[、;\n]|(?<![\d%])[,/]|[,/](?! ?\d))(?![^()]{0,40}\))")
_AMOUNT = re.compile(
    r"(?P<name>.+?) ?[×x*:(]? ?(?P<first>\d{1,4}) ?(?P<percent>%)?"
    r"(?: ?/ ?(?P<second>\d{1,4})%?)? ?(?:個|本|枚|点|pts?|ポイント)?\)?"
)
_GROUPS = {"weapons": Item.Group.WEAPON, "armour": Item.Group.ARMOUR}


@dataclass(frozen=True)
class Entry:
    name: str
    figures: dict[Part, int] = field(default_factory=dict)


class Things:
    def __init__(self, actor: Member, catalogues: Catalogues, outcome: Outcome) -> None:
        self._actor, self._catalogues, self._outcome = actor, catalogues, outcome
        self._rules = by_gist(outcome.mapping.things)

    def note_all(self, draft: Draft, entries: list[tuple[Fact, Source]]) -> None:
        """One list adds its entries up. A weapon that is in two lists is one weapon."""
        counts: dict[tuple[int, str], Counter[str]] = {}
        sources: dict[str, Source] = {}
        for fact, source in entries:
            assert fact.term
            listed = counts.setdefault((id(source.tab), fact.term.key), Counter())
            try:
                found = [
                    pair
                    for entry in self._entries(fact)
                    for pair in self._values(fact.term.key, entry)
                ]
            except Invalid as invalid:
                draft.faults.append(source.fault(invalid.message))
                continue
            for key, amount in found:
                sources.setdefault(key, source)
                if key.startswith(units.SKILL("")):
                    draft.note(key, amount, source)
                else:
                    # Armour is listed once for each place that it covers.
                    listed[key] = amount + (0 if fact.term.key == "armour" else listed[key])
                for cell in (fact.cell, *fact.figures.values()):
                    source.tab.roles.setdefault(cell, Role.THING)
        for key in {key: None for listed in counts.values() for key in listed}:
            draft.note(key, max(x[key] for x in counts.values() if key in x), sources[key])

    def _entries(self, fact: Fact) -> Iterator[Entry]:
        """A cell may hold several, each with its figures: たいまつ×3、治癒 2、ダガー 45%/30%."""
        figures = {part: read_number(cell.text) for part, cell in fact.figures.items()}
        beside = {part: figure for part, figure in figures.items() if figure is not None}
        text = unicodedata.normalize("NFKC", fact.text)
        limits.LINES.check(len(pieces := _SEPARATOR.split(text)))
        for piece in [fact.text] if self._is_known(text) else pieces:
            name = read_label(piece).lstrip("・- ")
            found = None if self._is_known(name) else _AMOUNT.fullmatch(name[:150])
            if not found:
                yield from [Entry(name, beside)] if name else []
            elif found["percent"]:
                yield Entry(found["name"], _numbers(found, Part.ATTACK, Part.PARRY))
            elif found["second"]:  # points ready, of those known
                ready, known = int(found["first"]), int(found["second"])
                yield Entry(found["name"], {Part.COUNT: known, Part.SPENT: max(0, known - ready)})
            else:
                yield Entry(found["name"], beside | {Part.COUNT: int(found["first"])})

    def _is_known(self, name: str) -> bool:
        return gist(name) in self._rules or self._catalogues.thing(name) is not None

    def _values(self, heading: str, entry: Entry) -> Iterator[tuple[str, int]]:
        figures = entry.figures
        count = next(
            (figures[x] for x in (Part.COUNT, Part.TOTAL, Part.PLAIN) if x in figures), None
        )
        rule = self._rules.get(gist(entry.name), "")
        name = entry.name if rule in ("", NEW, IGNORE) else rule
        if rule:
            self._outcome.unknown["things", entry.name] = IGNORE
        if rule == IGNORE:
            self._outcome.leave_out(entry.name)
        elif heading == Part.RESONANCES:
            if unit := self._catalogues.vocabulary.skill(name):
                yield RESONANCE(unit.removeprefix(units.SKILL(""))), 1 if count is None else count
            else:
                self._outcome.leave_out(name)
        elif heading.endswith("spells"):
            yield from self._spell(name, count, figures.get(Part.SPENT))
        else:
            yield from self._item(heading, name, count, figures)

    def _spell(self, name: str, points: int | None, spent: int | None) -> Iterator[tuple[str, int]]:
        spell: Spell | None = self._catalogues.spells.get(name)
        if spell is None:
            self._outcome.unknown["things", name] = IGNORE
            self._outcome.leave_out(name)
            return
        kind = DIVINE if spell.school == School.DIVINE else SPIRIT_SPELL
        yield kind(spell.key), spell.step if points is None else points
        if kind is DIVINE and spent is not None:
            yield DIVINE_SPENT(spell.key), spent

    def _item(
        self, heading: str, name: str, count: int | None, figures: dict[Part, int]
    ) -> Iterator[tuple[str, int]]:
        item = self._catalogues.items.get(name) or self._new_item(heading, name)
        if heading in _GROUPS:  # a bare figure is its chance or its armour points
            count = figures.get(Part.COUNT) if heading == "weapons" else None
        yield item.unit, 1 if count is None else count

    def _new_item(self, heading: str, typed: str) -> Item:
        name, group = read_name(typed), _GROUPS.get(heading, Item.Group.OTHER)
        limits.NEW_ITEMS.check(len(self._outcome.new_items) + 1)
        try:
            values = {"name": name, "group": group, "supply": Supply.NOT_SOLD}
            item = save_record(self._actor, Item(campaign=self._actor.campaign), values)
        except ValidationError as error:
            raise Invalid(error.messages[0]) from error
        self._outcome.unknown["things", name] = NEW
        self._outcome.new_items.append(name)
        return self._catalogues.items.add(item, name)


def _numbers(found: re.Match[str], first: Part, second: Part) -> dict[Part, int]:
    typed = {first: found["first"], second: found["second"]}
    return {part: int(figure) for part, figure in typed.items() if figure}
