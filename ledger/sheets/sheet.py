"""A character's sheet: their balances, read by the rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Sum

from campaign.models import Character, Skill
from campaign.rules.sheets import CHARACTERISTICS, Category, Characteristics, Location
from ledger.books import units
from ledger.books.balances import Balances, character_balances
from ledger.books.posting import Holder
from ledger.books.timeline import accounts_of, signed_transfers
from ledger.rules.homecoming import GENERAL
from ledger.rules.wounds import divide
from ledger.sheets.causes import CORRECTION, OPENING


@dataclass(frozen=True, slots=True)
class SkillLine:
    skill: Skill
    points: int
    modifier: int

    @property
    def unit(self) -> str:
        return units.SKILL(self.skill.key)

    @property
    def practised(self) -> bool:
        return self.points != 0

    @property
    def is_idle(self) -> bool:
        """A weapon skill that nobody would write down: one of dozens, and never practised."""
        return not self.practised and self.skill.is_for_a_weapon

    @property
    def unmodified(self) -> int:
        """What an experience roll must beat."""
        return self.skill.base + self.points

    @property
    def total(self) -> int:
        return max(0, self.unmodified + self.modifier)


@dataclass(frozen=True)
class Sheet:
    character: Character
    balances: Balances
    in_marsh: Balances  # what an expedition has in its keeping
    catalogue: list[Skill]
    learned: set[int]

    @cached_property
    def characteristics(self) -> Characteristics:
        return Characteristics(*(self.balances[name] for name in CHARACTERISTICS))

    @cached_property
    def original(self) -> dict[str, int]:
        """The characteristics that they began with, from which training caps are measured."""
        transfers = signed_transfers(accounts_of(self.character, CHARACTERISTICS))
        causes = OPENING.code, CORRECTION.code
        first = transfers.filter(entry__cause__in=causes, entry__reversal=None)
        sums = dict(first.values_list("unit").annotate(net=Sum("change")))
        return {name: max(1, int(sums.get(name, 0))) for name in CHARACTERISTICS}

    @cached_property
    def modifiers(self) -> dict[Category, int]:
        return {category: self.characteristics.modifier(category) for category in Category}

    @cached_property
    def skills(self) -> dict[str, SkillLine]:
        """Every skill of the campaign, by key."""
        lines, earned = {}, units.SKILL.among(self.balances)
        modifiers = {category.value: bonus for category, bonus in self.modifiers.items()}
        for skill in self.catalogue:
            points = earned.get(skill.key, 0)
            known = skill.base or points or skill.pk in self.learned
            modifier = modifiers[skill.category] if known else 0
            lines[skill.key] = SkillLine(skill, points, modifier)
        return lines

    @cached_property
    def by_id(self) -> dict[int, SkillLine]:
        return {line.skill.pk: line for line in self.skills.values()}

    @property
    def listed_skills(self) -> dict[str, SkillLine]:
        """All but the idle ones."""
        return {key: line for key, line in self.skills.items() if not line.is_idle}

    @property
    def separate_wounds(self) -> dict[Location, tuple[int, ...]]:
        known = self.character.separate_wounds
        return {at: divide(hurt, known.get(at, ())) for at, hurt in self.wounds.items()}

    @property
    def damage(self) -> dict[str, int]:
        """Every hit point lost: by location, or under `GENERAL`."""
        return units.WOUND.among(self.balances)

    @property
    def wounds(self) -> Mapping[Location, int]:
        return {Location(part): hurt for part, hurt in self.damage.items() if part != GENERAL}

    @property
    def general_damage(self) -> int:
        return self.balances[units.WOUND(GENERAL)]

    @property
    def hit_points_left(self) -> int:
        return self.characteristics.hit_points - sum(self.damage.values())

    @property
    def magic_points_left(self) -> int:
        return max(0, self.characteristics.magic_points - self.balances[units.MAGIC_SPENT])

    @property
    def is_mad(self) -> bool:
        """§9, ruling 56."""
        return self.balances[units.CALL] > self.characteristics.POW


def sheets_of(characters: Iterable[Character], week: int | None = None) -> list[Sheet]:
    """Three queries for any number of one campaign's characters.

    With `week`, the balances are as it ended. `past_sheet` takes the rest back too.
    """
    characters = list(characters)
    if not characters:
        return []
    balances = character_balances(characters, week)
    catalogue = list(Skill.objects.filter(campaign=characters[0].campaign_id))
    learned: dict[int, set[int]] = {character.pk: set() for character in characters}
    pairs = Character.learned_skills.through.objects.filter(character__in=list(learned))
    for character_id, skill_id in pairs.values_list("character", "skill"):
        learned[character_id].add(skill_id)
    return [
        Sheet(
            character,
            balances[Holder(character.pk)],
            balances[Holder(character.pk, in_marsh=True)],
            catalogue,
            learned[character.pk],
        )
        for character in characters
    ]


def sheet_of(character: Character, week: int | None = None) -> Sheet:
    return sheets_of([character], week)[0]
