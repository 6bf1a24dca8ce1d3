from django.contrib.auth.models import AbstractUser
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaign.rules.house_rules import HouseRules
from campaign.rulesets import RULESETS, Ruleset, RulesetName


class User(AbstractUser):
    """An account with a password, or a browser that has opened a sign-in link."""

    archived = False

    @property
    def is_gm(self) -> bool:
        return self.members.filter(role=Member.Role.GM).exists()

    @property
    def may_found(self) -> bool:
        return self.has_usable_password() or self.is_gm


class Campaign(models.Model):
    name = models.CharField(_("name"), max_length=100)
    ruleset = models.CharField(
        _("ruleset"), max_length=20, choices=RulesetName, default=RulesetName.CALL_OF_T
    )
    week = models.PositiveIntegerField(_("week"), default=1)
    house_rule_values = models.JSONField(default=dict, editable=False)
    # Every write raises it, which also takes the campaign's row lock.
    revision = models.PositiveBigIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = _("campaign")
        verbose_name_plural = _("campaigns")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("campaign", args=[self.pk])

    @property
    def campaign_id(self) -> int:
        return self.pk

    @property
    def rules(self) -> Ruleset:
        return RULESETS[self.ruleset]

    @property
    def now(self) -> str:
        return self.rules.now(self)

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules(**self.house_rule_values)


class InCampaign(models.Model):
    """Belongs to one campaign, and does not exist for anyone outside it."""

    campaign = models.ForeignKey(Campaign, models.PROTECT, verbose_name=_("campaign"))

    class Meta:
        abstract = True


class Member(InCampaign):
    class Role(models.TextChoices):
        GM = "gm", _("GM")
        PLAYER = "player", _("Player")

    name = models.CharField(_("name"), max_length=100)
    role = models.CharField(_("role"), max_length=10, choices=Role, default=Role.PLAYER)
    # A link adds a user to this member alone, so no GM can reach a person's other campaigns.
    users: "models.ManyToManyField[User, Device]" = models.ManyToManyField(
        User, through="Device", related_name="members", editable=False
    )

    is_authenticated = True  # DRF asks this of whoever a token stands for
    token_id: int | None = None  # of the token through which a request acts as this member

    class Meta:
        verbose_name = _("member")
        verbose_name_plural = _("members")
        ordering = ["id"]
        constraints = [models.UniqueConstraint("campaign", "name", name="member_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("members", args=[self.campaign_id])

    @classmethod
    def onlooker(cls, campaign: "Campaign") -> "Member":
        """A reader who has no character, and so may know only what is public. It is not stored."""
        return cls(pk=0, campaign=campaign, role=cls.Role.PLAYER)

    @property
    def is_gm(self) -> bool:
        return self.role == self.Role.GM

    @property
    def owner_id(self) -> int:
        return self.pk

    def shut_out(self) -> None:
        for ways_in in (self.device_set, self.token_set, self.link_set):
            ways_in.all().delete()


class Device(models.Model):
    """A browser that a link has signed in as a member, or an account that holds the seat."""

    member = models.ForeignKey(Member, models.CASCADE, verbose_name=_("member"))
    user = models.ForeignKey(User, models.CASCADE)
    label = models.CharField(max_length=100, blank=True)
    signed_in_at = models.DateTimeField(_("signed in"), null=True, default=timezone.now)
    # Whatever a token lets in ends with it, or a leaked one could outlive its revoking.
    admitted_by = models.ForeignKey("Token", models.CASCADE, null=True, related_name="+")

    archived = False

    class Meta:
        verbose_name = _("device")
        verbose_name_plural = _("devices")
        db_table = "campaign_member_users"
        unique_together = [("member", "user")]
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.member}: {self.name}"

    def get_absolute_url(self) -> str:
        return self.member.get_absolute_url()

    @property
    def name(self) -> str:
        if self.is_account:
            return _("Account: %(name)s") % {"name": self.user.username}
        return self.label or str(_("A browser"))

    @property
    def is_account(self) -> bool:
        return self.user.has_usable_password()

    @property
    def campaign(self) -> Campaign:
        return self.member.campaign

    @property
    def campaign_id(self) -> int:
        return self.member.campaign_id

    @property
    def owner_id(self) -> int:
        return self.member_id
