"""A data migration that is written once, and serves both databases and archives."""

from collections.abc import Callable
from typing import Any

from django.apps.registry import Apps
from django.db.migrations import RunPython


class UpgradeCampaigns(RunPython):
    """Calls `upgrade(apps, campaign)` for each campaign in the database.

    The importer calls it too, with today's models, for a campaign whose archive is older than
    `archive_format`. So it may read only columns that still exist.
    """

    def __init__(self, upgrade: Callable[[Apps, Any], None], *, archive_format: int) -> None:
        self.upgrade, self.archive_format = upgrade, archive_format
        super().__init__(self._upgrade_all, RunPython.noop)

    def _upgrade_all(self, apps: Apps, schema_editor: object) -> None:
        for campaign in apps.get_model("campaign", "Campaign").objects.order_by("pk"):
            self.upgrade(apps, campaign)
