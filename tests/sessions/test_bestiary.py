import pytest
from django.apps import apps
from msgspec.structs import replace

from campaign.rules.dice import Dice
from ledger.rules.arms import Form
from sessions.bestiary.defaults import add_stat_blocks
from sessions.bestiary.models import Arsenal, Beast, bestiary_of
from sessions.rules.combat.bestiary import block_of
from sessions.rules.combat.starting_blocks import starting_block
from sessions.rules.combat.stat_blocks import Power, Source, Trait
from tests.clients import Api, Browser, soup
from tests.sessions.table import depart, seen, take


def block(campaign, key):
    return block_of(bestiary_of(campaign.pk), key)


def edit(gm, key, changes=None):
    row = gm.campaign.beast_set.get(key=key)
    return Browser(gm).submit(f"/creatures/{row.pk}/", changes)


def test_all_31_are_stored_exactly_and_marked_as_starting_values(campaign):
    rows, arsenal = campaign.beast_set.filter(starting_value=True), Arsenal(campaign.pk)
    assert len(rows) == 31
    for row in rows:
        assert row.block(arsenal) == starting_block(row.key)
    assert not any(creature.block for creature in bestiary_of(campaign.pk))


@pytest.mark.parametrize("key", ["zombie", "ghoul", "ghost", "undead_dragonewt", "dragonsnail"])
def test_saving_an_untouched_form_changes_nothing(gm, campaign, key):
    assert edit(gm, key).status_code == 302
    assert block(campaign, key) == starting_block(key)


def test_the_gms_figures_are_the_ones_fought(gm, campaign, party):
    typed = {"dice.CON": "２０", "dice.SIZ": "10", "armour": "3", "armour_at.head": "0"}
    typed |= {"attacks.2.weapon": "Bite", "attacks.2.damage": "1d4", "attacks.2.power": "venom"}
    typed |= {"spells.0.spell": "heal", "spells.0.points": "2", "traits": []}
    assert edit(gm, "zombie", typed).status_code == 302
    zombie = block(campaign, "zombie")
    assert (zombie.source, zombie.traits) == (Source.GM, (Trait.UNDEAD,))
    assert zombie.manners["bite"].power is Power.VENOM

    expedition = take(gm, depart(gm, party), "start_fight", creature="zombie")
    foe = seen(gm, take(gm, expedition, "begin_fight"))["fight"]["fighters"][-1]
    armour = {at["key"]: at["armour"] for at in foe["locations"]}
    assert (foe["hit_points"], armour["chest"], armour["head"], foe["page"]) == (15, 3, 0, "50")
    assert [each["key"] for each in foe["weapons"] + foe["spells"]] == [
        "club", "fist", "bite", "heal",
    ]  # fmt: skip


def test_a_corrected_weapon_reaches_the_creatures_that_hold_it(campaign):
    campaign.weapon_set.filter(key="broadsword").update(damage="2D8")
    assert block(campaign, "skeleton").weapons[0].damage == Dice(2, 8)


def test_a_copy_has_the_same_block_and_no_place_in_the_table(gm, campaign):
    ghoul = campaign.beast_set.get(key="ghoul")
    address = f"/campaigns/{campaign.pk}/bestiary/new/?copy={ghoul.pk}"
    assert Browser(gm).submit(address, {"name": "沼の主"}).status_code == 302
    copy = campaign.beast_set.get(name="沼の主")
    assert (copy.rank, copy.starting_value) == (None, False)
    assert block(campaign, copy.key) == replace(starting_block("ghoul"), source=Source.GM)


def test_a_new_creature_may_have_weapons_of_its_own(gm, campaign):
    typed = {"name": "案山子", "attacks.0.weapon": "大鎌", "attacks.0.damage": "2D6"}
    Browser(gm).submit(f"/campaigns/{campaign.pk}/bestiary/new/", typed | {"attacks.0.ap": "8"})
    [scythe] = block(campaign, campaign.beast_set.get(name="案山子").key).weapons
    assert (scythe.key, scythe.form, scythe.damage) == ("大鎌", Form.MELEE, Dice(2, 6))
    assert "大鎌" in soup(Browser(gm).get(f"/campaigns/{campaign.pk}/bestiary/")).text


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ({"dice.STR": "lots"}, "Write dice such as"),
        ({"dice.CON": "", "dice.SIZ": ""}, "needs CON or SIZ"),
        ({"attacks.2.weapon": "Horn"}, "give its damage"),
        ({"attacks.2.weapon": "club"}, "List each weapon once"),
    ],
)
def test_a_block_that_cannot_fight_is_refused(gm, campaign, typed, said):
    page = edit(gm, "zombie", typed)
    assert (page.status_code, said in soup(page).text) == (400, True)
    assert block(campaign, "zombie") == starting_block("zombie")


@pytest.mark.parametrize(
    "wrong",
    [
        {"dice": {"LUCK": "3D6"}},
        {"dice": []},
        {"armour_at": {"nose": 1}},
        {"attacks": [{"weapon": "bite", "damage": "1D6", "times": 99}]},
        {"attacks": [{"weapon": "bite", "damage": "1D6", "colour": "red"}]},
        {"spells": {"no_such_spell": 1}},
        {"traits": ["undead"]},
    ],
)
def test_rest_refuses_a_malformed_block(gm, campaign, wrong):
    toad = campaign.beast_set.get(key="toad")
    assert Api(gm).patch(f"creatures/{toad.pk}/", wrong).status_code == 400


def test_only_a_changed_figure_clears_the_mark(gm, campaign):
    address = f"creatures/{campaign.beast_set.get(key='toad').pk}/"
    assert Api(gm).patch(address, {"page": "58"}).json()["starting_value"]
    assert not Api(gm).patch(address, {"armour": 4}).json()["starting_value"]
    assert set(block(campaign, "toad").armour.values()) == {4}


def test_a_stored_bestiary_gains_its_blocks_and_keeps_the_gms_changes(campaign):
    campaign.beast_set.all().delete()
    Beast.objects.create(campaign=campaign, key="ghoul", name="屍食鬼", undead=True, page="33")
    own = Beast.objects.create(campaign=campaign, name="沼の主")
    add_stat_blocks(apps, campaign)
    assert block(campaign, "ghoul") == starting_block("ghoul")
    assert block(campaign, own.key) == starting_block("bandit")
    rows = campaign.beast_set.values_list("name", "page", "starting_value")
    assert list(rows) == [("屍食鬼", "33", True), ("沼の主", "", True)]
