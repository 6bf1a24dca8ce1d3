"""What a restore must not take back: who is let in, and which numbers have been given out.

A running server also keeps this in a file beside the backups, for when the database is lost.
"""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec
from django.apps import apps
from django.contrib.auth.hashers import is_password_usable
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.db.models import QuerySet

from campaign.models import Campaign, Device, Member, User
from campaign.models.access import Credential, digest_of
from yobigoe.backups.folder import backups_folder, vendor
from yobigoe.data_folder import write_whole
from yobigoe.notices.models import Webhook

RECORD = "standing.json"
MARGIN = 100_000  # more ids, or revisions, than can have been given out since the last record


@dataclass(frozen=True)
class Standing:
    """It is read from columns that every release has, since the database may be of any."""

    keys: list[str]  # a digest of each link, token, signed-in browser and webhook
    passwords: dict[str, str]
    devices: list[tuple[int, str]]
    roles: dict[int, str]
    revisions: dict[int, int]
    last_ids: dict[str, int]
    exact: bool = True  # false once it is a record, which may be some seconds behind


def present_standing() -> Standing | None:
    """None for a database with no campaign, which says nothing about any backup."""
    tables = connection.introspection.table_names()
    if Campaign._meta.db_table not in tables:
        return None
    if not (revisions := dict(Campaign.objects.order_by("pk").values_list("pk", "revision"))):
        return None
    users = _users()
    return Standing(
        keys=sorted(
            digest_of(key)
            for model, column in _keyed_models()
            if model._meta.db_table in tables
            for key in model.objects.values_list(column, flat=True)
        ),
        passwords=dict(users.values()),
        devices=sorted(
            (member, users[user][0]) for _pk, member, user in _devices() if user in users
        ),
        roles=dict(Member.objects.values_list("pk", "role")),
        revisions=revisions,
        last_ids=vendor().last_ids(),
    )


def record_standing() -> None:
    if standing := present_standing():
        file, content = backups_folder() / RECORD, encode(replace(standing, exact=False))
        if not file.exists() or file.read_bytes() != content:
            write_whole(file, content)


def encode(standing: Standing | None) -> bytes:
    return msgspec.json.encode(standing)


def decode(file: Path) -> Standing | None:
    standing: Standing | None = msgspec.json.decode(file.read_bytes(), type=Standing | None)
    return standing


@transaction.atomic
def uphold(standing: Standing | None) -> None:
    """Brings a database that has just been restored into line. With None, nothing is known."""
    margin = 0 if standing and standing.exact else MARGIN
    _pass_ids(standing.last_ids if standing else {}, margin)
    for campaign in Campaign.objects.all():
        last = max(campaign.revision, standing.revisions.get(campaign.pk, 0) if standing else 0)
        Campaign.objects.filter(pk=campaign.pk).update(revision=last + margin + 1)
    if standing:
        _end_keys(set(standing.keys))
        _uphold_users(standing)
        _uphold_roles(standing.roles)


def _pass_ids(given_out: dict[str, int], margin: int) -> None:
    """An open form, a bookmark or a bot's cursor must never come to mean another row."""
    restored = vendor().last_ids()
    for model in apps.get_models(include_auto_created=True):
        table = model._meta.db_table
        if model._meta.auto_field and (last := given_out.get(table, 0) + margin):
            vendor().set_last_id(table, max(last, restored.get(table, 0) + margin))


def _end_keys(valid: set[str]) -> None:
    for model, column in _keyed_models():
        for pk, key in list(model.objects.values_list("pk", column)):
            if digest_of(key) not in valid:
                model.objects.filter(pk=pk).delete()


def _uphold_users(standing: Standing) -> None:
    users, signed_in = _users(), set(standing.devices)
    for pk, (identity, password) in users.items():
        if (present := standing.passwords.get(identity, password)) != password:
            User.objects.filter(pk=pk).update(password=present)
    for pk, member, user in _devices():
        identity, password = users[user]
        # An account keeps a seat of which the present knows nothing, as when a restore is undone.
        known = identity in standing.passwords and member in standing.roles
        if (member, identity) not in signed_in and (known or not is_password_usable(password)):
            Device.objects.filter(pk=pk).delete()


def _uphold_roles(roles: dict[int, str]) -> None:
    gms = Member.objects.filter(role=Member.Role.GM)
    for gm in [gm for gm in gms if roles.get(gm.pk) == Member.Role.PLAYER]:
        if gms.filter(campaign=gm.campaign_id).exclude(pk=gm.pk).exists():
            gms.filter(pk=gm.pk).update(role=Member.Role.PLAYER)
        else:  # the seat must stay a GM's, and `yobigoe link` gives it to the right person
            gm.shut_out()


def _keyed_models() -> list[tuple[Any, str]]:
    credentials = [(one, "digest") for one in apps.get_models() if issubclass(one, Credential)]
    return [*credentials, (Session, "session_key"), (Webhook, "path")]


def _users() -> dict[int, tuple[str, str]]:
    """Each one's identity and password. A name alone could be someone else's on another server."""
    rows = User.objects.order_by("pk").values_list("pk", "username", "date_joined", "password")
    return {pk: (f"{name} {joined.isoformat()}", password) for pk, name, joined, password in rows}


def _devices() -> QuerySet[Device, tuple[int, int, int]]:
    return Device.objects.values_list("pk", "member", "user")
