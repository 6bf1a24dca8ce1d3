"""Making a new campaign from an archive: all of it, or none."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO

from django.db import OperationalError
from django.utils.translation import gettext as _

from campaign.models import Campaign, Member, User
from campaign.writes import queued_transaction
from ledger.books.audit import Mendable
from ledger.books.vocabulary import Wording
from yobigoe.archive.format import VERSION, Unsound, read_sections, verify, version_of
from yobigoe.archive.loading import load
from yobigoe.archive.upgrades import upgrade_rows, with_todays_columns
from yobigoe.founding import require_new_name
from yobigoe.staging import staged

Admit = Callable[[User | None], Member]


def import_campaign(file: IO[bytes], user: User | None = None, name: str = "") -> Member:
    """Returns its first GM, whose seat `user` takes. Nobody else is signed in."""
    with staged_import(file, name) as admit:
        return admit(user)


@contextmanager
def staged_import(file: IO[bytes], name: str = "") -> Iterator[Admit]:
    """Enter it before any transaction: it does the long part, and gives what finishes the job."""
    verify(file)
    with staged(partial(_build, file, name)) as bring_in:

        @queued_transaction()
        def admit(user: User | None) -> Member:
            gm = bring_in()
            if user:
                require_new_name(user, gm.campaign.name)
                gm.users.add(user)
            return gm

        yield admit


@queued_transaction()
def _build(file: IO[bytes], name: str) -> Member:
    campaign = _load(file)
    gm = campaign.member_set.filter(role=Member.Role.GM).first()
    if gm is None:
        raise Unsound(_("It has no GM."))
    if name:
        campaign.name = name
        campaign.save(update_fields=["name"])
    _vet(gm)
    return gm


def _load(file: IO[bytes]) -> Campaign:
    if (version := version_of(file)) == VERSION:
        return load(read_sections(file))
    campaign = load(with_todays_columns(read_sections(file)))
    with _blaming_the_file():
        upgrade_rows(campaign, version)
    return campaign


def _vet(gm: Member) -> None:
    with _blaming_the_file():
        finding = next((one for one in _findings(gm) if not isinstance(one, Mendable)), None)
    if finding:
        raise Unsound(_("Its books fail the audit. %(finding)s") % {"finding": finding})


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    """Code that reads a JSON value trusts its shape, which an edited file may have changed."""
    try:
        yield
    except (OperationalError, MemoryError):  # the server's trouble, and not the file's
        raise
    except Exception as error:
        message = _("A stored value cannot be read (%(error)r).")
        raise Unsound(message % {"error": error}) from error


def _findings(gm: Member) -> Iterator[str]:
    """The audit, and a reading of the JSON that most pages rest on."""
    campaign, wording = gm.campaign, Wording(gm)
    for check in campaign.rules.checks:
        yield from check(campaign)
    _read = campaign.now, campaign.house_rules
    _read_too = [character.social_classes for character in campaign.character_set.all()]
    for entry in campaign.entry_set.filter(reverses=None).iterator():
        wording.cause(entry.cause, entry.details)
