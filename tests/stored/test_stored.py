"""Every database and archive that an earlier version made still opens whole, and plays on."""

import gzip
import json
from pathlib import Path

import pytest

from harness.server import Server
from tests.stored.additions import additions_from
from tests.stored.facts import facts_from

FOLDERS = sorted(Path(__file__).parent.glob("format-*"))
pytestmark = pytest.mark.parametrize("stored", FOLDERS, ids=lambda folder: folder.name)


@pytest.fixture
def server(tmp_path):
    yield (server := Server(tmp_path))
    server.stop()


def recorded(stored):
    return json.loads((stored / "facts.json").read_text(encoding="utf-8"))


def assert_whole(server, campaigns):
    server.start()
    for ruleset, one in campaigns.items():
        with server.api(one["token"]) as api:
            assert facts_from(api.get, one["campaign"]) == one["facts"]
            if "additions" in one:
                assert additions_from(api.get, one["campaign"]) == one["additions"]
            if ruleset == "call-of-t":
                assert_stat_blocks(api, one["campaign"])
                play_on(api, one["campaign"], one.get("open_game", {}))
    audit = server.run("audit")
    assert audit.returncode == 0, audit.stdout


def assert_stat_blocks(api, campaign):
    creatures = api.get(f"campaigns/{campaign}/creatures/").json()["results"]
    ghoul = next(one for one in creatures if one["key"] == "ghoul")
    assert [attack["weapon"] for attack in ghoul["attacks"]] == ["claw", "bite", "howl"]
    assert ghoul["starting_value"]


def play_on(api, campaign, open_game):
    newest, *earlier = api.get(f"campaigns/{campaign}/expeditions/").json()["results"]
    assert earlier
    for expedition in (newest, *earlier):
        assert api.get(f"expeditions/{expedition['id']}/log/").json()["results"]
    picture = api.get(address := f"expeditions/{newest['id']}/").json()
    assert (picture["stage"], picture["diverged"]) == ("marsh", False)
    shown = picture | {"prompt": picture["prompt"]["code"]}
    shown |= {name: [one[name] for one in picture["members"]] for name in ("hit_points", "heads")}
    assert {name: shown[name] for name in open_game} == open_game
    while picture["stage"] != "settled":
        reply = api.post(f"{address}actions/", json={"type": "autopilot"})
        picture = reply.raise_for_status().json()


def test_a_stored_database_upgrades(stored, server, tmp_path):
    (data := tmp_path / "data").mkdir(exist_ok=True)
    database = gzip.decompress((stored / "yobigoe.sqlite3.gz").read_bytes())
    (data / "yobigoe.sqlite3").write_bytes(database)
    assert_whole(server, recorded(stored))


def test_stored_archives_import_into_an_empty_data_folder(stored, server):
    campaigns = recorded(stored)
    for ruleset, one in reversed(campaigns.items()):  # so that no id is what it was
        result = server.run("import", str(stored / f"{ruleset}.yobigoe"), "--json")
        assert result.returncode == 0, result.stderr
        keys = json.loads(result.stdout)
        one |= {"campaign": keys["campaign"], "token": keys["gm"]["token"]}
    assert_whole(server, campaigns)
