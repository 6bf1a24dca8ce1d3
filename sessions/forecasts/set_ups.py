"""Who is imagined to set out, and what a comparison changes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Invalid
from campaign.models import Campaign, Character, Member
from campaign.services.profiles import character_in
from ledger.outings.attendance import outing_under_way
from ledger.rules.briefing import LARGEST_PARTY, SMALLEST_PARTY
from sessions.forecasts.kits import rekitted
from sessions.rules.forecast.expeditions import Departure
from sessions.rules.forecast.playing import Style
from sessions.rules.forecast.sleds import with_one_sled, without_sleds
from sessions.services.postings import books_of


class Sledding(models.TextChoices):
    NONE = "none", _("No sled")
    ONE = "one", _("Every pack on one sled")


class PlayingStyle(models.TextChoices):
    THRIFTY = Style.THRIFTY.value, _("Pays with cards where it can")
    THOROUGH = Style.THOROUGH.value, _("Scouts and searches two or three times each")


class HouseSwitch(models.TextChoices):
    """The house rules that tell in the marsh."""

    REFILL = "refill_when_moving", _("An emptied square gets a new card even if the party moves on")
    REVEAL = "reveal_relic_at_turning", _("The turning reveals the relic's square")
    TEARS = "leader_takes_tears", _("The leader takes a share of tears")
    CALL_SHOT = "call_shot_cleanses_target", _("A call shot also cleanses its target")


@dataclass(frozen=True)
class Outfit:
    """Who else goes in the second set-up, and with what. Items are named by their keys."""

    without: list[int] = ask(_("Leave behind"), list)
    joined_by: list[int] = ask(_("Bring as well"), list)
    armour: list[str] = ask(_("Armour, in place of what they wear"), list)
    arms: list[str] = ask(_("Weapons, in place of what they wield"), list)
    outfitted: list[int] = ask(
        _("Who changes kit"), list, help_text=_("With nobody ticked, everyone does.")
    )


@dataclass(frozen=True)
class Alternative(Outfit):
    """What the second set-up does differently."""

    style: PlayingStyle | None = ask(_("How the party plays"), None)
    sled: Sledding | None = ask(_("Sled"), None)
    switched: list[HouseSwitch] = ask(_("House rules to play the other way"), list)
    last_cycle: int | None = ask(_("Last cycle before night"), None, min_value=4, max_value=23)


@dataclass(frozen=True)
class Traveller:
    id: int
    name: str


@dataclass(frozen=True)
class SetUp:
    """How one venture is described to its readers."""

    party: list[Traveller]
    sled: str | None = None
    house_rules: dict[str, bool] = field(default_factory=dict)  # where not the campaign's
    last_cycle: int | None = None
    turning_back: bool = False
    style: str = Style.THRIFTY.value
    kit: list[str] = field(default_factory=list)  # the keys of the items put on
    outfitted: list[int] = field(default_factory=list)
    contact: int | None = None  # of a heat map: the rounds before the sides meet
    round: int | None = None  # of a fight that has begun


def usual_party(campaign: Campaign) -> list[Character]:
    """Those who are being briefed or are out, or else as many as can go."""
    able, outing = list(campaign.character_set.active()), outing_under_way(campaign)
    return [one for one in outing.party() if one in able] if outing else able[:LARGEST_PARTY]


def departures(
    actor: Member,
    characters: Sequence[int],
    other: Alternative | None,
    style: Style = Style.THRIFTY,
) -> list[tuple[SetUp, Departure]]:
    """The party as it stands, and then the alternative if it changes anything."""
    party = _named(actor, characters, "characters") or usual_party(actor.campaign)
    first = _departure(actor, party, style, "characters")
    if other in (None, Alternative()):
        return [first]
    assert other
    stays = _named(actor, other.without, "other.without")
    joins = _named(actor, other.joined_by, "other.joined_by")
    party = [one for one in dict.fromkeys([*party, *joins]) if one not in stays]
    style, blamed = Style(other.style or style), "other.without" if stays else "other.joined_by"
    set_up, second = _departure(actor, party, style, blamed)
    explorers, rules = second.explorers, second.house_rules
    if kit := [*other.armour, *other.arms]:
        wearers = _named(actor, other.outfitted, "other.outfitted") or party
        explorers = rekitted(party, wearers, other.armour, other.arms)
        set_up = replace(set_up, kit=kit, outfitted=[one.pk for one in wearers if one in party])
    if other.sled:
        explorers = (with_one_sled if other.sled is Sledding.ONE else without_sleds)(explorers)
    switched = {rule.value: not getattr(rules, rule) for rule in other.switched}
    rules = replace(rules, last_cycle=other.last_cycle or rules.last_cycle, **switched)
    set_up = replace(set_up, sled=other.sled, house_rules=switched, last_cycle=other.last_cycle)
    return [first, (set_up, Departure(explorers, rules, second.bestiary, style))]


def _named(actor: Member, ids: Sequence[int], name: str) -> list[Character]:
    if len(set(ids)) < len(ids):
        raise Invalid(_("This is listed twice."), name)
    characters = [character_in(actor.campaign, pk, name) for pk in ids]
    for one in characters:
        if not one.is_active:
            raise Invalid(_("%(name)s no longer goes on expeditions.") % {"name": one}, name)
    return characters


def _departure(
    actor: Member, party: list[Character], style: Style, name: str
) -> tuple[SetUp, Departure]:
    if not SMALLEST_PARTY <= len(party) <= LARGEST_PARTY:
        message = _("A forecast takes %(least)d to %(most)d characters.")
        raise Invalid(message % {"least": SMALLEST_PARTY, "most": LARGEST_PARTY}, name)
    books = books_of(actor, {one.pk: one for one in party})
    departure = Departure(books.explorers, actor.campaign.house_rules, books.bestiary, style)
    return SetUp([Traveller(one.pk, one.name) for one in party], style=style.value), departure
