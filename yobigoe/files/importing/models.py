"""What a campaign keeps from one import for the next."""

from django.db import models

from campaign.models import Campaign, Character, InCampaign


class KeptMapping(models.Model):
    campaign = models.OneToOneField(Campaign, models.PROTECT, related_name="kept_mapping")
    rules = models.JSONField(default=dict)
    # The first word of each row and column that has a rule, which lapses if the line has moved.
    signatures = models.JSONField(default=dict)

    def __str__(self) -> str:
        return str(self.campaign)


class LastImport(InCampaign):
    """What files last said of a character or, with none, of the named creature or the lodge."""

    character = models.OneToOneField(
        Character, models.CASCADE, null=True, related_name="last_import"
    )
    name = models.CharField(max_length=100, blank=True)  # in the file; a successor's own differs
    values = models.JSONField(default=dict)

    def __str__(self) -> str:
        return self.name
