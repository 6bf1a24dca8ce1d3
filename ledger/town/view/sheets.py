from dataclasses import dataclass

from campaign.models import Member
from ledger.books.vocabulary import Wording
from ledger.town import units
from ledger.town.models import Adventurer, Technique
from ledger.town.rules.bodies import Status
from ledger.town.services.profiles import town_profile_of
from ledger.town.sheets import TownSheet, town_sheets
from ledger.town.view.warnings import warnings_about
from ledger.town.words import date


@dataclass(frozen=True)
class TownBelonging:
    article: int
    name: str
    count: int
    weight: float
    worn: bool
    identified: bool
    # Null until it is identified, except to the GM.
    description: str | None
    cursed: bool | None
    usable: bool


@dataclass(frozen=True)
class TownTechnique:
    id: int
    name: str
    description: str
    learning: bool
    progress: Technique.Progress
    days: int | None
    ready: str | None


@dataclass(frozen=True)
class TownBalances:
    gold: int
    hp: int
    mp: int
    experience: int
    arrears: int
    hunger: int
    sleeplessness: int
    curses: int


@dataclass(frozen=True)
class TownCharacter:
    id: int
    name: str
    player: str
    character_class: int | None
    alignment: int | None
    admitted_in: list[int]
    retired: bool
    notes: str
    gm_notes: str | None
    statuses: list[Status]
    can_act: bool
    can_attack: bool
    balances: TownBalances
    bank: dict[str, int]
    stats: dict[str, int]
    current_stats: dict[str, int]
    traits: dict[str, int]
    abilities: dict[str, int]
    knacks: dict[str, bool]  # each +1 that is kept from an earlier class
    load: float
    agility: int
    movement: int
    attacks: int
    fed: bool
    will_sleep: bool
    failed_age_check: bool
    warnings: list[str]
    belongings: list[TownBelonging]
    techniques: list[TownTechnique]


def show_belongings(sheet: TownSheet, viewer: Member) -> list[TownBelonging]:
    return [
        TownBelonging(
            article=article.pk,
            name=str(article),
            count=number,
            weight=float(article.weight * number),
            worn=worn,
            identified=article.identified,
            description=article.powers if known else None,
            cursed=article.cursed if known else None,
            usable=article.identified and bool(article.use),
        )
        for article, number, worn in sheet.belongings
        for known in [article.identified or viewer.is_gm]
    ]


def show_techniques(adventurer: Adventurer) -> list[TownTechnique]:
    return [
        TownTechnique(
            one.pk,
            one.name,
            one.description,
            one.learning,
            Technique.Progress(one.progress),
            one.days,
            date(one.ready_day) if one.ready_day else None,
        )
        for one in adventurer.technique_set.all()
        if one.progress != Technique.Progress.DROPPED
    ]


def show_adventurers(adventurers: list[Adventurer], viewer: Member) -> list[TownCharacter]:
    wording = Wording(viewer)
    return [_show(sheet, wording) for sheet in town_sheets(viewer.campaign, adventurers)]


def _show(sheet: TownSheet, wording: Wording) -> TownCharacter:
    adventurer, viewer, held, body = sheet.adventurer, wording.viewer, sheet.held, sheet.body
    profile = town_profile_of(adventurer)
    if not viewer.is_gm:
        profile["gm_notes"] = None
    return TownCharacter(
        **profile,
        id=sheet.pk,
        statuses=sheet.statuses,
        can_act=sheet.can_act,
        can_attack=sheet.can_attack,
        balances=TownBalances(
            sheet.gold,
            body.hp,
            body.mp,
            held[units.EXPERIENCE],
            held[units.ARREARS],
            body.hunger,
            body.sleeplessness,
            body.curses,
        ),
        bank={wording.name(units.BANK, key): n for key, n in units.BANK.among(held).items()},
        stats={stat.value: value for stat, value in sheet.stats.items()},
        current_stats={stat.value: value for stat, value in sheet.current.items()},
        traits={key: held[units.TRAIT(key)] for key in wording.names(units.TRAIT)},
        abilities={ability.value: chance for ability, chance in sheet.abilities.items()},
        knacks=sheet.kept_knacks,
        load=float(sheet.load),
        agility=sheet.agility,
        movement=sheet.movement,
        attacks=sheet.attacks,
        fed=adventurer.fed,
        will_sleep=sheet.will_sleep,
        failed_age_check=adventurer.failed_age_check,
        warnings=list(warnings_about(sheet)),
        belongings=show_belongings(sheet, viewer),
        techniques=show_techniques(adventurer),
    )
