"""Every export of a played campaign imports back: at home it changes nothing."""

import pytest

from tests.factories import CampaignFactory, gm_of
from tests.files.kit import fetch, send, sheets_in
from tests.files.test_whole_character import FILES

KEPT = (
    "characteristics",
    "skills",
    "player",
    "cult",
    "suit",
    "classes",
    "leader",
    "species",
    "age",
)


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("form", ["csv", "xlsx", "ccfolia", "udonarium", "atwiki", "markdown"])
def test_an_export_changes_nothing_at_home_and_makes_the_same_party_elsewhere(
    campaign, party, form, language
):
    send(campaign, FILES["lists side by side"])
    send(campaign, '名前,メモ,技能:釣り\nアラン,"*葦|霧\n\n泳ぎ 3",30')
    if form in ("csv", "xlsx"):
        paths = [f"campaigns/{campaign.pk}/characters/export/{form}/"]
    else:
        paths = [f"characters/{one.pk}/export/{form}/" for one in campaign.character_set.all()]
    before, entries, elsewhere = sheets_in(campaign), campaign.entry_set.count(), CampaignFactory()
    for path in paths:
        file = fetch(gm_of(campaign), path, language)
        reply = send(campaign, file).json()
        assert (reply.get("updated"), reply.get("divergences")) == ([], []), reply
        reply = send(elsewhere, file, mapping={"labels": {"釣り": "new_skill"}}).json()
        assert reply.get("created"), reply
    assert (sheets_in(campaign), campaign.entry_set.count()) == (before, entries)
    after = sheets_in(elsewhere)
    for name, sheet in before.items():
        for field in (*KEPT, "notes"):
            assert after[name][field] == sheet[field], (name, field)
        assert after[name]["balances"]["money"] == sheet["balances"]["money"]
