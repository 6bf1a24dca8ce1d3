"""An adventurer's sheet: their balances, read by the town rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from django.db.models import QuerySet

from campaign.models import Campaign, Character, Member
from ledger.books.balances import Balances, character_balances
from ledger.books.posting import Holder, Move, gain
from ledger.town import units
from ledger.town.models import AGILITY, STRENGTH, Adventurer, Article, CharacterClass, Town
from ledger.town.rules import figures
from ledger.town.rules.abilities import Ability, ability_chance
from ledger.town.rules.bodies import HELPLESS, Body, Status
from ledger.town.rules.calendar import next_morning
from ledger.town.rules.careers import Knack
from ledger.town.rules.fights import can_attack
from ledger.town.rules.figures import Stat, Stats, agility_under, current_stats, halve_evasion
from ledger.town.rules.needs import Night, sleeps_enough


class Belonging(NamedTuple):
    article: Article
    number: int
    worn: bool


@dataclass(frozen=True)
class TownSheet:
    adventurer: Adventurer
    held: Balances
    town: Town
    articles: Mapping[str, Article]  # by key; at least those that they carry

    def __str__(self) -> str:
        return str(self.adventurer)

    @property
    def pk(self) -> int:
        return self.adventurer.character_id

    @property
    def gold(self) -> int:
        return self.held[units.GOLD]

    @cached_property
    def stats(self) -> Stats:
        return {stat: self.held[units.STAT(stat)] for stat in Stat}

    @cached_property
    def body(self) -> Body:
        curses = self.held[units.STATUS(Status.CURSE)]
        cursed = halve_evasion(self.stats, self.town.evasion, curses)
        body = Body(
            max_hp=self.stats[Stat.MAX_HP],
            max_mp=self.stats[Stat.MAX_MP],
            vitality=cursed[Stat.V],
            mind=cursed[Stat.M],
            statuses=frozenset(map(Status, units.STATUS.among(self.held))),
            curses=curses,
            **{unit: self.held[unit] for unit in units.BODY_UNITS},
        )
        # Reversing a knock-out leaves its minutes behind. They must not shorten the next coma.
        return replace(body, coma_minutes=0) if body.hp else body

    @property
    def statuses(self) -> list[Status]:
        return [status for status in Status if status in self.body.statuses]

    @cached_property
    def current(self) -> Stats:
        return current_stats(self.stats, self.town.evasion, self.body)

    @cached_property
    def abilities(self) -> dict[Ability, int]:
        formulas = self.adventurer.character_class
        return {
            one: ability_chance(
                getattr(formulas, one, ""), self.stats, self.held[units.ABILITY(one)]
            )
            for one in Ability
        }

    @property
    def kept_knacks(self) -> dict[str, bool]:
        return {knack.value: bool(self.held[units.KNACK(knack)]) for knack in Knack}

    def has(self, knack: Knack) -> bool:
        return self.kept_knacks[knack] or getattr(self.adventurer.character_class, knack, False)

    def suits(self, calling: CharacterClass) -> bool:
        alignments = list(calling.alignments.all())
        return not alignments or self.adventurer.alignment in alignments

    @cached_property
    def belongings(self) -> list[Belonging]:
        return [
            Belonging(article, number, kind is units.WORN)
            for kind in (units.WORN, units.ARTICLE)
            for key, article in self.articles.items()
            if (number := self.held[kind(key)])
        ]

    def carries(self, article: Article) -> bool:
        return any(thing.article == article for thing in self.belongings)

    @property
    def load(self) -> Decimal:
        return sum((thing.article.weight * thing.number for thing in self.belongings), Decimal(0))

    @property
    def strength(self) -> int:
        return self.held[units.TRAIT(STRENGTH)]

    def agility_with(self, more: Decimal) -> int:
        return agility_under(self.load + more, self.strength, self.held[units.TRAIT(AGILITY)])

    @cached_property
    def agility(self) -> int:
        return max(0, self.agility_with(Decimal(0)))

    @property
    def movement(self) -> int:
        return figures.movement(self.agility, self.has(Knack.MOVEMENT))

    @property
    def attacks(self) -> int:
        return figures.attacks(self.agility, self.has(Knack.ATTACKS))

    @property
    def is_conscious(self) -> bool:
        return not self.body.statuses & HELPLESS

    @property
    def can_act(self) -> bool:
        return self.is_conscious and self.agility > 0

    @property
    def can_attack(self) -> bool:
        return self.can_act and can_attack(self.body)

    @property
    def night(self) -> Night:
        return Night(self.adventurer.fed, self.adventurer.abed_since)

    @property
    def will_sleep(self) -> bool:
        since = self.adventurer.abed_since
        return since is not None and sleeps_enough(since, next_morning(self.town.moment))

    @property
    def night_is_short(self) -> bool:
        """Whether it is too late to sleep six hours before the morning."""
        return not sleeps_enough(self.town.moment, next_morning(self.town.moment))

    @property
    def may_level_up(self) -> bool:
        return 0 < self.stats[Stat.NEXT_LEVEL] <= self.held[units.EXPERIENCE]

    def gain(self, unit: str, amount: int) -> Move:
        return gain(Holder(self.pk), unit, amount)

    def set(self, unit: str, amount: int) -> Move:
        return self.gain(unit, amount - self.held[unit])

    def after(self, gains: Iterable[Move]) -> "TownSheet":
        """As it will be once its own among these have been posted."""
        held = self.held.copy()
        for move in gains:
            if move.target == Holder(self.pk):
                held[move.unit] += move.amount
        return replace(self, held=held)


def adventurers_of(campaign: Campaign) -> QuerySet[Adventurer]:
    return campaign.adventurer_set.select_related(
        "character__player", "character_class", "alignment"
    )


def town_sheets(campaign: Campaign, adventurers: Iterable[Adventurer]) -> list[TownSheet]:
    """At most three queries for any number of them."""
    if not (adventurers := list(adventurers)):
        return []
    balances = character_balances(one.character for one in adventurers)
    kinds = (units.ARTICLE, units.WORN)
    carried = {key for held in balances.values() for kind in kinds for key in kind.among(held)}
    articles = {one.key: one for one in campaign.article_set.filter(key__in=carried)}
    town = Town.of(campaign)
    return [TownSheet(one, balances[Holder(one.pk)], town, articles) for one in adventurers]


def town_sheet(viewer: Member, adventurer: Adventurer) -> TownSheet:
    return town_sheets(viewer.campaign, [adventurer])[0]


def still_playing(campaign: Campaign) -> QuerySet[Adventurer]:
    """Everyone who has not retired, the dead included."""
    return adventurers_of(campaign).exclude(character__status=Character.Status.RETIRED)


def party_of(campaign: Campaign) -> list[TownSheet]:
    return town_sheets(campaign, still_playing(campaign))
