"""Credentials, stored only as digests, and the receipts that make retries safe."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.models.campaigns import InCampaign, Member, User

LINK_LIFE = timedelta(days=7)


def digest_of(secret: str) -> str:
    # The secrets are long and random, so a slow password hash would add nothing.
    return hashlib.sha256(secret.encode()).hexdigest()


class Credential(models.Model):
    digest = models.CharField(max_length=64, unique=True, editable=False)

    archived = False
    secret: str | None = None  # known only to the instance that minted it

    class Meta:
        abstract = True

    def mint(self) -> None:
        self.secret = secrets.token_urlsafe(32)
        self.digest = digest_of(self.secret)
        self.save()


def link_expiry() -> datetime:
    return timezone.now() + LINK_LIFE


class Link(Credential):
    """Works once: it signs in as its member or, with none, creates a GM's account."""

    member = models.ForeignKey(Member, models.CASCADE, null=True)
    issued_by = models.ForeignKey("Token", models.CASCADE, null=True, related_name="+")
    expires_at = models.DateTimeField(default=link_expiry)

    def __str__(self) -> str:
        return str(self.member)

    @property
    def path(self) -> str | None:
        return self.secret and reverse("join", args=[self.secret])


class SpentLink(models.Model):
    """Who used a link, so that their own second press is not turned away."""

    digest = models.CharField(max_length=64, unique=True)
    cookie = models.CharField(max_length=64)  # also a digest
    user = models.ForeignKey(User, models.CASCADE)
    member = models.ForeignKey(Member, models.CASCADE)
    spent_at = models.DateTimeField(default=timezone.now)

    archived = False

    def __str__(self) -> str:
        return str(self.member)


class Token(InCampaign, Credential):
    """Lets a tool act as one member."""

    member = models.ForeignKey(Member, models.CASCADE, verbose_name=_("member"))
    name = models.CharField(_("name"), max_length=100)
    read_only = models.BooleanField(_("read only"), default=False)
    made_by = models.ForeignKey(
        "self", models.CASCADE, null=True, related_name="+", verbose_name=_("made by")
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("tokens", args=[self.campaign_id])

    @property
    def owner_id(self) -> int:
        return self.member_id


class Receipt(models.Model):
    """The first reply to a write that carried an idempotency key."""

    member = models.ForeignKey(Member, models.CASCADE, db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    reply = models.BinaryField()
    created_at = models.DateTimeField(auto_now_add=True)

    archived = False

    class Meta:
        constraints = [models.UniqueConstraint("member", "key", name="receipt_key")]

    def __str__(self) -> str:
        return self.key
