import json
from pathlib import Path

import pytest

from tests.clients import Api

WORKED = Path(__file__).parents[3] / "shared/rules/rq3/blows.json"
SPEAR = {"chance": 50, "roll": 9, "damage": "1D8+1", "impales": True, "faces": [5, 6, 1]}
TARGET = {"con": 12, "siz": 12, "armour": 1, "wounds": {"left_arm": 1}}
SHIELD = {"kind": "parry", "chance": 40, "roll": 22, "ap": 8}


def blow(gm, target=TARGET, **attack):
    body = {"attack": SPEAR | {"location_roll": 17} | attack, "defence": SHIELD, "target": target}
    return Api(gm).post("rules/blow/", body)


def test_an_impale_goes_through_a_shield(gm):
    assert blow(gm).json() == {
        "lands_as": "special",
        "parry_ap": 7,
        "location": "left_arm",
        "wound": 4,
        "hit_points": 7,
        "knockback": 0,
        "state": "disabled",
    }


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"faces": [5]}, "attack.faces"),
        ({"faces": [9, 9]}, "attack.faces"),
        ({"damage": "lots"}, "attack.damage"),
        ({"modifier": "+x"}, "attack.modifier"),
        ({"modifier": "+1D4"}, "attack.modifier_faces"),
        ({"location_roll": None}, "attack.location_roll"),
        ({"target": TARGET | {"wounds": {"tail": 1}}}, "target.wounds.tail"),
    ],
)
def test_it_names_what_it_lacks(gm, change, field):
    response = blow(gm, **change)
    assert (response.status_code, list(response.json()["errors"])) == (400, [field])


@pytest.mark.skipif(not WORKED.exists(), reason="the reference material is absent")
def test_it_agrees_with_every_worked_blow(gm):
    api = Api(gm)
    for case in json.loads(WORKED.read_text()):
        assert api.post("rules/blow/", case["body"]).json() == case["answer"], case["about"]
