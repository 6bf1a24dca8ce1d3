"""Fills a draft: each label's text read as a value, and of several figures the right one."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.models import Cult, Member, Skill
from campaign.rules.sheets import CHARACTERISTICS
from campaign.services.catalogues import save_record
from ledger.books import units
from ledger.growth.units import BANKED
from ledger.outings.vocabulary import RESONANCE
from ledger.rules.growth import STUDIED_CHARACTERISTICS, Method
from yobigoe.files.columns import COLUMNS, NUMBER, RANKS, unprefixed
from yobigoe.files.importing import limits
from yobigoe.files.importing.catalogues import Catalogues, Finder
from yobigoe.files.importing.drafts import Draft, Source
from yobigoe.files.importing.layout.survey import TICKED, Fact, Role, is_dice
from yobigoe.files.importing.mapping import IGNORE, NEW, by_gist
from yobigoe.files.importing.outcome import Outcome, Tab
from yobigoe.files.importing.reading import Subject
from yobigoe.files.importing.terms import NEW_SKILL, Kind, Part, Term, category_of
from yobigoe.files.importing.things import Things
from yobigoe.files.values import (
    HONORIFIC,
    Words,
    as_number,
    gist,
    read_name,
    read_number,
    split_remark,
)

Placed = tuple[Tab, Fact]
_COUNTED = (Part.TRAINING, Part.RESEARCH, Part.RESONANCES)
_SCORES = (Part.TOTAL, Part.PLAIN, Part.BASE)
_NOBODY = Words(any="未定, 募集中, 空き, 不明, NPC, ?, TBD")
_FOLLOWING = re.compile(r"(?:教団|カルト|信仰|神殿)?[ 　の]?(?:平?信者|信徒)?$")
_TIMES_FIVE = re.compile(r"(\d+) ?[(（](\d+)[%％]?[)）]")


class Filler:
    def __init__(self, actor: Member, catalogues: Catalogues, outcome: Outcome) -> None:
        self._actor, self._catalogues, self._outcome = actor, catalogues, outcome
        self._things = Things(actor, catalogues, outcome)
        self._new_skills: dict[str, str] = {}
        self._players, self._cults = (
            by_gist(outcome.mapping.players),
            by_gist(outcome.mapping.cults),
        )

    def fill(self, subject: Subject) -> Draft:
        draft, groups = subject.draft, defaultdict[tuple[int, str], list[Placed]](list)
        entries = []
        for tab, fact in subject.facts:
            assert fact.term
            source = Source(tab, fact.cell, fact.heading)
            try:
                if "\0" in fact.text + fact.heading + draft.name:
                    raise Invalid(_("It holds a NUL character, which cannot be stored."))
                if fact.term.kind is Kind.LIST:
                    entries.append((fact, source))
                else:
                    key, fact = self._by_role(self._key(fact.term, fact.heading), fact)
                    groups[id(tab), key].append((tab, fact))
            except Invalid as invalid:
                draft.faults.append(source.fault(invalid.message))
        for (_tab, key), facts in groups.items():
            for tab, fact in self._chosen(key, facts):
                self._read(draft, key, fact, Source(tab, fact.cell, fact.heading))
        self._things.note_all(draft, entries)
        return draft

    def _key(self, term: Term, heading: str) -> str:
        if not term.key.startswith(NEW_SKILL):
            return term.key
        name = read_name(unprefixed(heading))
        if unit := self._catalogues.vocabulary.skill(name) or self._new_skills.get(gist(name)):
            return unit
        limits.NEW_SKILLS.check(len(self._new_skills) + 1)
        values = {"name": name, "category": category_of(term, name)}
        try:
            skill = save_record(self._actor, Skill(campaign=self._actor.campaign), values)
        except ValidationError as error:
            raise Invalid(error.messages[0]) from error
        self._outcome.new_skills.append(skill)
        return self._new_skills.setdefault(gist(name), units.SKILL(skill.key))

    def _by_role(self, key: str, fact: Fact) -> tuple[str, Fact]:
        """Under 攻撃 or 受け, a weapon's name stands for that one of its two skills."""
        if fact.part not in (Part.ATTACK, Part.PARRY) or not key.startswith(units.SKILL("")):
            return key, fact
        if weapon := self._catalogues.weapons_by_skill.get(key):
            skill = weapon.attack_skill if fact.part is Part.ATTACK else weapon.parry_skill
            if skill is None:
                return key, fact
            key = units.SKILL(skill.key)
        return key, replace(fact, part=Part.PLAIN)

    def _chosen(self, key: str, facts: list[Placed]) -> Iterator[Placed]:
        """The total, where a figure comes in parts. A base chance alone is no skill's total."""
        ranks = [(Part.TOTAL,), (Part.PLAIN, Part.COUNT)]
        rivals = [fact for _tab, fact in facts]
        if key in CHARACTERISTICS:
            ranks.append((Part.BASE,))
            fives = {5 * n for x in rivals if x.part in _SCORES and (n := as_number(x.text))}
            rivals = [x for x in rivals if as_number(x.text) not in fives]
            rivals = [x for x in rivals if not is_dice(x.text)] or rivals
        best = next((one for one in ranks if any(x.part in one for x in rivals)), ())
        chosen = {id(fact) for fact in rivals if fact.part in best}
        for tab, fact in facts:
            if fact.part in _COUNTED or id(fact) in chosen:
                yield tab, fact
            else:
                self._outcome.leave_out(fact.head or fact.heading)

    def _read(self, draft: Draft, key: str, fact: Fact, source: Source) -> None:
        try:
            if fact.cell.doubt and key in (units.MONEY, units.FUND):
                raise Invalid(_doubt(fact.cell.doubt))
            found = list(self._values(key, fact))
        except Invalid as invalid:
            draft.faults.append(source.fault(invalid.message))
            return
        for one, value in found:
            source.tab.roles.setdefault(source.cell, _role(one))
            draft.note(one, value, source)

    def _values(self, key: str, fact: Fact) -> Iterator[tuple[str, Any]]:
        text, column = fact.text, COLUMNS.get(key, NUMBER)
        if fact.part in _COUNTED:
            yield from self._counted(key, fact)
        elif key == "cult":
            yield from self._cult(column.read(text))
        elif key == "species" and (name := column.read(text)):
            species = self._catalogues.species.get(name)
            yield from [(key, species.name)] if species else self._left_out(name)
        elif key == "age" and column.read(text) is None:
            yield from self._left_out(f"{fact.heading} {text}")
        elif key == "player":
            yield from self._player(column.read(text))
        else:
            if (both := _TIMES_FIVE.fullmatch(text)) and int(both[2]) == 5 * int(both[1]):
                text = both[1]
            elif column is NUMBER and (ticked := TICKED.fullmatch(text)):
                self._outcome.leave_out(f"{fact.heading} {text[ticked.end('figure') :]}")
                text = ticked["figure"]
            if (value := column.read(text)) is not None or column is not NUMBER:
                yield key, value

    def _left_out(self, words: str) -> list[tuple[str, Any]]:
        self._outcome.leave_out(words)
        return []

    def _counted(self, key: str, fact: Fact) -> Iterator[tuple[str, int]]:
        """Banked ○ or past resonances, as a number or as so many marks."""
        subject, is_skill = key.removeprefix(units.SKILL("")), key.startswith(units.SKILL(""))
        if re.fullmatch("[□☐×]|false", fact.text, re.I):
            return
        marks = len(fact.text) if re.fullmatch("[○◯〇●✓✔☑■レ]+", fact.text) else None
        if (count := marks or read_number(fact.text)) is None:
            return
        if fact.part is Part.RESONANCES and is_skill:
            yield RESONANCE(subject), count
        elif fact.part is not Part.RESONANCES and (is_skill or key in STUDIED_CHARACTERISTICS):
            yield BANKED[Method(fact.part)](subject), count
        else:
            self._outcome.leave_out(fact.head or fact.heading)

    def _cult(self, name: str) -> Iterator[tuple[str, Any]]:
        """Perhaps with a rank after it: オーランス(入信者)."""
        cults = self._catalogues.cults
        if not cults.get(name) and (ranked := _with_rank(name)):
            name = ranked[0]
            yield "rank", ranked[1]
        name = self._less_remark(name, cults, _FOLLOWING)
        rule = self._cults.get(gist(name), "")
        cult = cults.get(name if rule in ("", NEW) else rule)
        if name and not cults.get(name):
            self._outcome.unknown["cults", name] = IGNORE
        if rule == NEW and not cult:
            values = {"name": name, "has_shrine": False}
            try:
                cult = save_record(self._actor, Cult(campaign=self._actor.campaign), values)
            except ValidationError as error:
                raise Invalid(error.messages[0]) from error
            self._outcome.new_cults.append(cults.add(cult, name))
        if cult or not name:
            yield "cult", cult.name if cult else ""
        else:
            self._outcome.leave_out(name)

    def _player(self, name: str) -> Iterator[tuple[str, str]]:
        players, rule = self._catalogues.players, self._players.get(gist(name), "")
        member = players.get(name if rule else self._less_remark(name, players, HONORIFIC))
        if rule not in ("", NEW):
            member = players.get(rule)
            self._outcome.unknown["players", name] = IGNORE
        if member:
            yield "player", member.name
        elif rule == IGNORE or (_NOBODY.get(name) and rule != NEW):
            self._outcome.leave_out(name)
        else:
            yield "player", name

    def _less_remark(self, name: str, known: Finder[Any], dressing: re.Pattern[str]) -> str:
        """The known name within Kenさん(休み) or オーランス教団, if there is one."""
        before, remark = split_remark(name)
        if known.get(name):
            return name
        if not known.get(bare := before if known.get(before) else dressing.sub("", before)):
            return name
        if remark:
            self._outcome.leave_out(remark)
        return bare


def _with_rank(name: str) -> tuple[str, Any] | None:
    before, remark = split_remark(name)
    if remark and (rank := RANKS.get(before)):
        return remark, rank
    for cut in range(1, min(len(name), 60)):
        if rank := RANKS.get(name[cut:]):
            return name[:cut].rstrip(" 　(（/／・:：,、の-"), rank
    return None


def _role(key: str) -> Role:
    if key in CHARACTERISTICS:
        return Role.SCORE
    if ":" in key:
        return Role.SKILL
    return Role.BALANCE if COLUMNS.get(key, NUMBER) is NUMBER else Role.PROFILE


def _doubt(typed: str) -> str:
    message = _(
        "“%(text)s” may be one number or two. Take the comma out of one number, "
        "or put a space after the comma between two."
    )
    return message % {"text": typed[:40]}
