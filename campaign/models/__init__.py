from campaign.models.access import Link, Receipt, SpentLink, Token
from campaign.models.background import QueuedTask
from campaign.models.campaigns import Campaign, Device, InCampaign, Member, User
from campaign.models.catalogues import Cult, Keyed, Record, Skill
from campaign.models.characters import Character

__all__ = [
    "Campaign",
    "Character",
    "Cult",
    "Device",
    "InCampaign",
    "Keyed",
    "Link",
    "Member",
    "QueuedTask",
    "Receipt",
    "Record",
    "Skill",
    "SpentLink",
    "Token",
    "User",
]
