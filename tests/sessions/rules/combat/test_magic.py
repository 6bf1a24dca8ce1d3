import pytest

from sessions.rules.engine.viewers import GM
from tests.sessions.rules.combat.scenes import (
    ANN,
    CHEST,
    CRITICAL,
    FUMBLE,
    HIT,
    MISS,
    ROY,
    THUG,
    THUG_2,
    armed,
    codes,
    fight,
    fixed,
    play,
    spell,
)
from tests.sessions.rules.kit import marsh


def caster(*spells, character=1):
    return armed(character, spells=tuple(spell(key, points) for key, points in spells))


def cast(scene, key, points, *dice, target=ROY, **more):
    scene.do("declare_spell", fighter=ROY, spell=key, target=target, points=points, **more)
    return scene.do("begin_round").do("act", fighter=ROY, dice=dice)


@pytest.mark.parametrize(("roll", "cost"), [(CRITICAL, 1), (HIT, 3), (MISS, 1), (FUMBLE, 3)])
def test_a_spirit_spell_costs_by_its_roll(roll, cost):
    scene = cast(fight(caster(("protection", 3))), "protection", 3, roll)
    assert (scene[1].magic_points, scene[1].armour_at("head")) == (12 - cost, 3 * (roll < MISS))
    assert scene.do("end_fight").game.outcome().hauls[0].magic_points_spent == cost


@pytest.mark.parametrize(
    ("roll", "uses"), [(HIT, {"shield": 2}), (97, {}), (FUMBLE, {"shield": 2})]
)
def test_a_divine_spell_spends_its_use_unless_it_only_fails(roll, uses):
    scene = cast(fight(caster(("shield", 2))), "shield", 2, roll).do("end_fight")
    assert (scene.game.outcome().hauls[0].spell_uses, scene[1].magic_points) == (uses, 12)


def test_bladesharp_keens_the_sword_and_the_attack_resumes_by_itself():
    scene = cast(fight(caster(("bladesharp", 2))), "bladesharp", 2, HIT)
    scene.do("hold_back", fighter=THUG).do("begin_round")
    scene.do("strike", fighter=ROY, target=THUG, dice=[60, 1, CHEST])
    assert scene.state.fighter(THUG).wounds == {"chest": 4}


def test_disrupt_is_resisted_in_secret_passes_armour_and_earns_a_pow_check():
    scene = fight(caster(("disrupt", 1))).do("set_location", fighter=THUG, part="chest", armour=9)
    cast(scene, "disrupt", 1, HIT, 50, 3, CHEST, target=THUG)
    contest = next(e for e in scene.steps[-1]["events"] if e["data"].get("purpose") == "overcoming")
    assert (contest["audience"], contest["data"]["chance"]) == ("gm", 50)
    assert (scene.state.fighter(THUG).wounds, scene[1].pow_check) == ({"chest": 3}, True)


@pytest.mark.parametrize(
    ("points", "after"), [(1, ["countermagic"]), (2, []), (4, []), (5, ["protection"])]
)
def test_countermagic_stops_a_spell_or_is_blown_down_or_both(points, after):
    scene = fight(caster(("protection", 5)), caster(("countermagic", 3), character=2), contact=3)
    scene.do("declare_spell", fighter=ANN, spell="countermagic", target=ANN, points=3)
    scene.do("begin_round").do("act", fighter=ANN, dice=[HIT])
    cast(scene, "protection", points, HIT, target=ANN)
    assert [each.spell for each in scene[2].stance.spells] == after


def test_a_long_spell_runs_on_and_a_lasting_one_ends_after_25_rounds():
    scene = cast(fight(caster(("strength", 9)), contact=2), "strength", 9)
    scene.do("begin_round").do("act", fighter=ROY, dice=[HIT])
    assert (scene[1].characteristics.STR, scene[1].stance.spells[0].ends) == (39, 27)
    scene.state.fight.round = 27
    scene.do("begin_round").do("hold_back", fighter=ROY).do("hold_back", fighter=THUG)
    assert (scene[1].characteristics.STR, "spell_ended" in codes(scene)) == (12, True)


def test_a_wound_can_break_a_spell():
    scene = fight(caster(("protection", 6))).do("choose_guard", fighter=ROY, guard="no_defence")
    scene.do("declare_spell", fighter=ROY, spell="protection", target=ROY, points=6)
    scene.do("begin_round").do("play_foes", dice=[HIT, 1, CHEST, 37])
    assert (scene.events("befell")[-1]["happening"], scene[1].magic_points) == (
        "loses_the_spell",
        12,
    )


def test_turn_undead_routs_a_zombie():
    scene = fight(caster(("turn_undead", 1)), foe=fixed("zombie", POW=1))
    cast(scene, "turn_undead", 1, HIT, HIT, 50, target=THUG)
    assert scene.events("fight_ended")[0]["ending"] == "won"


def test_between_fights_first_aid_tries_each_wound_once_and_a_spell_heals():
    scene = marsh(explorers=[caster(("heal", 2)), armed(2)])
    scene.do("wound", 2, amount=1, location="chest").do("wound", 2, amount=3, location="chest")
    scene.do("give_first_aid", 1, patient=2, dice=[MISS])
    assert scene.game.outcome().hauls[1].separate_wounds == {"chest": (1, 3)}
    scene.do("give_first_aid", 1, patient=2, dice=[HIT, 3])
    assert (scene[2].wounds, scene.offers("give_first_aid")) == ({"chest": 3}, [])
    scene.do("cast_healing", 1, spell="heal", patient=2, points=2, dice=[HIT])
    assert (scene[2].wounds, scene[1].magic_points) == ({"chest": 1}, 10)


def test_first_aid_goes_to_the_location_that_is_named():
    scene = marsh().do("wound", 2, amount=3, location="chest")
    scene.do("wound", 2, amount=2, location="head")
    scene.do("give_first_aid", 1, patient=2, part="head", dice=[HIT, 3])
    assert scene[2].wounds == {"chest": 3}


def test_healing_ends_the_shock_of_a_maimed_arm_and_only_the_gm_gives_the_arm_back():
    scene = marsh(explorers=[caster(("heal", 6)), armed(2)])
    scene.do("wound", 1, amount=6, location="right_arm")
    scene.do("cast_healing", 1, spell="heal", patient=1, points=6, dice=[HIT])
    roy, sword = scene[1], scene[1].weapons[0]
    assert (roy.hit_points, roy.plight, roy.can_use(sword)) == (12, "fit", False)

    scene.do("start_fight", creature="zombie", count=1)
    seen = play(scene, "begin_fight").seen(GM)["fight"]["fighters"][0]["locations"]
    assert [at["key"] for at in seen if at["soundness"] == "maimed"] == ["right_arm"]
    assert scene.do("set_location", fighter=ROY, part="right_arm", hit_points=3)[1].can_use(sword)


def test_a_befuddled_foe_holds_off_until_it_is_attacked():
    scene = cast(fight(caster(("befuddle", 2))), "befuddle", 2, HIT, HIT, target=THUG)
    thug = scene.state.fighter(THUG)
    assert thug.stance.plan.deed == "defend"
    scene.do("begin_round").do("strike", fighter=ROY, target=THUG, dice=[MISS])
    assert (thug.stance.spells, thug.stance.plan.deed) == ([], "attack")


def test_fireblade_takes_over_from_bladesharp():
    scene = fight(caster(("bladesharp", 2), ("fireblade", 1)), contact=3)
    cast(cast(scene, "bladesharp", 2, HIT), "fireblade", 1, HIT)
    assert [each.spell for each in scene[1].stance.spells] == ["fireblade"]


def test_turn_undead_holds_for_20_rounds_less_int():
    scene = fight(caster(("turn_undead", 1)), foe=fixed("zombie", POW=1, INT=19), count=2)
    scene.do("declare_deed", fighter=THUG_2, deed="defend")
    cast(scene, "turn_undead", 1, HIT, HIT, 15, target=THUG)
    assert scene.state.fighter(THUG).plight == "paralysed"
    assert scene.do("begin_round").do("hold_back", fighter=ROY).state.fighter(THUG).fit


def test_disrupt_shatters_a_skeleton():
    scene = fight(caster(("disrupt", 1)), foe=fixed("skeleton"))
    skeleton = scene.state.fighter(THUG)
    cast(scene, "disrupt", 1, HIT, HIT, 1, CHEST, target=THUG)
    assert skeleton.dead


def test_a_conjured_arrow_cannot_impale_and_does_a_zombie_no_more_than_a_real_one():
    archer = armed(1, "self_bow", spells=(spell("multimissile", 1),))
    scene = cast(fight(archer, foe=fixed("zombie"), contact=3), "multimissile", 1, HIT)
    scene.do("begin_round").do("strike", fighter=ROY, target=THUG, dice=[MISS, 7, 6, CHEST])
    assert scene.state.fighter(THUG).wounds == {"chest": 1}
