"""Idempotency keys: a retried write gets its first reply and changes nothing more."""

import hashlib
from collections.abc import Callable, Collection
from typing import Any

import msgspec
from django.core.exceptions import PermissionDenied
from django.db.models import FilteredRelation, Q, QuerySet
from django.utils.translation import gettext as _

from campaign.errors import Invalid, Refused
from campaign.models import Member, Receipt, Token, User
from campaign.writes import writing

MAX_KEY_LENGTH = 255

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
    with writing(actor.campaign):
        # They may have been demoted or shut out while this request waited for the lock.
        admitted = Q(token=admitted_by) if isinstance(admitted_by, Token) else Q(users=admitted_by)
        if not (found := _beside_receipt(admitted & Q(pk=actor.pk, role=actor.role), key)):
            raise PermissionDenied(_("This is not yours to do. Ask your GM."))
        if not key:
            return write()
        digest = fingerprint([actor.role, content])  # a GM's reply is never given to a player
        [(first_digest, first_reply)] = found
        if first_digest:
            if first_digest != digest:
                raise Refused(_("This request was already sent once, with other content."))
            return msgspec.json.decode(first_reply)
        reply = write()
        kept = encode(reply | dict.fromkeys(credentials) if credentials else reply)
        Receipt.objects.create(member=actor, key=key, fingerprint=digest, reply=kept)
        return reply


def _beside_receipt(member: Q, key: str) -> QuerySet[Member, Any]:
    kept = FilteredRelation("receipt", condition=Q(receipt__key=key))
    members = Member.objects.filter(member).annotate(kept=kept).order_by()
    return members.values_list("kept__fingerprint", "kept__reply")
