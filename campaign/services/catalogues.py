"""Finding and editing the rows of any catalogue."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from django.apps import apps
from django.db.models import ProtectedError
from django.utils.translation import gettext_lazy as _

from campaign.actions import ask
from campaign.errors import Invalid, Refused
from campaign.models import Campaign, Checkable, InCampaign, Keyed, Member, Record
from campaign.permissions import gm_only, require, require_ruleset
from campaign.rules.skills import spelling
from campaign.writes import service, writing

K = TypeVar("K", bound=Keyed)
R = TypeVar("R", bound=Record)


class Index(Generic[K]):
    """Finds a row by its key, either of its names or an alias, however it was typed."""

    def __init__(self, rows: Iterable[K]) -> None:
        self._by_key: dict[str, K] = {}
        self._by_spelling: dict[str, K] = {}
        for row in rows:
            self.add(row)

    def add(self, row: K) -> None:
        self._by_key[row.key] = row
        self._by_spelling |= dict.fromkeys(row.spellings, row)

    def get(self, name: str) -> K | None:
        return self._by_spelling.get(spelling(name)) or self._by_key.get(name)

    def find(self, name: str, field: str) -> K:
        if row := self.get(name):
            return row
        raise Invalid(_("This campaign has nothing called “%(name)s”.") % {"name": name}, field)


def save_record(actor: Member, record: R, values: Mapping[str, Any]) -> R:
    """Raises Django's ValidationError for what the model itself refuses."""
    with writing(actor.campaign):
        require_ruleset(record.rulesets, actor)
        require(gm_only, actor, record)
        require_same_campaign(record.campaign_id, values)
        many = {field.name for field in record._meta.many_to_many} & values.keys()
        for name in values.keys() - many:
            setattr(record, name, values[name])
        record.full_clean()
        actor.campaign.rules.before_saving_record(actor, record)
        if isinstance(record, Checkable) and record.starting_value and record.figures_changed():
            record.starting_value = False
        record.save()
        for name in many:
            getattr(record, name).set(values[name])
    return record


@dataclass(frozen=True)
class ConfirmValues:
    catalogue: str = ask(_("Catalogue"))
    rows: list[int] = ask(_("Rows"))


@service(gm_only)
def confirm_values(actor: Member, campaign: Campaign, action: ConfirmValues) -> list[Checkable]:
    """The GM has found these starting values in the book. `catalogue` is a model's name."""
    for model in apps.get_models():
        if issubclass(model, Checkable) and model._meta.model_name == action.catalogue:
            rows = model._default_manager.filter(campaign=campaign, pk__in=action.rows)
            rows.update(starting_value=False)
            return list(rows)
    raise Invalid(_("There is no such catalogue."), "catalogue")


def delete_record(actor: Member, record: InCampaign) -> None:
    with writing(actor.campaign):
        require(gm_only, actor, record)
        try:
            record.delete()
        except ProtectedError as error:
            users = "、".join(sorted(map(str, error.protected_objects))[:5])
            raise Refused(_("This is still in use: %(users)s") % {"users": users}) from error


def require_same_campaign(campaign_id: int, values: Mapping[str, Any]) -> None:
    for name, value in values.items():
        many = isinstance(value, Iterable) and not isinstance(value, str)
        for row in value if many else [value]:
            if isinstance(row, InCampaign) and row.campaign_id != campaign_id:
                raise Invalid(_("This belongs to another campaign."), name)
