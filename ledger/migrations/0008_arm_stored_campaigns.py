from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from campaign.services.species import add_species
from campaign.upgrades import UpgradeCampaigns
from ledger.arms.defaults import add_weapons
from ledger.lodge.arsenal import arm_items
from ledger.spells.defaults import add_workings


def arm(apps: Apps, campaign: Any) -> None:
    if campaign.ruleset == "call-of-t":
        for add in (add_species, add_weapons, arm_items, add_workings):
            add(apps, campaign)


class Migration(migrations.Migration):
    dependencies = [("ledger", "0007_arms")]

    operations = [UpgradeCampaigns(arm, archive_format=2)]
