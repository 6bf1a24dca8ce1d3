"""Things and money changing hands without a market."""

from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _

from campaign.actions import LONG_TEXT, ask
from campaign.errors import Invalid, Refused
from campaign.models import Campaign, Character, Member
from campaign.permissions import gm_only, owner_or_gm
from campaign.services.catalogues import save_record
from campaign.services.profiles import character_in
from campaign.writes import service
from ledger.books.balances import character_balances, not_yet_received
from ledger.books.models import Entry
from ledger.books.posting import LODGE, Holder, Move, gain, post
from ledger.books.units import FUND, MONEY
from ledger.fields import tenths
from ledger.lodge.arsenal import weapons_called
from ledger.lodge.holdings import Holdings, item_in
from ledger.lodge.models import DEAREST, GIFT, HEAVIEST, MOST, NEW_BELONGING, Item
from ledger.lodge.pack_edits import unpack_missing
from ledger.lodge.packs import Packs
from ledger.rules.outings import Carry
from ledger.rules.trade import Supply

SOME = {"min_value": 1, "max_value": MOST}
_USUAL_CARRY = {Item.Group.WEAPON: Carry.WIELDED, Item.Group.ARMOUR: Carry.WORN}


def holder_for(character: Character | None) -> Holder:
    return Holder(character.pk) if character else LODGE


def require_free_to_part(owner: Character | None, item: Item, count: int) -> None:
    """The owner, or with none the lodge, has that many that nobody else has a claim on."""
    if item.lent_by:
        message = _("%(item)s belongs to %(owner)s.")
        raise Refused(message % {"item": item, "owner": item.lent_by}, "item")
    if owner is None:
        packs = Packs(item.campaign_id, item)
        if count > packs.spare[item.key]:
            raise Refused(packs.shortage(item), "count")
    elif count > (held := Holdings(item.campaign_id).owned[Holder(owner.pk)][item.key]):
        message = _("%(name)s has %(held)d of %(item)s at hand.")
        raise Refused(message % {"name": owner, "held": held, "item": item}, "count")
    else:
        _require_received(owner, item.unit, count, "count")


def _require_received(owner: Character, unit: str, amount: int, field: str) -> None:
    """Or the sheet of a reopened week would end below zero."""
    if later := not_yet_received(owner.campaign)[owner.pk][unit]:
        held = character_balances([owner])[Holder(owner.pk)][unit]
        if held - later < amount <= held:
            message = _("%(name)s comes by that only next week. Close this week again first.")
            raise Refused(message % {"name": owner}, field)


@dataclass(frozen=True)
class Gift:
    to: int | None = ask(_("Recipient"), help_text=_("Money for the lodge goes into the fund."))
    money: int = ask(_("Money to give (L)"), 0, min_value=0)
    item: str = ask(_("Item"), "")
    count: int = ask(_("How many"), 1, **SOME)
    reason: str = ask(_("A word with it"), "")


@service(owner_or_gm)
def give(actor: Member, giver: Character, action: Gift) -> Entry:
    """Gives money, an item or both to another character or, if `to` is null, to the lodge."""
    campaign, source = actor.campaign, Holder(giver.pk)
    target = LODGE if action.to is None else Holder(character_in(campaign, action.to, "to").pk)
    if target == source:
        raise Invalid(_("Choose someone else."), "to")
    if not (action.money or action.item):
        raise Invalid(_("Give some money or an item."), "money")
    if target == LODGE:
        moves = [gain(giver, MONEY, -action.money), gain(LODGE, FUND, action.money)]
    else:
        moves = [Move(source, target, MONEY, action.money)]
    if action.money:
        _require_received(giver, MONEY, action.money, "money")
    if item := item_in(campaign, action.item) if action.item else None:
        require_free_to_part(giver, item, action.count)
        moves.append(Move(source, target, item.unit, action.count))
    with campaign.rules.around_giving(actor, giver):
        entry = post(actor, GIFT, moves, reason=action.reason)
    if item:
        unpack_missing(giver, item)
    return entry


@dataclass(frozen=True)
class HandOut:
    item: str = ask(_("Item"))
    count: int = ask(_("How many"), 1, **SOME)
    character: int = ask(_("Recipient"))
    reason: str = ask(_("Reason"), "")


@service(gm_only)
def hand_out(actor: Member, campaign: Campaign, action: HandOut) -> Entry:
    """Makes something of the lodge's a character's own. The fund is never handed out (§22)."""
    item = item_in(campaign, action.item)
    receiver = character_in(campaign, action.character, "character")
    require_free_to_part(None, item, action.count)
    moves = [Move(LODGE, Holder(receiver.pk), item.unit, action.count)]
    return post(actor, GIFT, moves, reason=action.reason)


@dataclass(frozen=True)
class NewBelonging:
    character: int | None = ask(_("Owner"), None, help_text=_("Leave it empty for the lodge."))
    count: int = ask(_("How many"), 1, **SOME)
    item: str = ask(
        _("From the catalogue"), "", help_text=_("Or leave it empty, and describe a new thing.")
    )
    name: str = ask(_("Name"), "", max_length=100)
    group: Item.Group = ask(_("Group"), Item.Group.OTHER)
    enc: float = ask("ENC", 0, min_value=0, max_value=HEAVIEST)
    price: int = ask(_("Market price (L)"), 0, min_value=0, max_value=DEAREST)
    description: str = ask(_("Description"), "", max_length=LONG_TEXT)
    unappraised: bool = ask(_("Hide its price and description until it is appraised"), False)
    fixture: bool = ask(_("It is a fixture of the lodge"), False)
    lent_by: str = ask(_("Outside owner"), "", max_length=100)


@service(gm_only)
def enter_belonging(actor: Member, campaign: Campaign, action: NewBelonging) -> Entry:
    """Records a thing that nobody pays for: gear from a paper sheet, a reward or a fixture."""
    if bool(action.item) == bool(action.name):
        raise Invalid(_("Either choose an item or name a new one."), "name")
    who = action.character
    owner = None if who is None else character_in(campaign, who, "character")
    item = item_in(campaign, action.item) if action.item else add_item(actor, action)
    return post(actor, NEW_BELONGING, [gain(holder_for(owner), item.unit, action.count)])


def add_item(actor: Member, thing: NewBelonging) -> Item:
    """A kind of thing that the town does not sell."""
    plain = ("name", "group", "price", "description", "fixture", "lent_by")
    values = {name: getattr(thing, name) for name in plain} | {
        "enc": tenths(thing.enc),
        "carry": _USUAL_CARRY.get(thing.group, Carry.PACKED),
        "supply": Supply.NOT_SOLD,
        "appraised": not thing.unappraised,
    }
    if thing.group == Item.Group.WEAPON:
        values["weapons"] = actor.campaign.weapon_set.filter(key__in=weapons_called(thing.name))
    return save_record(actor, Item(campaign=actor.campaign), values)
