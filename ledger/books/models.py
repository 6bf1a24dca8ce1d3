from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaign.models import Character, InCampaign, Member


class Account(InCampaign):
    """What a character, or with none the lodge, holds of one unit."""

    character = models.ForeignKey(
        Character, models.PROTECT, null=True, verbose_name=_("character"), db_index=False
    )
    in_marsh = models.BooleanField(_("in an expedition's keeping"), default=False)
    unit = models.CharField(_("unit"), max_length=100)
    balance = models.BigIntegerField(_("balance"), default=0)

    class Meta:
        verbose_name = _("account")
        verbose_name_plural = _("accounts")
        constraints = [
            models.UniqueConstraint("character", "unit", "in_marsh", name="character_account"),
            models.UniqueConstraint(
                "campaign", "unit", "in_marsh", condition=Q(character=None), name="lodge_account"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.character or _('The lodge')} / {self.unit}"


class Entry(InCampaign):
    """One event in the books. The database refuses to change or delete it."""

    week = models.PositiveIntegerField(_("week"))
    at = models.DateTimeField(_("posted"), auto_now_add=True)
    actor = models.ForeignKey(Member, models.PROTECT, verbose_name=_("by"), db_index=False)
    cause = models.CharField(_("cause"), max_length=50)
    # What its cause's words are filled from. It holds no id, because an import changes them.
    details = models.JSONField(default=dict)
    reason = models.TextField(_("reason"), blank=True)
    gm_note = models.TextField(_("GM's private note"), blank=True)
    reverses = models.OneToOneField(
        "self", models.PROTECT, null=True, related_name="reversal", verbose_name=_("reverses")
    )

    class Meta:
        verbose_name = _("entry")
        verbose_name_plural = _("entries")
        indexes = [
            models.Index(fields=["campaign", "-id"], name="newest_entries"),
            models.Index(fields=["campaign", "week", "id"], name="entries_by_week"),
        ]

    def __str__(self) -> str:
        return f"#{self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("entry", args=[self.pk])


class Mention(InCampaign):
    """A character, a unit or a name that an entry is about, whether or not it moves a number."""

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="mentions")
    character = models.ForeignKey(Character, models.PROTECT, null=True)
    unit = models.CharField(max_length=100, blank=True)
    name = models.TextField(blank=True)


class Transfer(models.Model):
    """An amount leaves one account and enters another. A missing side is the outside world."""

    entry = models.ForeignKey(Entry, models.PROTECT, related_name="transfers")
    source = models.ForeignKey(
        Account, models.PROTECT, null=True, related_name="paid", verbose_name=_("from")
    )
    target = models.ForeignKey(
        Account, models.PROTECT, null=True, related_name="received", verbose_name=_("to")
    )
    unit = models.CharField(_("unit"), max_length=100)
    amount = models.PositiveBigIntegerField(_("amount"))

    class Meta:
        verbose_name = _("transfer")
        verbose_name_plural = _("transfers")
        ordering = ["id"]
        constraints = [
            models.CheckConstraint(condition=Q(amount__gt=0), name="transfer_is_positive"),
            models.CheckConstraint(
                condition=(Q(source__isnull=False) | Q(target__isnull=False))
                & ~Q(source__isnull=False, target__isnull=False, source=F("target")),
                name="transfer_has_two_sides",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.amount} {self.unit}"
