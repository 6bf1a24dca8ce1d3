"""The one way in which a campaign changes: a service, run under the campaign's lock."""

import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Generic, TypeVar, get_type_hints

from django.db import connection, models, transaction

from campaign.live import announce
from campaign.models import Campaign, Member
from campaign.permissions import Permit, require, require_ruleset
from campaign.rulesets import CALL_OF_T, Rulesets

S = TypeVar("S", bound=models.Model)
A = TypeVar("A")
R = TypeVar("R")

# SQLite's own busy handler sleeps and retries; waiting on this lock is fair and far quicker.
_sqlite_queue = threading.RLock()
_locked: ContextVar[Campaign | None] = ContextVar("locked", default=None)


@contextmanager
def queued_transaction() -> Iterator[None]:
    """For a write that belongs to no campaign yet."""
    with _sqlite_queue if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield


@contextmanager
def writing(campaign: Campaign) -> Iterator[None]:
    """A transaction that holds the campaign's lock. `campaign` is reread once the lock is held."""
    with queued_transaction():
        if _locked.get() is not campaign:
            _lock(campaign)
            transaction.on_commit(partial(announce, campaign.pk, campaign.revision), robust=True)
        outer = _locked.set(campaign)
        try:
            yield
        finally:
            _locked.reset(outer)


def _lock(campaign: Campaign) -> None:
    """One statement takes the row's lock, raises its revision and reads it afresh."""
    raising = "UPDATE campaign_campaign SET revision = revision + 1 WHERE id = %s RETURNING *"
    if not (found := list(Campaign.objects.raw(raising, [campaign.pk]))):
        raise Campaign.DoesNotExist
    for field in Campaign._meta.concrete_fields:
        setattr(campaign, field.attname, getattr(found[0], field.attname))


def undisturbed(campaign: Campaign, seen: int) -> bool:
    """Under the lock: whether this is the first write since the campaign was at revision `seen`.

    If so, whatever has been read since then is still true.
    """
    return campaign.revision == seen + 1


def holding(campaign: Campaign) -> AbstractContextManager[None]:
    """`writing` with no savepoint of its own, for code that leaves nothing behind if it refuses."""
    return nullcontext() if _locked.get() is campaign else writing(campaign)


@dataclass(frozen=True)
class Service(Generic[S, A, R]):
    """`actor` does `action` to `subject`, if `permit` lets them."""

    run: Callable[[Member, S, A], R]
    permit: Permit
    # For an edit: the subject's present values, which fill the form and any key left out.
    current: Callable[[S], dict[str, Any]] | None = None
    rulesets: Rulesets = CALL_OF_T

    def __call__(self, actor: Member, subject: S, action: A) -> R:
        with writing(actor.campaign):
            if isinstance(subject, Campaign) and subject == actor.campaign:
                subject = actor.campaign
            else:
                subject.refresh_from_db()
            return self.perform(actor, subject, action)

    def perform(self, actor: Member, subject: S, action: A) -> R:
        """For an interface, which already holds the lock and an up-to-date subject."""
        require_ruleset(self.rulesets, actor)
        require(self.permit, actor, subject)
        return self.run(actor, subject, action)

    @property
    def subject_type(self) -> type[S]:
        return self._parameter_types[1]

    @property
    def action_type(self) -> type[A]:
        return self._parameter_types[2]

    @cached_property
    def _parameter_types(self) -> list[type[Any]]:
        return list(get_type_hints(self.run).values())


def service(
    permit: Permit,
    *,
    current: Callable[[Any], dict[str, Any]] | None = None,
    rulesets: Rulesets = CALL_OF_T,
) -> Callable[[Callable[[Member, S, A], R]], Service[S, A, R]]:
    return lambda run: Service(run, permit, current, rulesets)
