from dataclasses import dataclass, replace

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.interfaces.endpoints import Endpoint, lists, performs, reads
from campaign.interfaces.replies import Shown
from campaign.models import Campaign, Character, Member
from campaign.rules.sheets import Characteristics, Location, SocialClass, SuitType
from campaign.services.profiles import edit_profile, edit_story, profile_of
from ledger.books import units
from ledger.sheets.past import past_sheet
from ledger.sheets.readiness import Now, ShownWeapon
from ledger.sheets.services import correct_sheet, create_character
from ledger.sheets.sheet import Sheet, sheets_of


@dataclass(frozen=True)
class CharacterBalances:
    money: int
    call: int
    requiem: int
    activity_points: int
    weakening: int
    money_in_marsh: int


@dataclass(frozen=True)
class Derived:
    hit_points: int
    magic_points: int
    fatigue_points: int
    dex_strike_rank: int
    siz_strike_rank: int
    damage_modifier: str
    locations: dict[str, int]
    category_modifiers: dict[str, int]


@dataclass(frozen=True)
class ShownCharacter:
    id: int
    name: str
    player: str
    status: Character.Status
    leader: bool
    species: str
    age: int | None
    culture: str
    occupation: str
    suit: SuitType | None
    lost_one: str
    cult: str
    rank: Character.Rank
    classes: list[SocialClass]
    exempt: bool
    allied_spirit: bool
    story: str
    notes: str
    gm_notes: str | None
    characteristics: Characteristics
    derived: Derived
    skills: dict[str, int]
    balances: CharacterBalances
    wounds: dict[str, int]
    mad: bool
    # Null on the sheet of a past week.
    separate_wounds: dict[str, list[int]] | None = None
    weapons: list[ShownWeapon] | None = None
    armour: dict[str, int] | None = None
    now: Now | None = None


def show_sheet(sheet: Sheet, viewer: Member) -> ShownCharacter:
    character, scores, held = sheet.character, sheet.characteristics, sheet.balances
    profile = profile_of(character)
    if not viewer.is_gm:
        profile["gm_notes"] = None
    return ShownCharacter(
        **profile,
        id=character.pk,
        status=Character.Status(character.status),
        characteristics=scores,
        derived=Derived(
            scores.hit_points,
            scores.magic_points,
            scores.fatigue_points,
            scores.dex_strike_rank,
            scores.siz_strike_rank,
            scores.damage_modifier,
            {location.value: scores.hit_points_at(location) for location in Location},
            {category.value: bonus for category, bonus in sheet.modifiers.items()},
        ),
        skills={line.skill.name: line.total for line in sheet.skills.values()},
        balances=CharacterBalances(
            held[units.MONEY],
            held[units.CALL],
            held[units.REQUIEM],
            held[units.ACTIVITY_POINTS],
            held[units.WEAKENING],
            sheet.in_marsh[units.MONEY],
        ),
        wounds=units.WOUND.among(held),
        mad=sheet.is_mad,
    )


def show_today(characters: list[Character], viewer: Member) -> list[ShownCharacter]:
    sheets = sheets_of(characters)
    ready = zip(sheets, viewer.campaign.rules.readiness(sheets), strict=True)
    return [replace(show_sheet(sheet, viewer), **vars(readiness)) for sheet, readiness in ready]


CHARACTER = Shown(ShownCharacter, show_today)


class Characters(Endpoint):
    @lists(CHARACTER)
    def get(self, campaign: Campaign) -> QuerySet[Character]:
        return campaign.character_set.select_related("player", "cult", "species")

    post = performs(create_character, CHARACTER, status=201)


@dataclass(frozen=True)
class AsOf:
    week: int | None = ask(_("As the week ended"), None, min_value=1)


class OneCharacter(Endpoint):
    subject_type = Character

    @reads(ShownCharacter, query=AsOf)
    def get(self, character: Character) -> ShownCharacter:
        if week := self.query(AsOf).week:
            return show_sheet(past_sheet(character, week), self.actor)
        return show_today([character], self.actor)[0]

    patch = performs(edit_profile, CHARACTER)


class CorrectSheet(Endpoint):
    post = performs(correct_sheet, CHARACTER)


class EditStory(Endpoint):
    patch = performs(edit_story, CHARACTER)
