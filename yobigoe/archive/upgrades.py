"""Reading an older archive. What has changed since is learned from the migrations."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

import msgspec
from django.apps import apps
from django.db.migrations import DeleteModel, RemoveField
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.operations.base import Operation

from campaign.models import Campaign
from campaign.upgrades import UpgradeCampaigns
from yobigoe.archive.format import Section
from yobigoe.archive.tables import tables


def with_todays_columns(sections: Iterable[Section]) -> Iterator[Section]:
    """What a migration removed is left out, and a column that one added takes its default."""
    operations = _operations()
    deleted = {f"{app}_{op.name_lower}" for app, op in operations if isinstance(op, DeleteModel)}
    removed = {
        (f"{app}_{op.model_name_lower}", op.name)
        for app, op in operations
        if isinstance(op, RemoveField)
    }
    for section in sections:
        if table := tables().get(section.table):
            gone = {name for name in section.columns if (section.table, name) in removed}
            added = {
                field.name: msgspec.to_builtins(field.get_default())
                for field in table.columns
                if field.name not in section.columns
            }
            yield _reshaped(section, gone, added)
        elif section.table not in deleted:
            yield section  # for the loader to refuse


def _reshaped(section: Section, gone: set[str], added: dict[str, Any]) -> Section:
    places = {at for at, name in enumerate(section.columns) if name in gone}

    def kept(values: Iterable[Any]) -> list[Any]:
        return [value for at, value in enumerate(values) if at not in places]

    rows = ([*kept(row), *added.values()] for row in section.rows)
    return Section(section.table, [*kept(section.columns), *added], rows)


def upgrade_rows(campaign: Campaign, version: int) -> None:
    """Runs the data migrations that an archive of that version has missed."""
    for _app, operation in _operations():
        if isinstance(operation, UpgradeCampaigns) and version < operation.archive_format:
            operation.upgrade(apps, campaign)
    campaign.refresh_from_db()


@cache
def _operations() -> list[tuple[str, Operation]]:
    """Each with its app's label, in the order in which `migrate` runs them."""
    loader = MigrationLoader(None)
    plan = (key for leaf in loader.graph.leaf_nodes() for key in loader.graph.forwards_plan(leaf))
    return [
        (app, operation)
        for app, name in dict.fromkeys(plan)
        for operation in loader.get_migration(app, name).operations
    ]
