from ledger.lodge.belongings import NewBelonging, enter_belonging
from ledger.lodge.pack_edits import PackItem, pack_item
from ledger.outings.explorers import explorers_of
from tests.factories import gm_of


def carry(character, *items, own=True, **how):
    gm = gm_of(character.campaign)
    for item in items:
        if own:
            enter_belonging(gm, gm.campaign, NewBelonging(character=character.pk, item=item))
        pack_item(gm, character, PackItem(item=item, **how))


def explorer_of(character):
    character.refresh_from_db()
    return explorers_of([character])[0]


def weapons_of(character):
    return {weapon.key: weapon for weapon in explorer_of(character).weapons}
