"""The entries of a list: weapons, armour, belongings, spells and past resonances."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from django.core.exceptions import ValidationError

from campaign.errors import Invalid
from campaign.models import Member
from campaign.services.catalogues import save_record
from ledger.books import units
from ledger.lodge.belongings import NewBelonging, add_item
from ledger.lodge.models import Item
from ledger.outings.vocabulary import RESONANCE
from ledger.rules.arms import Form
from ledger.rules.grimoire import School
from ledger.spells.models import DIVINE_SPENT, Spell
from yobigoe.files.importing import limits
from yobigoe.files.importing.catalogues import Catalogues
from yobigoe.files.importing.drafts import Draft, ListedArm, Source
from yobigoe.files.importing.entries import Entry, entries_in
from yobigoe.files.importing.layout.survey import Fact, Role
from yobigoe.files.importing.mapping import IGNORE, NEW, by_gist
from yobigoe.files.importing.outcome import Outcome
from yobigoe.files.importing.terms import Part
from yobigoe.files.values import gist

_GROUPS = {"weapons": Item.Group.WEAPON, "armour": Item.Group.ARMOUR}
_SCHOOLS = {"spirit_spells": School.SPIRIT, "divine_spells": School.DIVINE}
_BARE = (Part.TOTAL, Part.PLAIN)


class Things:
    def __init__(self, actor: Member, catalogues: Catalogues, outcome: Outcome) -> None:
        self._actor, self._catalogues, self._outcome = actor, catalogues, outcome
        self._rules = by_gist(outcome.mapping.things)

    def note_all(self, draft: Draft, entries: list[tuple[Fact, Source]]) -> None:
        """One list adds its entries up. A thing that is in two lists is one thing."""
        lists = defaultdict[tuple[int, str], Counter[str]](Counter)
        sources: dict[str, Source] = {}
        for fact, source in entries:
            try:
                for entry in entries_in(fact, self._is_known):
                    for found in self._read(entry, source):
                        if isinstance(found, ListedArm):
                            draft.arms.append(found)
                        else:
                            lists[id(source.tab), entry.heading][found[0]] += found[1]
                            sources.setdefault(found[0], source)
                        for cell in (fact.cell, *fact.figures.values()):
                            source.tab.roles.setdefault(cell, Role.THING)
            except Invalid as invalid:
                draft.faults.append(source.fault(invalid.message))
            except ValidationError as error:
                draft.faults.append(source.fault(error.messages[0]))
        for key, source in sources.items():
            draft.note(key, max(listed[key] for listed in lists.values()), source)

    def _is_known(self, name: str) -> bool:
        return gist(name) in self._rules or self._catalogues.thing(name) is not None

    def _read(self, entry: Entry, source: Source) -> Iterator[tuple[str, int] | ListedArm]:
        rule, count = self._rules.get(gist(entry.name), ""), entry.figure(Part.COUNT, *_BARE)
        if rule:
            self._outcome.unknown["things", entry.name] = IGNORE
            entry = entry if rule in (NEW, IGNORE) else replace(entry, name=rule)
        if rule == IGNORE:
            self._outcome.leave_out(entry.name)
        elif entry.heading == Part.RESONANCES:
            if unit := self._catalogues.vocabulary.skill(entry.name):
                yield RESONANCE(unit.removeprefix(units.SKILL(""))), 1 if count is None else count
            else:
                self._outcome.leave_out(entry.name)
        elif entry.heading.endswith("spells"):
            yield from self._spell(entry, count, is_new=rule == NEW)
        elif entry.heading in _GROUPS:
            yield (listed := self._arm(entry, source))
            # A bare figure is a weapon's chance, or armour's points.
            if listed.item and listed.weapon and Part.COUNT in entry.figures:
                yield listed.item.unit, entry.figures[Part.COUNT]
        else:
            yield self._item(entry).unit, 1 if count is None else count

    def _spell(self, entry: Entry, points: int | None, is_new: bool) -> Iterator[tuple[str, int]]:
        spells = self._catalogues.spells
        if (spell := spells.get(entry.name)) is None:
            self._outcome.unknown["things", entry.name] = IGNORE
            if not is_new:
                self._outcome.leave_out(entry.name)
                return
            school = _SCHOOLS.get(entry.heading, School.SPIRIT)
            values = {"name": entry.name, "school": school, "variable": True, "on_sale": False}
            spell = save_record(self._actor, Spell(campaign=self._actor.campaign), values)
            spells.add(spell, entry.name)
        yield spell.unit, spell.step if points is None else points
        if spell.school == School.DIVINE and Part.SPENT in entry.figures:
            yield DIVINE_SPENT(spell.key), entry.figures[Part.SPENT]

    def _arm(self, entry: Entry, source: Source) -> ListedArm:
        item, weapon = self._catalogues.items.get(entry.name), self._catalogues.weapon(entry.name)
        if weapon and not item:
            item = weapon.item_set.filter(group=Item.Group.WEAPON, appraised=True).first()
        elif not weapon:
            item = item or self._item(entry)
            weapon = item.weapons.first()
        if weapon is None:
            if entry.heading == "weapons" and entry.figures:  # no skill is there to take them
                self._outcome.leave_out(
                    f"{entry.name} {'/'.join(map(str, entry.figures.values()))}"
                )
            return ListedArm(source, item)
        bare = _BARE if entry.heading == "weapons" else ()
        attack, parry = ((), bare) if weapon.form == Form.SHIELD else (bare, ())
        chances = entry.figure(Part.ATTACK, *attack), entry.figure(Part.PARRY, *parry)
        return ListedArm(source, item, weapon, *chances)

    def _item(self, entry: Entry) -> Item:
        if item := self._catalogues.items.get(entry.name):
            return item
        limits.NEW_ITEMS.check(len(self._outcome.new_items) + 1)
        group = _GROUPS.get(entry.heading, Item.Group.OTHER)
        item = add_item(self._actor, NewBelonging(name=entry.name, group=group))
        self._outcome.unknown["things", entry.name] = NEW
        self._outcome.new_items.append(entry.name)
        return self._catalogues.items.add(item, entry.name)
