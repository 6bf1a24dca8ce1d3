"""The campaign's own skills, cults, players and things, found by the names that a file uses."""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Generic, TypeVar

from campaign.models import Campaign, Cult, Keyed, Member, Skill, Species
from ledger.arms.models import Weapon
from ledger.books import units
from ledger.lodge.models import Item
from ledger.spells.models import Spell
from sessions.bestiary.models import Beast
from yobigoe.files.importing.terms import Vocabulary
from yobigoe.files.values import gist, read_name

T = TypeVar("T")
K = TypeVar("K", bound=Keyed)


class Finder(Generic[T]):
    """By the very name if one has it, or else whatever its width, case, kana or punctuation."""

    def __init__(self) -> None:
        self.rows: list[T] = []
        self._found: dict[str, T] = {}

    def add(self, row: T, name: str, others: Iterable[str] = ()) -> T:
        self.rows.append(row)
        for one in (name, *others):
            self._found.setdefault(f"~{gist(one)}", row)
        self._found[f"={name}"] = row
        return row

    def get(self, name: str) -> T | None:
        return self._found.get(f"={name}") or self._found.get(f"~{gist(read_name(name))}")


def _keyed(rows: Iterable[K]) -> Finder[K]:
    finder = Finder[K]()
    for row in rows:
        finder.add(row, row.name, row.spellings)
    return finder


class Catalogues:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def skills(self) -> list[Skill]:
        return list(self.campaign.skill_set.all())

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """With no mapping."""
        return Vocabulary(self.skills, {})

    @cached_property
    def cults(self) -> Finder[Cult]:
        return _keyed(self.campaign.cult_set.all())

    @cached_property
    def players(self) -> Finder[Member]:
        finder = Finder[Member]()
        for member in self.campaign.member_set.all():
            finder.add(member, member.name)
        return finder

    @cached_property
    def items(self) -> Finder[Item]:
        return _keyed(self.campaign.item_set.all())

    @cached_property
    def spells(self) -> Finder[Spell]:
        return _keyed(self.campaign.spell_set.all())

    @cached_property
    def beasts(self) -> Finder[Beast]:
        return _keyed(self.campaign.beast_set.all())

    @cached_property
    def species(self) -> Finder[Species]:
        return _keyed(self.campaign.species_set.all())

    @cached_property
    def weapons_by_skill(self) -> dict[str, Weapon]:
        weapons = self.campaign.weapon_set.select_related("attack_skill", "parry_skill")
        return {
            units.SKILL(skill.key): weapon
            for weapon in weapons.order_by("-id")
            for skill in (weapon.attack_skill, weapon.parry_skill)
            if skill
        }

    @cached_property
    def _weapons(self) -> Finder[Weapon]:
        return _keyed(self.campaign.weapon_set.select_related("attack_skill", "parry_skill"))

    def weapon(self, name: str) -> Weapon | None:
        """Its skills' aliases hold its other names, such as 直刀 for a broadsword."""
        if weapon := self._weapons.get(name):
            return weapon
        is_bare = not re.search("攻撃|受け|attack|parry", name, re.I)
        return self.weapons_by_skill.get(self.vocabulary.skill(name) or "") if is_bare else None

    def thing(self, name: str) -> Item | Spell | Weapon | None:
        return self.spells.get(name) or self.items.get(name) or self.weapon(name)

    def has(self, part: str, name: str) -> bool:
        """Whether a rule in this part of a mapping names something."""
        if part == "things":
            return self.thing(name) is not None
        return (self.cults if part == "cults" else self.players).get(name) is not None
