from campaign.rules.sheets import Location
from ledger.outings.reversals import UndoOuting, reopen_settlement
from tests.ledger.arms.kit import carry, explorer_of, weapons_of
from tests.ledger.magic.town import enter
from tests.ledger.outings.trips import band, held, settled


def test_what_the_fights_cost_comes_home_and_is_taken_back_with_the_settlement(gm, campaign):
    hero, _other = party = band(campaign)
    carry(hero, "dagger")
    carry(hero, "target-shield", own=False)
    enter(hero, divine_spells={"shield": (3, 0)})
    outing = settled(
        gm,
        party,
        magic_points_spent=4,
        spell_uses={"shield": 2},
        weapon_wear={"dagger": 2, "target-shield": 5},
        wounds={Location.HEAD: 3},
        separate_wounds={Location.HEAD: (1, 2)},
    )
    explorer, weapons = explorer_of(hero), weapons_of(hero)
    assert (explorer.magic_points_spent, explorer.spells[0].points) == (4, 1)
    assert (weapons["dagger"].ap, weapons["target_shield"].ap) == (6 - 2, 12)
    assert explorer.separate_wounds == {Location.HEAD: (1, 2)}

    reopen_settlement(gm, outing, UndoOuting())
    assert [held(hero)[unit] for unit in ("magic_spent", "divine:shield", "wear:dagger")] == [
        0,
        3,
        0,
    ]


def test_wear_goes_with_a_weapon_that_is_lost(gm, campaign):
    hero, _other = party = band(campaign)
    carry(hero, "dagger")
    settled(gm, party, weapon_wear={"dagger": 2}, gear_gone={"dagger": 1})
    assert held(hero)["wear:dagger"] == 0
