"""Doors and chests as the party knows them, built from what it has seen and been told."""

from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet

from campaign.models import Campaign, Member
from ledger.town.models import AbilityAttempt, Fixture
from ledger.town.rules.abilities import Ability
from ledger.town.rules.traps import Trap
from ledger.town.words import date


@dataclass(frozen=True)
class TrapFinding:
    by: str
    date: str
    trap: Trap | None  # what they were told, if anything
    locked: bool


@dataclass(frozen=True)
class ThingInside:
    article: int
    name: str


@dataclass(frozen=True)
class SeenFixture:
    id: int
    name: str
    opened: bool
    findings: list[TrapFinding]
    gold: int | None  # null while it is shut
    contents: list[ThingInside]


def in_view(campaign: Campaign) -> QuerySet[Fixture]:
    """Those that have been found, until they stand open and empty."""
    examinations = AbilityAttempt.objects.filter(ability=Ability.FIND_TRAPS)
    findings = Prefetch("abilityattempt_set", examinations.select_related("adventurer__character"))
    fixtures = campaign.fixture_set.filter(found=True).exclude(Fixture.EMPTIED)
    return fixtures.prefetch_related("contents", findings)


def see_fixtures(fixtures: list[Fixture], viewer: Member) -> list[SeenFixture]:
    return [
        SeenFixture(
            id=fixture.pk,
            name=fixture.name,
            opened=fixture.opened,
            findings=[
                TrapFinding(
                    str(tried.adventurer),
                    date(tried.day),
                    Trap(tried.told_trap) if tried.told_trap else None,
                    tried.told_locked,
                )
                for tried in fixture.abilityattempt_set.all()
            ],
            gold=fixture.gold if fixture.opened else None,
            contents=[
                ThingInside(article.pk, str(article))
                for article in fixture.contents.all()
                if fixture.opened
            ],
        )
        for fixture in fixtures
    ]
