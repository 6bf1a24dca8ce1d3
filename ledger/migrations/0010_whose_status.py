"""Ties each change of status to its character, and exempts a leader from living costs (§26)."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from campaign.upgrades import UpgradeCampaigns

STATUS_AFTER = {
    "returned": "active",
    "returned_to_the_ranks": "active",
    "retired": "retired",
    "died": "dead",
}


def upgrade(apps: Apps, campaign: Any) -> None:
    if campaign.ruleset != "call-of-t":
        return
    characters = apps.get_model("campaign", "Character").objects.filter(campaign=campaign.pk)
    characters.filter(leader=True).update(exempt=True)

    entries = apps.get_model("ledger", "Entry").objects.filter(campaign=campaign.pk)
    changes = list(entries.filter(cause__in=STATUS_AFTER).order_by("id"))
    whose = dict(characters.values_list("name", "pk"))
    # An entry holds the name of its day. One who has been renamed since is known by being the only
    # one whose status no other entry explains.
    last = {entry.details["name"]: STATUS_AFTER[entry.cause] for entry in changes}
    unexplained = characters.exclude(name__in=list(last)).exclude(status="active")
    for name in last.keys() - whose.keys():
        if len(fitting := unexplained.filter(status=last[name])) == 1:
            whose[name] = fitting[0].pk
    mention = apps.get_model("ledger", "Mention")
    mention.objects.bulk_create(
        mention(campaign_id=campaign.pk, entry_id=entry.pk, character_id=whose[name])
        for entry in changes
        if (name := entry.details["name"]) in whose
    )


class Migration(migrations.Migration):
    dependencies = [("ledger", "0009_former_skills")]

    operations = [UpgradeCampaigns(upgrade, archive_format=2)]
