"""Gathering a party and sending it out. The caller has already decided who may do so."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Invalid, Refused
from campaign.models import Campaign, Character, Member
from campaign.permissions import gm_only
from campaign.services.profiles import character_in
from campaign.writes import service, writing
from ledger.books.posting import Holder, Move, post
from ledger.books.units import MONEY
from ledger.lodge.outfits import departure_moves
from ledger.lodge.packs import Packs
from ledger.outings.attendance import outing_under_way
from ledger.outings.explorers import equipped, explorer, explorers_of
from ledger.outings.models import Outing, Place
from ledger.outings.stages import changing
from ledger.outings.vocabulary import DEPARTURE
from ledger.rows import save_all
from ledger.rules.briefing import LARGEST_PARTY, SMALLEST_PARTY, next_resonators
from ledger.rules.homecoming import damage_of
from ledger.rules.outings import Explorer
from ledger.sheets.sheet import sheets_of

Stage = Outing.Stage


def open_outing(actor: Member, character_ids: Sequence[int]) -> Outing:
    """Begins the briefing, which posts nothing. Errors name the field `characters`."""
    campaign = actor.campaign
    with writing(campaign):
        if len(set(character_ids)) < len(character_ids):
            raise Invalid(_("This is listed twice."), "characters")
        _require_size(len(character_ids), "characters")
        known = campaign.character_set.in_bulk(character_ids)
        party = [known.get(pk) or character_in(campaign, pk, "characters") for pk in character_ids]
        for character in party:
            _require_active(character, "characters")
        if outing_under_way(campaign):
            raise Refused(_("Another expedition is under way. Settle or cancel it first."))
        outing = Outing.objects.create(campaign=campaign, week=campaign.week)
        Place.objects.bulk_create(Place(outing=outing, character=one) for one in party)
        campaign.rules.after_opening(outing)
    return outing


def depart(actor: Member, outing: Outing) -> tuple[Explorer, ...]:
    """§14: purses and packs go into the expedition's keeping."""
    with changing(actor, outing, Stage.BRIEFING):
        outing.stage, outing.week, outing.purses_away = Stage.MARSH, actor.campaign.week, True
        return _send(actor, outing, outing.roster())


def join(actor: Member, outing: Outing, character_id: int) -> Explorer:
    """Ruling 19: a late arrival. Errors name the field `character`."""
    with changing(actor, outing, Stage.BRIEFING, Stage.MARSH, Stage.SUSPENDED):
        character = character_in(actor.campaign, character_id, "character")
        _require_active(character, "character")
        if character in (party := outing.party()):
            message = _("%(name)s is already in the party.")
            raise Refused(message % {"name": character}, "character")
        _require_size(len(party) + 1, "character")
        place = outing.places.create(character=character)
        if outing.purses_away:
            return _send(actor, outing, [place])[0]
        return explorers_of([character])[0]


@dataclass(frozen=True)
class PaperOuting:
    characters: list[int] = ask(_("Who went"))


@service(gm_only)
def record_paper_outing(actor: Member, campaign: Campaign, action: PaperOuting) -> Outing:
    """Starts the settlement of an expedition that was played on paper. Nothing is posted yet."""
    outing = open_outing(actor, action.characters)
    places = outing.roster()
    sheets = sheets_of(place.character for place in places)
    for place, sheet in zip(places, sheets, strict=True):
        place.wounds_before = place.wounds = sheet.damage
    save_all(places)
    outing.stage, outing.on_paper = Stage.HOMECOMING, True
    outing.resonator_id = next_resonators([explorer(sheet) for sheet in sheets])[0].id
    outing.save()
    return outing


def _send(actor: Member, outing: Outing, places: Sequence[Place]) -> tuple[Explorer, ...]:
    sheets, packs = sheets_of(place.character for place in places), Packs(actor.campaign_id)
    explorers = equipped(sheets, packs)
    purses, gear = [], list[Move]()
    for place, one in zip(places, explorers, strict=True):
        place.wounds_before = damage_of(one.wounds, one.general_damage)
        place.borrowed = packs.borrowed(one.id)
        purses.append(Move(Holder(one.id), Holder(one.id, in_marsh=True), MONEY, one.money))
        gear += departure_moves(packs, one.id)
    save_all(places)
    outing.entries.add(post(actor, DEPARTURE, purses + gear))
    return explorers


def _require_size(size: int, field: str) -> None:
    if not SMALLEST_PARTY <= size <= LARGEST_PARTY:
        message = _("A party has from %(least)d to %(most)d characters.")
        raise Invalid(message % {"least": SMALLEST_PARTY, "most": LARGEST_PARTY}, field)


def _require_active(character: Character, field: str) -> None:
    if not character.is_active:
        message = _("%(name)s cannot set out (%(status)s).")
        raise Refused(
            message % {"name": character, "status": character.get_status_display()}, field
        )
