"""§24-3: the town teaches cultural weapons only, and its cults have skills to teach.

Ruling 159: magic that was bought sells for the POW that made it.
"""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

from campaign.upgrades import UpgradeCampaigns
from ledger.downtime.defaults import add_lessons

POWER = {"pow_1": 1, "pow_2": 2, "pow_3": 3, "pow_4": 4}
MOST = 999


def upgrade(apps: Apps, campaign: Any) -> None:
    if campaign.ruleset != "call-of-t":
        return

    def rows(model: str) -> Any:
        return apps.get_model("ledger", model).objects.filter(campaign=campaign.pk)

    add_lessons(apps, campaign)
    rows("Teacher").filter(key="town").update(weapons=False)

    added = {
        f"ware-{week}-{number}": sum(POWER.get(one["trait"], 0) for one in features)
        for week, number, features in rows("Ware").values_list(
            "market__week", "number", "rolled_features"
        )
    }
    for item in rows("Item").filter(key__startswith="ware-", power=0):
        item.price, item.power = 0, min(MOST, item.storage_power + added.get(item.key, 0))
        item.save(update_fields=["price", "power"])


class Migration(migrations.Migration):
    dependencies = [("ledger", "0011_rough_answers")]

    operations = [UpgradeCampaigns(upgrade, archive_format=2)]
