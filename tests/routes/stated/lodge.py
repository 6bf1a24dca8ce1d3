from campaign.actions import Confirm
from ledger.books.posting import gain, post
from ledger.books.units import MONEY
from ledger.lodge.loot import new_loot
from ledger.lodge.models import NEW_BELONGING
from ledger.lodge.pack_edits import PackItem, pack_item, pack_starter
from ledger.market.appraisals import Appraise, Nature, appraise, describe_item
from ledger.market.magic_market import RollMarket, WareDice, roll_market
from ledger.market.purchases import Buy, buy
from ledger.market.sales import Sell, sell
from ledger.rules.outings import Treasure, TreasureKind
from tests.routes.stated import GM, MEMBER, OWNER

# The leader's player may also use those for the lodge; tests/ledger/lodge shows that.
_PAGE_AND_REST = {
    "lodge": MEMBER,
    "give": OWNER,
    "enter-belonging": GM,
    "hand-out": GM,
    "restock": GM,
    "carry-otherwise": OWNER,
    "pack-starter": OWNER,
    "empty-pack": OWNER,
    "buy": OWNER,
    "sell": OWNER,
    "appraise": OWNER,
    "buy-for-lodge": GM,
    "sell-for-lodge": GM,
    "appraise-for-lodge": GM,
    "cancel-order": OWNER,
    "cancel-sale": OWNER,
    "find-buyer": GM,
    "cancel-appraisal": OWNER,
}
RULES = {
    **_PAGE_AND_REST,
    **{f"api:{name}": rule for name, rule in _PAGE_AND_REST.items()},
    "item": MEMBER,
    "pack": MEMBER,
    "pack-item": OWNER,
    "market": MEMBER,
    "roll-market": MEMBER,
    "price-ware": GM,
    "describe-item": GM,
    "api:items": {"GET": MEMBER, "POST": GM},
    "api:items-detail": {"GET": MEMBER, "PATCH": GM},
    "api:pack": {"GET": MEMBER, "POST": OWNER},
    "api:orders": MEMBER,
    "api:consignments": MEMBER,
    "api:appraisals": MEMBER,
    "api:magic-market": MEMBER,
    "api:ware": {"GET": MEMBER, "PATCH": GM},
}


def populate(world):
    gm, campaign, character = world.gm, world.campaign, world.character
    item = new_loot(campaign, Treasure(TreasureKind.MAGIC, 6), name=world.MARKUP)
    describe_item(gm, item, Nature(true_name=world.SECRET, description=world.SECRET))
    post(gm, NEW_BELONGING, [gain(character, item.unit, 1), gain(character, MONEY, 1000)])
    pack_starter(gm, character, Confirm())
    pack_item(gm, character, PackItem(item=item.key))
    market = roll_market(gm, campaign, RollMarket(roll=50, wares=[WareDice(kind="3", value="20")]))
    world.add(
        item,
        character.packline_set.first(),
        buy(gm, character, Buy(item="rope")).order,
        sell(gm, character, Sell(item=item.key)).consignment,
        appraise(gm, character, Appraise(item=item.key)),
        market.wares.get(),
    )
