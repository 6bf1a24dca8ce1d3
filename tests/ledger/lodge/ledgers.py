"""Shorthand for miniature ledgers about things."""

from ledger.audit import CHECKS
from ledger.books.balances import character_balances, lodge_balances
from ledger.books.corrections import ADJUSTMENT
from ledger.books.posting import LODGE, Holder, gain, post
from ledger.lodge.loot import new_loot
from ledger.lodge.models import ITEM
from ledger.lodge.outfits import departure_moves, homecoming_moves, loss_moves
from ledger.lodge.pack_edits import PackItem, pack_item
from ledger.lodge.packs import Packs
from ledger.rules.outings import Treasure, TreasureKind
from ledger.sheets.sheet import sheet_of
from tests.factories import gm_of


def balances(character):
    return character_balances([character])[Holder(character.pk)]


def money(character):
    return balances(character)["money"]


def owns(character):
    return ITEM.among(balances(character))


def fund(campaign):
    return lodge_balances(campaign)["fund"]


def shelf(campaign, key):
    return lodge_balances(campaign)[ITEM(key)]


def grant(campaign, holder, unit, amount=1):
    return post(gm_of(campaign), ADJUSTMENT, [gain(holder, unit, amount)])


def pack(character, item, count=1, carry=None):
    pack_item(character.player, character, PackItem(item=item, count=count, carry=carry))


def gear_of(character):
    return Packs(character.campaign_id).gear(character.pk, siz=13)


def taken(character):
    return {(gear.item, gear.carry): gear.count for gear in gear_of(character)}


def depart(*party):
    packs = Packs(party[0].campaign_id)
    moves = [move for one in party for move in departure_moves(packs, one.pk)]
    return post(gm_of(party[0].campaign), ADJUSTMENT, moves)


def come_home(character, **gone):
    campaign, sheet = character.campaign, sheet_of(character)
    borrowed = Packs(campaign.pk).borrowed(character.pk)
    post(gm_of(campaign), ADJUSTMENT, homecoming_moves(sheet))
    post(gm_of(campaign), ADJUSTMENT, loss_moves(sheet, gone, borrowed, campaign.item_set.all()))


def find_magic(campaign, power, holder=LODGE, finders=(), **more):
    item = new_loot(campaign, Treasure(TreasureKind.MAGIC, power, 1), **more)
    item.finders.set(finders)
    grant(campaign, holder, item.unit)
    return item


def findings(campaign):
    return [finding for check in CHECKS for finding in check(campaign)]
