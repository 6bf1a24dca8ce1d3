"""§21, §22: posting a settlement."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

import msgspec

from campaign.actions import Confirm
from campaign.models import Character, Member
from campaign.permissions import gm_only
from campaign.writes import service
from ledger.books import units
from ledger.books.posting import LODGE, Holder, Move, gain, post
from ledger.lodge.loot import new_loot
from ledger.lodge.models import Item
from ledger.lodge.outfits import homecoming_moves, loss_moves
from ledger.outings.drafts import SettlementDraft, save_draft
from ledger.outings.fates import record_status
from ledger.outings.grants import grant_checks
from ledger.outings.models import Find, Outing, Place
from ledger.outings.reckoning import Arrival, Reckoning, reckon, require_possible
from ledger.outings.stages import changing
from ledger.outings.tolls import Toll
from ledger.outings.vocabulary import RESONANCE, RETURN, SETTLEMENT
from ledger.rows import save_all
from ledger.rules.outings import TreasureKind
from ledger.rules.reward import Fate, Reward
from ledger.sheets.sheet import Sheet


@service(gm_only)
def settle(actor: Member, outing: Outing, action: Confirm) -> Outing:
    """Posts the settlement as it is drafted. Once it is settled, this does nothing."""
    if outing.is_settled:
        return outing
    with changing(actor, outing, Outing.Stage.HOMECOMING):
        places, finds = outing.roster(), list(outing.finds.all())
        reckoning = reckon(outing, places, finds)
        require_possible(reckoning)
        # Unpacking and the checks are entries of their own, which reopening leaves standing:
        # by then the purses may be spent and the checks rolled.
        _unpack(actor, outing, reckoning.sheets)
        grant_checks(actor, outing, places, reckoning.sheets)
        outing.settlement = post(actor, SETTLEMENT, _moves(outing, places, finds, reckoning))
        outing.entries.add(outing.settlement)
        outing.stage, outing.reward = Outing.Stage.SETTLED, asdict(reckoning.reward)
        outing.target_skill = reckoning.target_skill
        for place, arrival in zip(places, reckoning.arrivals, strict=True):
            place.arrival = asdict(arrival)
            if place.toll and place.toll["separate_wounds"]:
                place.character.separate_wounds = place.toll["separate_wounds"]
                place.character.save(update_fields=["separate_wounds"])
            if place.dead:
                record_status(actor, place.character, Character.Status.DEAD)
        save_all(places)
    actor.campaign.rules.after_settling(outing)
    return outing


@service(gm_only)
def settle_as_edited(actor: Member, outing: Outing, action: SettlementDraft) -> Outing:
    """Saves the draft and posts it, or does neither."""
    return settle(actor, save_draft(actor, outing, action), Confirm())


def _unpack(actor: Member, outing: Outing, sheets: Sequence[Sheet]) -> None:
    if not outing.purses_away:
        return
    purses, gear = [], list[Move]()
    for sheet in sheets:
        who, purse = sheet.character.pk, sheet.in_marsh[units.MONEY]
        purses.append(Move(Holder(who, in_marsh=True), Holder(who), units.MONEY, purse))
        gear += homecoming_moves(sheet)
    outing.entries.add(post(actor, RETURN, purses + gear))
    outing.purses_away = False


def _moves(
    outing: Outing, places: Sequence[Place], finds: Sequence[Find], reckoning: Reckoning
) -> Iterator[Move]:
    gone = {key for place in places for key in place.gear_gone}
    items = list(Item.objects.filter(campaign=outing.campaign_id, key__in=gone))
    for place, sheet, arrival in zip(places, reckoning.sheets, reckoning.arrivals, strict=True):
        yield from _character_moves(place, sheet, arrival, reckoning.reward)
        yield from loss_moves(sheet, place.gear_gone, place.borrowed, items)
        if place.toll:
            yield from msgspec.convert(place.toll, Toll).moves(sheet, place.gear_gone)
    if reckoning.target_skill:
        yield gain(Holder(outing.resonator_id), RESONANCE(reckoning.target_skill.key), 1)
    paid = reckoning.reward
    yield gain(LODGE, units.FAME, paid.fame)
    for amount in (paid.bones_worth, paid.remainder, paid.gifts, -paid.costs, -paid.top_ups):
        yield gain(LODGE, units.FUND, amount)
    for find in finds:
        if find.fate != Fate.SELL and find.kind != TreasureKind.CASH:
            yield _hand_over(outing, find, [place.character for place in places])


def _character_moves(place: Place, sheet: Sheet, arrival: Arrival, paid: Reward) -> Iterator[Move]:
    character = place.character
    for amount in (place.money_change, paid.share, paid.top_up, arrival.cash_kept):
        yield gain(character, units.MONEY, amount)
    yield gain(character, units.CALL, arrival.call.change)
    yield gain(character, units.REQUIEM, arrival.requiem.change)
    yield gain(character, "POW", arrival.power.change)
    yield gain(character, units.WEAKENING, arrival.weakening.change)
    for part in units.WOUND_NAMES:
        unit = units.WOUND(part)
        yield gain(character, unit, arrival.wounds.get(part, 0) - sheet.balances[unit])


def _hand_over(outing: Outing, find: Find, party: Sequence[Character]) -> Move:
    if find.item is None:
        find.item = new_loot(outing.campaign, find.treasure, name=find.name, nature=find.nature)
        find.save(update_fields=["item"])
    find.item.finders.set(party if find.fate == Fate.HOLD else ())
    return gain(Holder(find.keeper_id), find.item.unit, 1)
