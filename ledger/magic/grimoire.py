"""The magic on a sheet: its balances, read against the campaign's catalogues."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from campaign.models import Campaign, Character, Cult, Keyed
from campaign.services.catalogues import Index
from ledger.books.balances import character_balances
from ledger.books.posting import Holder
from ledger.books.vocabulary import Kind
from ledger.magic import models
from ledger.magic.models import MagicTariff, Spirit
from ledger.rules.grimoire import Ritual, School
from ledger.spells.models import DIVINE, DIVINE_SPENT, ENCHANTMENT, SPIRIT_SPELL, Spell

K = TypeVar("K", bound=Keyed)


class Grimoire:
    """A campaign's spells, spirits and prices, each read at most once."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign

    @cached_property
    def tariff(self) -> MagicTariff:
        return MagicTariff.objects.get(campaign=self.campaign)

    @cached_property
    def spells(self) -> list[Spell]:
        return list(self.campaign.spell_set.all())

    @cached_property
    def spirits(self) -> list[Spirit]:
        return list(self.campaign.spirit_set.all())

    @cached_property
    def divine_index(self) -> Index[Spell]:
        return Index(self.divine_spells)

    @cached_property
    def spirit_spell_index(self) -> Index[Spell]:
        return Index(self.spirit_spells)

    @cached_property
    def spirit_index(self) -> Index[Spirit]:
        return Index(self.spirits)

    def grants(self, cult: Cult, spell: Spell) -> bool:
        """A spell that names no cult is every cult's."""
        return spell.on_sale and not self._grants.isdisjoint(
            {(spell.pk, cult.pk), (spell.pk, None)}
        )

    @cached_property
    def _grants(self) -> set[tuple[int, int | None]]:
        return set(self.campaign.spell_set.values_list("pk", "cults"))

    @property
    def divine_spells(self) -> list[Spell]:
        return [spell for spell in self.spells if spell.school == School.DIVINE]

    @property
    def spirit_spells(self) -> list[Spell]:
        return [spell for spell in self.spells if spell.school == School.SPIRIT]

    @property
    def enchantments(self) -> list[Spell]:
        return [spell for spell in self.spells if spell.ritual == Ritual.ENCHANT]


@dataclass(frozen=True)
class Held(Generic[K]):
    row: K
    unit: str
    amount: int


@dataclass(frozen=True)
class DivineLine:
    spell: Spell
    ready: int
    spent: int

    @property
    def unit(self) -> str:
        return DIVINE(self.spell.key)

    @property
    def points(self) -> int:
        return self.ready + self.spent

    @property
    def castable(self) -> bool:
        return self.ready >= self.spell.step


@dataclass(frozen=True)
class Magic:
    character: Character
    balances: Mapping[str, int]
    grimoire: Grimoire

    @property
    def divine_spells(self) -> list[DivineLine]:
        ready = DIVINE.among(self.balances)
        spent = DIVINE_SPENT.among(self.balances)
        return [
            DivineLine(spell, ready.get(spell.key, 0), spent.get(spell.key, 0))
            for spell in self.grimoire.spells
            if spell.key in ready or spell.key in spent
        ]

    @property
    def spirit_spells(self) -> list[Held[Spell]]:
        return self._held(SPIRIT_SPELL, self.grimoire.spells)

    @property
    def enchantments(self) -> list[Held[Spell]]:
        return self._held(ENCHANTMENT, self.grimoire.spells)

    @property
    def cult_spirits(self) -> list[Held[Spirit]]:
        return self._held(models.CULT_SPIRIT, self.grimoire.spirits)

    @property
    def bound_spirits(self) -> list[Held[Spirit]]:
        return self._held(models.BOUND_SPIRIT, self.grimoire.spirits)

    @property
    def possessed_by(self) -> list[Held[Spirit]]:
        return self._held(models.POSSESSION, self.grimoire.spirits)

    @property
    def spirit_points(self) -> int:
        return sum(SPIRIT_SPELL.among(self.balances).values())

    @property
    def cult_spirit_count(self) -> int:
        return sum(models.CULT_SPIRIT.among(self.balances).values())

    @property
    def cult_spirit_limit(self) -> int:
        return self.grimoire.tariff.cult_spirit_limit(self.character)

    @property
    def is_blank(self) -> bool:
        return not any(kind.among(self.balances) for kind in models.SHEET_KINDS)

    def _held(self, kind: Kind, rows: Iterable[K]) -> list[Held[K]]:
        held = kind.among(self.balances)
        return [Held(row, kind(row.key), held[row.key]) for row in rows if row.key in held]


def magic_of(character: Character, week: int | None = None) -> Magic:
    balances = character_balances([character], week)[Holder(character.pk)]
    return Magic(character, balances, Grimoire(character.campaign))
