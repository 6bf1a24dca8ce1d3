from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from campaign.upgrades import UpgradeCampaigns
from ledger.creation.defaults import add_creation_tables


def add_tables(apps: Apps, campaign: Any) -> None:
    if campaign.ruleset == "call-of-t":
        add_creation_tables(apps, campaign)


class Migration(migrations.Migration):
    dependencies = [("ledger", "0013_drafts")]

    operations = [UpgradeCampaigns(add_tables, archive_format=2)]
