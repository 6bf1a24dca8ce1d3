"""What an archive holds, read from the models: all of them, unless `archived = False`."""

from collections import deque
from dataclasses import dataclass
from functools import cache, cached_property
from graphlib import TopologicalSorter
from typing import Any

from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db import models

from campaign.models import Campaign

Model = type[models.Model]
Column = models.Field[Any, Any]


@dataclass(frozen=True)
class DatabaseTable:
    model: Model

    @property
    def name(self) -> str:
        return self.model._meta.db_table

    @cached_property
    def stored(self) -> list[Column]:
        """Every field but the id, which the database gives out."""
        options = self.model._meta
        return [field for field in options.concrete_fields if field is not options.auto_field]

    @cached_property
    def columns(self) -> list[Column]:
        return [field for field in self.stored if field.related_model is not Campaign]

    @cached_property
    def campaign_fields(self) -> list[Column]:
        return [field for field in self.stored if field.related_model is Campaign]

    @cached_property
    def targets(self) -> list[Any]:
        return [
            field.related_model for field in self.stored if isinstance(field, models.ForeignKey)
        ]

    @cached_property
    def path_to_campaign(self) -> str:
        """The shortest chain of foreign keys that no row can lack."""
        paths: deque[tuple[Any, list[str]]] = deque([(self.model, [])])
        while paths:
            model, names = paths.popleft()
            if model is Campaign:
                return "__".join(names) or "pk"
            for field in model._meta.concrete_fields:
                if isinstance(field, models.ForeignKey) and not field.null:
                    paths.append((field.related_model, [*names, field.name]))
        raise ImproperlyConfigured(f"{self.name} is in no campaign: say `archived = False`.")

    def rows_of(self, campaign: Campaign) -> models.QuerySet[Any]:
        rows = self.model._base_manager.filter(**{self.path_to_campaign: campaign.pk})
        return rows.order_by(self.model._meta.pk.attname)


def is_archived(model: Model) -> bool:
    if model._meta.auto_created:  # the pairs of a many-to-many field go where both ends go
        return all(map(is_archived, DatabaseTable(model).targets))
    return not model.__module__.startswith("django.") and getattr(model, "archived", True)


@cache
def tables() -> dict[str, DatabaseTable]:
    """By name, each after those that it refers to."""
    archived = filter(is_archived, apps.get_models(include_auto_created=True))
    order = TopologicalSorter[DatabaseTable]()
    for table in sorted(map(DatabaseTable, archived), key=lambda table: table.name):
        if not all(map(is_archived, table.targets)):
            raise ImproperlyConfigured(f"{table.name} refers to a model that is not archived.")
        order.add(
            table, *(DatabaseTable(model) for model in table.targets if model is not table.model)
        )
    return {table.name: table for table in order.static_order()}


@cache
def referred_to() -> frozenset[Model]:
    return frozenset(model for table in tables().values() for model in table.targets)
