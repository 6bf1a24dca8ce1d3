"""Idempotency keys: a retried write gets its first reply and changes nothing more."""

import hashlib
from collections.abc import Callable, Collection
from typing import Any

import msgspec
from django.core.exceptions import PermissionDenied
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign import sql
from campaign.errors import Invalid, Refused
from campaign.models import Member, Receipt, Token, User
from campaign.writes import undisturbed, writing

MAX_KEY_LENGTH = 255

_FIND = "SELECT fingerprint, reply FROM campaign_receipt WHERE member_id = %s AND key = %s"
_KEEP = """
    INSERT INTO campaign_receipt (member_id, key, fingerprint, reply, created_at) VALUES {rows}"""

encode = msgspec.json.Encoder(enc_hook=str, decimal_format="number").encode


def fingerprint(content: object) -> str:
    return hashlib.sha256(msgspec.json.encode(content, enc_hook=str, order="sorted")).hexdigest()


def find_receipt(sender: Q, key: str) -> Receipt | None:
    return Receipt.objects.filter(sender, key=key).first() if key.isprintable() else None


def once(
    actor: Member,
    admitted_by: Token | User,
    key: str,
    content: object,
    write: Callable[[], Any],
    credentials: Collection[str] = (),
) -> Any:
    """Runs `write` and keeps its reply in the same transaction, less the keys in `credentials`."""
    if len(key) > MAX_KEY_LENGTH or not key.isprintable():
        message = _("An idempotency key is at most %(limit)d printable characters.")
        raise Invalid(message % {"limit": MAX_KEY_LENGTH}, "Idempotency-Key")
    seen = actor.campaign.revision
    with writing(actor.campaign):
        if not undisturbed(actor.campaign, seen):
            _require_still_admitted(actor, admitted_by)
        if not key:
            return write()
        digest = fingerprint([actor.role, content])  # a GM's reply is never given to a player
        for first_digest, first_reply in sql.execute(_FIND, [actor.pk, key]):
            if first_digest != digest:
                raise Refused(_("This request was already sent once, with other content."))
            return msgspec.json.decode(first_reply)
        reply = write()
        kept = encode(reply | dict.fromkeys(credentials) if credentials else reply)
        sql.insert(_KEEP, [(actor.pk, key, digest, kept, sql.timestamp(timezone.now()))])
        return reply


def _require_still_admitted(actor: Member, admitted_by: Token | User) -> None:
    """Another write may have demoted them or shut them out while this one waited for the lock."""
    admitted = Q(token=admitted_by) if isinstance(admitted_by, Token) else Q(users=admitted_by)
    if not Member.objects.filter(admitted, pk=actor.pk, role=actor.role).exists():
        raise PermissionDenied(_("This is not yours to do. Ask your GM."))
