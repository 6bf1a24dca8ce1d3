import pytest

from sessions.view.expedition import ShownExpedition
from tests.clients import Api
from tests.sessions.table import offer, play_until, take


def actions(expedition):
    return f"expeditions/{expedition.pk}/actions/"


def all_cards(picture):
    secrets = picture["secrets"]
    cards = [secrets["relic"], *secrets["deck"], *secrets["discards"], *secrets["aside"]]
    cards += [card for hand in picture["hands"].values() for card in hand]
    return cards + [laid["card"] for stack in picture["map"].values() for laid in stack]


def test_creating_an_expedition_deals_and_each_player_sees_only_their_own_hand(gm, party):
    body = {"characters": [character.pk for character in party]}
    response = Api(gm).post(f"campaigns/{gm.campaign_id}/expeditions/", body)
    picture = response.json()
    assert (response.status_code, picture["stage"]) == (201, "briefing")
    assert len(set(all_cards(picture))) == 52
    assert picture.keys() == set(ShownExpedition.__struct_fields__)

    theirs = Api(party[1].player).get(f"expeditions/{picture['id']}/").json()
    assert "secrets" not in theirs
    assert theirs["hands"][str(party[1].pk)] == picture["hands"][str(party[1].pk)]
    assert theirs["hands"][str(party[2].pk)] == [None] * 5


def test_repeating_the_autopilot_settles_with_52_cards_at_every_step(gm, expedition):
    api, picture = Api(gm), {"stage": "marsh", "revision": expedition.revision}
    while picture["stage"] != "settled":
        revision, picture = (
            picture["revision"],
            api.post(actions(expedition), {"type": "autopilot"}).json(),
        )
        assert picture["revision"] == revision + 1
        assert len(all_cards(picture)) == len(set(all_cards(picture))) == 52
    assert api.post(actions(expedition), {"type": "autopilot"}).status_code == 409
    listed = api.get(f"campaigns/{gm.campaign_id}/expeditions/").json()["results"]
    assert [(one["id"], one["stage"]) for one in listed] == [(expedition.pk, "settled")]


def test_typed_dice_an_interruption_and_an_undo_over_rest(gm, party, expedition):
    master, ann = Api(gm), Api(party[1].player)
    scout = offer(ann.get(f"expeditions/{expedition.pk}/").json(), "scout")
    tiring = {"type": "set_number", "character": party[1].pk, "gauge": "fatigue", "value": 3}
    assert master.post(actions(expedition), tiring).status_code == 200

    roll = scout["action"] | {"square": "C4", "faces": [scout["rolls"][0]["chance"] // 2]}
    assert ann.post(actions(expedition), roll).json()["map"]["C4"][0]["suit"] in "SDHC"
    master.post(actions(expedition), {"type": "undo"})
    picture = ann.get(f"expeditions/{expedition.pk}/").json()
    assert picture["map"]["C4"] == [{"open": False, "suit": None, "card": None, "scouted": False}]
    assert picture["members"][1]["fatigue"] == 3


def test_a_retried_action_is_taken_once(gm, expedition):
    api = Api(gm)
    replies = [api.post(actions(expedition), {"type": "autopilot"}, key="k") for _ in range(2)]
    assert replies[0].json() == replies[1].json()
    assert expedition.steps.count() == expedition.revision + 1


@pytest.mark.parametrize(
    ("change", "status", "field"),
    [
        ({"type": "fly"}, 400, "type"),
        ({"type": ["scout"]}, 400, "type"),
        ({"colour": "red"}, 400, "colour"),
        ({"faces": [101]}, 400, "faces"),
        ({"square": "A1"}, 409, "square"),
        ({"prompt": 999}, 409, "prompt"),
        ({"character": 999}, 403, None),
    ],
)
def test_a_bad_action_names_its_field_and_changes_nothing(party, expedition, change, status, field):
    api = Api(party[1].player)
    before = api.get(f"expeditions/{expedition.pk}/").json()
    response = api.post(actions(expedition), offer(before, "scout")["action"] | change)
    assert (response.status_code, next(iter(response.json()["errors"]), None)) == (status, field)
    assert api.get(f"expeditions/{expedition.pk}/").json() == before


@pytest.mark.parametrize("command", ["autopilot", "restart_cycle", "cancel"])
def test_the_gms_commands_are_not_a_players(party, expedition, command):
    assert Api(party[1].player).post(actions(expedition), {"type": command}).status_code == 403


def test_the_log_is_worded_for_its_reader_a_page_at_a_time(gm, party, expedition):
    def codes(member):
        api, address, found = Api(member), f"/api/v1/expeditions/{expedition.pk}/log/?limit=2", []
        while address:
            page = api.get(address).json()
            found += [line["code"] for step in page["results"] for line in step["lines"]]
            address = page["next"] and page["next"].removeprefix("http://testserver")
        return found

    take(gm, expedition, "scout", party[1].pk, square="C4", faces=[90])
    assert "relic_drawn" in codes(gm)
    assert {"hand_dealt", "checked"} <= set(codes(party[1].player))
    assert "relic_drawn" not in codes(party[1].player)
    newest = Api(gm).get(f"expeditions/{expedition.pk}/log/", HTTP_ACCEPT_LANGUAGE="en").json()
    assert newest["results"][0]["lines"][0]["text"] == f"{party[1].name} scouts C4."


def test_a_settled_expedition_shows_a_player_no_secret(gm, party, expedition):
    play_until(gm, expedition, "settled")
    picture = Api(party[1].player).get(f"expeditions/{expedition.pk}/").json()
    closed = [laid for stack in picture["map"].values() for laid in stack if not laid["open"]]
    assert "secrets" not in picture
    assert {laid["card"] for laid in closed} == {None}


def test_only_the_gm_keeps_private_notes(gm, party, expedition):
    master, ann, notes = Api(gm), Api(party[1].player), f"expeditions/{expedition.pk}/notes/"
    secret = master.post(notes, {"text": "The duck lied.", "gm_only": True}).json()
    own = ann.post(notes, {"text": "We owe the duck."}).json()
    assert ann.post(notes, {"text": "Mine", "gm_only": True}).status_code == 403
    assert ann.patch(f"notes/{secret['id']}/").status_code == 403
    assert ann.patch(f"notes/{own['id']}/", {"text": "Paid."}).status_code == 200
    assert [note["text"] for note in ann.get(notes).json()["results"]] == ["Paid."]
    assert ann.delete(f"notes/{own['id']}/").status_code == 204
    assert master.get(notes).json()["results"] == [secret]


def test_the_gm_edits_a_bestiary_that_starts_as_the_guidelines(gm):
    api = Api(gm)
    zombie = api.get(f"campaigns/{gm.campaign_id}/creatures/").json()["results"][0]
    assert (zombie["name"], zombie["english_name"], zombie["undead"]) == ("ゾンビ", "zombie", True)
    address = f"creatures/{zombie['id']}/"
    assert "highest_face" in api.patch(address, {"lowest_face": 5}).json()["errors"]
    assert api.patch(address, {"rank": None}).json()["rank"] is None
