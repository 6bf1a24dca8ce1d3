"""A creature's stat block: what a file gives, laid over what the bestiary has."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _

from campaign.errors import Invalid
from campaign.models import Member
from campaign.rules.sheets import CHARACTERISTICS
from campaign.services.catalogues import save_record
from ledger.books import units
from sessions.bestiary.columns import read_dice, write_dice
from sessions.bestiary.models import Beast
from sessions.words.fighters import WORDS
from yobigoe.files.importing import limits
from yobigoe.files.importing.catalogues import Catalogues
from yobigoe.files.importing.drafts import Source
from yobigoe.files.importing.entries import Entry, entries_in
from yobigoe.files.importing.layout.survey import Fact, Role, is_dice
from yobigoe.files.importing.outcome import Outcome, Shown, Tab
from yobigoe.files.importing.reading import Subject
from yobigoe.files.importing.terms import Part
from yobigoe.files.values import Words, gist, means_nothing, read_number, split_remark

_FIGURES = Words(
    move="移動力, Move, 移動",
    armour="装甲, Armour, AP, 防護点, アーマー",
    dodge="回避, Dodge",
    weapons="武器, Weapons",
    damage="ダメージ, Damage",
)
_PLAIN = ("armour", "dodge", "move")
_DAMAGE = re.compile(r"\d{1,2}D\d{1,3}(?:[-+]\d{1,3}(?!\d*D))?", re.I)
_HUMAN_PARTS = Words(
    head="頭, Head, 頭部",
    chest="胸, Chest, 胸部",
    abdomen="腹, Abdomen, 腹部",
    right_arm="右腕, Right arm",
    left_arm="左腕, Left arm",
    right_leg="右脚, Right leg, 右足",
    left_leg="左脚, Left leg, 左足",
)


class CreatureDraft:
    """Fills a subject's draft with text and numbers, which can be compared with the last file's."""

    def __init__(
        self, actor: Member, catalogues: Catalogues, subject: Subject, outcome: Outcome
    ) -> None:
        self._actor, self._catalogues, self._outcome = actor, catalogues, outcome
        self._draft, self._facts = subject.draft, subject.facts
        name = subject.draft.name
        blank = Beast(campaign=actor.campaign, name=name, dice={})
        self.beast = catalogues.beasts.get(name) or blank
        self._attacks: dict[str, dict[str, Any]] = {}  # by weapon
        self._read_all()

    def held(self) -> dict[str, Any]:
        beast = self.beast
        return (
            dict(beast.dice)
            | {f"armour:{x}": beast.armour_at.get(x, beast.armour) for x in _HUMAN_PARTS.keys}
            | {key: getattr(beast, key) for key in _PLAIN}
            | {"weapons": self._listed(beast.attacks)}
        )

    def show(self, key: str, value: Any) -> tuple[str, Shown]:
        figure, _colon, part = key.partition(":")
        heading = key if key in CHARACTERISTICS else _FIGURES.write(figure)
        return f"{heading} {_HUMAN_PARTS.write(part or None)}".strip(), value

    def save(self, given: dict[str, Any]) -> None:
        """One figure for armour stands for the whole body."""
        beast = self.beast
        places = {x: given[f"armour:{x}"] for x in _HUMAN_PARTS.keys if f"armour:{x}" in given}
        values = {key: given[key] for key in _PLAIN if key in given} | {
            "dice": beast.dice | {x: given[x] for x in CHARACTERISTICS if x in given},
            "attacks": list(self._attacks.values()) if "weapons" in given else beast.attacks,
        }
        is_reclad = values.get("armour", beast.armour) != beast.armour
        values["armour_at"] = ({} if is_reclad else beast.armour_at) | places
        try:
            save_record(self._actor, beast, values)
        except ValidationError as error:
            raise Invalid(error.messages[0]) from error

    def _read_all(self) -> None:
        # Where a characteristic has dice, the figure beside them is only their average.
        rolled = {x.term.key for _tab, x in self._facts if x.term and is_dice(x.text)}
        limits.LINES.check(len(self._facts))
        for tab, fact in self._facts:
            source = Source(tab, fact.cell, fact.heading)
            try:
                found = list(self._read(tab, fact, rolled))
            except Invalid as invalid:
                self._draft.faults.append(source.fault(invalid.message))
                continue
            for key, value in found:
                tab.roles[fact.cell] = Role.SCORE if key in CHARACTERISTICS else Role.THING
                self._draft.note(key, value, source)
        if self._attacks:
            self._draft.values["weapons"] = self._listed(self._attacks.values())
        for tab, fact in self._facts:
            if fact.cell not in tab.roles and not means_nothing(fact.text):
                self._outcome.leave_out(fact.heading)

    def _read(self, tab: Tab, fact: Fact, rolled: set[str]) -> Iterator[tuple[str, Any]]:
        assert fact.term
        key, figure = fact.term.key, _FIGURES.get(fact.heading)
        if means_nothing(fact.text):
            return
        if key in CHARACTERISTICS:
            if is_dice(fact.text) or (key not in rolled and fact.part is not Part.OTHER):
                yield key, _dice(split_remark(fact.text)[0])
        elif key == "weapons":
            for entry in entries_in(fact, lambda name: bool(self._catalogues.weapon(name))):
                attack = self._attack(tab, fact, entry)
                self._attacks[attack["weapon"]] = attack
                tab.roles |= dict.fromkeys([fact.cell, *fact.figures.values()], Role.THING)
        elif key == units.SKILL("dodge") and fact.part is not Part.BASE:
            yield "dodge", read_number(fact.text)
        elif (part := _HUMAN_PARTS.get(fact.heading)) and _FIGURES.get(fact.head) == "armour":
            yield f"armour:{part}", read_number(fact.text)
        elif figure == "move" or (figure == "armour" and not self._is_a_weapons(fact)):
            yield figure, read_number(fact.text)

    def _is_a_weapons(self, fact: Fact) -> bool:
        """AP over a list of weapons is theirs, and not the creature's."""
        lists = (x for _tab, x in self._facts if x.term and x.term.key == "weapons")
        is_theirs = any(x.label.row == fact.label.row and x.label < fact.label for x in lists)
        return is_theirs and gist(fact.heading) == "ap"

    def _attack(self, tab: Tab, fact: Fact, entry: Entry) -> dict[str, Any]:
        """Its damage is in its own cell, or further along its row."""
        damage = next(
            (
                one
                for where, one in self._facts
                if where is tab and one.cell.row == fact.cell.row and one.cell > fact.cell
                if _FIGURES.get(one.heading) == "damage"
            ),
            None,
        )
        tab.roles |= {damage.cell: Role.THING} if damage else {}
        row = self._catalogues.weapon(entry.name)
        key = row.key if row else _natural_key(entry.name)
        # The damage modifier that a book prints after the dice is rolled for each foe.
        dice = _DAMAGE.search(damage.text if damage else entry.typed)
        given = {
            "weapon": key,
            "attack": entry.figure(Part.ATTACK, Part.TOTAL, Part.PLAIN),
            "parry": entry.figure(Part.PARRY),
            "damage": dice and _dice(dice[0]),
        }
        own: dict[str, Any] = next((one for one in self.beast.attacks if one["weapon"] == key), {})
        return own | {name: value for name, value in given.items() if value is not None}

    def _listed(self, attacks: Iterable[dict[str, Any]]) -> str:
        """Always in Japanese, since it is compared with the last import's."""
        names = {
            **WORDS.terms,
            **{x.key: x.name for x in self._catalogues.weapons_by_skill.values()},
        }
        with translation.override("ja"):
            return "、".join(
                f"{names.get(x['weapon'], x['weapon'])} {x.get('attack', 0)}/{x.get('parry', 0)}% "
                f"{x.get('damage', '')}".strip()
                for x in attacks
            )


def _natural_key(name: str) -> str:
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for key, words in WORDS.terms.items():
                if gist(str(words)) == gist(name):
                    return key
    return name[:40]


def _dice(text: str) -> str:
    """Dice or a fixed number, tidied."""
    try:
        return write_dice(read_dice(text))
    except ValueError as error:
        raise Invalid(_("Write dice such as 2D6+6, or a plain number.")) from error
