import pytest

from campaign.rules.dice import Dice
from campaign.rules.sheets import Characteristics, Location
from ledger.lodge.belongings import NewBelonging, enter_belonging
from ledger.rules.armoury import STANDARD_WEAPONS
from ledger.rules.loads import weigh
from ledger.rules.outings import Carry
from ledger.rules.spells import Effect, EffectKind, casting_chance
from ledger.rules.wounds import divide
from tests.factories import CharacterFactory
from tests.ledger.arms.kit import carry, explorer_of, weapons_of
from tests.ledger.magic.town import enter


def test_packing_a_spear_arms_a_character(campaign):
    hero = CharacterFactory(campaign=campaign, skills={"ショートスピア": 55})
    assert list(weapons_of(hero)) == ["fist", "kick"]

    carry(hero, "short-spear", own=False)
    weapons = weapons_of(hero)
    spear = weapons["short_spear"]
    assert list(weapons) == ["short_spear", "short_spear_2h", "fist", "kick"]
    assert (spear.attack, spear.parry, spear.ap, str(spear.damage)) == (55, 5, 10, "1D8+1")
    assert spear.strike_rank_for(explorer_of(hero).characteristics) == 3 + 2 + 2


def test_an_explorer_has_only_the_weapon_skills_that_are_practised_or_carried(campaign):
    hero = CharacterFactory(campaign=campaign, skills={"pike_attack": 40})
    skills = {key for key in explorer_of(hero).skills if key.endswith(("_attack", "_parry"))}
    assert skills == {"pike_attack", "fist_attack", "fist_parry", "kick_attack"}


def test_a_skill_gives_half_with_a_weapon_of_its_category_less_any_shortfall(campaign):
    hero = CharacterFactory(campaign=campaign, skills={"broadsword_attack": 81})
    carry(hero, "scimitar")  # needs DEX 11
    assert weapons_of(hero)["scimitar"].attack == 41 - 5


def test_a_tool_in_the_pack_is_a_weapon_that_is_not_ready(campaign):
    hero = CharacterFactory(campaign=campaign)
    carry(hero, "minimal-kit")
    assert not weapons_of(hero)["knife"].ready


def test_an_unappraised_weapon_arms_nobody(gm, campaign):
    hero = CharacterFactory(campaign=campaign)
    found = {"character": hero.pk, "name": "直刀", "group": "weapon", "unappraised": True}
    enter_belonging(gm, campaign, NewBelonging(**found))
    item = campaign.item_set.last()
    carry(hero, item.key, own=False)
    assert "broadsword" not in weapons_of(hero)

    campaign.item_set.filter(pk=item.pk).update(appraised=True)
    assert weapons_of(hero)["broadsword"].item == item.key


@pytest.mark.parametrize(("siz", "enc"), [(5, 4), (10, 4), (11, 5), (16, 6), (20, 6), (21, 7)])
def test_armour_weighs_by_its_wearer(campaign, siz, enc):
    hero = CharacterFactory(campaign=campaign, SIZ=siz)
    carry(hero, "stiff-leather")
    assert weigh(explorer_of(hero).gear).combat == enc


def test_soft_armour_under_hard_adds_its_points_and_weighs_double(campaign):
    hero = CharacterFactory(campaign=campaign, SIZ=12, species="dark_troll")
    campaign.item_set.filter(key="bezainted").update(bare=["head"])
    carry(hero, "soft-leather", "stiff-leather", "bezainted")
    carry(hero, "plate", carry=Carry.PACKED)
    explorer = explorer_of(hero)
    assert explorer.armour[Location.CHEST] == 1 + 1 + 4
    assert explorer.armour[Location.HEAD] == 1 + 1 + 2
    assert weigh(explorer.gear).combat == 2 * 3.5 + 5 + 7.5


def test_an_explorer_knows_their_spells_but_no_ritual(campaign):
    hero = CharacterFactory(campaign=campaign, species="ダック")
    enter(hero, divine_spells={"shield": (3, 1), "warding": (1, 0)}, spirit_spells={"heal": 4})
    explorer = explorer_of(hero)
    shield, heal = explorer.spells
    assert (shield.points, shield.divine, heal.points, explorer.move) == (2, True, 4, 2)
    assert shield.effects(2) == (Effect(EffectKind.ARMOUR, 4), Effect(EffectKind.COUNTERMAGIC, 4))


@pytest.mark.parametrize(
    ("weapon", "strength", "damage"),
    [
        ("broadsword", 16, "1D8+1+1D4"),
        ("broadsword", 10, "1D8+1"),
        ("thrown_javelin", 21, "1D10+1D3"),
        ("sling", 21, "1D8"),
    ],
)
def test_damage_takes_all_half_or_none_of_the_modifier(weapon, strength, damage):
    holder = Characteristics(strength, 10, 12, 10, 10, 10, 10)
    assert STANDARD_WEAPONS[weapon].weapon.damage_for(holder) == damage


def test_the_chance_to_cast():
    caster = Characteristics(10, 10, 10, 12, 14, 10, 10)
    assert casting_chance(caster, 6.5, 9, divine=False) == 70 + 6 - 7
    assert casting_chance(caster, 6.5, -3, divine=True) == 100 - 7 - 3


@pytest.mark.parametrize(
    ("total", "known", "wounds"), [(6, (2, 4), (2, 4)), (3, (2, 4), (2, 1)), (7, (2,), (2, 5))]
)
def test_separate_wounds_follow_the_total(total, known, wounds):
    assert divide(total, known) == wounds


def test_dice_are_read_however_they_are_typed():
    assert Dice.parse("１ｄ８ ＋ １") == Dice(1, 8, 1)
    for nonsense in ("", "8", "0D6", "1D0", "99D6", "1D6+", "1D6+1D4"):
        with pytest.raises(ValueError, match="Not dice"):
            Dice.parse(nonsense)
