from django.db import migrations

from campaign.upgrades import UpgradeCampaigns
from sessions.bestiary.defaults import add_stat_blocks


class Migration(migrations.Migration):
    dependencies = [("marsh", "0003_stat_blocks")]

    operations = [UpgradeCampaigns(add_stat_blocks, archive_format=2)]
