"""Everything about a character that is not a number."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import LONG_TEXT, ask
from campaign.errors import Invalid, Refused, Unknown
from campaign.models import Campaign, Character, Member
from campaign.permissions import gm_only, owner_or_gm
from campaign.rules.sheets import SocialClass, SuitType
from campaign.services.catalogues import Index
from campaign.writes import service

_PLAIN_FIELDS = (
    *("age", "culture", "occupation", "lost_one", "story"),
    *("leader", "rank", "allied_spirit", "exempt"),
)
_LOST_ONE = _("The person whose loss brought this character to the marsh (§2).")


@dataclass(frozen=True)
class Named:
    name: str = ask(_("Name"), max_length=100)
    player: str = ask(
        _("Player"),
        "",
        max_length=100,
        help_text=_("A new name adds that player to the campaign. Leave it empty for the GM."),
    )


@dataclass(frozen=True)
class BasicProfile(Named):
    """What every ruleset asks. Another subclass of `Named` puts its fields before the notes."""

    notes: str = ask(_("Notes"), "", max_length=LONG_TEXT)
    gm_notes: str = ask(_("GM's private notes"), "", max_length=LONG_TEXT)


def basic_profile_of(character: Character) -> dict[str, Any]:
    return {
        "name": character.name,
        "player": character.player.name if character.player else "",
        "notes": character.notes,
        "gm_notes": character.gm_notes,
    }


def set_basic_profile(character: Character, profile: BasicProfile) -> None:
    """The caller saves the character."""
    campaign = character.campaign
    if campaign.character_set.exclude(pk=character.pk).filter(name=profile.name).exists():
        raise Refused(_("This name is already in use."), "name")
    character.name = profile.name
    character.notes, character.gm_notes = profile.notes, profile.gm_notes
    character.player = (
        campaign.member_set.get_or_create(name=profile.player)[0] if profile.player else None
    )


@dataclass(frozen=True)
class _Standing(Named):
    species: str = ask(pgettext_lazy("one", "Species"), "")
    age: int | None = ask(_("Age"), None, min_value=0, max_value=9999)
    culture: str = ask(_("Culture"), "", max_length=100)
    occupation: str = ask(_("Occupation"), "", max_length=100)
    suit: SuitType | None = ask(_("Suit type"), None)
    lost_one: str = ask(_("X, the lost one"), "", help_text=_LOST_ONE)
    cult: str = ask(_("Cult"), "")
    rank: Character.Rank = ask(_("Cult rank"), Character.Rank.INITIATE)
    classes: list[SocialClass] = ask(_("Social classes"), list)
    leader: bool = ask(_("Leads the expeditions"), False)
    exempt: bool = ask(_("Exempt from living costs"), False)
    allied_spirit: bool = ask(_("Has an allied spirit"), False)
    story: str = ask(_("Story"), "", max_length=LONG_TEXT)


@dataclass(frozen=True)
class Profile(BasicProfile, _Standing):
    pass


def profile_of(character: Character) -> dict[str, Any]:
    return basic_profile_of(character) | {
        **{name: getattr(character, name) for name in _PLAIN_FIELDS},
        "species": character.species.name if character.species else "",
        "suit": character.suit or None,
        "cult": character.cult.name if character.cult else "",
        "classes": character.social_classes,
    }


@service(gm_only, current=profile_of)
def edit_profile(actor: Member, character: Character, action: Profile) -> Character:
    return save_profile(character, action)


def save_profile(character: Character, profile: Profile) -> Character:
    campaign = character.campaign
    others = campaign.character_set.exclude(pk=character.pk)
    set_basic_profile(character, profile)
    if profile.leader and profile.suit:
        raise Invalid(_("The leader has no suit type (§2)."), "suit")
    rival = others.active().filter(leader=True).first()
    if profile.leader and rival and character.is_active:
        raise Refused(_("%(name)s is already the leader.") % {"name": rival}, "leader")

    takes_the_lead = profile.leader and not character.leader
    for name in _PLAIN_FIELDS:
        setattr(character, name, getattr(profile, name))
    character.exempt |= takes_the_lead  # §26: the leader's living is provided for
    character.suit = profile.suit or ""
    character.classes = [member.value for member in SocialClass if member in profile.classes]
    species = Index(campaign.species_set.all())
    character.species = species.find(profile.species, "species") if profile.species else None
    character.cult = (
        Index(campaign.cult_set.all()).find(profile.cult, "cult") if profile.cult else None
    )
    character.save()
    return character


@dataclass(frozen=True)
class Story:
    lost_one: str = ask(_("X, the lost one"), "", help_text=_LOST_ONE)
    story: str = ask(_("Story"), "", max_length=LONG_TEXT)
    notes: str = ask(_("Notes"), "", max_length=LONG_TEXT)


def story_of(character: Character) -> dict[str, Any]:
    return {field.name: getattr(character, field.name) for field in fields(Story)}


@service(owner_or_gm, current=story_of)
def edit_story(actor: Member, character: Character, action: Story) -> Character:
    """The part of a profile that is the player's own to write."""
    for name, text in asdict(action).items():
        setattr(character, name, text)
    character.save()
    return character


def character_in(campaign: Campaign, pk: int, field: str) -> Character:
    if character := campaign.character_set.filter(pk=pk).first():
        return character
    raise Unknown(_("This campaign has no such character."), field)
