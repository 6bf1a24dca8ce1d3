import pytest

from campaign.rules.sheets import Characteristics, Location
from ledger.rules.outings import Carry, Gear
from sessions.rules.combat.anatomy import BODY_PLANS, Build, location_points
from sessions.rules.combat.bestiary import GUIDELINE_BESTIARY
from sessions.rules.combat.starting_blocks import STARTING_BLOCKS
from sessions.rules.combat.state import Dose
from sessions.rules.crawl.gear import FOUND
from sessions.rules.engine.viewers import player
from tests.sessions.rules.combat.scenes import (
    ABDOMEN,
    CHEST,
    HEAD,
    HIT,
    MISS,
    ROY,
    THUG,
    armed,
    fight,
    fixed,
)


def hit(creature, weapon, *dice):
    scene = fight(armed(1, weapon), foe=fixed(creature)).do(
        "choose_guard", fighter=THUG, guard="no_defence"
    )
    foe = scene.state.fighter(THUG)
    scene.do("begin_round").do("strike", fighter=ROY, target=THUG, dice=[HIT, *dice])
    return scene, foe


def beset(creature, *party, **values):
    """Roy neither attacks nor defends."""
    scene = fight(*party, foe=fixed(creature, **values))
    scene.do("declare_deed", fighter=ROY, deed="defend")
    return scene.do("choose_guard", fighter=ROY, guard="no_defence")


def a_round(scene, *dice):
    return scene.do("begin_round", pace="all_play", dice=dice)


def test_the_blocks_are_the_guidelines_creatures():
    undead = {key: "undead" in block.traits for key, block in STARTING_BLOCKS.items()}
    assert undead == {creature.key: creature.undead for creature in GUIDELINE_BESTIARY}


@pytest.mark.parametrize("build", [build for build in Build if build is not Build.BODILESS])
@pytest.mark.parametrize("missile", [False, True])
def test_a_d20_reaches_every_location(build, missile):
    plan = BODY_PLANS[build]
    assert {plan.location(face, missile=missile) for face in range(1, 21)} == set(plan.organs)


def test_a_humanoids_locations_are_the_sheets():
    for total in range(3, 25):
        body = Characteristics(*[total] * 7)
        assert location_points(Build.HUMANOID, total) == {
            at: body.hit_points_at(at) for at in Location
        }


def test_a_zombie_is_stronger_than_in_life_shrugs_off_points_and_its_head_counts():
    scene, zombie = hit("zombie", "short_spear", 8, ABDOMEN)
    assert (zombie.characteristics.STR, zombie.weapons[0].attack) == (18, 45)
    assert (zombie.wounds, zombie.plight, zombie.bleeding) == ({"abdomen": 5}, "fit", [])
    scene, zombie = hit("zombie", "broadsword", 4, HEAD)
    assert (zombie.dead, scene[1].undead_slain, scene[1].heads) == (True, 1, 1)


def test_a_skeleton_shatters_at_a_cut_and_not_at_a_thrust():
    assert hit("skeleton", "short_spear", 8, CHEST)[1].wounds == {}
    scene, skeleton = hit("skeleton", "broadsword", 1, CHEST)
    assert (skeleton.dead, scene[1].undead_slain, scene[1].heads) == (True, 1, 0)


def test_weapons_do_nothing_to_a_gorp_whose_acid_eats_armour_first():
    scene = a_round(beset("gorp", armed(1, armour=6)), MISS, CHEST)
    assert (scene[1].wounds, scene[1].armour_at("chest")) == ({"chest": 2}, 0)
    scene = a_round(fight(foe=fixed("gorp")), HIT, HIT, 8, 1)
    assert (len(scene.events("attack_glanced")), scene.state.fighter(THUG).wounds) == (1, {})


def test_venom_takes_hold_three_rounds_after_the_bite_and_half_rounds_up():
    scene = a_round(beset("small_snake", CON=7), HIT, 1, CHEST)
    assert a_round(a_round(scene, MISS), MISS)[1].general_damage == 0
    assert a_round(scene, MISS, HIT)[1].general_damage == 4


def test_a_ghoul_claws_twice_bites_and_howls_at_once():
    scene = a_round(beset("ghoul"), MISS, MISS, MISS, HIT)
    assert [event["weapon"] for event in scene.events("attack_missed")] == ["claw", "claw", "bite"]
    assert [spell.spell for spell in scene[1].stance.spells] == ["demoralize"]


def test_a_grip_hits_again_by_itself_until_it_is_broken():
    scene = a_round(a_round(beset("toad"), HIT, 1, CHEST), 2)
    assert scene[1].wounds == {"chest": 3}
    assert (
        a_round(scene.do("declare_deed", fighter=ROY, deed="struggle"), HIT, MISS)[1].stance.grips
        == []
    )


def test_a_ghost_drains_and_possesses_and_the_possessed_can_be_fought():
    scene = beset("ghost", armed(1), armed(2)).do(
        "set_figure", fighter=ROY, figure="magic_points", value=2
    )
    a_round(scene, MISS, MISS, HIT, 3)
    assert (scene[1].possessed, len(scene.events("shaken")), scene.prompt) == (True, 1, "scouting")
    scene.do("start_fight", creature="the_possessed", count=1).do("begin_fight")
    assert (scene[1].stance.side, scene[2].stance.plan.target) == ("foe", ROY)


def test_mad_water_takes_a_round_to_drink_and_its_frenzy_comes_after_the_next():
    scene = beset("toad")
    scene[1].gear.append(Gear(f"{FOUND}mad_water", 1, 0, Carry.PACKED))
    a_round(scene.do("drink_mad_water", 1, dice=[6]), MISS)
    assert scene[1].numbed == 0
    a_round(scene, MISS, MISS)
    assert (scene[1].numbed, scene[1].stance.spells[0].spell) == (1, "fanaticism")


def test_the_chance_of_a_struggle_would_tell_the_holders_str_so_a_player_does_not_see_it():
    scene = a_round(beset("toad"), HIT, 1, CHEST)
    scene.do("declare_deed", fighter=ROY, deed="struggle").do("begin_round", pace="foes_play")
    assert scene.offers("act", player([1]))[0]["rolls"][0]["chance"] is None


@pytest.mark.parametrize(("missile", "wound"), [("self_bow", 1), ("thrown_javelin", 3)])
def test_an_arrow_does_a_zombie_one_point_and_a_javelin_half(missile, wound):
    scene = fight(armed(1, missile), foe=fixed("zombie"), contact=1).do("begin_round")
    scene.do("strike", fighter=ROY, target=THUG, dice=[HIT, 6, CHEST])
    assert scene.state.fighter(THUG).wounds == {"chest": wound}


def test_the_roll_against_a_paralysing_venom_would_tell_the_ghouls_con_so_it_is_secret():
    scene = beset("toad")
    scene[1].doses = [Dose(12, 0, paralyses=True)]
    events = a_round(scene, MISS, HIT).steps[-1]["events"]
    assert [e["audience"] for e in events if e["data"].get("purpose") == "poison"] == ["gm"]
