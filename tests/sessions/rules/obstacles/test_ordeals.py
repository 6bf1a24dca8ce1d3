import pytest

from sessions.rules.engine.refusals import NotYours
from sessions.rules.engine.viewers import player
from tests.sessions.rules.kit import ANN, BEN, ROY
from tests.sessions.rules.obstacles.scenes import facing

pytestmark = pytest.mark.parametrize("card", ["3C", "5C", "KC"])


def test_only_the_gm_rolls_for_everyone(card):
    with pytest.raises(NotYours):
        facing(card).do("roll_all", faces=[99, 99, 1], by=player([ANN]))


def test_each_rolls_their_own_in_any_order_and_the_gm_the_rest(card):
    scene = facing(card).do("roll", BEN, faces=[1], by=player([BEN]))
    assert [offer["who"] for offer in scene.offers("roll")] == [ANN, ROY]
    assert not scene.offers("give_up")
    scene.do("roll_all", faces=[1, 1])
    rolls = scene.events("checked") + scene.events("rolled")
    assert [roll["character"] for roll in rolls] == [BEN, ANN, ROY]
    assert not scene.offers("roll")
