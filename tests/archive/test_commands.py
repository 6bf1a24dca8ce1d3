import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from campaign.models import Campaign, Character
from campaign.services.admission import live_link
from tests.archive.archives import archive_of


def run(*arguments):
    call_command(*arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


def test_import_prints_what_demo_prints_and_every_key_works(db, tmp_path, client):
    demo, file = json.loads(run("demo", "--weeks=0", "--json")), tmp_path / "祈禱師.yobigoe"
    first, second = Character.objects.all()[:2]
    Character.objects.filter(pk=second.pk).update(player=first.player)
    run("export", demo["campaign"], file)
    copy = json.loads(run("import", file, "--json"))
    assert (list(copy), list(copy["gm"])) == (list(demo), list(demo["gm"]))
    assert [list(one) for one in copy["players"]] == [list(one) for one in demo["players"]]
    for keys in (copy["gm"], *copy["players"]):
        assert live_link(keys["link"].split("/")[2]).member.campaign_id == copy["campaign"]
        headers = {"Authorization": f"Bearer {keys['token']}"}
        assert client.get(f"/api/v1/campaigns/{copy['campaign']}/", headers=headers).json()
    assert run("import", file).count("/join/") == 6


def test_export_replaces_a_file_only_with_a_whole_archive(campaign, tmp_path, monkeypatch):
    def disk_full(campaign, stream):
        stream.write(b"half")
        raise OSError(28, "No space left on device")

    run("export", campaign.pk, file := tmp_path / "a.yobigoe")
    monkeypatch.setattr("yobigoe.management.commands.export.export_campaign", disk_full)
    with pytest.raises(CommandError, match="was not written: No space left"):
        run("export", campaign.pk, file)
    assert file.read_bytes() == archive_of(campaign)
    assert list(tmp_path.iterdir()) == [file]


def test_the_commands_say_what_is_wrong(campaign, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Notes")
    for arguments, said in (
        (("export", campaign.pk + 1, tmp_path / "a"), "There is no campaign"),
        (("export", campaign.pk, tmp_path), "is not a file"),
        (("export", campaign.pk, tmp_path / "no" / "a"), "was not written"),
        (("import", tmp_path / "a"), "cannot be read"),
        (("import", notes), "notes.txt: This is not a Yobigoe campaign archive."),
    ):
        with pytest.raises(CommandError, match=said):
            run(*arguments)
    assert Campaign.objects.count() == 1
