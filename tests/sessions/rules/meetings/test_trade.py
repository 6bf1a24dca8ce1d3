import pytest

from ledger.rules.outings import Treasure, TreasureKind
from sessions.rules.engine.refusals import Illegal
from sessions.rules.meetings.wares import Ware, as_gear
from tests.sessions.rules.kit import ANN, BEN, FAILURE, SUCCESS, marsh, party
from tests.sessions.rules.meetings.scenes import meeting, purses
from tests.sessions.rules.obstacles.scenes import fatigue

HURT = party(money=500, wounds={"chest": 4, "head": 3, "left_arm": 4})


@pytest.mark.parametrize(
    ("card", "heads", "ware", "price", "meals"),
    [
        ("3H", [1], "fish", 10, 2),
        ("6H", [1], "draught", 20, 0),
        ("QH", [1], "fairy_dust", 10, 0),
        ("KH", [1, 1, 1], "mystery_meat", 1, 2),
    ],
)
def test_goods_cost_their_buyer_and_stay_in_the_marsh(card, heads, ware, price, meals):
    scene = meeting(card, *heads).do("buy", ANN, ware=ware, quantity=2)
    assert (scene[ANN].gear[0].count, scene[ANN].meals) == (2, meals)
    haul = scene.do("end_expedition").game.outcome().hauls[1]
    assert (haul.money_change, haul.gear_gone) == (-2 * price, {})


def test_nobody_buys_beyond_their_purse():
    with pytest.raises(Illegal) as refusal:
        meeting("QH", 1, money=29).do("buy", ANN, ware="fairy_dust", quantity=3)
    assert refusal.value.field == "quantity"


def test_healing_and_repair_share_ten_magic_points_at_10l_each():
    scene = meeting("8H", explorers=HURT)
    scene.do("buy_healing", ANN, patient=BEN, amount=4, location="chest")
    scene.do("buy_repair", BEN, amount=6, note="shield")
    assert ("chest" in scene[BEN].wounds, purses(scene)) == (False, [500, 460, 440])
    assert not scene.offers("buy_healing") + scene.offers("buy_repair")


def test_the_warband_casts_heal_6_at_most():
    with pytest.raises(Illegal):
        meeting("10H", 1, 1, explorers=HURT).do("buy_healing", ANN, patient=ANN, amount=7)


@pytest.mark.parametrize(("card", "percent"), [("10H", 70), ("JH", 50)])
def test_first_aid_is_free_and_tried_once_on_each_wound(card, percent):
    scene = meeting(card, 1, 1, explorers=HURT)
    scene.do("take_first_aid", ANN, wound="chest", dice=[percent, 3])
    scene.do("take_first_aid", ANN, wound="head", dice=[percent + 1])
    assert scene[ANN].wounds == {"chest": 1, "head": 3, "left_arm": 4}
    assert (scene.choices("take_first_aid", "wound"), scene[ANN].money) == (["left_arm"], 500)


def test_the_trader_takes_100_enc_of_ordinary_goods_at_a_quarter_paid_on_return():
    scene = meeting("8H")
    jewel = Treasure(TreasureKind.JEWELLERY, 1000, 1)
    scene[ANN].treasures = [Treasure(TreasureKind.GOODS, worth, 5) for worth in (490, 90)] + [jewel]
    scene.do("sell_salvage", worth=400, enc=92).do("sell_loot", ANN)
    assert not scene.offers("sell_loot")
    assert scene.state.treasures == [Treasure(TreasureKind.CASH, cash) for cash in (100, 122)]
    assert (scene[ANN].load.travel, scene[ANN].money) == (6, 500)


def supplied(ware):
    return party(gear=(as_gear(ware, 3),), money=500)


def test_the_draught_restores_its_pot_and_tells_only_the_gm_of_side_effects():
    scene = marsh(explorers=supplied(Ware.DRAUGHT)).do("set_number", ANN, gauge="fatigue", value=5)
    events = scene.do("drink_draught", ANN, amount=3).steps[-1]["events"]
    assert (scene[ANN].fatigue, scene[ANN].gear) == (2, [])
    assert (events[-1]["code"], events[-1]["audience"]) == ("side_effects_due", "gm")


def test_mushroom_balls_add_up_and_last_until_sunrise():
    scene = marsh(explorers=supplied(Ware.MUSHROOM_BALL), cycle=23)
    body = scene.do("eat_mushroom", ANN, dice=[3]).do("eat_mushroom", ANN, dice=[1])[ANN]
    now = body.characteristics
    assert (now.STR, now.CON, now.INT, now.APP) == (16, 16, 8, 8)
    assert scene.do("wait").do("carry_on").do("carry_on")[ANN].characteristics.STR == 12


def in_a_fight():
    return meeting("9H", 2, 2, explorers=supplied(Ware.MAD_WATER)).do("refuse_toll")


def test_mad_water_is_for_fights():
    assert not marsh(explorers=supplied(Ware.MAD_WATER)).offers("drink_mad_water")


def test_each_cup_of_mad_water_masks_a_point_of_fatigue_and_wearing_off_costs_one():
    scene = in_a_fight().do("set_number", ANN, gauge="fatigue", value=5)
    scene.do("drink_mad_water", ANN, dice=[6, SUCCESS]).do(
        "drink_mad_water", ANN, dice=[6, SUCCESS]
    )
    assert [check["chance"] for check in scene.events("checked")] == [80, 50]
    assert scene[ANN].fatigue_points(0) == 21
    assert (fatigue(scene.do("end_fight")), scene[ANN].numbed) == ([1, 7, 1], 0)


def test_a_frenzy_waives_the_fights_own_fatigue():
    scene = in_a_fight().do("drink_mad_water", ANN, dice=[6, FAILURE])
    assert fatigue(scene.do("end_fight", winded=[ANN, BEN])) == [1, 1, 2]


def test_mad_water_wears_off_when_the_gm_cuts_the_fight_short():
    scene = in_a_fight().do("drink_mad_water", ANN, dice=[1, SUCCESS]).do("rule_on_it")
    assert (scene[ANN].numbed, scene[ANN].fatigue) == (0, 1)
