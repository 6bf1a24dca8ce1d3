"""What a choice costs and buys is said on the offer itself."""

import pytest
from django.utils import translation

from sessions.rules.engine.viewers import PUBLIC
from sessions.words.phrases import Names
from sessions.words.wording import Wording
from tests.sessions.rules.kit import RATIONS, party
from tests.sessions.rules.meetings.scenes import meeting, purses


@pytest.mark.parametrize(
    ("card", "heads", "kind", "said"),
    [
        ("2H", [3], "ask_the_way", ["value 6", "meals: 3"]),
        ("4H", [1], "take_ferry", ["squares: 3", "free"]),
        ("5H", [3], "hire", ["value 5", "50L"]),
        ("6H", [1], "buy", ["20L each"]),
        ("9H", [1, 2], "pay_toll", ["200L"]),
        ("10H", [1, 1], "hire", ["value 10", "free"]),
        ("KH", [1, 1, 1], "pay_toll", ["meals: 12"]),
    ],
)
def test_an_offer_quotes_its_terms(card, heads, kind, said):
    scene = meeting(card, *heads, explorers=party(money=500, gear=(RATIONS,)))
    with translation.override("en"):
        assert Wording(Names()).quote(scene.offers(kind)[0]["quote"]) == said


@pytest.mark.parametrize("service", ["defence", "reinforcement"])
def test_everyone_sees_what_has_been_hired(service):
    scene = meeting("5H", 3)
    assert scene.seen(PUBLIC)["help"] == {}
    scene.do("hire", folk="duck_warband", service=service)
    assert scene.seen(PUBLIC)["help"] == {service: 5}


def test_the_gm_may_let_the_party_haggle_over_a_toll():
    scene = meeting("9H", 1, 2).do("set_count", counter="toll", value=30).do("pay_toll")
    assert purses(scene) == [490, 490, 490]
