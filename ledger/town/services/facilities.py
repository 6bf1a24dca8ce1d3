"""The temple, hospital, bank, inn, tavern and guilds, and the road between towns."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaign.actions import Confirm, ask
from campaign.errors import Refused
from campaign.models import Campaign, Member
from ledger.books.models import Entry
from ledger.books.vocabulary import Cause
from ledger.town import units
from ledger.town.models import Adventurer, BankAccount, Locality, Technique, Town
from ledger.town.rules.bodies import Status, cure, eat
from ledger.town.rules.facilities import TEMPLE_FEES, Facility, hospital_fee, treated
from ledger.town.services.actions import ForPatient
from ledger.town.services.guards import (
    by_gm,
    by_player,
    companion,
    mobile,
    place_with,
    playing,
    require_change,
    require_status,
    row_of,
)
from ledger.town.services.techniques import master
from ledger.town.sheets import TownSheet
from ledger.town.stories import Story, sentence

TEMPLE = sentence("temple", _("%(who)s pays the temple %(gold)dG."))
HOSPITAL = sentence("hospital", _("%(who)s pays %(gold)dG for the treatment of %(whom)s."))
DEPOSITED = sentence("deposited", _("%(who)s banks %(gold)dG."))
WITHDREW = sentence("withdrew", _("%(who)s withdraws %(gold)dG."))
LODGED = sentence("lodged", _("%(who)s takes a bed and two meals at the inn for %(gold)dG."))
CAMPED = sentence("camped", _("%(who)s will sleep in the open."))
SHORT_NIGHT = sentence("short_night", _("Under six hours remain until morning."))
DRANK = sentence("drank", _("%(who)s spends %(gold)dG at the tavern."))
PAID_UP = sentence("paid_up", _("%(who)s pays %(gold)dG of unpaid dues."))
TRAVELLED = sentence("travelled", _("The party is now here: %(place)s."))


def _paying(cause: Cause, actor: Member, sheet: TownSheet, gold: int, **facts: Any) -> Story:
    return Story(actor, cause, who=sheet, gold=gold, **facts).move(sheet.gain(units.GOLD, -gold))


def temple_fees(viewer: Member, town: Town) -> dict[Status, int]:
    """Few know that a temple raises the dead."""
    knows = viewer.is_gm or town.resurrection_known
    return {one: fee for one, fee in TEMPLE_FEES.items() if knows or one is not Status.DEATH}


def _payer_and_patient(
    actor: Member, adventurer: Adventurer, action: ForPatient
) -> tuple[TownSheet, TownSheet]:
    """Someone helpless is carried in, and can still pay for themselves."""
    for_self = action.patient in (None, adventurer.pk)
    payer = (playing if for_self else mobile)(actor, adventurer)
    return payer, companion(actor, payer, action.patient, "patient")


@dataclass(frozen=True)
class TempleCure(ForPatient):
    condition: Status = ask(pgettext_lazy("town", "Status"))


@by_player
def buy_cure(actor: Member, adventurer: Adventurer, action: TempleCure) -> Entry:
    payer, patient = _payer_and_patient(actor, adventurer, action)
    place_with(Facility.TEMPLE, payer.town)
    fee = temple_fees(actor, payer.town).get(action.condition)
    if fee is None:
        raise Refused(_("The temple offers no cure for that."), "condition")
    require_status(patient, action.condition, "condition")
    body = cure(patient.body, action.condition)
    return _paying(TEMPLE, actor, payer, fee).change(patient, body).post()


@dataclass(frozen=True)
class HospitalCare(ForPatient):
    in_full: bool = ask(pgettext_lazy("town", "Heal all HP, for 100G"), False)


@by_player
def buy_treatment(actor: Member, adventurer: Adventurer, action: HospitalCare) -> Entry:
    payer, patient = _payer_and_patient(actor, adventurer, action)
    place = place_with(Facility.HOSPITAL, payer.town)
    body = treated(patient.body, patient.body.max_hp if action.in_full else place.recovery)
    require_change(patient, body)
    story = _paying(HOSPITAL, actor, payer, hospital_fee(action.in_full), whom=patient)
    return story.change(patient, body).post()


@dataclass(frozen=True)
class SumOfGold:
    gold: int = ask(pgettext_lazy("town", "Amount (G)"), min_value=1)


@by_player
def deposit_gold(actor: Member, adventurer: Adventurer, action: SumOfGold) -> Entry:
    """The first deposit in a country opens the account, whose fee falls on its anniversaries."""
    sheet = mobile(actor, adventurer)
    country = place_with(Facility.BANK, sheet.town).country
    story, owner = _paying(DEPOSITED, actor, sheet, action.gold), adventurer.bankaccount_set
    if account := owner.filter(country=country).first():
        story.edit(account, opened_day=account.opened_day)
    else:
        opening = {"country": country, "opened_day": sheet.town.day}
        story.add(BankAccount(campaign=actor.campaign, adventurer=adventurer, **opening))
    return story.move(sheet.gain(units.BANK(country.key), action.gold)).post()


@by_player
def withdraw_gold(actor: Member, adventurer: Adventurer, action: SumOfGold) -> Entry:
    """At any bank of the country where it was deposited."""
    sheet = mobile(actor, adventurer)
    account = units.BANK(place_with(Facility.BANK, sheet.town).country.key)
    story = Story(actor, WITHDREW, who=sheet, gold=action.gold)
    return story.move(sheet.gain(account, -action.gold), sheet.gain(units.GOLD, action.gold)).post()


@by_player
def stay_at_inn(actor: Member, adventurer: Adventurer, action: Confirm) -> Entry:
    """The meals count at once (ruling 150), and the sleep when the GM brings the morning."""
    sheet = _sleeper(actor, adventurer)
    price = place_with(Facility.INN, sheet.town).inn_price
    if adventurer.fed and adventurer.abed_since is not None:
        raise Refused(_("%(who)s already has food and a bed for tonight.") % {"who": sheet})
    since = sheet.town.moment if adventurer.abed_since is None else adventurer.abed_since
    story = _paying(LODGED, actor, sheet, price).edit(adventurer, fed=True, abed_since=since)
    return _noting_a_short_night(story.change(sheet, eat(sheet.body)), sheet).post()


@by_player
def camp(actor: Member, adventurer: Adventurer, action: Confirm) -> Entry:
    """A free bed, with no food."""
    sheet = _sleeper(actor, adventurer)
    if adventurer.abed_since is not None:
        raise Refused(_("%(who)s already has a bed for tonight.") % {"who": sheet})
    story = Story(actor, CAMPED, who=sheet).edit(adventurer, abed_since=sheet.town.moment)
    return _noting_a_short_night(story, sheet).post()


def _sleeper(actor: Member, adventurer: Adventurer) -> TownSheet:
    """Someone helpless is put to bed by the others."""
    sheet = playing(actor, adventurer)
    if not sheet.body.has_needs:
        raise Refused(_("%(who)s needs neither food nor sleep.") % {"who": sheet})
    return sheet


def _noting_a_short_night(story: Story, sheet: TownSheet) -> Story:
    return story if sheet.will_sleep else story.say(SHORT_NIGHT)


@dataclass(frozen=True)
class Drinks:
    count: int = ask(pgettext_lazy("town", "Cups"), 1, min_value=1, max_value=999)


@by_player
def buy_drinks(actor: Member, adventurer: Adventurer, action: Drinks) -> Entry:
    sheet = mobile(actor, adventurer)
    price = place_with(Facility.TAVERN, sheet.town).drink_price
    return _paying(DRANK, actor, sheet, price * action.count).post()


@by_player
def pay_arrears(actor: Member, adventurer: Adventurer, action: Confirm) -> Entry:
    sheet = mobile(actor, adventurer)
    place_with(Facility.GUILD, sheet.town)
    if not (owed := sheet.held[units.ARREARS]):
        raise Refused(_("No dues are unpaid."))
    payment = _paying(PAID_UP, actor, sheet, owed).move(sheet.set(units.ARREARS, 0))
    under_way = adventurer.technique_set.filter(progress=Technique.Progress.UNDER_WAY)
    held_back = under_way.filter(ready_day__lte=sheet.town.day).first()
    if held_back and (mastery := master(held_back, actor, sheet.after(payment.moves))):
        payment.bring_about([(sheet.town.day, mastery)])
    return payment.post()


@dataclass(frozen=True)
class Journey:
    place: int | None = ask(
        pgettext_lazy("town", "Destination"), None, help_text=_("Empty is the open road.")
    )


@by_gm
def travel(actor: Member, campaign: Campaign, action: Journey) -> Entry:
    """Moves the party. The GM lets the journey's time pass separately."""
    town = Town.of(campaign)
    place = None if action.place is None else row_of(actor, Locality, action.place, "place")
    story = Story(actor, TRAVELLED, place=Town(place=place)).edit(town, place=place)
    for haggle in campaign.haggle_set.filter(day=town.day).exclude(open_at=None):
        story.edit(haggle, open_at=None)
    return story.post()
