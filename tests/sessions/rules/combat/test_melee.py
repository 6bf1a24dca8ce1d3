"""Rounds, exchanges and wounds. The party has 12 in everything, and a thug a club at 50%."""

from random import Random

import pytest

from campaign.rules.house_rules import HouseRules
from sessions.rules.combat.state import Dose, Stuck
from sessions.rules.engine.game import Game
from sessions.rules.engine.refusals import NotYours
from sessions.rules.engine.table import Books
from sessions.rules.engine.viewers import GM, PUBLIC, player
from tests.sessions.rules.combat.scenes import (
    ANN,
    CHEST,
    CRITICAL,
    FUMBLE,
    HEAD,
    HIT,
    MISS,
    RIGHT_ARM,
    RIGHT_LEG,
    ROY,
    SPECIAL,
    THUG,
    THUG_2,
    armed,
    codes,
    fight,
    fixed,
    play,
    weapon,
)
from tests.sessions.rules.kit import Scene, marsh


def strike(scene, *dice, target=THUG, **more):
    return scene.do("strike", fighter=ROY, target=target, dice=dice, **more)


def at_the_thugs_turn(*party, **more):
    return fight(*party, **more).do("begin_round").do("hold_back", fighter=ROY)


def struck(*dice, **more):
    """Roy takes a blow without defending."""
    return at_the_thugs_turn(**more).do("play_foes").do("take_it", fighter=ROY, dice=dice)


def track(scene):
    return [(turn.rank, turn.fighter) for turn in scene.state.fight.turns]


def chance_of(scene, kind):
    return scene.offers(kind)[0]["rolls"][0]["chance"]


def test_an_exchange_takes_one_tap_from_each_side():
    scene = at_the_thugs_turn().do("strike", fighter=THUG, target=ROY)
    scene.do("parry", fighter=ROY, weapon="broadsword", by=player([1]), dice=[HIT, HIT, 6, CHEST])
    assert codes(scene) == ["attack_parried", "round_began"]
    assert scene[1].checks == ["broadsword_parry"]
    strike(scene.do("begin_round"), HIT, 2, CHEST, by=player([1]))
    assert scene.state.fighter(THUG).wounds == {"chest": 3}


def test_a_gm_alone_plays_five_against_eight_zombies_in_eight_inputs_a_round_at_most():
    for seed in range(10):
        party = [armed(n, weapon("broadsword", 70), "target_shield", armour=5) for n in range(1, 6)]
        scene, chance, inputs = marsh(explorers=party), Random(seed), []
        play(scene.do("start_fight", creature="zombie", count=8), "begin_fight", seed)
        while scene.state.melee:
            if scene.prompt == "declaring":
                inputs.append(1)
                scene.game.act(GM, {"type": "begin_round", "pace": "defences_roll"}, chance)
            else:
                inputs[-1] += 1
                scene.game.act(GM, scene.game.question[1][0].action(), chance)
        assert max(inputs) <= 8
        assert scene.prompt == "scouting"  # with nothing to copy back


def test_a_player_sees_that_a_foe_is_hurt_and_its_numbers_only_when_shown():
    scene = strike(fight().do("begin_round"), HIT, 2, CHEST)
    assert codes(scene, PUBLIC) == ["attack_hit"]
    thug = scene.seen(player([1]))["fight"]["fighters"][-1]
    assert (thug["hurt"], thug["hit_points"], thug["page"]) == (True, None, "")
    assert scene.seen(GM)["fight"]["fighters"][-1]["page"] == "7"
    assert scene.do("show_numbers").seen(PUBLIC)["fight"]["fighters"][-1]["hit_points"] == 9


def test_nobody_acts_for_anothers_character_or_for_a_foe():
    scene = fight(armed(1), armed(2))
    for fighter in (ROY, THUG):
        with pytest.raises(NotYours):
            scene.do("declare_deed", fighter=fighter, deed="run", by=player([2]))


def test_whoever_types_a_roll_is_asked_for_the_rest_and_a_foes_dice_stay_secret():
    scene = strike(fight().do("begin_round"), faces=[HIT])
    scene.do("roll", 1, faces=[2, CHEST]).do("strike", fighter=THUG, target=ROY, faces=[HIT])
    scene.do("take_it", fighter=ROY)
    assert scene.seen(PUBLIC)["prompt"]["data"] == {"purpose": "damage"}
    assert scene.do("roll_all", faces=[1, HEAD])[1].wounds == {"head": 1}


def test_a_standing_defence_rolls_by_itself():
    scene = at_the_thugs_turn().do("choose_guard", fighter=ROY, guard="dodge")
    assert codes(scene.do("play_foes", dice=[HIT, HIT]))[0] == "attack_dodged"


def test_a_parry_meets_one_attack_and_wears_when_the_blow_is_greater():
    sword = armed(1, "club", skills={"dodge": 0})
    scene = at_the_thugs_turn(sword, count=2).do("play_foes")
    scene.do("parry", fighter=ROY, weapon="club", dice=[HIT, HIT, 6, CHEST, MISS])
    assert (scene[1].wounds, scene.prompt) == ({"chest": 2}, "declaring")
    assert scene.do("end_fight").game.outcome().hauls[0].weapon_wear == {"club": 1}


@pytest.mark.parametrize(
    ("declared", "ranks"),
    [
        ({}, [7]),
        ({"aim": "head"}, [10]),
        ({"second_target": THUG_2}, [7, 10]),
        ({"second_weapon": "dagger"}, [7, 10]),
        ({"weapon": "dagger"}, []),  # drawing it takes 3 more than its 8
    ],
)
def test_strike_ranks(declared, ranks):
    scene = fight(armed(1, weapon("broadsword", 110), "dagger"), count=2)
    scene.do("declare_attack", fighter=ROY, **{"target": THUG, "weapon": "broadsword"} | declared)
    assert [rank for rank, who in track(scene.do("begin_round")) if who == ROY] == ranks


def test_modifiers_are_added_before_the_chance_is_halved():
    scene = fight().do("set_situation", fighter=ROY, situations=["higher"], bonus=5)
    scene.do("set_preset", situation="higher", value=20).do(
        "set_status", fighter=THUG, status="surprised"
    )
    scene.do("declare_attack", fighter=ROY, target=THUG, weapon="broadsword", aim="head")
    assert chance_of(scene.do("begin_round"), "strike") == 43


def test_changing_ones_mind_costs_three_strike_ranks():
    scene = fight(count=2).do("begin_round")
    scene.do("declare_attack", fighter=ROY, target=THUG_2, weapon="broadsword")
    assert track(scene)[-1] == (10, ROY)


def test_with_the_same_rank_and_dex_both_blows_land():
    scene = strike(fight(foe=fixed(DEX=12)).do("begin_round"), HIT, 4, HEAD)
    assert (scene.state.fighter(THUG).plight, scene.prompt) == ("senseless", "acting")


def test_a_bow_shoots_twice_before_contact_at_a_moving_target():
    scene = fight(armed(1, "self_bow", "broadsword"), contact=1).do("begin_round")
    assert [rank for rank, who in track(scene) if who == ROY] == [3, 9]
    assert chance_of(scene, "strike") == 40
    strike(strike(scene, MISS), MISS)
    assert (scene[1].stance.plan.weapon, scene.state.fighter(THUG).stance.position) == (
        "broadsword",
        0,
    )


def test_an_impale_may_stick_and_is_freed_at_the_cost_of_all_defence():
    scene = strike(fight(armed(1, "gladius")).do("begin_round"), SPECIAL, 1, 1, CHEST, 26)
    assert scene.events("weapon_fared")[0]["fate"] == "sticks"
    scene.do("hold_back", fighter=THUG).do("begin_round").do("play_foes", dice=[MISS])
    assert scene.do("act", fighter=ROY, dice=[50])[1].stance.stuck is None


def test_a_special_cut_knocks_back_and_may_fell():
    scene = strike(fight().do("begin_round"), SPECIAL, 4, RIGHT_ARM, MISS)
    thug = scene.state.fighter(THUG)
    assert (thug.stance.position, thug.prone) == (1, True)
    assert not thug.can_use(thug.weapons[0])
    calm = fight(house_rules=HouseRules(knockback=False)).do("begin_round")
    assert strike(calm, SPECIAL, 4, RIGHT_ARM).state.fighter(THUG).stance.position == 0


def test_a_fumble_that_cannot_apply_is_rolled_again():
    scene = strike(fight().do("begin_round"), FUMBLE, 33, 76, 2)  # no shield; a dropped weapon
    assert scene[1].stance.dropped == {"broadsword": 2}
    assert scene.do("hold_back", fighter=THUG)[1].stance.plan.deed == "recover"


def test_a_lost_leg_fells_and_costs_a_fifth_of_the_attack():
    scene = struck(HIT, 4, RIGHT_LEG).do("begin_round")
    assert (scene[1].prone, chance_of(scene, "strike")) == (True, 30)


def test_a_chest_wound_bleeds_until_a_friend_staunches_it_which_passes_the_burden_on():
    scene = fight(armed(1), armed(2)).do("wound", 1, amount=5, location="chest")
    scene.do("set_status", fighter=THUG, status="dead")
    assert (scene[1].plight, scene[2].stance.plan.deed) == ("down", "first_aid")
    scene.do("begin_round").do("act", fighter=ANN, dice=[MISS, MISS])
    assert scene[1].hit_points == 6
    scene.do("begin_round").do("act", fighter=ANN, dice=[HIT, MISS])
    assert scene.events("shaken") == [{"character": 1, "receiver": 2}]
    assert scene.events("fight_ended")[0]["ending"] == "won"


def test_death_waits_for_the_end_of_the_round_and_the_gm_and_by_default_heals_nothing():
    scene = struck(CRITICAL, HEAD, 20, foe=fixed(), house_rules=HouseRules(knockback=False))
    assert scene.prompt == "defeated"
    scene = fight().do("wound", 1, amount=8, location="head").do("begin_round", dice=[20])
    assert (scene.prompt, scene.game.question[1][0].kind.type) == ("dying", "confirm_death")


def test_a_round_costs_a_fatigue_point_and_going_below_zero_costs_fatigue_once():
    scene = fight().do("set_figure", fighter=ROY, figure="fatigue_points", value=0)
    for _ in range(2):
        scene.do("begin_round").do("hold_back", fighter=ROY).do("hold_back", fighter=THUG)
    assert (scene[1].stamina, scene[1].fatigue) == (-3, 1)
    assert scene.do("end_fight", winded=[1])[1].fatigue == 2


def test_the_first_blow_of_an_ambush_shakes_its_victim():
    scene = fight(armed(1), armed(2), surprised="party").do(
        "begin_round", pace="defences_roll", dice=[MISS, MISS, MISS]
    )
    assert (scene.events("shaken")[0]["character"], track(scene)[0][0]) == (1, 10)


def test_running_costs_a_blow_and_the_packs_and_disengaging_does_not():
    scene = fight().do("flee", in_good_order=False).do("begin_round", dice=[61])
    assert scene.events("checked")[-1]["chance"] == 60
    assert "packs_dropped" in codes(scene)
    scene = fight().do("flee").do("begin_round").do("hold_back", fighter=THUG).do("begin_round")
    assert scene.events("fight_ended")[0]["ending"] == "withdrew"


def test_an_ally_fights_for_the_party():
    scene = fight().do("add_fighters", creature="thug", count=1, side="party")
    ally = scene.seen(PUBLIC)["fight"]["fighters"][-1]
    assert (ally["hit_points"], ally["plan"]["target"]) == (12, THUG)


def test_a_table_may_go_on_on_paper_and_record_the_result_in_a_grid():
    scene = struck(HIT, 2, CHEST).do("fight_on_paper")
    row = scene.offers("record_results", player([1]))[0]["action"]
    assert (row["chest"], row["magic_points"], scene.seen(GM)["fight"]) == (2, 12, None)
    row |= {"left_arm": 3, "magic_points": 9, "skills": ["dodge"], "undead": 1}
    scene.do(row.pop("type"), **row).do("end_fight")
    haul = scene.game.outcome().hauls[0]
    assert (haul.wounds, haul.magic_points_spent) == ({"chest": 2, "left_arm": 3}, 3)
    assert (haul.checks, haul.undead_slain) == ({"dodge"}, 1)


def test_a_round_is_restored_without_the_rounds_before_it_and_the_encounter_goes_on():
    scene = marsh(
        ". . @5S . .", phase="events", explorers=[armed(1), armed(2)], bestiary=(fixed(),)
    )
    while scene.prompt != "confronting":
        play(scene, scene.game.question[1][0].kind.type)
    scene.do("change_foe", creature="thug", count=1, situation="three_rounds", treasure_cap=0)
    scene.do("engage").do("begin_fight")
    sizes = {len(str(scene.do("begin_round").steps[-1]["checkpoint"]["beneath"])) for _ in range(3)}
    restored = Game.restore(scene.steps[-1]["checkpoint"])
    assert (len(sizes), restored.state) == (1, scene.state)
    for game in (restored, scene.game):
        game.act(GM, {"type": "end_fight"}, Random(0))
    assert restored.state == scene.state
    assert "5S" in restored.state.discards


def test_a_block_that_was_corrected_on_the_way_reaches_the_next_fight():
    scene = marsh(bestiary=(fixed(),)).do("start_fight", creature="thug", count=1)
    books = Books(tuple(each.explorer for each in scene.state.delvers), None, (fixed(SIZ=20),))
    checkpoint = scene.do("begin_fight", books=books).steps[-1]["checkpoint"]
    assert Game.restore(checkpoint).state.fighter(THUG).hit_points == 16


def test_two_like_doses_stay_two_when_a_resumed_fight_is_restored():
    scene = fight()
    scene[1].doses = [Dose(7, 1), Dose(7, 3)]
    scene.do("begin_round").do("hold_back", fighter=ROY).do("hold_back", fighter=THUG)
    checkpoint = scene.steps[-1]["checkpoint"]
    scene = Scene(Game.restore(checkpoint)).do("fight_on_paper").do("begin_fight")
    assert Game.restore(scene.steps[-1]["checkpoint"]).state == scene.state


def roys_ranks(scene):
    return [rank for rank, who in track(scene) if who == ROY]


def test_an_archer_who_had_no_time_to_draw_another_arrow_begins_the_next_round_with_that():
    scene = strike(strike(fight(armed(1, "self_bow"), contact=3).do("begin_round"), MISS), MISS)
    assert roys_ranks(scene.do("begin_round")) == [6]
    assert roys_ranks(strike(scene, MISS).do("begin_round")) == [3, 9]


def test_aiming_does_not_load_a_crossbow():
    scene = strike(fight(armed(1, "light_crossbow"), contact=3).do("begin_round"), MISS)
    scene.do("declare_attack", fighter=ROY, target=THUG, weapon="light_crossbow", aim="head")
    assert scene.do("begin_round").state.fight.round == 3  # the second passed without a turn


def test_an_aimed_blow_is_one_blow_and_so_keeps_the_defence():
    scene = fight(armed(1, "broadsword", "dagger"))
    both = {"weapon": "broadsword", "second_weapon": "dagger", "aim": "head"}
    scene.do("declare_attack", fighter=ROY, target=THUG, **both).do("begin_round")
    assert scene.do("play_foes").prompt == "defending"


@pytest.mark.parametrize(("face", "parry"), [(64, [25]), (71, [])])
def test_a_fumble_that_spoils_the_sight_spares_the_dodge(face, parry):
    scene = strike(fight().do("begin_round"), FUMBLE, face, 1).do("play_foes")
    assert [offer["rolls"][0]["chance"] for offer in scene.offers("parry")] == parry
    assert chance_of(scene, "dodge") == 50


def test_a_master_splits_a_parry_but_gets_no_half_parry_after_a_whole_dodge():
    def against_two():
        scene = at_the_thugs_turn(armed(1, weapon("broadsword", parry=120)), count=2)
        return scene.do("choose_guard", fighter=ROY, guard="ask_each_time", split=True).do(
            "play_foes"
        )

    scene = against_two().do("parry", fighter=ROY, weapon="broadsword", dice=[MISS, MISS])
    assert (chance_of(scene, "parry"), scene.offers("dodge")) == (60, [])
    assert against_two().do("dodge", fighter=ROY, dice=[MISS] * 3).prompt == "declaring"


def test_the_nearest_character_receives_what_an_ambush_shakes_loose():
    scene = fight(armed(1), armed(2), armed(3, call=1), surprised="party")
    scene.do("set_figure", fighter=ANN, figure="position", value=-20)
    scene.do("begin_round", pace="defences_roll", dice=[MISS, MISS, MISS])
    assert scene.events("shaken") == [{"character": 1, "receiver": 3}]


def bleeding_roy():
    scene = fight(armed(1), armed(2)).do("wound", 1, amount=5, location="chest")
    return scene.do("set_status", fighter=THUG, status="dead").do("begin_round")


def test_a_fumble_at_staunching_does_harm():
    scene = bleeding_roy().do("act", fighter=ANN, dice=[FUMBLE, 2, HIT])
    assert scene[1].general_damage == 2


def test_a_weapon_keeps_a_wound_open_only_while_its_wielder_holds_it():
    scene = bleeding_roy()
    scene.state.fighter(THUG).stance.stuck = Stuck("club", ROY, "chest")
    assert scene.do("act", fighter=ANN, dice=[HIT, MISS]).prompt == "scouting"

    scene = fight(armed(1), armed(2)).do("wound", 1, amount=5, location="chest")
    scene.do("declare_deed", fighter=THUG, deed="defend")
    scene.state.fighter(THUG).stance.stuck = Stuck("club", ROY, "chest")
    scene.do("declare_first_aid", fighter=ANN, target=ROY).do("begin_round")
    scene.do("act", fighter=ANN, dice=[HIT, HIT])
    assert [event["happening"] for event in scene.events("befell")][-1:] == ["is_still_impaled"]
    assert scene[1].bleeding == ["chest"]
