"""Entries that the release posted are tied to whom and what they name."""

import gzip
import json
from importlib import import_module
from pathlib import Path

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError

from harness.server import Server
from ledger.books.models import Mention
from ledger.town.models import Edit, Fixture
from tests.clients import Api
from yobigoe.archive.importing import import_campaign

STORED = Path(__file__).parents[2] / "stored" / "format-1"
(_MIGRATION,) = Path(import_module("ledger.migrations").__file__).parent.glob("*_town_histories.py")
give_histories_back = import_module(f"ledger.migrations.{_MIGRATION.stem}").give_histories_back


def assert_histories_are_back(api, campaign):
    def entries(query=""):
        address = f"campaigns/{campaign}/entries/?{query}"
        while address:
            page = api.get(address.removeprefix("http://testserver")).json()
            yield from page["results"]
            address = page["next"]

    everything = list(entries())
    assert any(not one["changes"] for one in everything)
    for who in api.get(f"campaigns/{campaign}/characters/").json()["results"]:
        named = {one["id"] for one in everything if who["name"] in one["summary"]}
        assert named <= {one["id"] for one in entries(f"character={who['id']}")}
    proposal = list(entries("text=灯火の矢"))[-1]
    assert proposal["cause"] == "town_proposed"
    return proposal


def test_from_an_archive(db):
    with (STORED / "town.yobigoe").open("rb") as file:
        gm = import_campaign(file)
    proposal = assert_histories_are_back(api := Api(gm), gm.campaign_id)
    refusal = api.post(f"entries/{proposal['id']}/reverse/", {"reason": "slip"}).json()
    assert "from before such changes could be taken back" in refusal["detail"]


@pytest.mark.parametrize(
    ("table", "values"), [("fixture", {"campaign_id": 1}), ("member", {}), ("fixture", ["gold"])]
)
def test_an_archive_cannot_have_a_reversal_write_anything_else(table, values):
    with pytest.raises(ValidationError):
        Edit(table=table, before=values, after=values).clean()


@pytest.mark.slow
def test_from_a_database(tmp_path):
    server = Server(tmp_path)
    (data := tmp_path / "data").mkdir(exist_ok=True)
    database = gzip.decompress((STORED / "yobigoe.sqlite3.gz").read_bytes())
    (data / "yobigoe.sqlite3").write_bytes(database)
    town = json.loads((STORED / "facts.json").read_text(encoding="utf-8"))["town"]
    server.start()
    try:
        with server.api(town["token"]) as api:
            assert_histories_are_back(api, town["campaign"])
    finally:
        server.stop()


def test_renamed_characters_keep_their_own_entries_and_a_failed_lifting_can_be_undone(
    game, ann, bo
):
    def mentions():
        return set(Mention.objects.values_list("entry", "character", "unit", "name"))

    game.do(ann, "haggle", 1, article=game.article("salve"))
    game.do(bo, "open", fixture=game.add(Fixture, "chest"))
    for who, name in ((ann, "Cy"), (bo, "Ann")):
        game.api.patch(f"characters/{who.pk}/", {"name": name})
    game.do(bo, "inflict", condition="curse")
    lifting = game.do(ann, "lift-curse", 99, patient=bo)
    as_posted = mentions()
    for model in (Mention, Edit):
        model.objects.all().delete()

    give_histories_back(apps, game.campaign)

    assert mentions() == as_posted
    game.api.post(f"entries/{lifting['id']}/reverse/", {"reason": "slip"})
    game.do(ann, "lift-curse", 1, patient=bo)
