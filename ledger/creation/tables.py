"""What a campaign offers a new character. Each table is read at most once."""

from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from campaign.models import Campaign, Cult, Keyed, Skill, Species
from campaign.rules.sheets import Category
from ledger.arms.models import Weapon
from ledger.creation.models import CharacterDraft, CreationRules, Culture, NameList, Occupation
from ledger.creation.words import SLOTS
from ledger.lodge.models import Item
from ledger.magic.grimoire import Grimoire
from ledger.spells.models import Spell

K = TypeVar("K", bound=Keyed)


def by_key(rows: Iterable[K]) -> dict[str, K]:
    return {row.key: row for row in rows}


class Tables:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign, self.grimoire = campaign, Grimoire(campaign)

    @cached_property
    def rules(self) -> CreationRules:
        return CreationRules.objects.get(campaign=self.campaign)

    @cached_property
    def species(self) -> dict[str, Species]:
        return by_key(self.campaign.species_set.all())

    @cached_property
    def played_species(self) -> list[Species]:
        return list(self.rules.species.all()) or list(self.species.values())

    @cached_property
    def cultures(self) -> dict[str, Culture]:
        return by_key(self.campaign.culture_set.all())

    @cached_property
    def occupations(self) -> dict[str, Occupation]:
        return by_key(self.campaign.occupation_set.prefetch_related("cultures", "cults"))

    @cached_property
    def cults(self) -> dict[str, Cult]:
        return by_key(self.campaign.cult_set.all())

    @cached_property
    def skills(self) -> dict[str, Skill]:
        return by_key(self.campaign.skill_set.all())

    @cached_property
    def weapons(self) -> dict[str, Weapon]:
        return by_key(self.campaign.weapon_set.select_related("attack_skill", "parry_skill"))

    @cached_property
    def spells(self) -> dict[str, Spell]:
        return by_key(self.grimoire.spells)

    @cached_property
    def items(self) -> dict[str, Item]:
        """Ordinary goods, and no loot."""
        goods = self.campaign.item_set.filter(fixture=False, appraised=True, power=0, finders=None)
        return by_key(goods.exclude(group=Item.Group.MAGIC))

    @cached_property
    def rentals(self) -> list[Item]:
        return Item.by_group(item for item in self.items.values() if item.usual_stock)

    @cached_property
    def item_for(self) -> dict[str, Item]:
        """By weapon: the first of the goods that is one."""
        pairs = Item.weapons.through.objects.filter(
            item__campaign=self.campaign, item__group=Item.Group.WEAPON
        )
        keys = pairs.order_by("-item").values_list("weapon__key", "item__key")
        return {weapon: self.items[item] for weapon, item in keys if item in self.items}

    @cached_property
    def names_in_use(self) -> set[str]:
        return set(self.campaign.character_set.values_list("name", flat=True))

    @cached_property
    def _drafted_names(self) -> set[str]:
        return {
            one.name for one in CharacterDraft.objects.filter(campaign=self.campaign).unfinished()
        }

    @cached_property
    def _name_lists(self) -> list[NameList]:
        return list(self.campaign.namelist_set.all())

    def free_names(self, species: Species) -> list[str]:
        """Never none: once a list is used up, its names are numbered."""
        own = [one for one in self._name_lists if one.species_id == species.pk]
        lists = own or [one for one in self._name_lists if one.species_id is None]
        names = [name for one in lists for name in one.lines] or [str(species)[:90]]
        taken, free, number = self.names_in_use | self._drafted_names, names, 1
        while not (free := [name for name in free if name not in taken]):
            number += 1
            free = [f"{name} {number}" for name in names]
        return free

    def occupations_of(self, culture: Culture | None) -> list[Occupation]:
        """An occupation that names no culture is open to all."""
        rows = {row: list(row.cultures.all()) for row in self.occupations.values()}
        return [row for row, cultures in rows.items() if not cultures or culture in cultures]

    def taught_by(self, occupation: Occupation) -> list[tuple[str, int]]:
        """Each skill's name and multiplier, the highest first."""
        names: dict[str, object] = {**SLOTS, **self.skills}
        taught = [(str(names[key]), n) for key, n in occupation.skills.items() if key in names]
        return sorted(taught, key=lambda pair: (-pair[1], pair[0]))

    def trades(self, category: Category, *prefixes: str) -> list[Skill]:
        """A family of skills such as 製作(木), which a GM's own join by their names."""
        return [
            skill
            for skill in self.skills.values()
            if skill.category == category
            and any(name.startswith(prefixes) for name in skill.spellings)
        ]
